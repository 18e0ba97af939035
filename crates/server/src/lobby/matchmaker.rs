//! The task that pairs players and keeps the watchers up to date.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dama_room::Millis;
use dama_room::wire::{ApiError, ServerMessage};
use tokio::time::{sleep, timeout};

use super::Lobby;
use super::pairing::pairs;
use crate::ids::{PlayerId, SeekId};
use crate::local_seeks::LocalSeek;
use crate::lock::Locked;
use crate::random;
use crate::store::{Claim, NewGame, Seek};
use crate::time::{now, wall};

/// Seeks that come in a rush are taken together.
const SHORTEST_ROUND: Duration = Duration::from_millis(50);
const LONGEST_ROUND: Duration = Duration::from_millis(450);
const SHOW_EVERY: Millis = 500;
const RENEW_EVERY: Millis = 1_500;
const RENEW_ALONE_EVERY: Millis = 60_000;
const PAIRS_BETWEEN_RENEWALS: usize = 64;

struct Matchmaker<'a> {
    lobby: &'a Lobby,
    shown_at: Millis,
    renewed_at: Millis,
    /// Whether the database may hold a seek of this node's.
    has_rows: bool,
}

impl Lobby {
    pub async fn run_matchmaker(self: Arc<Self>) {
        let mut matchmaker = Matchmaker { lobby: &self, shown_at: 0, renewed_at: 0, has_rows: false };
        loop {
            matchmaker.has_rows |= timeout(LONGEST_ROUND, self.changed.notified()).await.is_ok();
            // A failure has been logged, and the next round tries again.
            matchmaker.round().await.ok();
            sleep(SHORTEST_ROUND).await;
        }
    }
}

impl Matchmaker<'_> {
    async fn round(&mut self) -> Result<(), ApiError> {
        let lobby = self.lobby;
        let (store, node) = (&lobby.store, &lobby.bus.node);
        // Taken before the rows are read, so that a stored seek without a row has really lost it.
        let local = lobby.local_seeks.snapshot();
        let watched = !lobby.watchers.locked().is_empty();
        if local.is_empty() && !watched && !self.has_rows {
            return Ok(());
        }
        let (mut seeks, blocks) = (lobby.seeks().await?, store.blocks_of_seekers().await?);

        let ids: HashSet<SeekId> = seeks.iter().map(Seek::id).collect();
        for (player, seek) in local.iter().filter(|(_, seek)| seek.stored && !ids.contains(&seek.id)) {
            report_lost_seek(lobby, player, seek).await?;
        }
        let orphans: Vec<Seek> = seeks.extract_if(.., |seek| is_orphan(lobby, seek)).collect();
        for orphan in orphans {
            store.remove_seek(&orphan.id()).await?;
        }
        self.has_rows = seeks.iter().any(|seek| seek.node == *node);
        self.renew_seeks().await?;

        // Every node finds the same pairs, and leaves each to the node of its older seek.
        let mut own = pairs(&seeks, &blocks, wall());
        own.retain(|(older, _)| older.node == *node);
        // All of them, since reading the queue again for each few would make a long one drain slowly.
        for some in own.chunks(PAIRS_BETWEEN_RENEWALS) {
            if start(lobby, some).await > 0 {
                lobby.changed.notify_one();
            }
            self.renew_seeks().await?;
        }
        if watched && self.shown_at + SHOW_EVERY <= now() {
            lobby.view(&seeks, &blocks).await?.show(lobby.watchers.locked().values_mut());
            self.shown_at = now();
        }
        Ok(())
    }

    /// Only other nodes need to hear that this one's seeks are alive, but the sweep takes one that is an hour old.
    async fn renew_seeks(&mut self) -> Result<(), ApiError> {
        let Lobby { store, bus, .. } = self.lobby;
        let every = if bus.is_shared() { RENEW_EVERY } else { RENEW_ALONE_EVERY };
        if self.has_rows && self.renewed_at + every <= now() {
            store.renew_seeks(&bus.node).await?;
            self.renewed_at = now();
        }
        Ok(())
    }
}

/// A row of this node's with no connection behind it, since its removal failed.
fn is_orphan(lobby: &Lobby, seek: &Seek) -> bool {
    seek.node == lobby.bus.node && !lobby.local_seeks.contains(&seek.player(), &seek.id())
}

/// Tells a player why their seek's row has gone: a game has used it, or they have replaced it through another node.
async fn report_lost_seek(lobby: &Lobby, player: &PlayerId, lost: &LocalSeek) -> Result<(), ApiError> {
    let newest = lobby.store.live_games_of(player).await?.into_iter().rfind(|row| row.days.is_none());
    if lobby.local_seeks.remove_if(player, |seek| seek.id == lost.id).is_some() {
        match newest.filter(|row| row.info.started_at >= lost.since) {
            Some(row) => lobby.announcer.deliver_start(&row.info, row.room.as_ref()),
            None => lost.outbox.send(&ServerMessage::Cancelled),
        }
    }
    Ok(())
}

/// Gives how many started.
async fn start(lobby: &Lobby, pairs: &[(&Seek, &Seek)]) -> usize {
    let claims: Vec<_> = pairs.iter().map(|(a, b)| [a.id(), b.id()]).collect();
    let games = pairs.iter().zip(&claims).map(|((a, b), ids)| NewGame {
        settings: a.terms.pool.into(),
        days: None,
        players: random::seats(a.player(), None, b.player()),
        claim: Claim::Seeks(ids),
    });
    lobby.starter.start_all(&games.collect::<Vec<_>>()).await
}
