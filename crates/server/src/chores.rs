//! What a server does by the clock.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::bus::{self, SiteNews};
use crate::games::Notice;
use crate::lobby;
use crate::site::Site;
use crate::store::{Store, StoreError};
use crate::time::wall;

const SECOND: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);
/// Covers the time between a row's stamp and its commit, and the difference between the nodes' clocks.
const LOOK_BACK_MS: i64 = 5_000;

/// They stop when the set is dropped.
pub fn start(site: &Arc<Site>) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(bus::keep_linked(Arc::clone(site)));
    chores.spawn(lobby::keep(Arc::clone(site)));
    chores.spawn(beat(Arc::clone(site)));
    chores.spawn(watch_storage(Arc::clone(site)));
    chores.spawn(find_missed_news(Arc::clone(site)));
    chores.spawn(sweep(Arc::clone(site)));
    chores
}

async fn beat(site: Arc<Site>) {
    while site.bus.is_shared() {
        site.bus.tell_site(&SiteNews::Heartbeat { online: site.connections.players() }).await;
        if !site.bus.is_down() {
            for node in site.bus.peers.take_lost() {
                tracing::warn!(node, "a node has gone silent");
                site.games.tell_all(&Notice::NodeLost(node.into()));
            }
        }
        sleep(SECOND).await;
    }
}

/// Keeps every clock stopped for as long as no move could be stored.
async fn watch_storage(site: Arc<Site>) {
    let (mut failures, mut failing) = (Store::failures(), false);
    loop {
        sleep(SECOND).await;
        if std::mem::replace(&mut failures, Store::failures()) != failures {
            match site.store.probe().await {
                Ok(()) if std::mem::take(&mut failing) => tracing::info!("the database works again"),
                Ok(()) => {}
                Err(error) => {
                    error.log();
                    failing = true;
                    site.games.tell_all(&Notice::Pause);
                }
            }
        }
        site.store.checkpoint().await.unwrap_or_else(|error| error.log());
    }
}

/// The bus may lose news, a request may be cut off before it tells any, and `dama admin` tells none.
async fn find_missed_news(site: Arc<Site>) {
    let mut looked_at = wall();
    let started_at = looked_at;
    loop {
        sleep(SECOND).await;
        let now = wall();
        match pass_on_news_after(&site, started_at.max(looked_at - LOOK_BACK_MS)).await {
            Ok(()) => {
                looked_at = now;
                site.forget_old_news();
            }
            Err(error) => error.log(),
        }
    }
}

async fn pass_on_news_after(site: &Site, time: i64) -> Result<(), StoreError> {
    for row in site.store.live_games_started_after(time).await? {
        site.pass_on_start(&row.info, row.room.as_deref());
    }
    for (player, at) in site.store.players_changed_after(time).await? {
        if site.is_fresh(format!("{player} {at}")) {
            site.hear(&site.bus.node, &SiteNews::Changed { player });
        }
    }
    Ok(())
}

async fn sweep(site: Arc<Site>) {
    loop {
        site.counters.sweep();
        sweep_store(&site).await.unwrap_or_else(|error| error.log());
        sleep(SWEEP_EVERY).await;
    }
}

async fn sweep_store(site: &Arc<Site>) -> Result<(), StoreError> {
    // A game in memory ends itself when its time comes.
    for game in site.store.take_games_to_sweep(wall()).await? {
        site.game(&game);
    }
    site.store.sweep_rooms(wall()).await?;
    site.store.sweep_seeks(wall()).await?;
    site.store.sweep_sessions(wall()).await
}
