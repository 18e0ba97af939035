use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn registering_keeps_a_guests_games() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    game.act(Color::Black, 2, Action::Resign).await?;

    let User { id, mut client, mut socket } = game.white;
    assert_eq!(client.register("Işık").await?.account.id, id);
    assert_eq!(socket.closing().await?, CloseReason::AccountChanged);
    let games = client.get::<GamePage>("/api/me/games").await?.games;
    assert_eq!(games[0].info.players.white.name.as_deref(), Some("Işık"));
    assert!(client.get::<GamePage>("/api/players/I%C5%9FIK/games").await?.games.is_empty(), "it was private");

    for (name, password, refusal) in [
        ("İŞİK", "long enough", ErrorCode::NameTaken),
        ("<b>", "long enough", ErrorCode::InvalidName),
        ("Free", "short", ErrorCode::InvalidPassword),
    ] {
        assert_eq!(
            site.client().send("POST /api/register", &credentials(name, password)).await?.refusal(),
            Some(refusal)
        );
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_password_logs_out_the_other_devices() -> Result<()> {
    let site = Site::start().await?;
    let (mut laptop, mut phone) = (site.member("Ann").await?, site.client());
    assert_eq!(
        phone.send("POST /api/login", &credentials("ann", Client::PASSWORD)).await?.json::<Account>()?.id,
        laptop.id
    );

    let change = |password: &str| PasswordChange { password: password.into(), new_password: "a new password".into() };
    assert_eq!(
        phone.send("PUT /api/me/password", &change("a guess")).await?.refusal(),
        Some(ErrorCode::WrongCredentials)
    );
    assert_eq!(phone.send("PUT /api/me/password", &change(Client::PASSWORD)).await?.refusal(), None);
    assert_eq!(laptop.socket.closing().await?, CloseReason::LoggedOut);
    assert_eq!(laptop.client.call("GET /api/me").await?.refusal(), Some(ErrorCode::NotLoggedIn));
    assert_eq!(laptop.client.send("POST /api/login", &credentials("Ann", "a new password")).await?.refusal(), None);

    let mut copy = phone.clone();
    phone.call("POST /api/logout").await?;
    assert_eq!(copy.call("GET /api/me").await?.refusal(), Some(ErrorCode::NotLoggedIn));
    assert_eq!(laptop.client.call("GET /api/me").await?.refusal(), None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_recovery_code_works_once() -> Result<()> {
    let site = Site::start().await?;
    let code = site.client().register("Ann").await?.recovery_code;
    let recovery_code = code.to_lowercase().replace('-', " ");
    let recovery = Recovery { name: "Ann".into(), recovery_code, new_password: "a new password".into() };
    assert_ne!(site.client().send("POST /api/recover", &recovery).await?.json::<Registration>()?.recovery_code, code);
    assert_eq!(site.client().send("POST /api/recover", &recovery).await?.refusal(), Some(ErrorCode::WrongCredentials));
    assert_eq!(site.client().send("POST /api/login", &credentials("Ann", "a new password")).await?.refusal(), None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn secrets_are_stored_hashed_and_the_cookie_is_closed_to_scripts() -> Result<()> {
    let site = Site::with(|config| config.public_url = Some("https://dama.example".into())).await?;
    let mut client = site.client();
    let response = client.send("POST /api/register", &credentials("Annabel", Client::PASSWORD)).await?;
    assert!(response.head.contains("HttpOnly; SameSite=Strict; Secure"), "{}", response.head);

    let mut stored = String::new();
    for file in std::fs::read_dir(site.folder.path())? {
        stored += &String::from_utf8_lossy(&std::fs::read(file?.path())?);
    }
    assert!(stored.contains("Annabel") && stored.contains("$argon2id$"));
    let (token, code) = (client.cookie.split_once('=').unwrap().1, response.json::<Registration>()?.recovery_code);
    assert!(![token, Client::PASSWORD, &code, &code.replace('-', "")].iter().any(|secret| stored.contains(secret)));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_exports_their_data_and_then_erases_it() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(RATED).await?;
    game.open().await?;
    game.act(Color::White, 2, say("I am Ann")).await?;
    let ann = &mut game.white.client;
    let export: Export = ann.get("/api/me/export").await?;
    assert_eq!((export.games[0].moves.len(), export.chat.len()), (2, 1));

    assert_eq!(
        ann.send("DELETE /api/me", &Deletion { password: None }).await?.refusal(),
        Some(ErrorCode::WrongCredentials)
    );
    assert_eq!(
        ann.send("DELETE /api/me", &Deletion { password: Some(Client::PASSWORD.into()) }).await?.refusal(),
        None
    );
    assert_eq!(ann.call("GET /api/players/Ann").await?.refusal(), Some(ErrorCode::NotFound));
    let seen = game.black.socket.follow(&game.id, None).await?;
    assert_eq!(seen.outcome.unwrap().winner, Some(Color::Black));
    assert_eq!((seen.info.players.white, seen.chat), (Player::deleted(&game.white.id), vec![]));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cookie_lasts_a_year_for_the_whole_site_and_logging_out_removes_it() -> Result<()> {
    let site = Site::start().await?;
    let mut client = site.client();
    for (route, seconds) in [("POST /api/guest", 31_536_000), ("POST /api/logout", 0)] {
        let head = client.call(route).await?.head;
        let attributes = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split_once("; ")).unwrap().1;
        assert_eq!(attributes, format!("HttpOnly; SameSite=Strict; Path=/; Max-Age={seconds}"));
    }
    assert_eq!(client.cookie, "dama_session=");
    Ok(())
}
