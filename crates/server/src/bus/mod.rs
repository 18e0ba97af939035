//! Carries messages between the nodes of a site, through Valkey or Redis. On a single node it does nothing.
//!
//! A message may be lost. Whatever matters is in the database too, where nodes look when they may have missed one.

#[cfg(test)]
mod fake_broker;
mod messages;
mod peers;
mod subscriber;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Mutex;
use std::time::Duration;

use dama_room::Millis;
use redis::aio::{MultiplexedConnection, PubSubSink, PubSubStream};
use redis::{AsyncConnectionConfig, Client, RedisResult};
use serde::Serialize;
use tokio::sync::Notify;

pub use messages::{GameMessage, Presence, SiteMessage};
pub use subscriber::BusEvent;

use crate::ids::{GameId, NodeId};
use crate::json::to_json;
use crate::lock::Locked;
use peers::Peers;

const TIMEOUT: Duration = Duration::from_secs(2);
/// The number is the version of the messages.
const SITE_CHANNEL: &str = "dama:1:site";
const GAME_CHANNEL: &str = "dama:1:game:";

#[derive(Clone)]
struct Connection {
    commands: MultiplexedConnection,
    subscriptions: PubSubSink,
}

pub struct Bus {
    pub node: NodeId,
    pub peers: Peers,
    client: Option<Client>,
    connection: Mutex<Option<Connection>>,
    /// Tells the subscriber that a request has failed.
    broken: Notify,
}

impl Bus {
    /// Fails if a bus is named and does not answer.
    pub async fn open(url: Option<&str>) -> RedisResult<Self> {
        let client = url.map(Client::open).transpose()?;
        if let Some(client) = &client {
            connect(client).await?;
        }
        let (node, peers) = (NodeId::random(), Peers::default());
        Ok(Self { node, peers, client, connection: Mutex::default(), broken: Notify::new() })
    }

    /// Whether there may be other nodes.
    pub fn is_shared(&self) -> bool {
        self.client.is_some()
    }

    pub fn is_down(&self) -> bool {
        self.is_shared() && self.connection.locked().is_none()
    }

    pub async fn publish_to_site(&self, message: &SiteMessage) {
        self.publish(SITE_CHANNEL, message).await;
    }

    /// Tells the other nodes that hold a game, and says whether there are any.
    pub async fn publish_to_game(&self, game: &GameId, message: &GameMessage) -> bool {
        // This node is one of the subscribers.
        self.is_shared() && self.publish(&game_channel(game), message).await > 1
    }

    pub async fn subscribe(&self, game: &GameId) {
        self.request(|mut bus| async move { bus.subscriptions.subscribe(game_channel(game)).await }).await;
    }

    pub async fn unsubscribe(&self, game: &GameId) {
        self.request(|mut bus| async move { bus.subscriptions.unsubscribe(game_channel(game)).await }).await;
    }

    /// Adds to a counter that all nodes share. Gives the count and how long its window still lasts.
    pub async fn count(&self, key: &str, amount: i64, window: Millis) -> Option<(i64, Millis)> {
        let count = |mut bus: Connection| async move {
            let key = format!("dama:1:limit:{key}");
            let mut steps = redis::pipe();
            steps.atomic().cmd("SET").arg(&key).arg(0).arg("NX").arg("PX").arg(window).ignore();
            steps.cmd("INCRBY").arg(&key).arg(amount).cmd("PTTL").arg(&key);
            steps.query_async(&mut bus.commands).await
        };
        self.request(count).await
    }

    /// Gives the number of subscribers.
    async fn publish(&self, channel: &str, message: &(impl Serialize + Sync)) -> usize {
        let publish = |mut bus: Connection| async move {
            let text = format!("{} {}", self.node, to_json(message));
            redis::cmd("PUBLISH").arg(channel).arg(text).query_async(&mut bus.commands).await
        };
        self.request(publish).await.unwrap_or(0)
    }

    /// Any failure drops the connection, so that the next one begins by catching up.
    async fn request<T, F: Future<Output = RedisResult<T>>>(&self, send: impl FnOnce(Connection) -> F) -> Option<T> {
        let connection = self.connection.locked().clone()?;
        let answer = with_timeout(Box::pin(send(connection))).await;
        if let Err(error) = &answer
            && self.connection.locked().take().is_some()
        {
            tracing::warn!(%error, "the bus failed");
            self.broken.notify_one();
        }
        answer.ok()
    }
}

fn game_channel(game: &GameId) -> String {
    [GAME_CHANNEL, game.as_str()].concat()
}

async fn connect(client: &Client) -> RedisResult<(Connection, PubSubStream)> {
    with_timeout(async {
        let config = AsyncConnectionConfig::new().set_response_timeout(None).set_connection_timeout(None);
        let commands = client.get_multiplexed_async_connection_with_config(&config).await?;
        let (mut subscriptions, messages) = client.get_async_pubsub().await?.split();
        subscriptions.subscribe(SITE_CHANNEL).await?;
        Ok((Connection { commands, subscriptions }, messages))
    })
    .await
}

async fn with_timeout<T>(work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?
}
