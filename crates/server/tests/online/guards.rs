use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn another_site_can_neither_connect_nor_change_anything() -> Result<()> {
    let site = Site::start().await?;
    let mut client = site.guest().await?.client;
    let own = format!("http://{}", site.address);
    for origin in ["https://other.example", "null", "http://127.0.0.1:1", &format!("{own}.other.example")] {
        client.headers = vec![("origin", origin.into())];
        assert_eq!(client.call("POST /api/logout").await?.refusal(), Some(ErrorCode::ForeignOrigin), "{origin}");
        assert!(client.connect().await.err().unwrap().to_string().contains("403"));
    }
    client.headers = vec![("origin", own)];
    assert!(matches!(client.connect().await?.receive().await?, ServerMessage::Welcome { .. }));
    assert!(site.client().connect().await.err().unwrap().to_string().contains("401"));
    assert_eq!(client.connect_as(0).await?.closing().await?, CloseReason::UnsupportedVersion);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn malformed_and_oversized_input_is_refused_by_name() -> Result<()> {
    let site = Site::start().await?;
    let User { mut client, mut socket, .. } = site.guest().await?;
    for (route, body, refusal) in [
        ("POST /api/login", "{", ErrorCode::BadRequest),
        ("POST /api/login", &" ".repeat(4097), ErrorCode::TooLarge),
        ("GET /api/login", "", ErrorCode::BadRequest),
        ("GET /api/nothing", "", ErrorCode::NotFound),
        ("GET /api/leaderboard/chess", "", ErrorCode::NotFound),
        ("GET /api/players/%ff", "", ErrorCode::NotFound),
        ("GET /api/games/%00", "", ErrorCode::GameNotFound),
        ("GET /api/me/games?limit=-1", "", ErrorCode::BadRequest),
        ("GET /api/me/games?before=x", "", ErrorCode::BadRequest),
        ("GET /ws", "", ErrorCode::BadRequest),
    ] {
        assert_eq!(client.send_text(route, body).await?.refusal(), Some(refusal), "{route}");
    }

    socket.send_text(r#"{"id":70,"type":"dance"}"#.into()).await?;
    socket.wait_for(|message| matches!(message, ServerMessage::Error { id: Some(70), .. }).then_some(())).await?;
    let clock = TimeControl { initial_seconds: u32::MAX, increment_seconds: 0 };
    assert_eq!(socket.ask(Request::Seek { pool: Pool { clock, ..CASUAL } }).await?, Some(ErrorCode::InvalidClock));
    assert_eq!(socket.ask(Request::Follow { game: "none".into(), code: None }).await?, Some(ErrorCode::GameNotFound));
    socket.send_text(" ".repeat(4097)).await?;
    assert_eq!(socket.closing().await?, CloseReason::TooLarge);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flood_of_messages_closes_the_connection() -> Result<()> {
    let site = Site::start().await?;
    let mut socket = site.guest().await?.socket;
    for _ in 0..300 {
        // The server may close it before the last is sent.
        socket.send(Request::Ping).await.ok();
    }
    assert_eq!(socket.closing().await?, CloseReason::Flooding);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_are_limited_for_the_server_an_address_and_a_player() -> Result<()> {
    for (max_connections, players_per_address, allowed) in [(2, 30, 2), (100, 1, 4), (100, 30, 10)] {
        let site = Site::with(|config| {
            (config.max_connections, config.players_per_address) = (max_connections, players_per_address)
        })
        .await?;
        let mut tabs = vec![site.guest().await?];
        while tabs.len() < allowed {
            tabs.push(User::connect(tabs[0].client.clone()).await?);
        }
        assert_eq!(tabs[0].client.connect().await?.closing().await?, CloseReason::TooManyConnections);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn sign_ups_passwords_and_room_codes_cannot_be_tried_at_speed() -> Result<()> {
    let site = Site::with(|config| config.players_per_address = 1).await?;
    let mut ann = site.member("Ann").await?;
    let refused = site.client().send("POST /api/register", &credentials("Bob", Client::PASSWORD)).await?;
    assert!(refused.refusal() == Some(ErrorCode::RateLimited) && refused.head.contains("retry-after: "));

    let (right, wrong, limited) = (None, Some(ErrorCode::WrongCredentials), Some(ErrorCode::RateLimited));
    for (password, answer) in [(Client::PASSWORD, right), ("a", wrong), ("b", wrong), (Client::PASSWORD, limited)] {
        assert_eq!(site.client().send("POST /api/login", &credentials("Ann", password)).await?.refusal(), answer);
    }
    let code = ann.open_room(CASUAL.into(), true).await?;
    for (code, answer) in
        [(code.as_str(), right), (&code, right), ("111111", Some(ErrorCode::RoomNotFound)), (&code, limited)]
    {
        assert_eq!(ann.client.call(&format!("GET /api/rooms/{code}")).await?.refusal(), answer);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn forwarded_addresses_count_only_behind_a_configured_proxy() -> Result<()> {
    for (trusted_proxies, fifth) in [(0, Some(ErrorCode::RateLimited)), (1, None)] {
        let site =
            Site::with(|config| (config.trusted_proxies, config.players_per_address) = (trusted_proxies, 1)).await?;
        for (host, answer) in [None, None, None, None, fifth].into_iter().enumerate() {
            let mut client = Client { headers: vec![("x-forwarded-for", format!("192.0.2.{host}"))], ..site.client() };
            assert_eq!(client.call("POST /api/guest").await?.refusal(), answer);
        }
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_is_dropped() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.white.socket.backlog.clear();
    // An error quotes the unknown type, so each unread answer is as large as its request. The pace is an allowed one.
    let request = format!(r#"{{"type":"{}"}}"#, "x".repeat(4000));
    let never_reading = async {
        loop {
            game.black.socket.send_text(request.clone()).await.ok();
            tokio::time::sleep(std::time::Duration::from_millis(55)).await;
        }
    };
    tokio::select! {
        () = never_reading => {}
        dropped = game.white.status(|status| status.links.black != Link::Online) => dropped?,
    }
    assert!(game.black.socket.closing().await.is_err(), "it was closed for another reason");
    Ok(())
}
