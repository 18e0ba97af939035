//! Squares and sets of squares.

use std::fmt;
use std::str::FromStr;

/// One of the 64 squares. a1 is at White's left.
///
/// ```
/// let square: dama_rules::Square = "c2".parse()?;
/// assert_eq!((square.file(), square.row(), square.index()), (2, 1, 10));
/// # Ok::<(), dama_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square with this index: a1 is 0, h1 is 7, h8 is 63.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square on this file and row, both counted from 0.
    pub const fn at(file: u8, row: u8) -> Option<Self> {
        if file < 8 && row < 8 { Some(Self(row * 8 + file)) } else { None }
    }

    /// From 0 (a1) to 63 (h8).
    pub const fn index(self) -> u8 {
        self.0
    }

    /// From 0 (a) to 7 (h).
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// From 0 (White's back row) to 7.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// All squares in the order of a FEN: by file, then row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(|i| Self(i % 8 * 8 + i / 8))
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    fn offset(self, (files, rows): (i8, i8)) -> Option<Self> {
        Self::at(self.file().checked_add_signed(files)?, self.row().checked_add_signed(rows)?)
    }

    /// The squares from here to `end`, both included, or none if the two are not in line.
    pub(crate) fn line_to(self, end: Self) -> Vec<Self> {
        let direction = (end.file().cmp(&self.file()) as i8, end.row().cmp(&self.row()) as i8);
        let distance = self.file().abs_diff(end.file()).max(self.row().abs_diff(end.row()));
        let ray = std::iter::successors(Some(self), |square| square.offset(direction));
        let line: Vec<_> = ray.take(usize::from(distance) + 1).collect();
        if line.last() == Some(&end) { line } else { Vec::new() }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text, which names no square.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square of the board")]
pub struct ParseSquareError(pub String);

/// Reads `c2` in either letter case, or a number from 1 (a1) through 8 (h1) to 64 (h8).
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8'] => {
                Self::at(file.to_ascii_lowercase() - b'a', row - b'1')
            }
            [b'0'..=b'9', ..] => text.parse::<u8>().ok().and_then(|number| Self::new(number.checked_sub(1)?)),
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.chars().take(20).collect()))
    }
}

/// A set of squares, which iterates from a1 along the rows to h8.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = Square::new(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |set, square| set | square.bit()))
    }
}

/// `d4`, or `d4 or f4`.
impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(*self).map(|square| square.to_string()).collect::<Vec<_>>().join(" or "))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
