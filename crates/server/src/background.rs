//! The tasks that run for as long as the server does.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::bus::SiteMessage;
use crate::games::Signal;
use crate::site::Site;
use crate::starter::StartedGames;
use crate::store::StoreError;
use crate::time::{now, wall};
use crate::{deadlines, dispatch, watchdog};

const SECOND: Duration = Duration::from_secs(1);
/// A checkpoint holds up moves, and under load one that comes four times as often is not four times as short.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(4);
const SWEEP_EVERY: Duration = Duration::from_secs(30);
/// After a batch of games, the explorer rests for so many times as long as it took, which leaves the database to moves.
const EXPLORER_REST: u32 = 9;
/// Covers the time between a row's stamp and its commit, and the difference between the nodes' clocks.
const LOOK_BACK_MS: i64 = 5_000;

/// The tasks stop when the set is dropped.
pub fn start(site: &Arc<Site>, started: StartedGames) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(dispatch::bus_events(Arc::clone(site)));
    tasks.spawn(dispatch::started_games(Arc::clone(site), started));
    tasks.spawn(dispatch::inbox_changes(Arc::clone(site), site.store.inbox_changes()));
    tasks.spawn(deadlines::run(Arc::clone(site)));
    tasks.spawn(Arc::clone(&site.lobby).run_matchmaker());
    tasks.spawn(Arc::clone(&site.pusher).run());
    tasks.spawn(heartbeat(Arc::clone(site)));
    tasks.spawn(watchdog::run(Arc::clone(site)));
    tasks.spawn(Arc::clone(&site.store).back_up_nightly());
    tasks.spawn(checkpoint(Arc::clone(site)));
    tasks.spawn(poll_for_missed_announcements(Arc::clone(site)));
    tasks.spawn(sweep(Arc::clone(site)));
    tasks.spawn(count_games_for_explorer(Arc::clone(site)));
    tasks
}

async fn heartbeat(site: Arc<Site>) {
    while site.bus.is_shared() {
        site.bus
            .publish_to_site(&SiteMessage::Heartbeat { online: site.connections.players(), slow_games: true })
            .await;
        // A node that has stalled has heard nobody, through no fault of theirs.
        if !site.bus.is_down() && !site.games.time().is_recovering(now()) {
            for (node, heard_at) in site.bus.peers.take_lost() {
                tracing::warn!(node = node.as_str(), "a node has gone silent");
                site.games.signal_all(&Signal::NodeLost { node, heard_at });
            }
        }
        sleep(SECOND).await;
    }
}

async fn checkpoint(site: Arc<Site>) {
    loop {
        sleep(CHECKPOINT_EVERY).await;
        site.store.checkpoint().await.unwrap_or_else(|error| error.log());
    }
}

/// The bus may lose an announcement, a request may be cut off before it makes one, and `dama admin` makes none.
async fn poll_for_missed_announcements(site: Arc<Site>) {
    let mut looked_at = wall();
    let started_at = looked_at;
    loop {
        sleep(SECOND).await;
        let now = wall();
        match deliver_announcements_after(&site, started_at.max(looked_at - LOOK_BACK_MS)).await {
            Ok(()) => {
                looked_at = now;
                site.announcer.forget_old_deliveries();
            }
            Err(error) => error.log(),
        }
    }
}

async fn deliver_announcements_after(site: &Site, time: i64) -> Result<(), StoreError> {
    for row in site.store.live_games_started_after(time).await? {
        site.announcer.deliver_start(&row.info, row.room.as_ref());
    }
    for change in site.store.inboxes_changed_after(time).await? {
        site.announcer.deliver_inbox(change.player, change.inbox);
    }
    for (player, at, deleted_at) in site.store.players_changed_after(time).await? {
        if site.announcer.deliver_change_once(&player, at) && deleted_at.is_some() {
            site.games.signal_all(&Signal::Erased(player));
        }
    }
    Ok(())
}

async fn count_games_for_explorer(site: Arc<Site>) {
    loop {
        let began = Instant::now();
        let more = site.store.count_games_for_explorer().await.inspect_err(StoreError::log).unwrap_or(false);
        // A batch that met a stall must not cause a rest of hours.
        sleep(if more { (began.elapsed() * EXPLORER_REST).min(5 * SECOND) } else { SECOND }).await;
    }
}

async fn sweep(site: Arc<Site>) {
    loop {
        site.limiter.sweep();
        sweep_store(&site).await.unwrap_or_else(|error| error.log());
        sleep(SWEEP_EVERY).await;
    }
}

async fn sweep_store(site: &Site) -> Result<(), StoreError> {
    // Loading a game starts its timers, which end it if it is overdue.
    for game in site.store.take_games_to_sweep(wall()).await? {
        site.games.load(&game);
    }
    site.store.sweep_rooms(wall()).await?;
    site.store.sweep_seeks(wall()).await?;
    site.store.sweep_walkouts(wall()).await?;
    site.store.sweep_notices().await?;
    site.store.sweep_erased(wall()).await?;
    site.store.complete_results().await?;
    site.store.sweep_sessions(wall()).await
}
