//! What was doubtful in a text, short of refusing a game.

use super::MAX_WARNINGS;
use super::error::excerpt;
use crate::{Color, Variant};

/// Text that was passed over, or read in a way that its writer should check.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", doubt.describe(text))]
#[non_exhaustive]
pub struct Warning {
    /// The game that was being read, counted from 1. Text between two games goes with the first.
    pub game: usize,
    /// Which line of the file, counted from 1.
    pub line: usize,
    /// The start of what was written there.
    pub text: String,
    /// What is doubtful about it.
    #[doc(hidden)]
    pub doubt: Doubt,
}

/// The kinds of warning. Results are spelled as we write them.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    NotRead,
    KeptAsComment,
    NewPosition,
    WrongNumber { expected: u32, color: Color },
    WrongSide { color: Color },
    TwoResults { kept: String },
    ResultAgainstBoard { loser: Color },
    ResignationAssumed { loser: Color },
    BothLost,
    UnclearDate,
    VariantGuessed { variant: Variant },
    TwoVariants { variant: Variant },
    MaybeOtherGame,
}

impl Doubt {
    fn describe(&self, text: &str) -> String {
        let rest = match self {
            Self::NotRead => "was not read, though it may hold a move, a position or a result".into(),
            Self::KeptAsComment => "was kept as a comment, and not played".into(),
            Self::NewPosition => "sets up a position after moves, so it starts another game".into(),
            Self::WrongNumber { expected, color } => {
                format!("has the wrong number: this is {color}'s move {expected}")
            }
            Self::WrongSide { color } => format!("names the wrong side: this is {color}'s move"),
            Self::TwoResults { kept } => format!("contradicts the game's other result, {kept}, which was kept"),
            Self::ResultAgainstBoard { loser } => format!("was kept as the result, but {loser} has lost on the board"),
            Self::ResignationAssumed { loser } => format!("names no side, and was taken to mean that {loser} resigned"),
            Self::BothLost => "means that both sides lost: it stays in the Result tag, and nobody wins".into(),
            Self::UnclearDate => "is not a clear date: write it as year.month.day".into(),
            Self::VariantGuessed { variant } => format!("starts a game that names no variant: {variant} was guessed"),
            Self::TwoVariants { variant } => format!("contradicts another tag: the game was read as {variant}"),
            Self::MaybeOtherGame => {
                "may start a game of another kind, such as Russian or international draughts".into()
            }
        };
        format!("{text:?} {rest}")
    }
}

/// The first [`MAX_WARNINGS`] warnings, and a count of all.
#[derive(Debug, Clone, Default)]
pub struct Warnings {
    pub kept: Vec<Warning>,
    pub count: usize,
    pub game: usize,
}

impl Warnings {
    pub fn add(&mut self, line: usize, text: &str, doubt: Doubt) {
        self.count += 1;
        if self.kept.len() < MAX_WARNINGS {
            let place = self.kept.partition_point(|earlier| earlier.line <= line);
            self.kept.insert(place, Warning { game: self.game, line, text: excerpt(text.trim()), doubt });
        }
    }

    pub fn append(&mut self, other: Self) {
        self.count += other.count - other.kept.len();
        other.kept.into_iter().for_each(|Warning { line, text, doubt, .. }| self.add(line, &text, doubt));
    }
}
