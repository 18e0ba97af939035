//! Accounts, parental controls and reports.

use super::{PlayerKind, Rating};

wire! {
    #[derive(Copy, Eq, PartialOrd, Ord, Default)]
    pub enum OnlineLevel {
        Off,
        /// Private rooms only.
        Private,
        #[default]
        On,
    }

    #[derive(Copy, Eq, PartialOrd, Ord, Default)]
    pub enum ChatLevel {
        Off,
        Presets,
        #[default]
        On,
    }

    /// Parental controls, of a device or of an account.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Restrictions {
        pub online: OnlineLevel,
        pub chat: ChatLevel,
    }

    pub struct Account {
        pub id: String,
        pub kind: PlayerKind,
        pub name: Option<String>,
        /// One for each variant; none for a guest.
        pub ratings: Vec<Rating>,
        /// Set on a child's account.
        pub child: Option<Restrictions>,
    }

    pub struct Credentials {
        /// 3 to 20 letters, digits, `_` and `-`.
        pub name: String,
        /// 8 to 128 characters.
        pub password: String,
    }

    pub struct Registration {
        pub account: Account,
        /// Shown once. It replaces a forgotten password, once.
        pub recovery_code: String,
    }

    pub struct Recovery {
        pub name: String,
        pub recovery_code: String,
        pub new_password: String,
    }

    pub struct PasswordChange {
        pub password: String,
        pub new_password: String,
    }

    pub struct Deletion {
        /// Null for a guest.
        pub password: Option<String>,
    }

    pub struct ChildSettings {
        /// 4 to 128 characters. Chosen when the account is first marked, and needed for every later change.
        pub parent_pin: String,
        /// Null lifts the mark. A child's chat is at most `presets`.
        pub restrictions: Option<Restrictions>,
    }

    #[derive(Copy)]
    pub enum ReportReason {
        Abuse,
        Cheating,
        Stalling,
        Name,
        Other,
    }

    pub struct Report {
        /// The id of the player who is reported.
        pub player: String,
        /// A game of that player's. The moderator reads its chat.
        pub game: Option<String>,
        pub reason: ReportReason,
    }
}

impl Restrictions {
    /// The stricter of each switch.
    pub fn and(self, other: Self) -> Self {
        Self { online: self.online.min(other.online), chat: self.chat.min(other.chat) }
    }
}
