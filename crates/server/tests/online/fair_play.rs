use Color::{Black, White};
use dama_room::wire::standing::{PairingWait, Qualification};

use super::*;

async fn wait_of(user: &mut User) -> Result<PairingWait> {
    user.client.get("/api/me/pairing-wait").await
}

#[tokio::test(flavor = "multi_thread")]
async fn the_third_walkout_keeps_a_player_from_strangers_and_not_from_friends() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob) = (site.guest().await?, site.guest().await?);
    // Bob resigns before a move, and then leaves a game for Ann to abort.
    for (by, action) in [(White, Action::Resign), (Black, Action::Abort)] {
        let mut game = Game::by_challenge(bob, ann, CASUAL).await?;
        if by == Black {
            game.white.socket.ask(Request::Unfollow { game: game.id.clone() }).await?;
        }
        assert_eq!(game.act(by, 0, action).await?, None);
        (bob, ann) = (game.white, game.black);
    }
    assert_eq!(wait_of(&mut bob).await?, PairingWait { walkouts: 2, wait_ms: 0, next_wait_ms: 120_000 });

    // Bob leaves before his clock has started, and lets it run out.
    let clock = TimeControl { initial_seconds: 1, increment_seconds: 0 };
    let mut game = Game::by_challenge(bob, ann, Pool { clock, ..CASUAL }).await?;
    game.act(White, 0, mv("a3-a4")).await?;
    game.white.socket.ask(Request::Unfollow { game: game.id.clone() }).await?;
    game.act(Black, 1, mv("h6-h5")).await?;
    assert!(matches!(game.black.socket.event(3).await?, Event::Ended { .. }));
    // The game answers this once it has finished with its end.
    game.black.socket.follow(&game.id, None).await?;

    let site = site.restart().await?;
    let mut bob = User::connect(game.white.client.at(site.address)).await?;
    let mut ann = User::connect(game.black.client.at(site.address)).await?;
    assert_eq!(wait_of(&mut ann).await?, PairingWait::default());
    assert_eq!(ann.socket.ask(Request::Challenge { pool: CASUAL, color: None }).await?, None);
    let challenge = bob.lobby(|lobby| !lobby.challenges.is_empty()).await?.challenges.remove(0).id;
    for request in [
        Request::Seek { pool: CASUAL },
        Request::Challenge { pool: CASUAL, color: None },
        Request::AcceptChallenge { challenge },
    ] {
        bob.socket.send(request).await?;
        let refusal =
            |m: &ServerMessage| if let ServerMessage::Error { error, .. } = m { Some(error.clone()) } else { None };
        let error = bob.socket.wait_for(refusal).await?;
        assert!(error.code == ErrorCode::RateLimited && error.message.contains("aborted or left 3 games"), "{error}");
        assert!(error.retry_after_ms.is_some_and(|ms| ms <= 120_000));
    }

    let code = bob.open_room(CASUAL.into(), false).await?;
    ann.client.call(&format!("POST /api/rooms/{code}/join")).await?;
    let mut game = Game::followed(bob, ann, Some(code)).await?;
    assert_eq!(game.act(White, 0, Action::Abort).await?, None);
    assert_eq!(wait_of(&mut game.white).await?.walkouts, 3);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn giving_up_on_a_game_that_a_restart_broke_costs_nothing() -> Result<()> {
    let site = Site::start().await?;
    let game = Game::by_challenge(site.guest().await?, site.guest().await?, CASUAL).await?;
    let (id, client) = (game.id.clone(), game.white.client.clone());
    drop(game);
    let site = site.restart().await?;
    let mut white = User::connect(client.at(site.address)).await?;
    white.socket.follow(&id, None).await?;
    assert_eq!(white.socket.act(&id, 0, Action::Abort).await?, None);
    assert_eq!(wait_of(&mut white).await?.walkouts, 0);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_sees_their_private_games_counted_and_their_way_to_the_leaderboard() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob) = site.public_game(RATED).await?.win_in_full().await?;
    let code = ann.open_room(CASUAL.into(), false).await?;
    bob.client.call(&format!("POST /api/rooms/{code}/join")).await?;
    let (_, mut bob) = Game::followed(ann, bob, Some(code)).await?.win_in_full().await?;
    for (path, losses) in [("/api/me/profile", 2), ("/api/players/Bob", 1)] {
        assert_eq!(bob.client.get::<Profile>(path).await?.variants[0].losses, losses);
    }
    assert_eq!(
        bob.client.get::<Qualification>("/api/me/qualification/turkish").await?,
        Qualification { games: 1, opponents: 1, games_needed: 5, opponents_needed: 3, plies_needed: 12 }
    );
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_leaves_a_seat_only_by_resigning_it() -> Result<()> {
    let site = Site::start().await?;
    let registration = site.client().register("Ann").await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    let room = game.white.open_room(CASUAL.into(), false).await?;
    let (mut tab, ann) = (game.white.client.clone(), credentials("Ann", Client::PASSWORD));
    let recovery_code = registration.recovery_code;
    let recovery = Recovery { name: "Ann".into(), recovery_code, new_password: Client::PASSWORD.into() };
    let refusals = [
        tab.send("POST /api/login", &ann).await?.refusal(),
        tab.send("POST /api/recover", &recovery).await?.refusal(),
        tab.call("POST /api/logout").await?.refusal(),
    ];
    assert_eq!(refusals, [Some(ErrorCode::NotNow); 3]);
    let mistyped = tab.send("POST /api/login?resign=true", &credentials("Ann", "a slip")).await?;
    assert_eq!(mistyped.refusal(), Some(ErrorCode::WrongCredentials));
    assert_eq!(game.act(White, 2, mv("a4-a5")).await?, None);

    assert_eq!(tab.send("POST /api/recover?resign=true", &recovery).await?.refusal(), None);
    let outcome = game.black.socket.follow(&game.id, None).await?.outcome;
    assert_eq!(outcome, Some(Outcome { winner: Some(Black), reason: EndReason::Resignation }));
    assert_eq!(tab.get::<PrivateRoom>(&format!("/api/rooms/{room}")).await?.host.id, registration.account.id);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seat_outlasts_registering_and_then_logging_out_and_in() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.open().await?;
    let mut client = game.white.client.clone();
    client.register("Ann").await?;
    assert_eq!(client.call("POST /api/logout").await?.refusal(), None);
    client.send("POST /api/login", &credentials("Ann", Client::PASSWORD)).await?;
    game.white = User::connect(client).await?;
    game.white.socket.follow(&game.id, None).await?;
    assert_eq!(game.act(White, 2, mv("a4-a5")).await?, None);
    Ok(())
}
