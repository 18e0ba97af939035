//! What nodes tell each other. Nodes of different versions share a bus, so the JSON of these must not change.

use dama_room::Timing;
use dama_room::wire::{Event, GameInfo, Sides};
use serde::{Deserialize, Serialize};

use crate::ids::{PlayerId, RoomCode};

/// For every node.
#[derive(Serialize, Deserialize)]
pub enum SiteMessage {
    /// Once a second, with the number of players connected there.
    Heartbeat {
        online: usize,
    },
    Started {
        info: Box<GameInfo>,
        code: Option<RoomCode>,
    },
    /// The player's connections must check their session again.
    Changed {
        player: PlayerId,
    },
    /// The player's name and chat must leave the games in memory too.
    Erased {
        player: PlayerId,
    },
}

/// Who follows a game through one node.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub seats: Sides<bool>,
    pub spectators: u32,
}

impl Presence {
    pub fn and(self, other: &Self) -> Self {
        let seats = Sides::from_fn(|color| self.seats[color] || other.seats[color]);
        Self { seats, spectators: self.spectators + other.spectators }
    }
}

/// For the nodes that hold one game.
#[derive(Clone, Serialize, Deserialize)]
pub enum GameMessage {
    /// These have been stored, numbered from `seq`.
    Events { seq: u32, events: Vec<Event> },
    /// The sender has events up to `seq`. With `ask`, it wants the same from everybody.
    State { seq: u32, presence: Presence, timing: Timing, ask: bool },
    /// The sender has stopped the clocks because of a fault.
    Paused { timing: Timing },
}
