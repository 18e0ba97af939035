//! Puzzles mined from self-play, and the file that holds them. `docs/coach.md` describes both.

use crate::Level;
use dama_rules::{Move, Position, Variant};
use std::fmt;

const HEADER: &str = "# Dama puzzles, version 1";

/// A position with one winning move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The solution, then the lines that differ from it by an equally good later move. Each ends with the solver's
    /// move.
    pub lines: Vec<Vec<Move>>,
    /// The lowest level that solves it.
    pub level: Level,
    /// Such as `sacrifice`.
    pub themes: Vec<String>,
}

/// The number of the first line of a puzzle file that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {0} does not belong in a version 1 puzzle file of this variant")]
pub struct PuzzleFileError(pub usize);

impl Puzzle {
    /// The puzzles that come with the engine.
    pub fn built_in(variant: Variant) -> Vec<Self> {
        let text = match variant {
            Variant::Turkish => include_str!("../puzzles/turkish.tsv"),
            Variant::Dameo => include_str!("../puzzles/dameo.tsv"),
            Variant::DameoDiagonal => include_str!("../puzzles/dameo-diagonal.tsv"),
        };
        Self::read_file(variant, text).expect("a test reads the built-in puzzles")
    }

    /// Reads what [`Self::write_file`] wrote.
    pub fn read_file(variant: Variant, text: &str) -> Result<Vec<Self>, PuzzleFileError> {
        let mut rows = text.lines();
        if rows.next() != Some(HEADER) {
            return Err(PuzzleFileError(1));
        }
        rows.zip(2..).map(|(row, number)| Self::read(variant, row).ok_or(PuzzleFileError(number))).collect()
    }

    /// A header, then a puzzle a line.
    pub fn write_file(puzzles: &[Self]) -> String {
        puzzles.iter().fold(format!("{HEADER}\n"), |text, puzzle| text + &format!("{puzzle:#}\n"))
    }

    fn read(variant: Variant, row: &str) -> Option<Self> {
        let [fen, solution, level, themes, others @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let position = Position::from_fen(variant, fen).ok()?;
        let read_line = |text: &&str| {
            let mut position = position;
            let read_move = |text| {
                let mv = position.parse_move(text).ok()?;
                position = position.play_unchecked(mv);
                Some(mv)
            };
            text.split(' ').map(read_move).collect::<Option<Vec<_>>>()
        };
        Some(Self {
            position,
            lines: [solution].into_iter().chain(others).map(read_line).collect::<Option<_>>()?,
            level: Level::new(level.parse().ok()?)?,
            themes: themes.split_whitespace().map(str::to_owned).collect(),
        })
    }
}

/// The FEN, a tab and the solution. With `{:#}`, also the level, the themes and the other lines, each after a tab.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.lines.iter().map(|line| self.position.line_notation(line).join(" "));
        write!(f, "{}\t{}", self.position, lines.next().unwrap_or_default())?;
        if f.alternate() {
            write!(f, "\t{}\t{}", self.level.number(), self.themes.join(" "))?;
            lines.try_for_each(|line| write!(f, "\t{line}"))?;
        }
        Ok(())
    }
}
