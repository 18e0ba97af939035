use Color::{Black, White};

use super::*;

const OFFER: Action = Action::Offer { kind: OfferKind::Rematch };

#[tokio::test(flavor = "multi_thread")]
async fn a_mute_outlasts_a_rematch_and_a_restart() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.act(White, 0, Action::Mute { muted: true }).await?;
    game.act(White, 1, Action::Abort).await?;
    game.act(White, 2, OFFER).await?;
    game.act(Black, 3, OFFER).await?;

    let mut next = Game::followed(game.black, game.white, None).await?;
    next.black.socket.backlog.clear();
    assert_eq!(next.act(White, 1, hello()).await?, None);
    assert_eq!(next.black.socket.event(2).await?, Event::Hidden);
    assert_eq!(next.act(White, 0, mv("a3-a4")).await?, None);

    let site = site.restart().await?;
    for (user, muted) in [(next.white, false), (next.black, true)] {
        let mut back = User::connect(Client { address: site.address, ..user.client }).await?;
        assert_eq!(back.socket.follow(&next.id, None).await?.muted, muted);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_closes_a_rematch_offer_and_bars_the_next() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    game.act(White, 0, Action::Abort).await?;
    assert_eq!(game.act(Black, 1, OFFER).await?, None);
    let block = format!("PUT /api/me/blocks/{}", game.black.id);
    for _ in 0..2 {
        assert_eq!(game.white.client.call(&block).await?.refusal(), None);
    }
    for color in Color::BOTH {
        assert_eq!(game.act(color, 4, OFFER).await?, Some(ErrorCode::OpponentUnavailable));
    }
    assert_eq!(game.white.socket.follow(&game.id, None).await?.offers, []);
    Ok(())
}
