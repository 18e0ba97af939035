//! Score sheets set the moves in blocks side by side. Their numbers give the order back.

use super::MAX_PLIES;
use super::lexer::Cursor;

/// A move number of the main line.
struct Entry {
    number: u32,
    line: usize,
    start: Cursor,
}

#[derive(Default)]
pub struct Columns {
    entries: Vec<Entry>,
    /// Whether a number has been lower than the one before.
    go_back: bool,
    /// The index of the first entry on the last one's line.
    row_start: usize,
}

impl Columns {
    pub fn last_number(&self) -> Option<u32> {
        self.entries.last().map(|entry| entry.number)
    }

    /// Whether a number follows on from the last, or from the first of the last one's line.
    pub fn go_on_with(&self, number: u32) -> bool {
        let row = &self.entries[self.row_start..];
        let follows = |entry: &Entry| number.checked_sub(entry.number).is_some_and(|step| step <= 1);
        number > 1 && row.first().into_iter().chain(row.last()).any(follows)
    }

    pub fn add(&mut self, number: u32, line: usize, start: Cursor) {
        self.go_back |= self.last_number().is_some_and(|last| number < last);
        if self.last_number() != Some(number) && self.entries.len() < MAX_PLIES {
            if self.entries.last().is_none_or(|last| last.line != line) {
                self.row_start = self.entries.len();
            }
            self.entries.push(Entry { number, line, start });
        }
    }

    /// The stretches of a game's text in playing order. They are moved only if the numbers leave no doubt: none is
    /// missing, and they count down the lines.
    pub fn in_order(&self, start: Cursor, end: Cursor) -> Vec<(Cursor, Cursor)> {
        let counts_on = |pair: &[u32]| pair[0].checked_add(1) == Some(pair[1]);
        if self.go_back {
            let rows: Vec<u32> = self.entries.chunk_by(|a, b| a.line == b.line).map(|row| row[0].number).collect();
            let ends = self.entries.iter().skip(1).map(|next| next.start).chain([end]);
            let mut stretches: Vec<_> = self.entries.iter().zip(ends).collect();
            stretches.sort_by_key(|(entry, _)| entry.number);
            let numbers: Vec<u32> = stretches.iter().map(|(entry, _)| entry.number).collect();
            if rows.len() > 1 && rows.windows(2).all(counts_on) && numbers.windows(2).all(counts_on) {
                let moves = stretches.into_iter().map(|(entry, end)| (entry.start, end));
                return [(start, self.entries[0].start)].into_iter().chain(moves).collect();
            }
        }
        vec![(start, end)]
    }
}
