//! Quick pairing and open challenges. Seeks are rows in the database, so every node sees the same lobby.

mod matchmaker;
mod pairing;
#[cfg(test)]
mod tests;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dama_room::Millis;
use dama_room::wire::standing::PairingWait;
use dama_room::wire::{ApiError, Challenge, Color, ErrorCode, PlayerKind, Pool, ServerMessage};
use tokio::sync::Notify;

use crate::announcer::Announcer;
use crate::bus::Bus;
use crate::connections::{Connections, Outbox};
use crate::ids::{ConnectionId, PlayerId, SeekId};
use crate::local_seeks::{LocalSeek, LocalSeeks};
use crate::lock::Locked;
use crate::random;
use crate::starter::Starter;
use crate::store::{Blocks, Claim, NewGame, Seek, Store, ensure_private};
use crate::time::{now, wall};
use view::{View, Watcher};

/// A seek that its node has not renewed for so long died with that node.
const SEEK_LIFE_MS: i64 = 5_000;
const GAMES_COUNTED_A_SECOND: i64 = 500;

pub struct Lobby {
    store: Arc<Store>,
    bus: Arc<Bus>,
    connections: Arc<Connections>,
    local_seeks: Arc<LocalSeeks>,
    announcer: Arc<Announcer>,
    starter: Arc<Starter>,
    watchers: Mutex<HashMap<ConnectionId, Watcher>>,
    /// Their number, and when they were counted.
    live_games: Mutex<(i64, Millis)>,
    /// Wakes the matchmaker.
    changed: Notify,
}

impl Lobby {
    /// Nobody is paired until [`Lobby::run_matchmaker`] runs.
    pub fn new(
        store: Arc<Store>,
        bus: Arc<Bus>,
        connections: Arc<Connections>,
        local_seeks: Arc<LocalSeeks>,
        announcer: Arc<Announcer>,
        starter: Arc<Starter>,
    ) -> Arc<Self> {
        let (watchers, live_games, changed) = Default::default();
        Arc::new(Self { store, bus, connections, local_seeks, announcer, starter, watchers, live_games, changed })
    }

    /// Waits for a pairing or, if `listed`, posts a challenge.
    pub async fn seek(
        &self,
        player: &PlayerId,
        outbox: &Outbox,
        pool: Pool,
        color: Option<Color>,
        listed: bool,
    ) -> Result<(), ApiError> {
        pool.clock.check()?;
        let host = self.store.player_with_rating(player, pool.variant).await?;
        ensure_private(&host)?;
        if pool.rated && host.kind != PlayerKind::Registered {
            return Err(ErrorCode::RegistrationRequired.into());
        }
        self.ensure_may_be_paired(player).await?;

        let (id, since) = (SeekId::random(), wall());
        let local = LocalSeek { id: id.clone(), outbox: outbox.clone(), since, stored: false };
        send_cancelled(self.local_seeks.replace(player, local), outbox);
        let terms = Challenge { id: id.clone().into(), host, pool, color };
        let stored = self.store.put_seek(&Seek { terms, listed, node: self.bus.node.clone(), since }).await;
        if stored.is_ok() {
            self.local_seeks.mark_stored(player, &id);
        } else {
            self.local_seeks.remove_if(player, |seek| seek.id == id);
        }
        self.changed.notify_one();
        Ok(stored?)
    }

    pub async fn cancel_seek(&self, player: &PlayerId, outbox: &Outbox) -> Result<(), ApiError> {
        send_cancelled(self.local_seeks.remove_if(player, |_| true), outbox);
        Ok(self.store.remove_seek_of(player).await?)
    }

    pub async fn accept_challenge(&self, player: &PlayerId, id: SeekId) -> Result<(), ApiError> {
        let seek = self.store.seek(&id, &self.bus.node, wall() - SEEK_LIFE_MS).await?;
        let seek = seek.filter(|seek| seek.listed).ok_or(ErrorCode::ChallengeGone)?;
        if seek.player() == *player {
            return Err(ErrorCode::OwnChallenge.into());
        }
        self.ensure_may_be_paired(player).await?;
        let players = random::seats(seek.player(), seek.terms.color, player.clone());
        let new = NewGame { settings: seek.terms.pool.into(), days: None, players, claim: Claim::Seeks(&[id]) };
        self.starter.start(new).await?.map(drop).ok_or(ErrorCode::ChallengeGone.into())
    }

    pub async fn watch(&self, player: &PlayerId, outbox: &Outbox) -> Result<(), ApiError> {
        let mut watcher = Watcher::new(player, outbox);
        let (seeks, blocks) = (self.seeks().await?, self.store.blocks_of_seekers().await?);
        self.view(&seeks, &blocks).await?.show([&mut watcher]);
        self.watchers.locked().insert(outbox.id(), watcher);
        Ok(())
    }

    pub fn stop_watching(&self, connection: ConnectionId) {
        self.watchers.locked().remove(&connection);
    }

    /// For a connection that has closed.
    pub async fn leave(&self, player: &PlayerId, connection: ConnectionId) {
        self.stop_watching(connection);
        if let Some(seek) = self.local_seeks.remove_if(player, |seek| seek.outbox.id() == connection) {
            self.store.remove_seek(&seek.id).await.unwrap_or_else(|error| error.log());
        }
    }

    async fn ensure_may_be_paired(&self, player: &PlayerId) -> Result<(), ApiError> {
        let PairingWait { walkouts, wait_ms, .. } = self.store.pairing_wait(player, wall()).await?;
        if wait_ms > 0 {
            let seconds = wait_ms.div_ceil(1000);
            let message = format!(
                "you aborted or left {walkouts} games within a day: wait {seconds} s, or play in a private room"
            );
            return Err(ApiError { message, ..ApiError::rate_limited(wait_ms.into()) });
        }
        Ok(self.store.ensure_free_to_play(player, None).await?)
    }

    async fn seeks(&self) -> Result<Vec<Seek>, ApiError> {
        Ok(self.store.seeks(&self.bus.node, wall() - SEEK_LIFE_MS).await?)
    }

    /// Counting reads every game, so the more there are, the longer a count is kept. Its cost a second is then bounded.
    async fn count_live_games(&self) -> Result<i64, ApiError> {
        let (count, counted_at) = *self.live_games.locked();
        if now() < counted_at + (count / GAMES_COUNTED_A_SECOND).cast_unsigned() * 1000 {
            return Ok(count);
        }
        let count = self.store.count_live_games().await?;
        *self.live_games.locked() = (count, now());
        Ok(count)
    }

    async fn view<'a>(&self, seeks: &'a [Seek], blocks: &'a Blocks) -> Result<View<'a>, ApiError> {
        let playing = self.count_live_games().await?;
        let online = self.connections.players() + self.bus.peers.online();
        Ok(View::new(seeks, blocks, online as u32, playing as u32))
    }
}

/// Tells the seek's connection, unless that is the one that ended it.
fn send_cancelled(seek: Option<LocalSeek>, by: &Outbox) {
    if let Some(seek) = seek.filter(|seek| seek.outbox.id() != by.id()) {
        seek.outbox.send(&ServerMessage::Cancelled);
    }
}
