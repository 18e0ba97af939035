//! The bus with no games, lobby or database.

use std::pin::pin;

use futures_util::{Stream, StreamExt};

use super::fake_broker::FakeBroker;
use super::*;

async fn next(events: &mut (impl Stream<Item = BusEvent> + Unpin)) -> BusEvent {
    tokio::time::timeout(Duration::from_secs(30), events.next()).await.expect("no event came").unwrap()
}

#[tokio::test]
async fn a_single_node_has_no_events_and_is_never_down() {
    let bus = Bus::open(None).await.unwrap();
    assert!(pin!(bus.events()).next().await.is_none() && !bus.is_down());
    assert!(!bus.publish_to_game(&"game".into(), &GameMessage::Events { seq: 1, events: Vec::new() }).await);
}

#[tokio::test]
async fn a_node_gets_the_messages_of_others_for_the_site_and_the_games_that_it_holds() {
    let broker = FakeBroker::start().await;
    let (here, there) = (Bus::open(Some(&broker.url)).await.unwrap(), Bus::open(Some(&broker.url)).await.unwrap());
    let (mut events, mut other_events) = (pin!(here.events()), pin!(there.events()));
    assert!(matches!(
        [next(&mut events).await, next(&mut other_events).await],
        [BusEvent::Connected, BusEvent::Connected]
    ));

    here.subscribe(&"held".into()).await;
    here.publish_to_site(&SiteMessage::Changed { player: "own".into() }).await;
    there.publish_to_site(&SiteMessage::Changed { player: "ann".into() }).await;
    for (game, seq) in [("other", 1), ("held", 2)] {
        there.publish_to_game(&game.into(), &GameMessage::Events { seq, events: Vec::new() }).await;
    }
    assert!(matches!(next(&mut events).await, BusEvent::NodeAppeared));
    assert!(matches!(next(&mut events).await,
        BusEvent::Site { node, message: SiteMessage::Changed { player } }
            if node == there.node && player == "ann".into()));
    assert!(matches!(next(&mut events).await,
        BusEvent::Game { game, message: GameMessage::Events { seq: 2, .. }, .. } if game == "held".into()));
}

#[tokio::test]
async fn the_first_versions_messages_are_read_and_unknown_ones_do_no_harm() {
    let broker = FakeBroker::start().await;
    let bus = Bus::open(Some(&broker.url)).await.unwrap();
    let mut events = pin!(bus.events());
    next(&mut events).await;
    bus.subscribe(&"held".into()).await;
    broker.publish("dama:1:site", r#"peer {"FromTheFuture":{}}"#);
    broker.publish("dama:1:game:held", r#"peer {"FromTheFuture":{}}"#);
    broker.publish("dama:1:site", r#"peer {"Erased":{"player":"ann"}}"#);
    assert!(matches!(next(&mut events).await, BusEvent::NodeAppeared));
    assert!(matches!(next(&mut events).await, BusEvent::Unreadable { game } if game == "held".into()));
    let BusEvent::Site { message, .. } = next(&mut events).await else { panic!("expected a site's message") };
    assert_eq!(to_json(&message), r#"{"Erased":{"player":"ann"}}"#);
}

#[tokio::test]
async fn a_lost_connection_is_reported_and_made_again() {
    let broker = FakeBroker::start().await;
    let bus = Bus::open(Some(&broker.url)).await.unwrap();
    let mut events = pin!(bus.events());
    assert!(matches!(next(&mut events).await, BusEvent::Connected) && !bus.is_down());
    broker.disconnect_all();
    assert!(matches!(next(&mut events).await, BusEvent::Disconnected) && bus.is_down());
    assert!(matches!(next(&mut events).await, BusEvent::Connected) && !bus.is_down());
}
