//! Why a file is refused.

use crate::{MAX_PLAYERS, MAX_ROUNDS, PlayerId};

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// It displays in English. The variants are for the app, which says each in its own languages.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("no line starts with 001, so the file lists no players in TRF")]
    NoPlayers,
    #[error("{} looks like a player's line, but does not start with 001", quote(.0))]
    NoCode(String),
    #[error("a player's line has a tab, but its columns must be lined up with spaces")]
    Tab,
    #[error("columns 5 to 8 have no starting number")]
    NoNumber,
    #[error("columns {first} to {last} should hold the {what}, but there is {}", quote(.found))]
    Columns { first: usize, last: usize, what: String, found: String },
    #[error("round {round}, {}, {problem}", quote(.found))]
    Cell { round: usize, found: String, problem: &'static str },
    #[error("the starting number {id} is already on line {other_line}")]
    NumberTwice { id: PlayerId, other_line: usize },
    #[error("a tournament has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a tournament has at most {MAX_ROUNDS} rounds")]
    TooManyRounds,

    #[error("in round {round}, player {id} is their own opponent")]
    OwnOpponent { round: usize, id: PlayerId },
    #[error("in round {round}, player {id} meets {opponent}, who has no line")]
    UnknownOpponent { round: usize, id: PlayerId, opponent: PlayerId },
    #[error("in round {round}, player {id} meets {opponent}, but line {other_line} {problem}")]
    Mismatch { round: usize, id: PlayerId, opponent: PlayerId, other_line: usize, problem: &'static str },
    #[error("round {round} has this bye but no games: mark a bye that is to come with F, H or Z")]
    EarlyBye { round: usize },
    #[error("the score is {stated}, but the results add up to {sum}")]
    Score { stated: f64, sum: f64 },

    #[error("{announced} players are announced, but only {listed} listed")]
    PlayersMissing { announced: usize, listed: usize },
    #[error("player {0} has no line")]
    UnknownPlayer(PlayerId),
    #[error("the last round is to be {last}, but round {round} has been paired")]
    PastLastRound { last: usize, round: usize },
    #[error("{} is not {expected}", quote(.found))]
    InvalidValue { found: String, expected: String },
    #[error("{} points for {result} fits neither 1-½-0 nor 2-1-0", quote(.points))]
    Scoring { points: String, result: String },
    #[error("the {0} is given in two ways")]
    Contradiction(&'static str),
    #[error("{setting} ({code}) are not supported")]
    Unsupported { setting: &'static str, code: String },
    #[error("{0} belongs to a later format: save the file as TRF16")]
    LaterFormat(String),
    #[error("{} is not a known code", quote(.0))]
    UnknownCode(String),
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}

/// A piece of the file, cut short and made safe to print.
fn quote(text: &str) -> String {
    format!("`{}`", text.chars().take(20).flat_map(char::escape_debug).collect::<String>())
}
