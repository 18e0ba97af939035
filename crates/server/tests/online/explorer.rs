//! The opening explorer's route. The store's tests check its sums.

use std::time::Duration;

use dama_room::wire::explorer::ExplorerPosition;
use serde_json::{Value, json};

use super::*;

const START: &str = "/api/explorer?variant=turkish";

/// Asks until White's wins from the Turkish start have reached `wins`, since games are counted in the background.
pub async fn start_with_white_wins(site: &Site, wins: u32) -> Result<ExplorerPosition> {
    let ask = async {
        loop {
            let answer: ExplorerPosition = site.client().get(START).await?;
            if answer.moves.iter().map(|mv| mv.white_wins).sum::<u32>() >= wins {
                return Ok(answer);
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), ask).await?
}

async fn refusal(client: &mut Client, path: &str) -> Result<Option<ErrorCode>> {
    Ok(client.call(&format!("GET {path}")).await?.refusal())
}

#[tokio::test(flavor = "multi_thread")]
async fn anybody_finds_a_finished_public_game_and_can_open_it() -> Result<()> {
    let site = Site::start().await?;
    site.private_game(CASUAL.into(), true).await?.win_in_full().await?;
    let game = site.public_game(CASUAL).await?;
    let id = game.id.clone();
    game.win_in_full().await?;
    assert_eq!(start_with_white_wins(&site, 1).await?.games.len(), 1);

    // After a3-a4 h6-h5, and not as the server would write it.
    let path = format!("{START}&fen=w:Ba6-g6,h5,a7-h7:Wa2-h2,b3-h3,a4");
    let (answer, record): (Value, GameRecord) =
        (site.client().get(&path).await?, site.client().get(&format!("/api/games/{id}")).await?);
    let listed =
        json!({"id": id, "players": record.info.players, "winner": "white", "endedAt": record.ended_at, "ply": 2});
    let played = json!({"text": "a4-b4", "whiteWins": 1, "draws": 0, "blackWins": 0});
    assert_eq!(answer, json!({"moves": [played], "games": [listed]}));

    let unknown: Value = site.client().get(&format!("{START}&fen=W:Wa2:Ba7")).await?;
    assert_eq!(unknown, json!({"moves": [], "games": []}));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn it_is_closed_to_the_players_of_a_live_game_but_not_of_a_slow_one() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.private_game(CASUAL.into(), false).await?;
    for player in [&mut game.white, &mut game.black] {
        assert_eq!(refusal(&mut player.client, START).await?, Some(ErrorCode::NotNow));
    }
    assert_eq!(refusal(&mut site.guest().await?.client, START).await?, None);
    let (mut white, mut black) = game.win_in_full().await?;

    let slow = json!({"terms": {"game": {"variant": "turkish", "rated": false}, "days": 3}, "to": {"type": "link"}});
    let challenge: Value = white.client.send("POST /api/challenges", &slow).await?.json()?;
    let accept = format!("POST /api/challenges/{}/accept", challenge["id"].as_str().unwrap());
    black.client.call(&accept).await?.json::<GameInfo>()?;
    assert_eq!(refusal(&mut white.client, START).await?, None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_names_its_cause() -> Result<()> {
    let site = Site::start().await?;
    for (query, code, cause) in [
        ("fen=W:Wa2:Ba7", ErrorCode::BadRequest, "missing field `variant`"),
        ("variant=chess", ErrorCode::BadRequest, "unknown variant `chess`"),
        ("variant=dameo&fen=", ErrorCode::InvalidPosition, "starts with the side to move"),
        ("variant=dameo&fen=W:Wa2:Ba2", ErrorCode::InvalidPosition, "a2 is used twice"),
        (&format!("variant=dameo&fen={}", "W".repeat(4097)), ErrorCode::TooLarge, "at most 4096 bytes"),
        ("variant=dameo&online=private", ErrorCode::Restricted, "parental controls"),
    ] {
        let body = site.client().call(&format!("GET /api/explorer?{query}")).await?.body;
        let error: ApiError = serde_json::from_str(&body)?;
        assert!(error.code == code && error.message.contains(cause), "{query}: {body}");
    }
    Ok(())
}
