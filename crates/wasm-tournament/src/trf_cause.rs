//! Why a TRF file is refused, as the name of the app's message and its values.

use dama_tournament::trf::Cause;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TrfCause {
    NoCode,
    Tab,
    Columns { first: usize, last: usize },
    Cell { round: usize },
    NumberTwice { number: u16, other: usize },
    TooLarge,
    Opponent { round: usize },
    Mismatch { round: usize, other: usize },
    EarlyBye { round: usize },
    Score { stated: f64, sum: f64 },
    PlayersMissing { announced: usize, listed: usize },
    NoPlayer { number: u16 },
    PastLastRound { last: usize, round: usize },
    Scoring,
    Contradiction,
    Unsupported,
    LaterFormat,
    Other,
}

impl From<Cause> for TrfCause {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::NoCode(_) => Self::NoCode,
            Cause::Tab => Self::Tab,
            Cause::NoNumber => Self::Columns { first: 5, last: 8 },
            Cause::Columns { first, last, .. } => Self::Columns { first, last },
            Cause::Cell { round, .. } => Self::Cell { round },
            Cause::NumberTwice { id, other_line } => Self::NumberTwice { number: id.0, other: other_line },
            Cause::TooManyPlayers | Cause::TooManyRounds => Self::TooLarge,
            Cause::OwnOpponent { round, .. } | Cause::UnknownOpponent { round, .. } => Self::Opponent { round },
            Cause::Mismatch { round, other_line, .. } => Self::Mismatch { round, other: other_line },
            Cause::EarlyBye { round } => Self::EarlyBye { round },
            Cause::Score { stated, sum } => Self::Score { stated, sum },
            Cause::PlayersMissing { announced, listed } => Self::PlayersMissing { announced, listed },
            Cause::UnknownPlayer(id) => Self::NoPlayer { number: id.0 },
            Cause::PastLastRound { last, round } => Self::PastLastRound { last, round },
            Cause::Scoring { .. } => Self::Scoring,
            Cause::Contradiction(_) => Self::Contradiction,
            Cause::Unsupported { .. } | Cause::UnknownCode(_) => Self::Unsupported,
            Cause::LaterFormat(_) => Self::LaterFormat,
            _ => Self::Other,
        }
    }
}
