//! Games whose stored events are damaged, or from a newer Dama.

use dama_room::Room;

use super::*;

const FIRST: &str = r#"[{"type":"moved","by":"white","text":"a3-a4","clock":null}]"#;
const SECOND: &str = r#"[{"type":"moved","by":"black","text":"h6-h5","clock":null}]"#;

async fn restore(site: &Site, game: &GameInfo, rows: &[(u32, &str)]) -> Result<Room> {
    let store = &site.nodes[0];
    store.change(sql!("DELETE FROM events WHERE game = $1", &game.id)).await?;
    for &(seq, body) in rows {
        store
            .change(sql!("INSERT INTO events (game, seq, at, body) VALUES ($1, $2, 0, $3)", &game.id, seq, body))
            .await?;
    }
    store.restore(&store.game(&GameId::of(game)).await?, 0).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missing_or_impossible_event_is_named_and_is_the_fault_of_the_server() {
    let site = Site::new().await;
    let game = site.game(0, 1).await;
    let cases: [(&[_], _); _] = [
        (&[(2, SECOND)], "event 1 is missing"),
        (&[(1, FIRST), (3, SECOND)], "event 2 is missing"),
        (&[(1, SECOND)], "not legal"),
        (&[(1, "[{")], "damaged"),
        (&[(1, r#"[{"type":"moved"}]"#)], "damaged"),
    ];
    for (rows, cause) in cases {
        let error = restore(&site, &game, rows).await.unwrap_err();
        let text = error.to_string();
        assert!(text.contains(&game.id) && text.contains(cause), "{text}");
        assert_eq!(ApiError::from(error).code, ErrorCode::StorageUnavailable);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_game_that_has_lost_its_end_is_not_played_on() {
    let site = Site::new().await;
    let game = site.game(0, 1).await;
    site.append(0, &game, 3, &[white_wins()]).await.unwrap();
    let error = restore(&site, &game, &[(1, FIRST), (2, SECOND)]).await.unwrap_err();
    assert!(error.to_string().contains("its last event is missing"), "{error}");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_from_a_newer_dama_is_not_damage() {
    let site = Site::new().await;
    let game = site.game(0, 1).await;
    let unknown = r#"[{"type":"adjourned","days":3},{"type":"said","by":"white","message":{"type":"sticker"}}]"#;
    let room = restore(&site, &game, &[(1, FIRST), (2, unknown), (4, SECOND)]).await.unwrap();
    assert_eq!((room.seq(), room.moves().len()), (4, 2));

    let new_end = r#"[{"type":"ended","outcome":{"winner":null,"reason":"arbiter"},"clock":null,"ratings":null}]"#;
    let error = restore(&site, &game, &[(1, new_end)]).await.unwrap_err().to_string();
    assert!(error.contains("is from a newer Dama") && !error.contains("damaged"), "{error}");
}
