use Color::{Black, White};

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_rated_game_changes_the_ratings_and_leads_to_a_rematch() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(RATED).await?;
    game.open().await?;
    game.act(Black, 2, Action::Resign).await?;
    let Event::Ended { ratings: Some(ratings), .. } = game.white.socket.event(3).await? else { panic!("not rated") };
    assert_eq!((ratings.white.after, ratings.black.after), (1520, 1480));

    let mut visitor = site.client();
    let best: Vec<LeaderboardRow> = visitor.get("/api/leaderboard/turkish").await?;
    assert_eq!(best, [], "one game is not enough");
    assert_eq!(visitor.get::<Profile>("/api/players/bob").await?.variants[0].losses, 1);
    let pdn = visitor.call(&format!("GET /api/games/{}/pdn", game.id)).await?.body;
    assert!(pdn.contains("[White \"Ann\"]") && pdn.contains("1. a3-a4 h6-h5"), "{pdn}");

    game.act(Black, 3, Action::Offer { kind: OfferKind::Rematch }).await?;
    game.act(White, 4, Action::Accept { kind: OfferKind::Rematch }).await?;
    let next = game.black.socket.started().await?;
    assert_eq!((&next.players.white.id, next.players.white.rating), (&game.black.id, Some(1480)));
    assert_eq!(game.white.socket.event(5).await?, Event::Rematch { game: next.id });
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_moves_for_another_out_of_turn_or_after_the_end() -> Result<()> {
    let site = Site::start().await?;
    let (mut game, mut watcher) = (site.public_game(CASUAL).await?, site.guest().await?);
    assert_eq!(watcher.socket.act(&game.id, 0, mv("a3-a4")).await?, Some(ErrorCode::NotFollowing));
    assert_eq!(watcher.socket.follow(&game.id, None).await?.you, None);
    game.white.status(|status| status.spectators == 1).await?;
    for action in [mv("a3-a4"), Action::Resign, Action::Abort, hello()] {
        assert_eq!(watcher.socket.act(&game.id, 0, action).await?, Some(ErrorCode::NotAPlayer));
    }
    assert_eq!(game.act(Black, 0, mv("a3-a4")).await?, Some(ErrorCode::NotYourTurn));
    assert_eq!(game.act(White, 0, mv("h6-h5")).await?, Some(ErrorCode::IllegalMove));
    game.open().await?;
    game.act(Black, 2, Action::Resign).await?;
    assert_eq!(game.act(White, 3, mv("a4-a5")).await?, Some(ErrorCode::GameOver));
    assert!(matches!(watcher.socket.event(3).await?, Event::Ended { .. }));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_returning_player_catches_up_and_a_resent_move_is_played_once() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    game.black.socket.backlog.clear();
    game.white.socket = game.white.client.connect().await?;
    game.black.status(|status| matches!(status.links.white, Link::Away { claim_in_ms: Some(_) })).await?;
    assert_eq!(game.act(Black, 2, Action::Claim { draw: false }).await?, Some(ErrorCode::NotNow));

    let welcome = game.white.socket.receive().await?;
    assert!(matches!(welcome, ServerMessage::Welcome { games, .. } if games[0].id == game.id));
    assert_eq!(game.white.socket.follow(&game.id, None).await?.moves, ["a3-a4", "h6-h5"]);
    game.black.status(|status| status.links.white == Link::Online).await?;
    assert_eq!(game.act(White, 0, mv("a3-a4")).await?, None);
    assert_eq!(game.white.socket.follow(&game.id, None).await?.seq, 2);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_server_ends_a_game_on_time_even_with_nobody_there() -> Result<()> {
    let site = Site::start().await?;
    let clock = TimeControl { initial_seconds: 1, increment_seconds: 0 };
    let mut game = site.private_game(Pool { clock, ..CASUAL }.into(), false).await?;
    game.open().await?;
    let (mut client, path) = (game.white.client.clone(), format!("/api/games/{}", game.id));
    drop(game);
    let outcome = tokio::time::timeout(dama_trial::PATIENCE, async {
        loop {
            tokio::time::sleep(std::time::Duration::from_millis(300)).await;
            if let Some(outcome) = client.get::<GameRecord>(&path).await?.outcome {
                return anyhow::Ok(outcome);
            }
        }
    });
    assert_eq!(outcome.await??, Outcome { winner: Some(Black), reason: EndReason::Timeout });
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn blocking_mutes_the_game_and_refuses_a_rematch() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(CASUAL).await?;
    game.act(White, 0, Action::Abort).await?;
    game.white.client.call(&format!("PUT /api/me/blocks/{}", game.black.id)).await?;
    game.act(Black, 2, say("hey")).await?;
    assert_eq!((game.black.socket.event(2).await?, game.white.socket.event(3).await?), (Event::Hidden, Event::Hidden));
    game.act(Black, 3, Action::Offer { kind: OfferKind::Rematch }).await?;
    assert_eq!(
        game.act(White, 4, Action::Accept { kind: OfferKind::Rematch }).await?,
        Some(ErrorCode::OpponentUnavailable)
    );
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_costliest_known_positions_can_be_played() -> Result<()> {
    let site = Site::start().await?;
    for line in include_str!("../../../rules/tests/data/hard.tsv").lines().skip(1) {
        let [name, fen, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let variant = Variant::ALL.into_iter().find(|variant| variant.name() == name).unwrap();
        let settings = GameSettings { variant, clock: None, rated: false, fen: Some(fen.into()) };
        let position: dama_rules::Position = settings.start()?;
        let mut game = site.private_game(settings, false).await?;
        assert_eq!(game.act(White, 0, mv(&position.notation(position.legal_moves()[0]))).await?, None);
    }
    Ok(())
}
