//! Deadlines, downtime, notices and challenges, where nodes race or rows come from another version.

use dama_room::wire::challenges::ChallengeTerms;
use dama_room::wire::notices::NoticeKind;

use super::*;
use crate::limits::{NOTICES, SLOW_GAMES, WAITING_CHALLENGES};
use crate::store::notices::NewNotice;
use crate::time::MINUTE;

const NO_CLOCK: GameSettings = GameSettings { variant: Variant::Turkish, clock: None, rated: false, fen: None };
const TERMS: ChallengeTerms = ChallengeTerms { game: NO_CLOCK, days: Some(1), color: None, spectators: false };

impl Site {
    async fn start_slow(&self, node: usize, black: usize, claim: Claim<'_>) -> Result<Option<GameRow>> {
        let players = Sides { white: self.players[0].clone(), black: self.players[black].clone() };
        self.nodes[node].start_game(NewGame { settings: NO_CLOCK, days: Some(1), players, claim }).await
    }

    async fn slow_game(&self) -> GameInfo {
        self.start_slow(0, 1, Claim::Seeks(&[])).await.unwrap().unwrap().info
    }

    async fn lease_due(&self, node: usize) -> Vec<Deadline> {
        let mut leased = Vec::new();
        for due in self.nodes[node].due_deadlines().await.unwrap() {
            leased.extend(self.nodes[node].lease(due).await.unwrap());
        }
        leased
    }

    /// Gives the number of rows that were due.
    async fn review_turns(&self) -> usize {
        self.nodes[0].note_uptime().await.unwrap();
        let leased = self.lease_due(0).await;
        for due in &leased {
            assert!(!self.nodes[0].review_turn(due).await.unwrap());
        }
        leased.len()
    }

    async fn count(&self, text: &'static str) -> i64 {
        sql!(text).number(&mut self.nodes[0].read().await.unwrap()).await.unwrap()
    }

    /// To Ann.
    async fn notify(&self, node: usize, game: String) -> Write {
        let (store, about) = (&self.nodes[node], NoticeKind::YourMove { game });
        let mut db = store.write().await.unwrap();
        store.notify(NewNotice { to: &self.players[0], from: None, private: true, about }, &mut db).await.unwrap();
        db
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deadline_whose_node_died_comes_again_and_is_acted_on_once() {
    let site = Site::new().await;
    let (store, calendar) = (&site.nodes[0], &site.nodes[0].calendar);
    site.slow_game().await;
    assert!(site.lease_due(0).await.is_empty());
    calendar.skip_uptime(19 * 60 * MINUTE);
    let first: Vec<_> = join_all([0, 1].map(|node| site.lease_due(node))).await.into_iter().flatten().collect();
    assert_eq!((first.len(), first[0].kind), (1, DeadlineKind::Reminder));

    calendar.skip_uptime(2 * MINUTE);
    let second = site.lease_due(1).await;
    let tries = [(0, &first[0]), (1, &second[0]), (0, &second[0])];
    for is_overdue in join_all(tries.map(|(node, due)| site.nodes[node].review_turn(due))).await {
        assert!(!is_overdue.unwrap());
    }
    let told = store.notices(&site.players[0], 0, false).await.unwrap();
    assert!(matches!(told.notices[0].about, NoticeKind::DeadlineNear { .. }));
    assert_eq!((told.notices.len(), told.inbox.latest), (1, 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_a_move_and_a_timeout_on_two_nodes_one_happens_whole() {
    let site = Site::new().await;
    for _ in 0..5 {
        let game = site.slow_game().await;
        let moved = Event::Moved { by: Color::White, text: "a3-a4".into(), clock: None };
        let (moved, ended) = tokio::join!(
            site.nodes[0].append_slow(&game, 1, 1, vec![moved], Vec::new),
            site.nodes[1].append_slow(&game, 1, 1, vec![white_wins()], Vec::new),
        );
        let (moved, ended) = (moved.unwrap().is_some(), ended.unwrap().is_some());
        let store = &site.nodes[0];
        let rows = sql!("SELECT COUNT(*) FROM deadlines WHERE subject = $1", &game.id);
        let rows = rows.number(&mut store.read().await.unwrap()).await.unwrap();
        let told = store.notices(&site.players[1], 0, false).await.unwrap().notices.pop().unwrap().about;
        assert_eq!((ended, rows > 0, told == NoticeKind::YourMove { game: game.id }), (!moved, moved, moved));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_outage_counts_once_before_and_after_two_nodes_record_it() {
    let site = Site::new().await;
    let (store, game) = (&site.nodes[0], GameId::of(&site.slow_game().await));
    store.note_uptime().await.unwrap();
    let before = store.turn_deadline(&game).await.unwrap().unwrap();
    let days_added = async || (store.turn_deadline(&game).await.unwrap().unwrap() - before + MINUTE) / DAY;
    store.calendar.skip_downtime(5 * DAY);
    assert_eq!((days_added().await, store.is_overdue(&game).await.unwrap()), (5, false));
    join_all(site.nodes.iter().map(Store::note_uptime)).await.into_iter().for_each(Result::unwrap);
    assert_eq!(days_added().await, 5);

    // It was only the computer's clock, which is now put right.
    store.calendar.skip_downtime(-5 * DAY);
    store.note_uptime().await.unwrap();
    assert_eq!(days_added().await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_seven_days_of_an_untimed_game_leave_out_downtime() {
    let site = Site::new().await;
    let (store, players) = (&site.nodes[0], Sides { white: site.players[0].clone(), black: site.players[1].clone() });
    let new = NewGame { settings: NO_CLOCK, days: None, players, claim: Claim::Seeks(&[]) };
    let game = store.start_game(new).await.unwrap().unwrap().info;
    let moves = [(Color::White, "a3-a4"), (Color::Black, "h6-h5")];
    site.append(0, &game, 1, &moves.map(|(by, text)| Event::Moved { by, text: text.into(), clock: None })).await;
    store.note_uptime().await.unwrap();
    // Two days of waiting, and then eight of downtime.
    store.change(sql!("UPDATE games SET started_at = started_at - $1", 10 * DAY)).await.unwrap();
    store.change(sql!("UPDATE events SET at = at - $1", 10 * DAY)).await.unwrap();
    store.change(sql!("UPDATE uptime SET seen_at = seen_at - $1", 8 * DAY)).await.unwrap();
    store.note_uptime().await.unwrap();

    let now = wall().cast_unsigned();
    let mut room = store.restore(&store.game(&GameId::of(&game)).await.unwrap(), now).await.unwrap();
    room.resume(now);
    assert_eq!(((room.deadline().unwrap() - now).cast_signed() + MINUTE) / DAY, 5);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_slow_games_are_the_most_and_leave_live_play_alone() {
    let site = Site::new().await;
    let (store, ann) = (&site.nodes[0], &site.players[0]);
    site.seek(0, "before").await.unwrap();
    for _ in 1..SLOW_GAMES {
        site.slow_game().await;
    }
    let last = join_all([0, 1].map(|node| site.start_slow(node, 2 + node, Claim::Seeks(&[])))).await;
    assert_eq!(last.iter().flatten().count(), 1);
    assert_eq!(refusal(store.ensure_free_to_play(ann, Some(1)).await), ErrorCode::TooManyGames);

    assert_eq!(store.seeks(&"node".into(), 0).await.unwrap().len(), 1);
    site.seek(0, "after").await.unwrap();
    let live = site.game(0, 1).await;
    assert_eq!((store.count_live_games().await.unwrap(), store.games_to_watch().await.unwrap().len()), (1, 1));
    assert_eq!(store.running_games(ann).await.unwrap()[0].info.id, live.id);
    // As the first release looks for games to load.
    let swept = sql!("SELECT id FROM games WHERE ended_at IS NULL AND sweep_at < $1", wall() + 400 * DAY);
    assert_eq!(swept.column::<String>(&mut store.read().await.unwrap()).await.unwrap(), [live.id]);
}

#[tokio::test(flavor = "multi_thread")]
async fn notices_exist_only_with_their_cause_and_are_bounded_and_pruned() {
    let site = Site::new().await;
    let (store, ann, mut changes) = (&site.nodes[0], &site.players[0], site.nodes[0].inbox_changes());
    drop(site.notify(0, "undone".into()).await);
    assert!(changes.is_empty() && store.inbox(ann).await.unwrap().latest == 0);

    let write = async |node: usize| {
        for number in 0..NOTICES / 2 + 5 {
            site.notify(node, format!("{node} {number}")).await.commit().await.unwrap();
        }
    };
    join_all([0, 1].map(write)).await;
    let numbers =
        async |after| Vec::from_iter(store.notices(ann, after, false).await.unwrap().notices.iter().map(|n| n.seq));
    assert_eq!((numbers(0).await, numbers(208).await), (Vec::from_iter(11..=210), vec![209, 210]));
    assert_eq!(changes.try_recv().unwrap().player, *ann);
    for (days, kept) in [(29, 200), (2, 0)] {
        store.calendar.skip_uptime(days * DAY);
        store.sweep_notices().await.unwrap();
        assert_eq!(numbers(0).await.len(), kept);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_deadlines_and_notices_of_a_newer_dama_are_passed_over() {
    let site = Site::new().await;
    let store = &site.nodes[0];
    site.notify(0, "game".into()).await.commit().await.unwrap();
    store.change(sql!(r#"UPDATE notices SET body = '{"type":"roundBegan"}'"#)).await.unwrap();
    store.change(sql!("INSERT INTO deadlines (kind, subject, due_at) VALUES ('round', 'cup', 0)")).await.unwrap();
    let told = store.notices(&site.players[0], 0, false).await.unwrap();
    assert_eq!((told.notices.len(), told.inbox.latest, site.lease_due(0).await.len()), (0, 1, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_starts_one_game_and_a_host_has_only_so_many() {
    let site = Site::new().await;
    let add = |node: usize| site.nodes[node].add_challenge(&site.players[0], &Target::Open, &TERMS);
    let id = add(0).await.unwrap();
    let started =
        join_all([0, 1].map(|node| site.start_slow(node, 1 + node, Claim::Challenge { id: &id, code: None }))).await;
    assert_eq!(started.into_iter().filter_map(Result::unwrap).count(), 1);

    for _ in 1..WAITING_CHALLENGES {
        add(0).await.unwrap();
    }
    assert_eq!(join_all([0, 1].map(add)).await.iter().flatten().count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_erased_player_leaves_no_challenge_or_notice() {
    let site = Site::new().await;
    let (store, [ann, bob, cem, _]) = (&site.nodes[0], &site.players);
    store.add_challenge(ann, &Target::Player(bob.clone()), &TERMS).await.unwrap();
    store.add_challenge(cem, &Target::Player(ann.clone()), &TERMS).await.unwrap();
    store.erase(ann).await.unwrap();
    site.notify(1, "late".into()).await.commit().await.unwrap();
    let text = "SELECT (SELECT COUNT(*) FROM challenges) + (SELECT COUNT(*) FROM deadlines)
        + (SELECT COUNT(*) FROM notices) + (SELECT COUNT(*) FROM inboxes WHERE player = $1)";
    assert_eq!(sql!(text, ann).number(&mut store.read().await.unwrap()).await.unwrap(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clock_that_steps_back_takes_only_the_step_from_an_outage() {
    let site = Site::new().await;
    let (store, game) = (&site.nodes[0], GameId::of(&site.slow_game().await));
    store.note_uptime().await.unwrap();
    let before = store.turn_deadline(&game).await.unwrap().unwrap();
    // The second outage lies wholly within the step.
    for step in [3 * DAY, 2 * MINUTE, -5 * MINUTE] {
        store.calendar.skip_downtime(step);
        store.note_uptime().await.unwrap();
    }
    let added = store.turn_deadline(&game).await.unwrap().unwrap() - before;
    assert_eq!((added + MINUTE / 2) / MINUTE, 3 * DAY / MINUTE - 3);
    assert_eq!(site.count("SELECT COUNT(*) FROM outages").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn turns_end_on_time_after_a_jump_of_the_clock_is_put_right() {
    for jump in [365 * DAY, 2 * DAY] {
        let site = Site::new().await;
        let (store, games) = (&site.nodes[0], [site.slow_game().await, site.slow_game().await]);
        assert_eq!(site.review_turns().await, 0);
        store.calendar.skip_downtime(jump);
        assert_eq!(site.review_turns().await, 4);
        let moved = Event::Moved { by: Color::White, text: "a3-a4".into(), clock: None };
        store.append_slow(&games[1], 1, 1, vec![moved], Vec::new).await.unwrap().unwrap();

        store.calendar.skip_downtime(-jump);
        assert_eq!([site.review_turns().await, site.review_turns().await], [4, 0]);
        store.calendar.skip_uptime(19 * 60 * MINUTE);
        assert_eq!(site.review_turns().await, 2, "the reminders");
        store.calendar.skip_uptime(6 * 60 * MINUTE);
        let due = site.lease_due(0).await;
        assert_eq!(due.len(), 2);
        for due in &due {
            assert!(store.review_turn(due).await.unwrap());
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn clocks_that_differ_by_minutes_rewrite_no_turn_and_leave_no_outage() {
    let site = Site::new().await;
    site.slow_game().await;
    for step in [0, 5 * MINUTE, 1000 - 5 * MINUTE, 5 * MINUTE, 1000 - 5 * MINUTE] {
        site.nodes[0].calendar.skip_downtime(step);
        assert_eq!(site.review_turns().await, 0);
    }
    assert_eq!(site.count("SELECT COUNT(*) FROM outages").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_ban_removes_the_challenges_sent_and_those_received_seem_unanswered() {
    let site = Site::new().await;
    let (store, [ann, bob, cem, _]) = (&site.nodes[0], &site.players);
    store.add_challenge(ann, &Target::Player(bob.clone()), &TERMS).await.unwrap();
    store.add_challenge(ann, &Target::Open, &TERMS).await.unwrap();
    store.set_banned(Actor::Operator, ann, true).await.unwrap();
    let left = "SELECT (SELECT COUNT(*) FROM challenges) + (SELECT COUNT(*) FROM deadlines)";
    assert_eq!(site.count(left).await, 0);

    let id = store.add_challenge(cem, &Target::Player(ann.clone()), &TERMS).await.unwrap();
    assert!(store.challenge(&id, cem).await.is_ok() && store.challenge(&id, ann).await.is_err());
    assert_eq!(
        refusal(site.start_slow(0, 2, Claim::Challenge { id: &id, code: None }).await),
        ErrorCode::ChallengeGone
    );
    assert_eq!(site.count("SELECT COUNT(*) FROM notices").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_as_many_challenges_are_handed_over_as_fit() {
    let site = Site::new().await;
    let (store, ann) = (&site.nodes[0], &site.players[0]);
    let guest = store.create_guest(&"guest".into()).await.unwrap();
    for _ in 2..WAITING_CHALLENGES {
        store.add_challenge(ann, &Target::Link, &TERMS).await.unwrap();
    }
    for _ in 0..2 {
        for _ in 0..3 {
            store.add_challenge(&guest, &Target::Link, &TERMS).await.unwrap();
        }
        store.hand_over_challenges(&guest, Some(ann)).await.unwrap();
        assert_eq!(store.challenges_of(ann, false).await.unwrap().sent.len() as i64, WAITING_CHALLENGES);
        assert_eq!(site.count("SELECT COUNT(*) FROM deadlines").await, WAITING_CHALLENGES);
    }
    store.withdraw_challenges(ann).await.unwrap();
    assert_eq!(site.count("SELECT COUNT(*) FROM challenges").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_erasure_waits_for_a_starting_game_without_deadlock() {
    let site = Site::new().await;
    let (store, ann) = (&site.nodes[0], &site.players[0]);
    // It has one writer, and no locks on rows.
    if store.pools.is_sqlite() {
        return;
    }
    site.seek(0, "a").await.unwrap();
    site.notify(0, "earlier".into()).await.commit().await.unwrap();
    let id = store.add_challenge(ann, &Target::Link, &TERMS).await.unwrap();
    let mut db = store.write().await.unwrap();
    sql!("DELETE FROM seeks").run(&mut db).await.unwrap();
    let start = async {
        let waiting =
            "SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))";
        while sql!(waiting).number(&mut db).await.unwrap() == 0 {}
        crate::store::challenges::claim(&id, 0, &mut db).await.unwrap().unwrap();
        let about = NoticeKind::GameStarted { game: "game".into() };
        store.notify(NewNotice { to: ann, from: None, private: true, about }, &mut db).await.unwrap();
        db.commit().await.unwrap();
    };
    tokio::join!(start, async { site.nodes[1].erase(ann).await.unwrap() });
    assert_eq!(site.count("SELECT COUNT(*) FROM notices").await, 0);
}
