//! What a search is asked to do, and when it must end.

use crate::{Level, Rating};
use dama_rules::Move;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The mover's clock, from which the engine budgets its own time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// Time left.
    pub remaining: Duration,
    /// Time added for each move.
    pub increment: Duration,
    /// Moves until the clock is refilled, if it ever is.
    pub moves_to_go: Option<u32>,
}

/// A search ends at the first limit that it meets. With none, it runs until it is stopped or the result is proven.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Plies.
    pub depth: Option<u8>,
    /// Positions visited by the main thread.
    pub nodes: Option<u64>,
    /// Time for this move.
    pub time: Option<Duration>,
    /// Time for the rest of the game.
    pub clock: Option<Clock>,
}

impl Limits {
    /// Only a depth.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Only a number of nodes. On one thread the result is the same on every device.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Only a time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }
}

/// Lets another thread steer a running search. Clones share their state.
#[derive(Debug, Clone, Default)]
pub struct Signals(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl Signals {
    /// Ends the search, which still returns its best move so far.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`Self::stop`] was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// While this is set the search is on the opponent's time; its own time starts when it is cleared.
    pub fn set_pondering(&self, pondering: bool) {
        self.0.pondering.store(pondering, Relaxed);
    }

    /// Whether the search is on the opponent's time.
    pub fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}

/// One search.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    /// When to end.
    pub limits: Limits,
    /// The level to play at, or `None` to analyse.
    pub level: Option<Level>,
    /// How many best moves get a line and a score of their own.
    pub lines: usize,
    /// Keep a clone to stop the search.
    pub signals: Signals,
    /// Takes the place of the level's strength.
    pub(crate) rating: Option<Rating>,
    /// The only first moves to search, or empty for all.
    pub(crate) root_moves: Vec<Move>,
}

impl Request {
    /// Chooses a move in a game: a forced move comes at once, openings vary, and levels below 8 add their own limits.
    pub fn play(level: Level, limits: Limits) -> Self {
        Self { level: Some(level), ..Self::analysis(limits) }
    }

    /// Chooses a move as [`Self::play`] does, at any point of the scale.
    pub fn play_at(rating: Rating, limits: Limits) -> Self {
        Self { rating: Some(rating), ..Self::play(Level::MAX, limits) }
    }

    /// Looks for the best move and its worth, at full strength and with nothing left to chance.
    pub fn analysis(limits: Limits) -> Self {
        Self { limits, level: None, lines: 1, signals: Signals::default(), rating: None, root_moves: Vec::new() }
    }

    /// Asks for this many lines.
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Searches only these of the legal moves, so that engines with no memory in common can share a position.
    #[doc(hidden)]
    #[must_use]
    pub fn with_root_moves(self, root_moves: Vec<Move>) -> Self {
        Self { root_moves, ..self }
    }
}
