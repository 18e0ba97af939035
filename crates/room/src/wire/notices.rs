//! What a player is told, whether or not they are connected.

use super::tournaments::TournamentNews;
use super::{Color, OfferKind, Outcome, Player};

wire! {
    pub struct Notice {
        /// Rises with each notice to this player.
        pub seq: u32,
        pub at: i64,
        /// The opponent, or the other side of the challenge or the friendship.
        pub from: Option<Player>,
        pub about: NoticeKind,
    }

    /// A client passes over a kind that it does not know.
    #[serde(tag = "type")]
    pub enum NoticeKind {
        /// A slow game in which the opponent moves first, or a live game from this player's challenge.
        GameStarted { game: String },
        YourMove { game: String },
        DeadlineNear { game: String },
        /// An aborted game has a winner here if it is a tournament's, and so was forfeited.
        GameEnded { game: String, outcome: Outcome, you: Color },
        /// The opponent in a slow game has made an offer.
        Offered { game: String, kind: OfferKind },
        Challenged { challenge: String },
        ChallengeDeclined { challenge: String },
        ChallengeExpired { challenge: String },
        FriendRequest { player: String },
        FriendAccepted { player: String },
        Tournament { tournament: String, news: TournamentNews },
        /// To the site's staff: a report waits.
        Reported,
    }

    #[derive(Copy, Default)]
    pub struct Inbox {
        /// The `seq` of the last notice that was written. Pass it as `after` the next time.
        pub latest: u32,
        /// The player has seen those up to this one, on some device.
        pub read: u32,
    }

    pub struct Notices {
        /// The oldest first.
        pub notices: Vec<Notice>,
        pub inbox: Inbox,
    }

    pub struct NoticesRead {
        /// The `seq` of the last notice that the player has seen.
        pub read: u32,
    }
}
