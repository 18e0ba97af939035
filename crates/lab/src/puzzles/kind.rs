//! The kinds of puzzle, each mined apart so that the easiest to find do not crowd out the others.

use super::goal::Goal;
use super::themes::LONG_PLIES;
use dama_rules::{Move, Position, Variant};
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// One sacrifice on an open board, for a child.
    Easy,
    /// Two sacrifices or more.
    Combination,
    /// Four moves or more.
    Long,
    /// The first move leaves the opponent no capture.
    Quiet,
    Ending,
    Defence,
    /// A combination that a quick search misses, for an expert.
    Hard,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Easy, Self::Combination, Self::Long, Self::Quiet, Self::Ending, Self::Defence, Self::Hard];

    /// How many are mined.
    pub fn count(self, variant: Variant) -> usize {
        let [turkish, dameo, diagonal] = match self {
            Self::Easy => [130, 130, 10],
            Self::Combination => [150, 300, 10],
            Self::Long => [200, 150, 0],
            Self::Quiet => [190, 170, 10],
            Self::Ending => [160, 130, 10],
            Self::Defence => [150, 120, 10],
            Self::Hard => [50, 20, 0],
        };
        match variant {
            Variant::Turkish => turkish,
            Variant::Dameo => dameo,
            Variant::DameoDiagonal => diagonal,
        }
    }

    /// From each side at the start of a game. A full Dameo board has too many moves for the longer searches, and its
    /// wins nearly all begin with a sacrifice.
    pub fn missing_men(self, variant: Variant) -> usize {
        match self {
            _ if variant == Variant::Turkish => 0,
            Self::Quiet => 9,
            Self::Long | Self::Hard => 6,
            _ => 0,
        }
    }

    pub fn goal(self) -> Goal {
        if self == Self::Defence { Goal::Hold } else { Goal::Win }
    }

    /// On the board at the start.
    pub fn pieces(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 5..=14,
            Self::Ending => 4..=8,
            Self::Defence => 5..=64,
            _ => 9..=64,
        }
    }

    /// How many sacrifices a search by material must need, for the kinds that it can find.
    pub fn sacrifices(self, variant: Variant) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Easy => Some(1..=1),
            Self::Combination => Some(2..=2),
            Self::Long | Self::Hard => Some(3..=if variant == Variant::Turkish { 4 } else { 3 }),
            _ => None,
        }
    }

    pub fn may_begin_with(self, position: &Position, mv: Move) -> bool {
        self != Self::Quiet || !(mv.is_capture() || position.play_unchecked(mv).must_capture())
    }

    /// Of every line.
    pub fn plies(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 3..=3,
            Self::Combination | Self::Hard => 5..=15,
            Self::Long => LONG_PLIES..=15,
            Self::Quiet | Self::Ending => 3..=11,
            Self::Defence => 1..=7,
        }
    }
}
