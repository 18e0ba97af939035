//! Carries news between the nodes of a site, through Valkey or Redis. With one node there is nobody to tell.
//!
//! News may be lost. Whatever matters is in the database too, where nodes look when they may have missed something.

mod link;
mod news;
mod peers;

use std::sync::Mutex;
use std::time::Duration;

use dama_room::Millis;
use redis::aio::{MultiplexedConnection, PubSubSink};
use redis::{Client, RedisResult};
use serde::Serialize;
use tokio::sync::Notify;

pub use link::keep_linked;
pub use news::{GameNews, Presence, SiteNews};

use crate::{Locked, json, random};
use peers::Peers;

const TIMEOUT: Duration = Duration::from_secs(2);
/// The number is the version of the news.
const SITE_CHANNEL: &str = "dama:1:site";
const GAME_CHANNEL: &str = "dama:1:game:";

#[derive(Clone)]
struct Link {
    commands: MultiplexedConnection,
    subscriptions: PubSubSink,
}

pub struct Bus {
    /// This process's name, new at every start.
    pub node: String,
    pub peers: Peers,
    client: Option<Client>,
    link: Mutex<Option<Link>>,
    broken: Notify,
}

impl Bus {
    /// Fails if a bus is named and does not answer.
    pub async fn open(url: Option<&str>) -> RedisResult<Self> {
        let client = url.map(Client::open).transpose()?;
        if let Some(client) = &client {
            link::connect(client).await?;
        }
        Ok(Self { node: random::id(), peers: Peers::default(), client, link: Mutex::default(), broken: Notify::new() })
    }

    /// Whether there may be other nodes.
    pub fn is_shared(&self) -> bool {
        self.client.is_some()
    }

    pub fn is_down(&self) -> bool {
        self.is_shared() && self.link.locked().is_none()
    }

    pub async fn tell_site(&self, news: &SiteNews) {
        self.publish(SITE_CHANNEL, news).await;
    }

    /// Tells the other nodes that hold a game, and says whether there are any.
    pub async fn tell_game(&self, game: &str, news: &GameNews) -> bool {
        // This node is one of the listeners.
        self.is_shared() && self.publish(&format!("{GAME_CHANNEL}{game}"), news).await > 1
    }

    pub async fn join(&self, game: &str) {
        self.ask(|mut link| async move { link.subscriptions.subscribe(format!("{GAME_CHANNEL}{game}")).await }).await;
    }

    pub async fn leave(&self, game: &str) {
        self.ask(|mut link| async move { link.subscriptions.unsubscribe(format!("{GAME_CHANNEL}{game}")).await }).await;
    }

    /// Adds to a counter that all nodes share. Gives the count and how long its window still lasts.
    pub async fn count(&self, key: &str, amount: i64, window: Millis) -> Option<(i64, Millis)> {
        let count = |mut link: Link| async move {
            let key = format!("dama:1:limit:{key}");
            let mut steps = redis::pipe();
            steps.atomic().cmd("SET").arg(&key).arg(0).arg("NX").arg("PX").arg(window).ignore();
            steps.cmd("INCRBY").arg(&key).arg(amount).cmd("PTTL").arg(&key);
            steps.query_async(&mut link.commands).await
        };
        self.ask(count).await
    }

    async fn publish(&self, channel: &str, news: &(impl Serialize + Sync)) -> usize {
        let publish = |mut link: Link| async move {
            let message = format!("{} {}", self.node, json(news));
            redis::cmd("PUBLISH").arg(channel).arg(message).query_async(&mut link.commands).await
        };
        self.ask(publish).await.unwrap_or(0)
    }

    /// Any failure drops the link, so that the next one begins by catching up.
    async fn ask<T, F: Future<Output = RedisResult<T>>>(&self, request: impl FnOnce(Link) -> F) -> Option<T> {
        let link = self.link.locked().clone()?;
        let answer = link::in_time(Box::pin(request(link))).await;
        if let Err(error) = &answer
            && self.link.locked().take().is_some()
        {
            tracing::warn!(%error, "the bus failed");
            self.broken.notify_one();
        }
        answer.ok()
    }
}
