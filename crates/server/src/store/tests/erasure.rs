//! What outlasts an account, and what guards a child's.

use super::*;

/// Each open report's kept name, note and chat.
async fn evidence(store: &Store) -> Vec<String> {
    let mut found = Vec::new();
    for report in store.open_reports().await.unwrap() {
        let texts = store.chat_of(&report).await.unwrap().into_iter().map(|line| match line.message {
            ChatMessage::Text { text } => text,
            ChatMessage::Preset { preset } => format!("{preset:?}"),
        });
        found.push(report.name.into_iter().chain(report.note).chain(texts).collect::<Vec<_>>().join("|"));
    }
    found.sort();
    found
}

/// Bob has reported a game of Ann's, and Cem her profile.
async fn reported_site() -> Site {
    let site = Site::new().await;
    let (store, [ann, bob, cem, _]) = (&site.nodes[0], &site.players);
    let (with_bob, with_cem) = (site.game(0, 1).await, site.game(0, 2).await);
    site.append(0, &with_cem, 1, &[said("long ago")]).await;
    store.change(sql!("UPDATE events SET at = $1", wall() - 31 * DAY)).await.unwrap();
    site.append(0, &with_cem, 2, &[said("to Cem")]).await;
    site.append(0, &with_bob, 1, &[said("to Bob")]).await;
    let answer = Event::Said { by: Color::Black, message: ChatMessage::Text { text: "stop".into() } };
    site.append(0, &with_bob, 2, &[answer]).await;
    let report = |game| Report { player: ann.to_string(), game, reason: ReportReason::Abuse };
    store.add_report(bob, &report(Some(with_bob.id.clone())), None).await.unwrap();
    store.add_report(cem, &report(None), Some("a note")).await.unwrap();
    site.append(0, &with_bob, 3, &[said("afterwards")]).await;
    site
}

#[tokio::test(flavor = "multi_thread")]
async fn evidence_outlasts_the_account_by_90_days() {
    let site = reported_site().await;
    let store = &site.nodes[1];
    assert_eq!(evidence(store).await, ["a note|to Cem", "to Bob|stop|afterwards"]);
    for _ in 0..2 {
        store.erase(&site.players[0]).await.unwrap();
    }
    store.sweep_erased(wall() + 89 * DAY).await.unwrap();
    assert_eq!(evidence(store).await, ["Ann|a note|to Cem", "Ann|to Bob|stop|afterwards"]);
    store.sweep_erased(wall() + 90 * DAY).await.unwrap();
    assert_eq!(evidence(store).await, ["", "stop"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_note_about_a_player_who_has_already_gone_is_kept_for_90_days() {
    let site = Site::new().await;
    let (store, [ann, bob, ..]) = (&site.nodes[0], &site.players);
    store.erase(ann).await.unwrap();
    let report = Report { player: ann.to_string(), game: None, reason: ReportReason::Abuse };
    store.add_report(bob, &report, Some("a note")).await.unwrap();
    for (days, kept) in [(89, "a note"), (90, "")] {
        store.sweep_erased(wall() + days * DAY).await.unwrap();
        assert_eq!(evidence(store).await, [kept]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn evidence_goes_sooner_with_its_report() {
    let site = reported_site().await;
    let store = &site.nodes[1];
    store.erase(&site.players[0]).await.unwrap();
    store.erase(&site.players[2]).await.unwrap();
    assert_eq!(evidence(store).await, ["Ann|to Bob|stop|afterwards"]);
    store.close_report(Actor::Operator, &store.open_reports().await.unwrap()[0].id).await.unwrap();
    let left = sql!("SELECT COUNT(*) FROM report_details").number(&mut store.read().await.unwrap()).await;
    assert_eq!(left.unwrap(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn neither_an_overtaken_request_nor_an_earlier_pins_code_gets_past_a_new_pin() {
    let site = Site::new().await;
    let (store, ann) = (&site.nodes[0], &site.players[0]);
    store.set_child(ann, None, Some((Restrictions::default(), "first".into()))).await.unwrap();
    assert_eq!(refusal(store.set_child(ann, None, None).await), ErrorCode::WrongPin);

    store.set_pin_recovery(ann, "first", "code").await.unwrap();
    // As the first release would, which does not know of the code.
    store.change(sql!("UPDATE players SET pin_hash = 'second'")).await.unwrap();
    assert_eq!(refusal(store.recover_pin(ann, "code", "next", "third").await), ErrorCode::WrongCredentials);
}
