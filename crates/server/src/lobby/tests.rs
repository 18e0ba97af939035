//! The lobby with no games in memory, socket or other node.

use dama_room::wire::GameInfo;

use super::*;
use crate::ids::GameId;
use crate::testing::{POOL, Parts};

fn new_lobby(parts: &Parts) -> Arc<Lobby> {
    let Parts { store, bus, connections, local_seeks, announcer, starter, .. } = parts;
    Lobby::new(store.clone(), bus.clone(), connections.clone(), local_seeks.clone(), announcer.clone(), starter.clone())
}

fn started(message: ServerMessage) -> Option<GameInfo> {
    if let ServerMessage::Started { info, .. } = message { Some(info) } else { None }
}

fn challenges(message: ServerMessage) -> Option<Vec<Challenge>> {
    if let ServerMessage::Lobby { lobby } = message { Some(lobby.challenges) } else { None }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_seeks_become_one_game_and_both_players_are_told() {
    let mut parts = Parts::new().await;
    let (lobby, mut ann, mut bob) = (new_lobby(&parts), parts.guest().await, parts.guest().await);
    for client in [&ann, &bob] {
        lobby.seek(&client.id, &client.outbox, POOL, None, false).await.unwrap();
    }
    tokio::spawn(Arc::clone(&lobby).run_matchmaker());
    let game = ann.wait_for(started).await;
    assert_eq!(bob.wait_for(started).await, game);
    assert_eq!(parts.started.try_recv(), Ok(GameId::of(&game)));
    assert!(parts.local_seeks.snapshot().is_empty() && lobby.seeks().await.unwrap().is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_challenge_is_shown_and_can_be_accepted_once_by_somebody_else() {
    let parts = Parts::new().await;
    let (lobby, mut ann, mut bob) = (new_lobby(&parts), parts.guest().await, parts.guest().await);
    lobby.seek(&ann.id, &ann.outbox, POOL, Some(Color::Black), true).await.unwrap();
    lobby.watch(&bob.id, &bob.outbox).await.unwrap();
    let id = SeekId::from(bob.wait_for(challenges).await[0].id.as_str());
    let accept = async |player| lobby.accept_challenge(player, id.clone()).await.map_err(|error| error.code);
    assert_eq!(accept(&ann.id).await, Err(ErrorCode::OwnChallenge));
    assert_eq!([accept(&bob.id).await, accept(&bob.id).await], [Ok(()), Err(ErrorCode::ChallengeGone)]);
    assert_eq!(PlayerId::of(&ann.wait_for(started).await.players.black), ann.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seek_belongs_to_the_connection_that_made_it_last() {
    let parts = Parts::new().await;
    let (lobby, mut first) = (new_lobby(&parts), parts.guest().await);
    let second = parts.connect(first.id.clone());
    for tab in [&first, &second] {
        lobby.seek(&tab.id, &tab.outbox, POOL, None, false).await.unwrap();
    }
    assert_eq!(first.wait_for(Some).await, ServerMessage::Cancelled);
    for (tab, seeks_left) in [(&first, 1), (&second, 0)] {
        lobby.leave(&tab.id, tab.outbox.id()).await;
        assert_eq!(lobby.seeks().await.unwrap().len(), seeks_left);
    }
}
