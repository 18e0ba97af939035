use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn seekers_of_one_pool_are_paired_unless_blocked() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob, mut cem) = (site.guest().await?, site.guest().await?, site.guest().await?);
    assert_eq!(ann.socket.ask(Request::Seek { pool: RATED }).await?, Some(ErrorCode::RegistrationRequired));
    ann.client.call(&format!("PUT /api/me/blocks/{}", bob.id)).await?;
    assert_eq!(ann.client.get::<Vec<Player>>("/api/me/blocks").await?[0].id, bob.id);
    for user in [&mut ann, &mut bob] {
        user.socket.ask(Request::Seek { pool: CASUAL }).await?;
    }
    assert_eq!(cem.lobby(|_| true).await?.pools, [PoolCount { pool: CASUAL, waiting: 2 }]);
    for user in [&mut ann, &mut bob] {
        assert_eq!(user.lobby(|_| true).await?.pools, [], "nor are they shown to each other");
    }

    cem.socket.ask(Request::Seek { pool: CASUAL }).await?;
    let info = cem.socket.started().await?;
    assert!(info.seat_of(&ann.id).is_some() != info.seat_of(&bob.id).is_some());
    cem.lobby(|lobby| (lobby.online, lobby.playing, lobby.pools[0].waiting) == (3, 1, 1)).await?;
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_hides_open_challenges_both_ways() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob, mut cem) = (site.guest().await?, site.guest().await?, site.guest().await?);
    assert_eq!(ann.client.call(&format!("PUT /api/me/blocks/{}", bob.id)).await?.refusal(), None);
    for user in [&mut ann, &mut bob] {
        assert_eq!(user.socket.ask(Request::Challenge { pool: CASUAL, color: None }).await?, None);
    }
    assert_eq!(cem.lobby(|_| true).await?.challenges.len(), 2);
    for user in [&mut ann, &mut bob] {
        let shown = user.lobby(|_| true).await?.challenges;
        let hosts: Vec<_> = shown.iter().map(|challenge| &challenge.host.id).collect();
        assert_eq!(hosts, [&user.id]);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_is_replaced_from_another_tab_and_ends_with_its_connection() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob) = (site.guest().await?, site.guest().await?);
    let mut second_tab = User::connect(ann.client.clone()).await?;
    ann.socket.ask(Request::Seek { pool: CASUAL }).await?;
    second_tab.socket.ask(Request::Challenge { pool: CASUAL, color: None }).await?;
    ann.socket.wait_for(|message| (*message == ServerMessage::Cancelled).then_some(())).await?;

    let accept = Request::AcceptChallenge {
        challenge: bob.lobby(|lobby| lobby.pools.is_empty()).await?.challenges.remove(0).id,
    };
    assert_eq!(ann.socket.ask(accept.clone()).await?, Some(ErrorCode::OwnChallenge));
    drop(second_tab);
    bob.lobby(|lobby| lobby.challenges.is_empty()).await?;
    assert_eq!(bob.socket.ask(accept).await?, Some(ErrorCode::ChallengeGone));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_game_is_seen_only_with_its_code_and_only_if_it_allows_spectators() -> Result<()> {
    let site = Site::start().await?;
    let mut stranger = site.guest().await?;
    for spectators in [false, true] {
        let Game { id, code, .. } = site.private_game(CASUAL.into(), spectators).await?;
        let typed = code.unwrap().to_lowercase();
        for code in [None, Some(""), Some("AAAAAA"), Some(&typed)] {
            let expected = (!spectators || code != Some(&typed)).then_some(ErrorCode::GameNotFound);
            let follow = Request::Follow { game: id.clone(), code: code.map(str::to_owned) };
            assert_eq!(stranger.socket.ask(follow).await?, expected);
            for path in ["", "/pdn"] {
                let query = code.map(|code| format!("?code={code}")).unwrap_or_default();
                assert_eq!(
                    stranger.client.call(&format!("GET /api/games/{id}{path}{query}")).await?.refusal(),
                    expected
                );
            }
        }
        let shown = stranger.client.call(&format!("GET /api/rooms/{typed}")).await?.refusal();
        assert_eq!(shown, (!spectators).then_some(ErrorCode::RoomFull));
        let joined = stranger.client.call(&format!("POST /api/rooms/{typed}/join")).await?.refusal();
        assert_eq!(joined, Some(ErrorCode::RoomFull));
    }
    assert_eq!(stranger.client.get::<Vec<GameInfo>>("/api/games").await?, []);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_keeps_five_rooms_and_nobody_else_closes_them() -> Result<()> {
    let site = Site::start().await?;
    let (mut host, mut other) = (site.guest().await?, site.guest().await?);
    let mut code = String::new();
    for _ in 0..5 {
        code = host.open_room(CASUAL.into(), true).await?;
    }
    assert!(host.open_room(CASUAL.into(), true).await.unwrap_err().to_string().contains("tooManyRooms"));
    assert_eq!(
        host.client.call(&format!("POST /api/rooms/{code}/join")).await?.refusal(),
        Some(ErrorCode::OwnChallenge)
    );
    let close = format!("DELETE /api/rooms/{code}");
    assert_eq!(other.client.call(&close).await?.refusal(), Some(ErrorCode::RoomNotFound));
    assert_eq!(host.client.call(&close).await?.refusal(), None);
    let welcome = host.client.connect().await?.receive().await?;
    assert!(matches!(welcome, ServerMessage::Welcome { rooms, .. } if rooms.len() == 4));
    Ok(())
}
