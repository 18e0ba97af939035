//! Why a file or a game was refused.

use super::{MAX_DEPTH, MAX_FILE_SIZE, MAX_PLIES};
use crate::{Color, FenError, ParseMoveError, Variant};
use std::fmt;

/// The file is larger than [`MAX_FILE_SIZE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the file is larger than {} MB", MAX_FILE_SIZE >> 20)]
pub struct FileTooLarge;

/// One game that could not be read. The file's other games are not affected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {problem}")]
pub struct Error {
    /// Which game of the file, counted from 1.
    pub game: usize,
    /// Which line of the file, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum Problem {
    #[error("{0:?} is not a move")]
    Unreadable(String),
    #[error("{0:?} is not a tag, which looks like [White \"Name\"]")]
    BadTag(String),
    #[error("a comment opens with {{ and never closes")]
    UnclosedComment,
    #[error("a variation opens with ( and never closes")]
    UnclosedVariation,
    #[error("a ) closes no variation")]
    UnopenedVariation,
    #[error("a variation must follow the move that it replaces")]
    MisplacedVariation,
    #[error("variations nest more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the game is longer than {MAX_PLIES} plies")]
    TooLong,
    #[error("this is a game of another draughts variant ({0}), not of Turkish draughts or Dameo")]
    OtherGame(String),
    #[error("no tag names the variant, and the game is legal in both {0} and {1}")]
    AmbiguousVariant(Variant, Variant),
    #[error("bad FEN: {0}")]
    Fen(FenError),
    #[error("{label} is illegal in {variant}: {reason}")]
    IllegalMove { label: MoveLabel, variant: Variant, reason: ParseMoveError },
    #[error("{label} is ambiguous: it could be {}", candidates.join(" or "))]
    AmbiguousMove { label: MoveLabel, candidates: Vec<String> },
}

/// A move as the file has it: `12... e6-e5`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveLabel {
    /// The move number.
    pub number: u32,
    /// The side to move.
    pub color: Color,
    /// What was written.
    pub text: String,
}

impl fmt::Display for MoveLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}{} {}", self.number, if self.color == Color::White { "." } else { "..." }, self.text)
    }
}

/// A problem and its line.
pub(super) type Located = (usize, Problem);

/// As much of a user's text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(80).collect()
}
