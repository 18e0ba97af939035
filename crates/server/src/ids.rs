//! A type for each kind of id, so that one cannot be passed for another.
//!
//! The wire types hold ids as `String`s. An id of up to 23 bytes is kept inline here, so converting one does not
//! allocate. An id from a client may be any text, and then matches nothing.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use dama_room::wire::{GameInfo, Player};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{random, secrets};

macro_rules! text_ids {
    ($($(#[$doc:meta])* $name:ident $(= $random:expr)?;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(SmolStr);

        impl $name {
            $(pub fn random() -> Self {
                Self($random.into())
            })?

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }
    )*};
}

text_ids! {
    PlayerId = random::id();
    GameId = random::id();
    /// Of a quick pairing or an open live challenge.
    SeekId = random::id();
    /// Of a challenge that outlasts its host's connection. For one by link, it is the secret.
    ChallengeId = random::id();
    /// Of an account's synced data.
    CopyId = random::id();
    ReportId = random::id();
    /// Of what one node asks the others.
    QuestionId = random::id();
    /// Of one server process: it is new at every start.
    NodeId = random::id();
    /// Of a private room, or for the spectators of a private game that has none.
    RoomCode = random::code(6);
    /// People type it, and for a tournament that is not listed it is the secret.
    TournamentId = random::code(8);
    /// The hash of a session's token. The token itself is never stored.
    SessionId;
}

impl PlayerId {
    pub fn of(player: &Player) -> Self {
        player.id.as_str().into()
    }
}

impl GameId {
    pub fn of(game: &GameInfo) -> Self {
        game.id.as_str().into()
    }
}

impl RoomCode {
    /// Longer than any room's, so that it is never one.
    const SPECTATORS_LENGTH: usize = 12;

    pub fn for_spectators() -> Self {
        Self(random::code(Self::SPECTATORS_LENGTH).into())
    }

    pub fn is_for_spectators(&self) -> bool {
        self.0.len() == Self::SPECTATORS_LENGTH
    }

    /// Case, spaces and hyphens do not matter.
    pub fn from_input(input: &str) -> Self {
        Self(random::normalize_code(input).into())
    }
}

impl TournamentId {
    /// Case, spaces and hyphens do not matter.
    pub fn from_input(input: &str) -> Self {
        Self(random::normalize_code(input).into())
    }
}

impl SessionId {
    pub fn of_token(token: &str) -> Self {
        Self(secrets::digest(token).into())
    }
}

/// Of a WebSocket on this node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectionId(u64);

impl ConnectionId {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
