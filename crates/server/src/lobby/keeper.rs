//! The task that pairs players and keeps the watchers up to date.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dama_room::Millis;
use dama_room::wire::{ApiError, ServerMessage};
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use super::Waiting;
use super::pairing::pairs;
use super::view::View;
use crate::site::Site;
use crate::store::{Claim, NewGame, Seek};
use crate::time::{now, wall};
use crate::{Locked, random};

/// Seeks that come in a rush are taken together.
const SHORTEST_ROUND: Duration = Duration::from_millis(50);
const LONGEST_ROUND: Duration = Duration::from_millis(450);
const SHOW_EVERY: Millis = 500;
const RENEW_EVERY: Millis = 1_500;
/// With the rest left to the next round, a round ends before this node's seeks need renewing.
const PAIRS_IN_ROUND: usize = 64;

struct Keeper {
    site: Arc<Site>,
    shown_at: Millis,
    renewed_at: Millis,
    /// Whether the database may hold a seek of this node's.
    has_rows: bool,
}

pub async fn keep(site: Arc<Site>) {
    let mut keeper = Keeper { site, shown_at: 0, renewed_at: 0, has_rows: false };
    loop {
        let changed = timeout(LONGEST_ROUND, keeper.site.lobby.changed.notified()).await.is_ok();
        keeper.has_rows |= changed;
        // A failure has been logged, and the next round tries again.
        keeper.round().await.ok();
        sleep(SHORTEST_ROUND).await;
    }
}

impl Keeper {
    async fn round(&mut self) -> Result<(), ApiError> {
        let site = &self.site;
        // Taken before the rows are read: each of these had its row by then.
        let waiting = site.lobby.waiting.locked().clone();
        let watched = !site.lobby.watchers.locked().is_empty();
        if waiting.is_empty() && !watched && !self.has_rows {
            return Ok(());
        }
        let (mut seeks, blocks) = (site.seeks().await?, site.store.blocks_of_seekers().await?);

        let ids: HashSet<&str> = seeks.iter().map(|seek| seek.terms.id.as_str()).collect();
        for (player, seek) in waiting.iter().filter(|(_, seek)| seek.stored && !ids.contains(seek.id.as_str())) {
            explain_loss(site, player, seek).await?;
        }
        let strays: Vec<Seek> = seeks.extract_if(.., |seek| is_stray(site, seek)).collect();
        for stray in strays {
            site.store.remove_seek(&stray.terms.id).await?;
        }
        self.has_rows = seeks.iter().any(|seek| seek.node == site.bus.node);
        if self.has_rows && self.renewed_at + RENEW_EVERY <= now() {
            site.store.renew_seeks(&site.bus.node).await?;
            self.renewed_at = now();
        }

        // Every node finds the same pairs, and leaves each to the node of its older seek.
        let own = pairs(&seeks, &blocks, wall()).into_iter().filter(|(older, _)| older.node == site.bus.node);
        let started = join_all(own.take(PAIRS_IN_ROUND).map(|(a, b)| start(site, a, b))).await;
        if started.contains(&true) {
            site.lobby.changed.notify_one();
        }
        if watched && self.shown_at + SHOW_EVERY <= now() {
            View::read(site, &seeks, &blocks).await?.show(site.lobby.watchers.locked().values_mut());
            self.shown_at = now();
        }
        Ok(())
    }
}

/// A row of this node's whose removal failed.
fn is_stray(site: &Site, seek: &Seek) -> bool {
    let has_connection =
        || site.lobby.waiting.locked().get(&seek.terms.host.id).is_some_and(|waiting| waiting.id == seek.terms.id);
    seek.node == site.bus.node && !has_connection()
}

/// A seek's row has gone: a game has used it, or the player has replaced it through another node.
async fn explain_loss(site: &Site, player: &str, lost: &Waiting) -> Result<(), ApiError> {
    let newest = site.store.live_games_of(player).await?.pop();
    if site.lobby.take_seek(player, |seek| seek.id == lost.id).is_some() {
        match newest.filter(|row| row.info.started_at >= lost.since) {
            Some(row) => site.pass_on_start(&row.info, row.room.as_deref()),
            None => lost.outbox.send(&ServerMessage::Cancelled),
        }
    }
    Ok(())
}

async fn start(site: &Arc<Site>, a: &Seek, b: &Seek) -> bool {
    let (a, b) = (&a.terms, &b.terms);
    let players = random::seats(&a.host.id, None, &b.host.id);
    let new = NewGame { settings: a.pool.into(), players, claim: Claim::Seeks(&[&a.id, &b.id]) };
    matches!(site.start_game(new).await, Ok(Some(_)))
}
