//! A game with its tags, comments and variations.

use super::numbering::is_first_number;
use super::tags::FIRST_MOVE_NUMBER;
use crate::{Color, Game, Move, Position};

/// A recorded game. It displays as PDN.
///
/// Whoever builds one keeps its moves legal: each in the position that the moves before it lead to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    /// Names and values, in order. The variant, the start and the result have fields of their own instead.
    /// What those cannot hold stays here: a `Result` of `0-0`, and a `FirstMoveNumber` other than 1.
    pub tags: Vec<(String, String)>,
    /// The position before the first move, which also names the variant.
    pub start: Position,
    /// The moves that were played.
    pub main_line: Line,
    /// How the game ended, if it has and the record says so.
    pub result: Option<GameResult>,
}

/// A sequence of moves: the game itself, or a variation.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    /// The text before the first move, or nothing.
    pub comment: String,
    /// The moves, both sides' in turn.
    pub plies: Vec<Ply>,
}

/// One side's move, with its annotations.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// Numeric annotation glyphs. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub nags: Vec<u8>,
    /// The text after the move, or nothing. Commands such as `[%clk 0:04:58]` are part of it.
    pub comment: String,
    /// Lines that could have been played instead of this move.
    pub variations: Vec<Line>,
}

/// The score of a finished game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameResult {
    /// This side won.
    Win(Color),
    /// Neither did.
    Draw,
}

/// The spellings of glyphs 1 to 6.
pub(super) const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Record {
    /// A game with no tags and no moves yet.
    pub fn new(start: Position) -> Self {
        Self { tags: Vec::new(), start, main_line: Line::default(), result: None }
    }

    /// The value of a tag, whose name may be in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The number of the first move, which is 1 unless the record takes up a game in its middle.
    pub fn first_move_number(&self) -> u32 {
        self.tag(FIRST_MOVE_NUMBER).and_then(|number| number.parse().ok()).filter(|&n| is_first_number(n)).unwrap_or(1)
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.main_line.plies.iter().fold(self.start, |position, ply| position.play_unchecked(ply.mv))
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        Self {
            main_line: game.moves().iter().copied().collect(),
            result: game.outcome().map(|outcome| outcome.winner.map_or(GameResult::Draw, GameResult::Win)),
            ..Self::new(game.positions()[0])
        }
    }
}

impl FromIterator<Move> for Line {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self { comment: String::new(), plies: moves.into_iter().map(Ply::new).collect() }
    }
}

impl Ply {
    /// A move with no annotations.
    pub fn new(mv: Move) -> Self {
        Self { mv, nags: Vec::new(), comment: String::new(), variations: Vec::new() }
    }
}

/// A comment as PDN can hold it: words, with no braces in them.
pub(super) fn comment_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.map(|word| word.replace('{', "(").replace('}', ")"))
}
