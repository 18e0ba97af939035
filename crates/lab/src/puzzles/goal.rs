//! What the solver must achieve, in winning chances.

use dama_engine::puzzle::Puzzle;
use dama_rules::Position;
use std::ops::RangeInclusive;

use super::themes;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    Hold,
}

impl Goal {
    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.themes.iter().any(|theme| theme == themes::DEFENCE) { Self::Hold } else { Self::Win }
    }

    /// What the first move must give.
    pub fn first(self, position: &Position) -> RangeInclusive<f32> {
        match self {
            // An ending that only looks good is often a draw.
            Self::Win if themes::is_endgame(position) => 0.95..=1.0,
            Self::Win => 0.85..=1.0,
            Self::Hold => 0.38..=0.7,
        }
    }

    /// A move with these chances is accepted.
    pub fn accepted(self) -> f32 {
        match self {
            Self::Win => 0.75,
            Self::Hold => 0.3,
        }
    }

    /// A solution is clear if no move that it refuses has more.
    pub fn refused(self) -> f32 {
        match self {
            Self::Win => 0.62,
            Self::Hold => 0.15,
        }
    }
}
