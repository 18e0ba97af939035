use std::fs;

use anyhow::Context;
use dama_server::Admin;
use serde_json::{Value, json};

use super::explorer::start_with_white_wins;
use super::*;

/// One of each version, the oldest first.
const FIXTURES: [&str; 7] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-1.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-2.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-3.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-4.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-5.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-6.sqlite"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/site-7.sqlite"),
];

async fn admin(site: &Site) -> Result<Admin> {
    Ok(Admin::open(&Database::Sqlite(site.folder.path().into())).await?)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stopping_server_says_so_and_the_game_resumes_with_its_clocks_standing() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    let (site, white, black) =
        tokio::try_join!(site.restart(), game.white.socket.closing(), game.black.socket.closing())?;
    assert_eq!((white, black), (CloseReason::Restarting, CloseReason::Restarting));

    let mut black = User::connect(game.black.client.at(site.address)).await?;
    let status = black.socket.follow(&game.id, None).await?.status;
    assert!(
        status.paused && status.clock == Some(ClockReading { white_ms: 600_000, black_ms: 600_000, running: None })
    );
    let mut white = User::connect(game.white.client.at(site.address)).await?;
    assert!(!white.socket.follow(&game.id, None).await?.status.paused);
    assert_eq!(white.socket.act(&game.id, 2, mv("a4-a5")).await?, None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operator_reads_a_report_and_bans_while_the_site_is_served() -> Result<()> {
    let site = Site::start().await?;
    let (mut game, admin) = (site.public_game(CASUAL).await?, admin(&site).await?);
    game.act(Color::Black, 0, say("rude words")).await?;
    let report = Report { player: game.black.id.clone(), game: Some(game.id.clone()), reason: ReportReason::Abuse };
    assert_eq!(game.white.client.send("POST /api/reports", &report).await?.refusal(), None);
    let report = admin.reports().await?.remove(0);
    assert_eq!(
        (&report.chat[0].0.id, &report.chat[0].1),
        (&game.black.id, &ChatMessage::Text { text: "rude words".into() })
    );

    admin.set_banned("bob", true).await?;
    assert_eq!(game.black.socket.closing().await?, CloseReason::Banned);
    assert_eq!(game.black.client.connect().await?.closing().await?, CloseReason::Banned);
    let bob = credentials("Bob", Client::PASSWORD);
    assert_eq!(site.client().send("POST /api/login", &bob).await?.refusal(), Some(ErrorCode::Banned));
    admin.set_banned(&game.black.id, false).await?;
    assert_eq!(site.client().send("POST /api/login", &bob).await?.refusal(), None);
    Ok(())
}

/// A site with something in every lasting table.
async fn back_up_a_small_site(file: &std::path::Path) -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(RATED).await?;
    game.open().await?;
    game.act(Color::White, 2, say("İyi oyunlar")).await?;
    game.act(Color::Black, 3, Action::Resign).await?;
    game.act(Color::Black, 4, Action::Offer { kind: OfferKind::Rematch }).await?;
    game.act(Color::White, 5, Action::Accept { kind: OfferKind::Rematch }).await?;
    let Game { mut white, black, id, .. } = game;
    white.open_room(CASUAL.into(), true).await?;
    white.client.call(&format!("PUT /api/me/blocks/{}", black.id)).await?;
    white
        .client
        .send("POST /api/reports", &Report { player: black.id, game: Some(id), reason: ReportReason::Other })
        .await?;
    let child = ChildSettings { parent_pin: "1234".into(), restrictions: Some(Restrictions::default()) };
    black.client.clone().send("PUT /api/me/child", &child).await?;
    black.client.clone().send("POST /api/me/child/recovery-code", &json!({"parentPin": "1234"})).await?;
    add_a_leader_and_an_offender(&site).await?;
    add_a_slow_game_and_a_challenge(&site).await?;
    add_friends_a_synced_copy_and_a_bot(&site).await?;
    add_staff_and_a_tournament(&site).await?;
    let mut guest = site.guest().await?;
    guest.take_nickname("Ayşe").await?;
    User::connect(Client { query: "chat=off".into(), ..guest.client }).await?;
    start_with_white_wins(&site, 6).await?;

    let admin = admin(&site).await?;
    admin.back_up(file).await?;
    assert!(admin.back_up(file).await.is_err(), "a backup never overwrites");
    Ok(())
}

async fn add_a_leader_and_an_offender(site: &Site) -> Result<()> {
    let mut cem = site.member("Cem").await?;
    for (name, games) in [("Dua", 2), ("Efe", 2), ("Gül", 1)] {
        let mut other = site.member(name).await?;
        for _ in 0..games {
            (cem, other) = Game::by_challenge(cem, other, RATED).await?.win_in_full().await?;
        }
    }
    let mut game = Game::by_challenge(cem, site.member("Rude").await?, CASUAL).await?;
    game.act(Color::Black, 0, say("rude words")).await?;
    game.act(Color::White, 1, Action::Abort).await?;
    let report = json!({"player": game.black.id, "reason": "abuse", "note": "Hakaret etti"});
    game.white.client.send("POST /api/reports", &report).await?;
    game.black.client.send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?;
    Ok(())
}

async fn add_a_slow_game_and_a_challenge(site: &Site) -> Result<()> {
    let (mut ida, mut jan) = (site.member("Ida").await?.client, site.member("Jan").await?.client);
    let terms = json!({"game": {"variant": "dameo", "rated": true}, "days": 3, "color": "white"});
    let challenge = json!({"terms": terms, "to": {"type": "player", "name": "Jan"}});
    let first: Value = ida.send("POST /api/challenges", &challenge).await?.json()?;
    let id = first["id"].as_str().context("no id")?;
    jan.call(&format!("POST /api/challenges/{id}/accept")).await?.json::<GameInfo>()?;
    ida.send("POST /api/challenges", &challenge).await?.json::<Value>().map(drop)
}

async fn add_friends_a_synced_copy_and_a_bot(site: &Site) -> Result<()> {
    let (mut kim, mut leo, mut bot) =
        (site.member("Kim").await?, site.member("Leo").await?, site.member("Robo").await?);
    kim.client.send(&format!("PUT /api/me/friends/{}", leo.id), &json!({})).await?;
    leo.client.send(&format!("PUT /api/me/friends/{}", kim.id), &json!({})).await?;
    kim.client.send("PUT /api/me/privacy", &json!({"challengers": "friends"})).await?;
    kim.client.get::<Value>("/api/me/push").await?;
    kim.client.send("PUT /api/me/push/kinds", &json!({"results": false})).await?;
    let copy = kim.client.call("PUT /api/me/sync").await?.json::<Value>()?["copy"].take();
    let items = json!([{"key": "lessons/all", "base": 0, "value": "[]"}]);
    kim.client.send("POST /api/me/sync/items", &json!({"copy": copy, "items": items})).await?;
    for route in ["PUT /api/me/bot", "POST /api/me/bot/token"] {
        bot.client.send(route, &json!({"password": Client::PASSWORD})).await?;
    }
    Ok(())
}

async fn add_staff_and_a_tournament(site: &Site) -> Result<()> {
    let (mut olga, mut pia) = (site.member("Olga").await?, site.member("Pia").await?);
    let link = admin(site).await?.owner_link().await?;
    olga.client.send("POST /api/site/owner", &json!({"token": link.rsplit('/').next()})).await?;
    olga.client.send("PUT /api/admin/settings", &json!({"name": "Kulüp", "invitationOnly": true})).await?;
    olga.client.send("POST /api/admin/invitations", &json!({"uses": 3})).await?;
    let terms = json!({"variant": "dameo", "clock": CASUAL.clock, "rated": false, "format": {"type": "roundRobin"},
        "pointsForWin": 2, "pauseSeconds": 0, "open": false});
    let made = olga.client.send("POST /api/tournaments", &json!({"name": "Kupa", "terms": terms})).await?;
    let route = format!("/api/tournaments/{}", made.json::<Value>()?["id"].as_str().context("no id")?);
    for user in [&mut olga, &mut pia] {
        user.client.call(&format!("PUT {route}/entry")).await?;
    }
    olga.client.call(&format!("POST {route}/start")).await?;
    let game = pia.socket.started().await?.id;
    pia.socket.follow(&game, None).await?;
    pia.socket.act(&game, 0, Action::Resign).await?;
    olga.client.call(&format!("PUT /api/admin/members/{}/mute", pia.id)).await.map(drop)
}

async fn check_the_staff_and_the_tournament(site: &Site) -> Result<()> {
    let mut olga = site.client();
    olga.send("POST /api/login", &credentials("Olga", Client::PASSWORD)).await?;
    let view: Value = olga.get("/api/site").await?;
    assert_eq!((&view["role"], &view["settings"]["name"]), (&json!("owner"), &json!("Kulüp")));
    assert_eq!(olga.get::<Value>("/api/admin/log").await?[0]["action"], "muted");
    assert_eq!(olga.get::<Value>("/api/admin/members").await?[1]["muted"], true);
    let summary = olga.get::<Value>("/api/tournaments").await?["own"][0].take();
    let view: Value = olga.get(&format!("/api/tournaments/{}", summary["id"].as_str().context("no id")?)).await?;
    let game = view["sheet"]["rounds"][0]["boards"][0]["game"].as_str().context("no game")?;
    let record: GameRecord = olga.get(&format!("/api/games/{game}")).await?;
    assert_eq!((&summary["name"], record.outcome.unwrap().reason), (&json!("Kupa"), EndReason::Resignation));
    Ok(())
}

async fn check_friends_the_synced_copy_and_the_bot(site: &Site) -> Result<()> {
    let mut kim = site.client();
    kim.send("POST /api/login", &credentials("Kim", Client::PASSWORD)).await?;
    let export: Value = kim.get("/api/me/export").await?;
    assert_eq!((&export["friends"]["friends"], &export["challengers"]), (&json!(["Leo"]), &json!("friends")));
    assert_eq!(
        (&export["synced"][0]["key"], &export["push"]["kinds"]["results"]),
        (&json!("lessons/all"), &json!(false))
    );
    assert_eq!(kim.get::<Value>("/api/bots").await?[0]["player"]["name"], "Robo (bot)");
    Ok(())
}

async fn check_the_small_site(folder: TempDir, version: usize) -> Result<()> {
    let site = Site::in_folder(folder.into(), |_| {}).await?;
    // The games of an older site are counted once it is served.
    let wins = if version >= 2 { 6 } else { 1 };
    assert_eq!(start_with_white_wins(&site, wins).await?.moves[0].white_wins, wins);
    if version >= 6 {
        check_the_staff_and_the_tournament(&site).await?;
    }
    if version >= 5 {
        check_friends_the_synced_copy_and_the_bot(&site).await?;
    }
    let mut client = site.client();
    let bob: Account = client.send("POST /api/login", &credentials("Bob", Client::PASSWORD)).await?.json()?;
    assert_eq!((bob.ratings[0].rating, bob.child.unwrap().chat), (1480, ChatLevel::Presets));

    client.send("POST /api/login", &credentials("Ann", Client::PASSWORD)).await?;
    let export: Export = client.get("/api/me/export").await?;
    assert_eq!((export.games.len(), export.blocked.len(), export.reports.len()), (2, 1, 1));
    assert_eq!(export.chat[0].message, ChatMessage::Text { text: "İyi oyunlar".into() });
    let finished = User::connect(client).await?.socket.follow(&export.chat[0].game, None).await?;
    assert_eq!((finished.moves, finished.ratings.unwrap().white.after), (vec!["a3-a4".into(), "h6-h5".into()], 1520));
    assert_eq!(finished.rematch.as_ref(), Some(&export.games[0].info.id));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_while_serving_is_a_whole_site() -> Result<()> {
    let folder = tempfile::tempdir()?;
    back_up_a_small_site(&folder.path().join("dama.sqlite")).await?;
    if std::env::var_os("DAMA_WRITE_FIXTURE").is_some() {
        let file = fs::File::create_new(FIXTURES[FIXTURES.len() - 1]);
        let mut file = file.context("a fixture is never overwritten: list a new one in FIXTURES")?;
        std::io::copy(&mut fs::File::open(folder.path().join("dama.sqlite"))?, &mut file)?;
    }
    check_the_small_site(folder, FIXTURES.len()).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_of_every_version_still_opens() -> Result<()> {
    for (version, fixture) in (1..).zip(FIXTURES) {
        let folder = tempfile::tempdir()?;
        fs::copy(fixture, folder.path().join("dama.sqlite"))?;
        check_the_small_site(folder, version).await.context(fixture)?;
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn metrics_are_served_only_on_their_own_address() -> Result<()> {
    let site = Site::with(|config| config.metrics_listen = Some(config.listen)).await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    assert_eq!(site.client().call("GET /metrics").await?.status, 404);
    let metrics = Client::new(site.metrics.unwrap()).call("GET /metrics").await?.body;
    assert!(
        metrics.contains("\ndama_connections 2\n") && metrics.contains("\ndama_move_seconds_count 2\n"),
        "{metrics}"
    );
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_openapi_description_is_whole_and_the_protocol_page_has_every_route() -> Result<()> {
    let site = Site::start().await?;
    let description: Value = site.client().get("/api/openapi.json").await?;
    let text = description.to_string();
    let references: Vec<&str> =
        text.split(r##""$ref":"#"##).skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(references.len() > 100);
    references.iter().for_each(|reference| assert!(description.pointer(reference).is_some(), "{reference}"));

    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.md"))?;
    description["paths"].as_object().unwrap().keys().for_each(|path| assert!(page.contains(path), "{path}"));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_can_be_opened_in_a_spawned_task() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let database = Database::Sqlite(folder.path().into());
    let server = tokio::spawn(Server::open(Config::new("127.0.0.1:0".parse()?, database.clone()))).await??;
    let admin = tokio::spawn(async move { Admin::open(&database).await }).await??;
    assert!(server.address().port() != 0 && admin.banned().await?.is_empty());
    Ok(())
}
