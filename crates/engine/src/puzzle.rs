//! Puzzles mined from self-play, and the file that holds them. `docs/mining.md` describes both.

use crate::{Level, Rating};
use dama_rules::{Move, Position, Variant};
use std::fmt;

const HEADER: &str = "# Dama puzzles, version 1";
/// Version 2 has a rating in place of the level.
const RATED_HEADER: &str = "# Dama puzzles, version 2";

/// A position with one winning move or, with the theme `defence`, one move that holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The solution, then the lines that differ from it by another winning move. Each ends with the solver's
    /// move.
    pub lines: Vec<Vec<Move>>,
    /// The lowest level that solves it.
    pub level: Level,
    /// Such as `sacrifice`.
    pub themes: Vec<String>,
}

/// A puzzle and its place on the scale of strength.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RatedPuzzle {
    puzzle: Puzzle,
    rating: Rating,
}

/// The number of the first line of a puzzle file that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {0} does not belong in a puzzle file of this variant")]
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

    /// Reads what [`Self::write_file`] wrote, or a file of rated puzzles such as the built-in ones.
    pub fn read_file(variant: Variant, text: &str) -> Result<Vec<Self>, PuzzleFileError> {
        Ok(RatedPuzzle::read_file(variant, text)?.into_iter().map(|rated| rated.puzzle).collect())
    }

    /// A header, then a puzzle a line.
    pub fn write_file(puzzles: &[Self]) -> String {
        puzzles.iter().fold(format!("{HEADER}\n"), |text, puzzle| text + &format!("{puzzle:#}\n"))
    }

    /// The columns of a row after the solution.
    fn details(&self, grade: u16) -> String {
        let others = self.lines.iter().skip(1).map(|line| format!("\t{}", self.position.line_notation(line).join(" ")));
        format!("\t{grade}\t{}{}", self.themes.join(" "), others.collect::<String>())
    }
}

/// The FEN, a tab and the solution. With `{:#}`, also the level, the themes and the other lines, each after a tab.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution = self.lines.first().map(|line| self.position.line_notation(line).join(" "));
        write!(f, "{}\t{}", self.position, solution.unwrap_or_default())?;
        if f.alternate() { f.write_str(&self.details(self.level.number().into())) } else { Ok(()) }
    }
}

impl RatedPuzzle {
    /// The puzzle's level becomes the lowest that has this rating.
    pub fn new(puzzle: Puzzle, rating: Rating) -> Self {
        let level = (1..).map_while(Level::new).find(|level| level.rating() >= rating).unwrap_or(Level::MAX);
        Self { puzzle: Puzzle { level, ..puzzle }, rating }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// A puzzle of version 1 has its level's rating.
    pub fn read_file(variant: Variant, text: &str) -> Result<Vec<Self>, PuzzleFileError> {
        let mut rows = text.lines();
        let read_rating = match rows.next() {
            Some(HEADER) => |text: &str| Some(Level::new(text.parse().ok()?)?.rating()),
            Some(RATED_HEADER) => |text: &str| Rating::new(text.parse().ok()?),
            _ => return Err(PuzzleFileError(1)),
        };
        let read = |(row, number)| Self::read(variant, row, read_rating).ok_or(PuzzleFileError(number));
        rows.zip(2..).map(read).collect()
    }

    pub fn write_file(puzzles: &[Self]) -> String {
        let row = |Self { puzzle, rating }: &Self| format!("{puzzle}{}\n", puzzle.details(rating.points()));
        format!("{RATED_HEADER}\n{}", puzzles.iter().map(row).collect::<String>())
    }

    fn read(variant: Variant, row: &str, read_rating: fn(&str) -> Option<Rating>) -> Option<Self> {
        let [fen, solution, grade, themes, others @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else { return None };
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
        let lines = [solution].into_iter().chain(others).map(read_line).collect::<Option<_>>()?;
        let themes = themes.split_whitespace().map(str::to_owned).collect();
        Some(Self::new(Puzzle { position, lines, level: Level::MAX, themes }, read_rating(grade)?))
    }
}
