//! Keeps the connection to the bus, and turns what it receives into events.

use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use redis::aio::PubSubStream;
use redis::{Client, Msg};
use tokio::time::{sleep, timeout};

use super::{Bus, GAME_CHANNEL, GameMessage, SiteMessage, connect};
use crate::ids::{GameId, NodeId};
use crate::lock::Locked;

const RETRY: Duration = Duration::from_millis(250);
/// A node receives its own heartbeat every second, so a longer silence is a dead connection.
const SILENCE: Duration = Duration::from_secs(5);

pub enum BusEvent {
    /// No game is subscribed to yet, and messages may have been lost in both directions.
    Connected,
    Disconnected,
    /// Comes before the first message of a node that is new, or had gone silent.
    NodeAppeared,
    Site {
        node: NodeId,
        message: SiteMessage,
    },
    Game {
        game: GameId,
        node: NodeId,
        message: GameMessage,
    },
    /// A message about this game, probably from a newer Dama.
    Unreadable {
        game: GameId,
    },
}

impl Bus {
    /// What the other nodes publish. The bus is connected, and reconnects, only while this stream is read. On a
    /// single node it is empty.
    pub fn events(&self) -> impl Stream<Item = BusEvent> {
        let subscriber = Subscriber { bus: self, messages: None, pending: None, has_tried: false };
        stream::unfold(subscriber, |mut subscriber| async move { Some((subscriber.next().await?, subscriber)) })
    }
}

struct Subscriber<'a> {
    bus: &'a Bus,
    /// `None` while the bus is down.
    messages: Option<PubSubStream>,
    /// The message that follows a [`BusEvent::NodeAppeared`].
    pending: Option<BusEvent>,
    has_tried: bool,
}

impl Subscriber<'_> {
    async fn next(&mut self) -> Option<BusEvent> {
        let bus = self.bus;
        let client = bus.client.as_ref()?;
        while self.pending.is_none() {
            let Some(messages) = &mut self.messages else { return Some(self.connect(client).await) };
            let received = tokio::select! {
                received = timeout(SILENCE, messages.next()) => received.ok().flatten(),
                () = bus.broken.notified() => if bus.is_down() { None } else { continue },
            };
            let Some(received) = received else { return Some(self.disconnect()) };
            let text = str::from_utf8(received.get_payload_bytes()).unwrap_or_default();
            let Some((node, body)) = text.split_once(' ').filter(|(node, _)| *node != bus.node.as_str()) else {
                continue;
            };
            let node = NodeId::from(node);
            let is_new = bus.peers.mark_alive(&node);
            self.pending = parse(&received, node, body);
            if is_new {
                return Some(BusEvent::NodeAppeared);
            }
        }
        self.pending.take()
    }

    async fn connect(&mut self, client: &Client) -> BusEvent {
        loop {
            if std::mem::replace(&mut self.has_tried, true) {
                sleep(RETRY).await;
            }
            if let Ok((connection, messages)) = connect(client).await {
                tracing::info!(node = self.bus.node.as_str(), "the bus is up");
                self.bus.peers.reset_timeouts();
                *self.bus.connection.locked() = Some(connection);
                self.messages = Some(messages);
                return BusEvent::Connected;
            }
        }
    }

    fn disconnect(&mut self) -> BusEvent {
        *self.bus.connection.locked() = None;
        self.messages = None;
        tracing::warn!("the bus is down: games go on through the database");
        BusEvent::Disconnected
    }
}

/// `None` for a site's message that this version does not know.
fn parse(received: &Msg, node: NodeId, body: &str) -> Option<BusEvent> {
    let Some(game) = received.get_channel_name().strip_prefix(GAME_CHANNEL).map(GameId::from) else {
        return Some(BusEvent::Site { node, message: serde_json::from_str(body).ok()? });
    };
    Some(match serde_json::from_str(body) {
        Ok(message) => BusEvent::Game { game, node, message },
        Err(_) => BusEvent::Unreadable { game },
    })
}
