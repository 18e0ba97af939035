//! Checks the numbers that are written before moves.

use super::MAX_PLIES;
use crate::Color;

/// Whether a record can start at this move.
pub fn is_first_number(number: u32) -> bool {
    (1..=MAX_PLIES as u32).contains(&number)
}

/// How far a line has come.
#[derive(Clone, Copy)]
pub struct Count {
    pub plies: usize,
    /// How many of them were Black's.
    moves: u32,
    /// The move's number, counting on from the last that was written, right or wrong.
    pub written: u32,
}

impl Count {
    pub fn after(self, mover: Color) -> Self {
        let step = u32::from(mover == Color::Black);
        Self { plies: self.plies + 1, moves: self.moves + step, written: self.written.saturating_add(step) }
    }
}

pub struct Numbering {
    pub first: u32,
    /// A game from a set-up position may start at any number, which the first that is written decides.
    is_open: bool,
    /// Some people number each side's move. The first number that tells the two ways apart decides.
    by_plies: Option<bool>,
    last: Option<u32>,
}

impl Numbering {
    pub fn new(is_set_up: bool, stated: Option<u32>) -> Self {
        let first = stated.filter(|&number| is_set_up && is_first_number(number)).unwrap_or(1);
        Self { first, is_open: is_set_up, by_plies: None, last: None }
    }

    pub fn start(&self) -> Count {
        Count { plies: 0, moves: 0, written: self.first }
    }

    /// The right number, if this one is wrong. A slip or a gap is named once, and not again at each later move.
    pub fn check(&mut self, count: &mut Count, number: u32, is_for_other_side: bool) -> Option<u32> {
        if std::mem::take(&mut self.is_open) {
            self.first = number.checked_sub(count.moves).filter(|&first| is_first_number(first)).unwrap_or(self.first);
        }
        let (in_moves, in_plies) = (self.first + count.moves, self.first + count.plies as u32);
        if in_moves != in_plies && self.by_plies.is_none() {
            self.by_plies = Some(number == in_plies && self.last == Some(number - 1));
        }
        self.last = Some(number);
        let expected = if self.by_plies == Some(true) { in_plies } else { in_moves };
        let counts_on = std::mem::replace(&mut count.written, number) == number;
        (is_for_other_side || (number != expected && !counts_on)).then_some(expected)
    }
}
