//! The seeks whose connections are on this node. The lobby adds them, and the start of any game removes them.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::connections::Outbox;
use crate::ids::{PlayerId, SeekId};
use crate::lock::Locked;

#[derive(Clone)]
pub struct LocalSeek {
    pub id: SeekId,
    pub outbox: Outbox,
    pub since: i64,
    /// False while its row is being written.
    pub stored: bool,
}

#[derive(Default)]
pub struct LocalSeeks(Mutex<HashMap<PlayerId, LocalSeek>>);

impl LocalSeeks {
    /// Gives the player's earlier seek.
    pub fn replace(&self, player: &PlayerId, seek: LocalSeek) -> Option<LocalSeek> {
        self.0.locked().insert(player.clone(), seek)
    }

    pub fn mark_stored(&self, player: &PlayerId, id: &SeekId) {
        if let Some(seek) = self.0.locked().get_mut(player).filter(|seek| seek.id == *id) {
            seek.stored = true;
        }
    }

    pub fn contains(&self, player: &PlayerId, id: &SeekId) -> bool {
        self.0.locked().get(player).is_some_and(|seek| seek.id == *id)
    }

    pub fn remove_if(&self, player: &PlayerId, condition: impl FnOnce(&LocalSeek) -> bool) -> Option<LocalSeek> {
        let mut seeks = self.0.locked();
        if condition(seeks.get(player)?) { seeks.remove(player) } else { None }
    }

    pub fn snapshot(&self) -> HashMap<PlayerId, LocalSeek> {
        self.0.locked().clone()
    }
}
