//! Keeps the connection to the bus, and hands on what it hears.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use redis::aio::PubSubStream;
use redis::{AsyncConnectionConfig, Client, Msg, RedisResult};

use super::{GAME_CHANNEL, Link, SITE_CHANNEL, TIMEOUT};
use crate::Locked;
use crate::games::Notice;
use crate::site::Site;

const RETRY: Duration = Duration::from_millis(250);
/// A node hears its own heartbeat every second, so a longer silence is a dead link.
const SILENCE: Duration = Duration::from_secs(5);

pub async fn in_time<T>(work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?
}

pub(super) async fn connect(client: &Client) -> RedisResult<(Link, PubSubStream)> {
    in_time(async {
        let config = AsyncConnectionConfig::new().set_response_timeout(None).set_connection_timeout(None);
        let commands = client.get_multiplexed_async_connection_with_config(&config).await?;
        let (mut subscriptions, messages) = client.get_async_pubsub().await?.split();
        subscriptions.subscribe(SITE_CHANNEL).await?;
        Ok((Link { commands, subscriptions }, messages))
    })
    .await
}

pub async fn keep_linked(site: Arc<Site>) {
    let bus = &site.bus;
    let Some(client) = &bus.client else { return };
    loop {
        if let Ok((link, mut messages)) = connect(client).await {
            tracing::info!(node = bus.node, "the bus is up");
            bus.peers.excuse_silence();
            *bus.link.locked() = Some(link);
            site.games.tell_all(&Notice::Rejoin);
            loop {
                tokio::select! {
                    message = tokio::time::timeout(SILENCE, messages.next()) => match message {
                        Ok(Some(message)) => hear(&site, &message),
                        _ => break,
                    },
                    () = bus.broken.notified() => if bus.is_down() { break },
                }
            }
            *bus.link.locked() = None;
            tracing::warn!("the bus is down: games go on through the database");
            site.games.tell_all(&Notice::CatchUp);
        }
        tokio::time::sleep(RETRY).await;
    }
}

fn hear(site: &Site, message: &Msg) {
    let text = str::from_utf8(message.get_payload_bytes()).unwrap_or_default();
    let Some((node, news)) = text.split_once(' ').filter(|(node, _)| *node != site.bus.node) else { return };
    if site.bus.peers.hear(node) {
        // It may have been given up for dead, and its players with it.
        site.games.tell_all(&Notice::Rejoin);
    }
    match message.get_channel_name().strip_prefix(GAME_CHANNEL) {
        Some(game) => {
            // A newer Dama may say what this one cannot read.
            let heard = serde_json::from_str(news).map(|news| Notice::News(node.into(), Box::new(news)));
            site.games.tell(game, heard.unwrap_or(Notice::CatchUp));
        }
        None => serde_json::from_str(news).into_iter().for_each(|news| site.hear(node, &news)),
    }
}
