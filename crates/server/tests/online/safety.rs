use dama_room::wire::safety::{FullExport, NewRecoveryCode};
use dama_server::Admin;
use serde_json::{Value, json};

use super::*;

async fn refusal(client: &mut Client, route: &str, body: Value) -> Result<Option<ErrorCode>> {
    Ok(client.send(route, &body).await?.refusal())
}

async fn new_code(client: &mut Client, route: &str, body: Value) -> Result<String> {
    Ok(client.send(route, &body).await?.json::<NewRecoveryCode>()?.recovery_code)
}

/// A child's device, and the account's own recovery code. The PIN is 1234.
async fn child(site: &Site) -> Result<(Client, String)> {
    let mut client = site.client();
    let code = client.register("Kid").await?.recovery_code;
    let mark = json!({"parentPin": "1234", "restrictions": {}});
    assert_eq!(refusal(&mut client, "PUT /api/me/child", mark).await?, None);
    Ok((client, code))
}

#[tokio::test(flavor = "multi_thread")]
async fn the_password_makes_a_new_recovery_code_which_voids_the_old() -> Result<()> {
    const ROUTE: &str = "POST /api/me/recovery-code";
    let site = Site::start().await?;
    let mut ann = site.client();
    let old = ann.register("Ann").await?.recovery_code;
    assert_eq!(refusal(&mut ann, ROUTE, json!({"password": "a guess"})).await?, Some(ErrorCode::WrongCredentials));
    let new = new_code(&mut ann, ROUTE, json!({"password": Client::PASSWORD})).await?;
    for (code, expected) in [(old, Some(ErrorCode::WrongCredentials)), (new, None)] {
        let recovery = json!({"name": "Ann", "recoveryCode": code, "newPassword": "a new password"});
        assert_eq!(refusal(&mut site.client(), "POST /api/recover", recovery).await?, expected);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_parents_own_code_replaces_the_pin() -> Result<()> {
    const MAKE: &str = "POST /api/me/child/recovery-code";
    const USE: &str = "POST /api/me/child/recover";
    let site = Site::start().await?;
    let (mut device, account_code) = child(&site).await?;
    let code = new_code(&mut device, MAKE, json!({"parentPin": "1234"})).await?;
    let using = |code: &str| json!({"recoveryCode": code, "newPin": "5678"});
    assert_eq!(refusal(&mut device, MAKE, json!({"parentPin": Client::PASSWORD})).await?, Some(ErrorCode::WrongPin));
    for known_to_the_child in [&account_code, Client::PASSWORD, ""] {
        assert_eq!(refusal(&mut device, USE, using(known_to_the_child)).await?, Some(ErrorCode::WrongCredentials));
    }
    let recovery = json!({"name": "Kid", "recoveryCode": account_code, "newPassword": "a new password"});
    assert!(device.send("POST /api/recover", &recovery).await?.json::<Registration>()?.account.child.is_some());

    assert_ne!(new_code(&mut device, USE, using(&code)).await?, code);
    assert_eq!(refusal(&mut device, USE, using(&code)).await?, Some(ErrorCode::WrongCredentials));
    for (pin, expected) in [("1234", Some(ErrorCode::WrongPin)), ("5678", None)] {
        assert_eq!(refusal(&mut device, "PUT /api/me/child", json!({"parentPin": pin})).await?, expected);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_childs_account_is_deleted_only_with_the_pin() -> Result<()> {
    let site = Site::start().await?;
    let (mut device, _) = child(&site).await?;
    for (pin, expected) in
        [(None, Some(ErrorCode::WrongPin)), (Some("0000"), Some(ErrorCode::WrongPin)), (Some("1234"), None)]
    {
        let deletion = json!({"password": Client::PASSWORD, "parentPin": pin});
        assert_eq!(refusal(&mut device, "DELETE /api/me", deletion).await?, expected);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn guesses_at_the_pin_are_counted_over_all_routes_and_the_operator_is_the_last_resort() -> Result<()> {
    let site = Site::start().await?;
    let (mut device, _) = child(&site).await?;
    let routes = ["DELETE /api/me", "PUT /api/me/child", "POST /api/me/child/recovery-code"];
    for (tries, route) in routes.into_iter().cycle().take(8).enumerate() {
        let expected = if tries < 5 { ErrorCode::WrongPin } else { ErrorCode::RateLimited };
        let guess = json!({"password": Client::PASSWORD, "parentPin": "0000"});
        assert_eq!(refusal(&mut device, route, guess).await?, Some(expected));
    }
    let admin = Admin::open(&Database::Sqlite(site.folder.path().into())).await?;
    admin.unmark_child("kid").await?;
    assert_eq!(device.get::<Account>("/api/me").await?.child, None);
    assert!(admin.unmark_child("kid").await.is_err());
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_from_a_profile_has_its_note_and_chat_after_the_offender_has_left() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(CASUAL).await?;
    game.act(Color::Black, 0, say("rude words")).await?;
    let report = |note: &str| json!({"player": game.black.id, "reason": "abuse", "note": note});
    let ann = &mut game.white.client;
    assert_eq!(refusal(ann, "POST /api/reports", report(&"ş".repeat(501))).await?, Some(ErrorCode::TooLarge));
    assert_eq!(refusal(ann, "POST /api/reports", report("every\n\u{1b}[2Jday")).await?, None);
    assert_eq!(ann.get::<FullExport>("/api/me/export").await?.report_notes, ["every [2Jday"]);
    game.black.client.send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?;

    let admin = Admin::open(&Database::Sqlite(site.folder.path().into())).await?;
    let (report, details) = admin.reports_in_detail().await?.remove(0);
    let bob = Player { name: Some("Bob".into()), ..Player::deleted(&game.black.id) };
    assert_eq!(report.chat, [(bob.clone(), ChatMessage::Text { text: "rude words".into() })]);
    assert_eq!((report.reported, details.note.as_deref()), (bob, Some("every [2Jday")));
    let lookalike = site.client().send("POST /api/register", &credentials("B0B", Client::PASSWORD)).await?;
    assert_eq!(lookalike.refusal(), Some(ErrorCode::NameTaken));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn an_erased_name_is_in_no_answer_and_no_file() -> Result<()> {
    let site = Site::start().await?;
    let mut game = Game::by_challenge(site.member("Zeynep_Kaya").await?, site.member("Bob").await?, RATED).await?;
    game.open().await?;
    game.act(Color::White, 2, say("I am Zeynep_Kaya")).await?;
    game.black.client.call(&format!("PUT /api/me/blocks/{}", game.white.id)).await?;
    game.white.client.send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?;

    let mut seen = format!("{:?}", game.black.socket.follow(&game.id, None).await?);
    for path in ["me/export".into(), "players/Bob/games".into(), format!("games/{}/pdn", game.id)] {
        seen += &game.black.client.call(&format!("GET /api/{path}")).await?.body;
    }
    assert!(seen.contains("Bob") && !seen.contains("Zeynep"), "{seen}");

    drop(game);
    let folder = site.restart().await?.folder;
    let mut stored = String::new();
    for name in ["dama.sqlite", "dama.sqlite-wal"] {
        stored += &String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap_or_default());
    }
    assert!(stored.contains("Bob") && !stored.to_lowercase().contains("zeynep"));
    Ok(())
}
