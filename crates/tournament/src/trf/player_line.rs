//! Reads one `001` line, by its fixed columns.

use std::ops::RangeInclusive;

use super::{Cause, decimal, number};
use crate::colors::Color;
use crate::{Bye, MAX_ROUNDS, Player, PlayerId};

/// Columns count from 1, as in FIDE's description.
const NAME: RangeInclusive<usize> = 15..=47;
const DECIMAL_POINT: usize = 83;
const FIRST_ROUND: usize = 92;
const ROUND_WIDTH: usize = 10;

pub struct PlayerLine {
    pub line: usize,
    pub player: Player,
    pub points: Option<f64>,
    pub cells: Vec<Cell>,
}

/// What a line says of one round.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Blank,
    /// The result is one of `1=0+-`, or a space if there is none yet.
    Game {
        opponent: PlayerId,
        color: Option<Color>,
        result: char,
    },
    AllocatedBye,
    Absent(Bye),
}

impl PlayerLine {
    pub fn parse(line: usize, text: &str) -> Result<Self, Cause> {
        if text.contains('\t') {
            return Err(Cause::Tab);
        }
        let columns = Columns::new(text);
        let id = columns.field("starting number", 5..=8, |text| number(text).filter(|&id| id > 0))?;
        let mut player = Player::new(PlayerId(id.ok_or(Cause::NoNumber)?), columns.text(NAME));
        player.rating = columns.field("rating", 49..=52, number)?.filter(|&rating| rating > 0);
        let points = columns.field("score", 81..=84, decimal)?;
        // The rank is of no use, but a wrong one shows that the columns have slipped.
        columns.field("rank", 86..=89, number)?;

        let starts = (FIRST_ROUND - 1..=columns.0.len()).step_by(ROUND_WIDTH);
        if starts.clone().count() > MAX_ROUNDS {
            return Err(Cause::TooManyRounds);
        }
        let cells = (1..).zip(starts).map(|(round, start)| columns.cell(round, start + 1));
        Ok(Self { line, player, points, cells: cells.collect::<Result<_, _>>()? })
    }

    pub fn cell(&self, round: usize) -> Cell {
        self.cells.get(round - 1).copied().unwrap_or(Cell::Blank)
    }
}

struct Columns(Vec<char>);

impl Columns {
    /// A column is a character. Some programs count bytes of UTF-8, which leaves a name such as Çağrı short of padding.
    fn new(text: &str) -> Self {
        let mut chars: Vec<char> = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        if let Some((head, tail)) = text.split_at_checked(*NAME.end())
            && tail.is_ascii()
            && matches!(text.as_bytes().get(DECIMAL_POINT - 1), Some(b'.' | b','))
        {
            let end = head.chars().count();
            chars.splice(end..end, std::iter::repeat_n(' ', NAME.end() - end));
        }
        Self(chars)
    }

    fn at(&self, column: usize) -> char {
        self.0.get(column - 1).copied().unwrap_or(' ')
    }

    fn text(&self, columns: RangeInclusive<usize>) -> String {
        columns.map(|column| self.at(column)).collect::<String>().trim().to_owned()
    }

    /// `None` if the field is blank. The column on each side of it must be.
    fn field<T>(
        &self,
        what: &str,
        columns: RangeInclusive<usize>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Cause> {
        let (first, last) = columns.into_inner();
        let text = self.text(first - 1..=last + 1);
        let is_in_place = self.at(first - 1) == ' ' && self.at(last + 1) == ' ';
        match parse(&text).filter(|_| is_in_place) {
            None if !text.is_empty() => Err(Cause::Columns { first, last, what: what.into(), found: text }),
            value => Ok(value),
        }
    }

    fn cell(&self, round: usize, first: usize) -> Result<Cell, Cause> {
        let opponent = self.field(&format!("opponent of round {round}"), first..=first + 3, number)?;
        let (color, result) = (self.at(first + 5).to_ascii_lowercase(), self.at(first + 7).to_ascii_uppercase());
        let refusal = |problem| Err(Cause::Cell { round, found: self.text(first..=first + 8), problem });
        if self.at(first + 6) != ' ' || self.at(first + 8) != ' ' {
            return refusal("is out of its columns");
        }
        let is_blank = opponent.is_none() && color == ' ' && result == ' ';
        let color = match color {
            'w' => Some(Color::White),
            'b' => Some(Color::Black),
            '-' | ' ' => None,
            _ => return refusal("has a colour that is not w, b or -"),
        };
        let Some(opponent) = opponent.filter(|&id| id > 0).map(PlayerId) else {
            return Ok(match result {
                _ if is_blank => Cell::Blank,
                '1' | '=' | '0' if color.is_some() => return refusal("is a game with no opponent"),
                // Before 2016 the format had no letters for byes.
                'U' | '+' | '1' => Cell::AllocatedBye,
                'F' => Cell::Absent(Bye::Full),
                'H' | '=' => Cell::Absent(Bye::Half),
                'Z' | '-' | '0' | ' ' => Cell::Absent(Bye::Zero),
                _ => return refusal("has no opponent, so its result must be U, F, H or Z"),
            });
        };
        let result = match result {
            // The letters are for games that are not rated.
            '1' | 'W' => '1',
            '=' | 'D' | '½' => '=',
            '0' | 'L' => '0',
            '+' | '-' | ' ' => result,
            _ => return refusal("has an opponent, so its result must be 1, =, 0, +, -, W, D or L"),
        };
        if color.is_none() && !matches!(result, '+' | '-') {
            return refusal("is a game with no colour");
        }
        Ok(Cell::Game { opponent, color, result })
    }
}
