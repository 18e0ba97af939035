//! Recovery codes, a parent's consent, and reports with an explanation.

use super::challenges::OwnChallenges;
use super::friends::{Challengers, FriendNames};
use super::notices::Notice;
use super::push::PushExport;
use super::slow::SlowGame;
use super::sync::SyncItem;
use super::tournaments::TournamentSummary;
use super::{Deletion, Export, Report};

/// How long a deleted account's name is held back, and the evidence in open reports about it is kept.
pub const RETENTION_DAYS: u32 = 90;
/// Of a report's note.
pub const NOTE_CHARACTERS: usize = 500;

wire! {
    pub struct Password {
        pub password: String,
    }

    pub struct ParentPin {
        pub parent_pin: String,
    }

    /// It works once, and replaces the code before it.
    pub struct NewRecoveryCode {
        pub recovery_code: String,
    }

    pub struct PinRecovery {
        /// The PIN's own code, not the account's.
        pub recovery_code: String,
        pub new_pin: String,
    }

    pub struct DeletionWithPin {
        #[serde(flatten)]
        pub deletion: Deletion,
        /// Needed for a child's account.
        #[cfg_attr(test, ts(optional))]
        pub parent_pin: Option<String>,
    }

    pub struct ReportWithNote {
        #[serde(flatten)]
        pub report: Report,
        /// What happened, in up to 500 characters.
        #[cfg_attr(test, ts(optional))]
        pub note: Option<String>,
    }

    pub struct FullExport {
        #[serde(flatten)]
        pub export: Export,
        /// Of the player's open reports.
        pub report_notes: Vec<String>,
        /// The public games that they lately aborted or left.
        pub walkouts: Vec<String>,
        /// A guest's.
        pub nickname: Option<String>,
        /// Whether they have played from a device with parental controls, which keeps their name out of link previews.
        #[serde(default)]
        pub restricted_device: bool,
        /// Which of the games have days to a move.
        #[serde(default)]
        pub slow_games: Vec<SlowGame>,
        #[serde(default)]
        pub challenges: OwnChallenges,
        #[serde(default)]
        pub notices: Vec<Notice>,
        #[serde(default)]
        pub friends: FriendNames,
        #[serde(default)]
        pub challengers: Challengers,
        /// What the player's devices have synced.
        #[serde(default)]
        pub synced: Vec<SyncItem>,
        #[serde(default)]
        pub push: PushExport,
        /// Those that the player hosts or has entered.
        #[serde(default)]
        pub tournaments: Vec<TournamentSummary>,
    }
}
