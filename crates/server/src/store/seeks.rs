//! Players who wait for an opponent.

use std::collections::{HashMap, HashSet};

use dama_room::wire::{Challenge, ErrorCode};
use serde::{Deserialize, Serialize};

use super::sql::{Json, sql};
use super::{Result, Store};
use crate::ids::{NodeId, PlayerId, SeekId};
use crate::json::to_json;
use crate::time::{MINUTE, wall};

/// How long after a game starts its players may not yet have been told.
const JUST_BEGUN_MS: i64 = 10_000;

/// A quick pairing or an open challenge.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Seek {
    pub terms: Challenge,
    /// Whether it is listed in the lobby, rather than paired.
    pub listed: bool,
    /// The node that holds the player's connection.
    pub node: NodeId,
    pub since: i64,
}

impl Seek {
    pub fn id(&self) -> SeekId {
        self.terms.id.as_str().into()
    }

    pub fn player(&self) -> PlayerId {
        PlayerId::of(&self.terms.host)
    }
}

/// Who must not meet whom, whichever of them asked for it.
#[derive(Default)]
pub struct Blocks(HashMap<PlayerId, HashSet<PlayerId>>);

impl Blocks {
    pub fn between(&self, a: &PlayerId, b: &PlayerId) -> bool {
        self.0.get(a).is_some_and(|others| others.contains(b))
    }

    pub fn of(&self, player: &PlayerId) -> impl Iterator<Item = &PlayerId> {
        self.0.get(player).into_iter().flatten()
    }

    pub fn concern(&self, player: &PlayerId) -> bool {
        self.0.contains_key(player)
    }
}

impl FromIterator<(PlayerId, PlayerId)> for Blocks {
    fn from_iter<I: IntoIterator<Item = (PlayerId, PlayerId)>>(pairs: I) -> Self {
        let mut blocks = Self::default();
        for (a, b) in pairs {
            blocks.0.entry(a.clone()).or_default().insert(b.clone());
            blocks.0.entry(b).or_default().insert(a);
        }
        blocks
    }
}

impl Store {
    /// Replaces the player's earlier seek. It is refused if a game of the player's has just begun: a client that
    /// sends its seek again after a fault must not be paired twice.
    pub async fn put_seek(&self, seek: &Seek) -> Result<()> {
        let text = "INSERT INTO seeks (player, id, node, renewed_at, body) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (player) DO UPDATE SET id = $2, node = $3, renewed_at = $4, body = $5";
        let (mut db, player) = (self.write().await?, &seek.terms.host.id);
        sql!(text, player, &seek.terms.id, &seek.node, wall(), to_json(seek)).run(&mut db).await?;
        // After the write, which has waited for any start that was using the earlier seek.
        let just_begun = "SELECT COUNT(*) FROM games WHERE started_at > $2 AND days IS NULL AND id IN (
            SELECT id FROM games WHERE white = $1 AND ended_at IS NULL
            UNION ALL SELECT id FROM games WHERE black = $1 AND ended_at IS NULL)";
        if sql!(just_begun, player, seek.since - JUST_BEGUN_MS).number(&mut db).await? > 0 {
            return Err(ErrorCode::NotNow.because("a game of yours has just begun").into());
        }
        db.commit().await
    }

    pub async fn remove_seek(&self, id: &SeekId) -> Result<()> {
        self.change(sql!("DELETE FROM seeks WHERE id = $1", id)).await.map(drop)
    }

    pub async fn remove_seek_of(&self, player: &PlayerId) -> Result<()> {
        self.change(sql!("DELETE FROM seeks WHERE player = $1", player)).await.map(drop)
    }

    pub async fn renew_seeks(&self, node: &NodeId) -> Result<()> {
        self.change(sql!("UPDATE seeks SET renewed_at = $2 WHERE node = $1", node, wall())).await.map(drop)
    }

    /// Those of this node, and those that other nodes have renewed after `time`; the oldest first.
    pub async fn seeks(&self, node: &NodeId, time: i64) -> Result<Vec<Seek>> {
        let statement = sql!("SELECT body FROM seeks WHERE node = $1 OR renewed_at > $2", node, time);
        let bodies = statement.column(&mut *self.read().await?).await?;
        let mut seeks: Vec<Seek> = bodies.into_iter().map(|Json(seek)| seek).collect();
        seeks.sort_by(|a, b| (a.since, &a.terms.id).cmp(&(b.since, &b.terms.id)));
        Ok(seeks)
    }

    /// If it is among [`Store::seeks`].
    pub async fn seek(&self, id: &SeekId, node: &NodeId, time: i64) -> Result<Option<Seek>> {
        let statement = sql!("SELECT body FROM seeks WHERE id = $1 AND (node = $2 OR renewed_at > $3)", id, node, time);
        Ok(statement.column(&mut *self.read().await?).await?.pop().map(|Json(seek)| seek))
    }

    /// The blocks that concern anybody who waits.
    pub async fn blocks_of_seekers(&self) -> Result<Blocks> {
        let text = "SELECT blocker, blocked FROM blocks WHERE blocker IN (SELECT player FROM seeks)
            UNION ALL SELECT blocker, blocked FROM blocks WHERE blocked IN (SELECT player FROM seeks)";
        Ok(sql!(text).all(&mut *self.read().await?).await?.into_iter().collect())
    }

    /// Removes what dead nodes left behind.
    pub async fn sweep_seeks(&self, now: i64) -> Result<()> {
        self.change(sql!("DELETE FROM seeks WHERE renewed_at < $1", now - 60 * MINUTE)).await.map(drop)
    }
}
