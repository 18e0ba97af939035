//! Whether text that is not being played holds a move, a position or a result. If so, its writer must be told.

use super::dates::read_stamp;
use super::spelling::{WrittenMove, is_blank, is_cross, is_dash, read_result};
use super::vocabulary::{is_about_result, split_letters};
use crate::fen::starts_with_fen;

#[derive(Default)]
pub struct Mentions {
    pub moves: usize,
    /// Squares, and moves that are misspelt.
    pub squares: bool,
    pub result: bool,
    pub position: bool,
}

impl Mentions {
    pub fn of(text: &str) -> Self {
        let mut found = Self { position: is_diagram_row(text), ..Self::default() };
        let mut rest = text;
        while let Some(start) = rest.find(char::is_alphanumeric) {
            rest = found.note(&rest[start..]);
        }
        // As in "Ali 1, Veli 0".
        let points = text.split(|c| is_blank(c) || ",;()|".contains(c)).filter(|word| matches!(*word, "0" | "1" | "2"));
        found.result |= matches!(points.take(3).collect::<Vec<_>>()[..], ["0", "1" | "2"] | ["1" | "2", "0"]);
        // A position in a link, or by rows as in chess.
        found.position |= text.contains("fen=") || text.split(is_blank).any(|word| word.matches('/').count() == 7);
        found
    }

    pub fn any(&self) -> bool {
        self.moves > 0 || self.squares || self.result || self.position
    }

    /// Looks at the word that `text` starts with, and returns what follows it.
    fn note<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some(stamp) = read_stamp(text) {
            return stamp.rest;
        }
        if let Some((_, rest)) = read_result(text) {
            self.result = true;
            return rest;
        }
        self.position |= starts_with_fen(text);
        // Four digits in prose are a year.
        if let Some(written) = WrittenMove::read(text).filter(|mv| !mv.text.bytes().all(|byte| byte.is_ascii_digit())) {
            self.moves += usize::from(written.squares().is_ok());
            self.squares |= starts_with_square(text);
            return &text[written.text.len()..];
        }
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
        self.squares |= starts_with_square(text);
        self.result |= is_about_result(split_letters(word).0);
        self.position |= word.len() >= 64 && word.chars().all(|c| "wWbBe".contains(c));
        rest
    }
}

pub fn holds_game_text(text: &str) -> bool {
    Mentions::of(text).any()
}

/// `g4`, or any letter and row with a joint after them, as when a look-alike of another alphabet was typed.
fn starts_with_square(text: &str) -> bool {
    let mut characters = text.chars();
    let (Some(file), Some(row), next) = (characters.next(), characters.next(), characters.next()) else { return false };
    let is_joined = next.is_some_and(|c| is_dash(c) || (is_cross(c) && c != ':'));
    let is_square = matches!((file, row), ('a'..='h', '1'..='8')) && !next.is_some_and(char::is_numeric);
    is_square || (file.is_alphabetic() && row.is_numeric() && is_joined)
}

/// Eight squares drawn with letters or symbols, at least one of them a piece.
pub fn is_diagram_row(line: &str) -> bool {
    let is_piece = |c| "wWbBsSoOxX○●◯⚪⚫🔴⛀⛁⛂⛃".contains(c);
    let is_frame = |c: char| is_blank(c) || "|│,;[]\u{fe0f}".contains(c);
    // The row's number may stand at either end.
    let row = line.trim_matches(|c: char| is_frame(c) || c.is_ascii_digit());
    let cells = || row.chars().filter(|&c| !is_frame(c)).take(9);
    cells().all(|c| is_piece(c) || ".·-_e□■⬜⬛🟫".contains(c)) && cells().count() == 8 && cells().any(is_piece)
}
