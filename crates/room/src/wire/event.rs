//! A live game: what a player may do, and what everybody is told.

use super::{ChatLevel, ClockReading, Color, GameInfo, Outcome, RatingChange, Sides};

wire! {
    #[serde(tag = "type")]
    pub enum Action {
        #[serde(rename_all = "camelCase")]
        Move {
            /// With every landing square: `e3-e4`, `f3xf5xd5`.
            text: String,
            /// From seeing the position to moving; 0 for a premove. The rest of the time is lag, and is refunded.
            #[cfg_attr(test, ts(optional))]
            think_ms: Option<u32>,
        },
        Resign,
        /// Only before both have moved.
        Abort,
        /// Offering what the opponent already offers accepts it, a takeback aside.
        Offer { kind: OfferKind },
        Accept { kind: OfferKind },
        /// Declines the opponent's offer, or withdraws one's own.
        Decline { kind: OfferKind },
        /// Ends the game against an opponent who has gone. Only in a game with a clock, and on their turn.
        Claim { draw: bool },
        Say { message: ChatMessage },
        /// Hides the opponent's chat from this player.
        Mute { muted: bool },
    }

    #[derive(Copy, Eq)]
    pub enum OfferKind {
        Draw,
        Takeback,
        Rematch,
    }

    pub struct Offer {
        pub kind: OfferKind,
        pub by: Color,
        /// Set in an offer of that kind.
        pub takeback: Option<Takeback>,
    }

    pub struct Takeback {
        /// How many moves would remain.
        pub plies: u32,
        /// The asking player's last move. A reply to it goes too.
        pub text: String,
    }

    /// A phrase that each reader sees in their own language.
    #[derive(Copy, Eq)]
    pub enum Preset {
        Hello,
        GoodLuck,
        HaveFun,
        NiceMove,
        Oops,
        WellPlayed,
        GoodGame,
        Thanks,
        MustGo,
        Bye,
    }

    #[serde(tag = "type")]
    pub enum ChatMessage {
        Preset { preset: Preset },
        /// 1 to 140 characters.
        Text { text: String },
    }

    pub struct ChatLine {
        pub seq: u32,
        pub by: Color,
        pub message: ChatMessage,
    }

    /// Something that has happened in a game, and is stored. A game's events are numbered from 1.
    #[serde(tag = "type")]
    pub enum Event {
        Moved { by: Color, text: String, clock: Option<ClockReading> },
        /// Only the first `plies` moves remain. Premoves are void.
        TookBack { plies: u32, clock: Option<ClockReading> },
        /// The open offers are now these. `declined` is an offer that has just been turned down.
        Offers { offers: Vec<Offer>, declined: Option<Offer> },
        /// It closes every offer.
        Ended { outcome: Outcome, clock: Option<ClockReading>, ratings: Option<Sides<RatingChange>> },
        Said { by: Color, message: ChatMessage },
        /// Only `by` is told.
        Muted { by: Color, muted: bool },
        /// The players have gone on to this game. It closes every offer.
        Rematch { game: String },
        /// Stands in for an event that this viewer may not see.
        Hidden,
    }

    /// A player's connection to the game.
    #[derive(Copy)]
    #[serde(tag = "state")]
    pub enum Link {
        Online,
        /// The opponent may claim after `claimInMs`, if it is not null.
        #[serde(rename_all = "camelCase")]
        Away { claim_in_ms: Option<u32> },
    }

    /// What changes without an event.
    #[derive(Copy)]
    pub struct GameStatus {
        pub links: Sides<Link>,
        pub spectators: u32,
        pub clock: Option<ClockReading>,
        /// The clocks wait because of a fault. Moves may still be sent.
        pub paused: bool,
        /// The game is aborted if the side to move has not made its first move by then.
        pub abort_in_ms: Option<u32>,
    }

    /// A whole game as one viewer may see it, up to and including event `seq`.
    pub struct Snapshot {
        pub info: GameInfo,
        pub seq: u32,
        /// Null for a spectator.
        pub you: Option<Color>,
        pub start_fen: String,
        pub moves: Vec<String>,
        pub offers: Vec<Offer>,
        pub outcome: Option<Outcome>,
        pub ratings: Option<Sides<RatingChange>>,
        pub rematch: Option<String>,
        pub chat: Vec<ChatLine>,
        /// What this viewer may read and, if seated, send.
        pub chat_level: ChatLevel,
        pub muted: bool,
        pub status: GameStatus,
    }
}
