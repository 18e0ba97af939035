//! The ways in which people spell a move or a result. Nothing here knows what is legal.

use super::GameResult;
use crate::{Color, ParseSquareError, Square};
use smallvec::SmallVec;

/// A move as written: two squares or more.
#[derive(Debug, Clone)]
pub struct WrittenMove<'a> {
    pub text: &'a str,
    names: SmallVec<[&'a str; 4]>,
}

/// How closely two squares are joined. A looser joint than a move's first one comes between two moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    Tight,
    Comma,
    /// A sign with space before it.
    Spaced,
    /// Space with no sign after it, which joins only a move's first two squares.
    Gap,
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Space within a line, and what takes up none: control characters and stray byte order marks.
pub fn is_blank(c: char) -> bool {
    !is_line_end(c)
        && (c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'))
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '×' | '✕' | '\u{445}' | '\u{425}')
}

/// Splits off the digits that a text starts with.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

impl<'a> WrittenMove<'a> {
    /// Reads the move that `text` starts with, its crown and capture marks included.
    pub fn read(text: &'a str) -> Option<Self> {
        let (mut names, mut rest) = read_leg(text)?;
        // Jump by jump. The opponent's move cannot start where this one ends, so there is no doubt.
        while let Some((leg, after)) = read_leg(rest.trim_start_matches(|c| c == ',' || is_blank(c)))
            && names.last().is_some_and(|end| end.eq_ignore_ascii_case(leg[0]))
        {
            names.extend_from_slice(&leg[1..]);
            rest = after;
        }
        Some(Self { text: &text[..text.len() - rest.len()], names })
    }

    pub fn is_numeric(&self) -> bool {
        self.names[0].starts_with(|c: char| c.is_ascii_digit())
    }

    /// The start square, and those after it.
    pub fn squares(&self) -> Result<(Square, SmallVec<[Square; 8]>), ParseSquareError> {
        let from = self.names[0].parse()?;
        let mut others = self.names[1..].iter().map(|name| name.parse()).collect::<Result<SmallVec<_>, _>>()?;
        others.dedup();
        Ok((from, others))
    }
}

fn read_leg(text: &str) -> Option<(SmallVec<[&str; 4]>, &str)> {
    let text = text.strip_prefix('K').filter(|rest| read_square(rest, false).is_some()).unwrap_or(text);
    let numeric = text.starts_with(|c: char| c.is_ascii_digit());
    let (first, mut rest) = read_square(text, numeric)?;
    let (mut names, mut first_joint) = (SmallVec::from_slice(&[first]), None);
    while let (joint, after_joint) = read_joint(rest)
        && (joint != Joint::Gap || (names.len() == 1 && !numeric))
        && joint <= *first_joint.get_or_insert(joint)
        && let Some((name, after)) = read_square(after_joint, numeric)
    {
        names.push(name);
        rest = after;
    }
    // `1826`, as long as it is no move number.
    if names.len() == 1 && numeric && first.len() >= 4 && first.len() % 2 == 0 && !rest.starts_with(['.', '…']) {
        names = (0..first.len()).step_by(2).map(|i| &first[i..i + 2]).collect();
    }
    (names.len() > 1).then(|| (names, skip_marks(rest)))
}

/// Anything shaped like a square, so that one off the board is refused by name.
fn read_square(text: &str, numeric: bool) -> Option<(&str, &str)> {
    let row = if numeric { text } else { text.strip_prefix(|c: char| c.is_ascii_alphabetic() && !is_cross(c))? };
    let (digits, rest) = split_digits(row);
    (!digits.is_empty()).then(|| text.split_at(text.len() - rest.len()))
}

fn read_joint(text: &str) -> (Joint, &str) {
    let at_sign = text.trim_start_matches(is_blank);
    let after_sign =
        at_sign.strip_prefix(',').unwrap_or_else(|| at_sign.trim_start_matches(|c| is_dash(c) || is_cross(c)));
    let rest = after_sign.trim_start_matches(is_blank);
    let joint = match (at_sign.len() < text.len(), after_sign.len() < at_sign.len(), rest.len() < after_sign.len()) {
        (true, true, _) => Joint::Spaced,
        (true, false, _) | (false, _, true) => Joint::Gap,
        _ if text.starts_with(',') => Joint::Comma,
        _ => Joint::Tight,
    };
    (joint, rest)
}

fn skip_marks(text: &str) -> &str {
    let rest = text.trim_start_matches(|c| is_cross(c) || matches!(c, 'K' | 'k' | 'D' | 'd' | '=' | '+' | '#' | '*'));
    let in_brackets = rest.trim_start_matches(is_blank);
    ["(K)", "(D)", "(k)", "(d)"].iter().find_map(|mark| in_brackets.strip_prefix(mark)).unwrap_or(rest)
}

/// Reads the result that `text` starts with, and returns what follows. `*` and `0-0` give no score.
pub fn read_result(text: &str) -> Option<(Option<GameResult>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    let (white, rest) = read_half_points(text)?;
    let rest = rest.trim_start_matches(is_blank).strip_prefix(|c| is_dash(c) || c == ':')?;
    let (black, rest) = read_half_points(rest.trim_start_matches(|c| is_blank(c) || is_dash(c)))?;
    if rest.starts_with(|c: char| c.is_ascii_digit() || is_dash(c) || is_cross(c)) {
        return None;
    }
    let result = match (white, black) {
        (0, 0) => None,
        (2 | 4, 0) => Some(GameResult::Win(Color::White)),
        (0, 2 | 4) => Some(GameResult::Win(Color::Black)),
        (1, 1) | (2, 2) => Some(GameResult::Draw),
        _ => return None,
    };
    Some((result, rest))
}

fn read_half_points(text: &str) -> Option<(u8, &str)> {
    let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("0", 0), ("1", 2), ("2", 4)];
    scores.into_iter().find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
}
