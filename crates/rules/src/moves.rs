//! Moves and lists of them.

use crate::{Color, Square, Squares};
use smallvec::SmallVec;
use std::ops::Deref;

/// A move: a start, an end and the victims. Capture routes that share all three are one move.
///
/// A linear move goes from the line's rear man to the empty square in front of the line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub(crate) from: u8,
    pub(crate) to: u8,
    pub(crate) taken: u64,
}

impl Move {
    /// Where the piece starts.
    pub const fn from(self) -> Square {
        Square(self.from)
    }

    /// Where the piece ends, which in a capture can be where it started.
    pub const fn to(self) -> Square {
        Square(self.to)
    }

    /// The squares of the pieces taken.
    pub const fn victims(self) -> Squares {
        Squares(self.taken)
    }

    /// Whether it takes anything.
    pub const fn is_capture(self) -> bool {
        self.taken != 0
    }

    /// Converts, either way, between White's view of the board and this side's.
    #[doc(hidden)]
    pub const fn seen_by(self, color: Color) -> Self {
        match color {
            Color::White => self,
            Color::Black => Self { from: self.from ^ 56, to: self.to ^ 56, taken: self.taken.swap_bytes() },
        }
    }
}

/// The legal moves of a position, as a slice. It moves to the heap only beyond 128 moves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<[Move; 128]>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
