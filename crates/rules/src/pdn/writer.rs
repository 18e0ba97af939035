//! Writes PDN 3.0.

use super::header::TURKISH_GAME_TYPE;
use super::record::{GLYPHS, GameResult, Line, Ply, Record, comment_words};
use super::results::BOTH_LOST;
use super::tags::{is_name_character, is_reserved, printable};
use crate::{Color, Position, Variant};
use std::fmt;

const LINE_WIDTH: usize = 80;

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        })
    }
}

/// Ends with a line end. Put a blank line between the games of a file.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags.iter().filter(|(name, _)| !is_reserved(name)) {
            write_tag(f, name, value)?;
        }
        let undecided = self.tag("Result").filter(|&result| result == BOTH_LOST).unwrap_or("*");
        write_tag(f, "Result", &self.result.map_or(undecided.to_owned(), |result| result.to_string()))?;
        match self.start.variant() {
            Variant::Turkish => write_tag(f, "GameType", TURKISH_GAME_TYPE)?,
            variant => write_tag(f, "Variant", variant.name())?,
        }
        if self.start != Position::start(self.start.variant()) {
            write_tag(f, "FEN", &self.start.to_string())?;
        }

        let mut words = Words::default();
        words.add_line(&self.main_line, self.start, self.first_move_number());
        // In PDN 3.0 only the tag holds the result, since `1-1` reads as a move too.
        words.add("*".to_owned());
        words.wrap(f)
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let name = name.replace(|c| !is_name_character(c), "_");
    let value = value.chars().map(printable).collect::<String>().replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(f, "[{} \"{value}\"]", if name.is_empty() { "_" } else { &name })
}

/// The pieces of movetext between which a line may break.
#[derive(Default)]
struct Words {
    words: Vec<String>,
    /// Brackets that wait for the next word.
    opening: String,
}

impl Words {
    fn add(&mut self, mut word: String) {
        word.insert_str(0, &std::mem::take(&mut self.opening));
        self.words.push(word);
    }

    /// Puts brackets around whatever `add_content` adds, if anything.
    fn enclose(&mut self, open: char, close: char, add_content: impl FnOnce(&mut Self)) {
        let before = self.words.len();
        self.opening.push(open);
        add_content(self);
        match self.words[before..].last_mut() {
            Some(last) => last.push(close),
            None => drop(self.opening.pop()),
        }
    }

    fn add_comment(&mut self, comment: &str) {
        self.enclose('{', '}', |words| comment_words(comment).for_each(|word| words.add(word)));
    }

    fn add_line(&mut self, line: &Line, mut position: Position, mut number: u32) {
        self.add_comment(&line.comment);
        let mut interrupted = true;
        for ply in &line.plies {
            let text = position.notation(ply.mv);
            self.add_move(
                ply,
                match position.turn() {
                    Color::White => format!("{number}. {text}"),
                    Color::Black if interrupted => format!("{number}... {text}"),
                    Color::Black => text,
                },
            );
            let after_move = self.words.len();
            self.add_comment(&ply.comment);
            for variation in &ply.variations {
                self.enclose('(', ')', |words| words.add_line(variation, position, number));
            }
            interrupted = self.words.len() > after_move;
            number += u32::from(position.turn() == Color::Black);
            position = position.play_unchecked(ply.mv);
        }
    }

    fn add_move(&mut self, ply: &Ply, text: String) {
        let glyph = ply.nags.first().and_then(|&nag| GLYPHS.get(usize::from(nag).checked_sub(1)?));
        self.add(text + glyph.unwrap_or(&""));
        ply.nags.iter().skip(usize::from(glyph.is_some())).for_each(|nag| self.add(format!("${nag}")));
    }

    /// Starts with the blank line after the tags.
    fn wrap(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut column = LINE_WIDTH;
        for word in &self.words {
            let width = word.chars().count();
            let fits = column + 1 + width <= LINE_WIDTH;
            f.write_str(if fits { " " } else { "\n" })?;
            f.write_str(word)?;
            column = if fits { column + 1 + width } else { width };
        }
        f.write_str("\n")
    }
}
