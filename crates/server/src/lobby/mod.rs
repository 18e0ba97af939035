//! Quick pairing and open challenges. Seeks are rows in the database, so every node sees the same lobby.

mod keeper;
mod pairing;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dama_room::wire::{ApiError, Challenge, Color, ErrorCode, PlayerKind, Pool, ServerMessage};
use tokio::sync::Notify;

pub use keeper::keep;

use crate::site::Site;
use crate::socket::Outbox;
use crate::store::{Claim, NewGame, Seek};
use crate::time::wall;
use crate::{Locked, random};
use view::{View, Watcher};

/// A seek that its node has not renewed for so long died with that node.
const SEEK_LIFE_MS: i64 = 5_000;

/// A seek whose connection is on this node.
#[derive(Clone)]
struct Waiting {
    id: String,
    outbox: Outbox,
    since: i64,
    /// False while its row is being written.
    stored: bool,
}

#[derive(Default)]
pub struct Lobby {
    /// By player.
    waiting: Mutex<HashMap<String, Waiting>>,
    /// By connection.
    watchers: Mutex<HashMap<u64, Watcher>>,
    changed: Notify,
}

impl Lobby {
    pub fn forget_seek_before(&self, player: &str, time: i64) {
        self.take_seek(player, |seek| seek.stored && seek.since <= time);
    }

    pub fn stop_watching(&self, connection: u64) {
        self.watchers.locked().remove(&connection);
    }

    fn take_seek(&self, player: &str, wanted: impl FnOnce(&Waiting) -> bool) -> Option<Waiting> {
        let mut waiting = self.waiting.locked();
        if wanted(waiting.get(player)?) { waiting.remove(player) } else { None }
    }
}

fn tell_cancelled(seek: Option<Waiting>, by: &Outbox) {
    if let Some(seek) = seek.filter(|seek| seek.outbox.id() != by.id()) {
        seek.outbox.send(&ServerMessage::Cancelled);
    }
}

impl Site {
    /// Waits for a pairing or, if `listed`, posts a challenge.
    pub async fn seek(
        &self,
        player: &str,
        outbox: &Outbox,
        pool: Pool,
        color: Option<Color>,
        listed: bool,
    ) -> Result<(), ApiError> {
        pool.clock.check()?;
        let host = self.store.seated(player, pool.variant).await?;
        if pool.rated && host.kind != PlayerKind::Registered {
            return Err(ErrorCode::RegistrationRequired.into());
        }
        self.store.ensure_free_to_play(player).await?;

        let (id, since) = (random::id(), wall());
        let waiting = Waiting { id: id.clone(), outbox: outbox.clone(), since, stored: false };
        tell_cancelled(self.lobby.waiting.locked().insert(player.into(), waiting), outbox);
        let terms = Challenge { id: id.clone(), host, pool, color };
        let stored = self.store.put_seek(&Seek { terms, listed, node: self.bus.node.clone(), since }).await;
        if stored.is_err() {
            self.lobby.take_seek(player, |seek| seek.id == id);
        } else if let Some(seek) = self.lobby.waiting.locked().get_mut(player).filter(|seek| seek.id == id) {
            seek.stored = true;
        }
        self.lobby.changed.notify_one();
        Ok(stored?)
    }

    pub async fn cancel_seek(&self, player: &str, outbox: &Outbox) -> Result<(), ApiError> {
        tell_cancelled(self.lobby.take_seek(player, |_| true), outbox);
        Ok(self.store.remove_seek_of(player).await?)
    }

    /// For a connection that has closed.
    pub async fn leave_lobby(&self, player: &str, connection: u64) {
        self.lobby.stop_watching(connection);
        if let Some(seek) = self.lobby.take_seek(player, |seek| seek.outbox.id() == connection) {
            self.store.remove_seek(&seek.id).await.unwrap_or_else(|error| error.log());
        }
    }

    pub async fn accept_challenge(self: &Arc<Self>, player: &str, id: &str) -> Result<(), ApiError> {
        let seeks = self.seeks().await?;
        let seek = seeks.iter().find(|seek| seek.listed && seek.terms.id == id).ok_or(ErrorCode::ChallengeGone)?;
        let Challenge { host, pool, color, .. } = &seek.terms;
        if host.id == player {
            return Err(ErrorCode::OwnChallenge.into());
        }
        self.store.ensure_free_to_play(player).await?;
        let players = random::seats(&host.id, *color, player);
        let started =
            self.start_game(NewGame { settings: (*pool).into(), players, claim: Claim::Seeks(&[id]) }).await?;
        started.map(drop).ok_or(ErrorCode::ChallengeGone.into())
    }

    pub async fn watch_lobby(&self, player: &str, outbox: &Outbox) -> Result<(), ApiError> {
        let mut watcher = Watcher::new(player, outbox);
        let (seeks, blocks) = (self.seeks().await?, self.store.blocks_of_seekers().await?);
        View::read(self, &seeks, &blocks).await?.show([&mut watcher]);
        self.lobby.watchers.locked().insert(outbox.id(), watcher);
        Ok(())
    }

    async fn seeks(&self) -> Result<Vec<Seek>, ApiError> {
        Ok(self.store.seeks(&self.bus.node, wall() - SEEK_LIFE_MS).await?)
    }
}
