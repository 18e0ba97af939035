//! What a search found.

use crate::Score;
use dama_rules::Move;
use std::time::Duration;

/// A move, the play expected to follow it, and its worth.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move at the start of the line.
    pub score: Score,
    /// At least one move.
    pub moves: Vec<Move>,
}

/// The state of a search, after an iteration or at its end.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The chosen line first. It is empty only if the position has no legal move.
    pub lines: Vec<Line>,
    /// The last iteration completed, in plies.
    pub depth: u8,
    /// Positions visited, by all threads.
    pub nodes: u64,
    /// Time spent.
    pub elapsed: Duration,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}
