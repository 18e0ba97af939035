use Color::{Black, White};

use super::*;

async fn on_restricted_device(user: &User, query: &str) -> Result<User> {
    User::connect(Client { query: query.into(), ..user.client.clone() }).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restricted_device_meets_no_free_text_by_any_route() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(CASUAL).await?;
    game.act(White, 0, say("free text")).await?;
    game.act(Black, 0, hello()).await?;

    let mut player = on_restricted_device(&game.white, "chat=presets").await?;
    let mut watcher = on_restricted_device(&site.member("Cem").await?, "chat=off").await?;
    assert_eq!(player.socket.follow(&game.id, None).await?.chat.len(), 1);
    assert_eq!(watcher.socket.follow(&game.id, None).await?.chat, []);
    assert_eq!(player.socket.act(&game.id, 2, say("mine")).await?, Some(ErrorCode::PresetsOnly));
    game.act(Black, 2, say("more text")).await?;
    game.act(Black, 3, Action::Abort).await?;
    for user in [&mut player, &mut watcher] {
        assert_eq!(user.socket.event(3).await?, Event::Hidden);
        assert!(matches!(user.socket.event(4).await?, Event::Ended { .. }));
        for path in ["/api/me/export".into(), format!("/api/games/{}", game.id), format!("/api/games/{}/pdn", game.id)]
        {
            let response = user.client.call(&format!("GET {path}")).await?;
            assert!(response.status == 200 && !response.body.contains(" text"), "{}", response.body);
        }
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restricted_device_joins_nothing_that_is_switched_off() -> Result<()> {
    let site = Site::start().await?;
    let (mut game, guest) = (site.public_game(CASUAL).await?, site.guest().await?);
    let mut child = on_restricted_device(&guest, "online=private").await?;
    for request in [
        Request::WatchLobby { watch: true },
        Request::Seek { pool: CASUAL },
        Request::Challenge { pool: CASUAL, color: None },
        Request::AcceptChallenge { challenge: "any".into() },
        Request::Follow { game: game.id.clone(), code: None },
    ] {
        assert_eq!(child.socket.ask(request).await?, Some(ErrorCode::Restricted));
    }
    assert_eq!(child.client.call("GET /api/games").await?.refusal(), Some(ErrorCode::Restricted));

    let join = format!("POST /api/rooms/{}/join", game.white.open_room(CASUAL.into(), true).await?);
    let mut grounded = Client { query: "online=off".into(), ..guest.client };
    assert_eq!(grounded.call(&join).await?.refusal(), Some(ErrorCode::Restricted));
    assert_eq!(grounded.connect().await?.closing().await?, CloseReason::Restricted);
    grounded.query = "online=mistyped".into();
    assert_eq!(grounded.call(&join).await?.refusal(), Some(ErrorCode::BadRequest));
    assert_eq!(child.client.call(&join).await?.refusal(), None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_childs_account_is_restricted_on_every_device_until_the_pin_lifts_it() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(CASUAL).await?;
    let settings = |pin: &str, restrictions| ChildSettings { parent_pin: pin.into(), restrictions };
    let mut parent = game.white.client.clone();
    parent.send("PUT /api/me/child", &settings("1234", Some(Restrictions::default()))).await?.json::<Account>()?;
    assert_eq!(game.white.socket.closing().await?, CloseReason::AccountChanged);

    let mut child = on_restricted_device(&game.white, "chat=on").await?;
    assert_eq!(child.socket.follow(&game.id, None).await?.chat_level, ChatLevel::Presets);
    // The opponent is told what a guest's opponent is told, and no more.
    let level =
        |m: &ServerMessage| if let ServerMessage::Snapshot { snapshot } = m { Some(snapshot.chat_level) } else { None };
    assert_eq!(game.black.socket.wait_for(level).await?, ChatLevel::Presets);
    assert_eq!(game.act(Black, 0, say("free text")).await?, Some(ErrorCode::PresetsOnly));

    assert_eq!(parent.send("PUT /api/me/child", &settings("1234", None)).await?.json::<Account>()?.child, None);
    parent.send("PUT /api/me/child", &settings("4321", Some(Restrictions::default()))).await?;
    for refusal in [[ErrorCode::WrongPin; 5].as_slice(), &[ErrorCode::RateLimited]].concat() {
        assert_eq!(child.client.send("PUT /api/me/child", &settings("1234", None)).await?.refusal(), Some(refusal));
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_types_to_a_childs_account_that_has_not_opened_the_game_yet() -> Result<()> {
    let site = Site::start().await?;
    let (mut adult, mut child) = (site.member("Ann").await?, site.member("Bob").await?.client);
    let settings = ChildSettings { parent_pin: "1234".into(), restrictions: Some(Restrictions::default()) };
    child.send("PUT /api/me/child", &settings).await?.json::<Account>()?;
    let join = format!("POST /api/rooms/{}/join", adult.open_room(CASUAL.into(), true).await?);
    let game: GameInfo = child.call(&join).await?.json()?;
    assert_eq!(adult.socket.follow(&game.id, None).await?.chat_level, ChatLevel::Presets);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_who_meets_a_stranger_gets_presets_only() -> Result<()> {
    let site = Site::start().await?;
    let mut game = Game::by_challenge(site.guest().await?, site.member("Bob").await?, CASUAL).await?;
    for color in Color::BOTH {
        assert_eq!(game.act(color, 0, say("free text")).await?, Some(ErrorCode::PresetsOnly));
        assert_eq!(game.act(color, 0, hello()).await?, None);
    }
    Ok(())
}
