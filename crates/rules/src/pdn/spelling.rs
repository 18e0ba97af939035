//! The ways in which people spell a move, a position or a result. Nothing here knows what is legal.

use super::GameResult;
use super::results::Verdict;
use crate::fen::starts_with_fen;
use crate::{Color, ParseSquareError, Square, is_invisible};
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
    !is_line_end(c) && (c.is_whitespace() || c.is_control() || is_invisible(c))
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}')
}

/// Punctuation, emoji and the like.
pub fn is_symbol(c: char) -> bool {
    !c.is_alphanumeric() && !is_blank(c) && !is_line_end(c)
}

pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_line_end).unwrap_or(text.len()))
}

pub fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '×' | '✕' | '✖' | '⨯' | '\u{445}' | '\u{425}')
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

/// Whether the text starts with a move whose squares are on the board.
pub fn starts_with_move(text: &str) -> bool {
    read_leg(text).is_some_and(|(names, _)| names.iter().all(|name| name.parse::<Square>().is_ok()))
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
    let after_sign = at_sign
        .strip_prefix(',')
        .unwrap_or_else(|| at_sign.trim_start_matches(|c| is_dash(c) || is_cross(c) || matches!(c, '>' | '→')));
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

/// Splits off the FEN that `text` starts with, right or wrong. It may have spaces, and be wrapped after a comma.
pub fn read_fen(text: &str) -> Option<(&str, &str)> {
    // `B: b6-b5` is Black's move.
    if !starts_with_fen(text) || starts_with_move(text.split_once(':')?.1.trim_start()) {
        return None;
    }
    let is_part = |c: char| c.is_alphanumeric() || is_dash(c) || c == ',' || c == ':';
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_part);
        let fen = &text[..text.len() - rest.len()];
        let next = rest.trim_start_matches(|c| is_blank(c) || is_line_end(c));
        let is_wrapped = rest[..rest.len() - next.len()].contains(is_line_end);
        let after_figures = split_digits(next).1;
        let is_item = read_square(next.trim_start_matches(['K', 'k']), false).is_some()
            || (after_figures.len() < next.len() && !after_figures.starts_with(['.', ')']))
            || next.strip_prefix(['K', 'k']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let goes_on = match fen.chars().next_back()? {
            _ if next.len() == rest.len() => false,
            ':' => next.starts_with(['W', 'w', 'B', 'b', 'H', 'h', 'F', 'f']) && !is_wrapped,
            ',' => is_item,
            'W' | 'w' | 'B' | 'b' if is_item => !is_wrapped,
            last => !is_wrapped && ((is_dash(last) && is_item) || next.starts_with([':', ','])),
        };
        if !goes_on {
            return Some((fen, rest));
        }
        rest = next;
    }
}

/// Reads the result that `text` starts with, and returns what follows.
pub fn read_result(text: &str) -> Option<(Verdict, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((Verdict::Unfinished, rest));
    }
    let (white, after_white) = read_half_points(text)?;
    let joint = after_white.trim_start_matches(is_blank).strip_prefix(|c| is_dash(c) || c == ':');
    let second = joint.and_then(|rest| read_half_points(rest.trim_start_matches(|c| is_blank(c) || is_dash(c))));
    // One half is enough for a draw.
    let (black, rest) = second.or((white == 1 && !text.starts_with('0')).then_some((1, after_white)))?;
    if rest.starts_with(|c: char| c.is_ascii_digit() || is_dash(c) || is_cross(c)) {
        return None;
    }
    let verdict = match (white, black) {
        (0, 0) => Verdict::BothLost,
        (2 | 4, 0) => Verdict::Score(GameResult::Win(Color::White)),
        (0, 2 | 4) => Verdict::Score(GameResult::Win(Color::Black)),
        (1, 1) | (2, 2) => Verdict::Score(GameResult::Draw),
        _ => return None,
    };
    Some((verdict, rest))
}

fn read_half_points(text: &str) -> Option<(u8, &str)> {
    let halves = ["1/2", "½", "1⁄2", "1∕2", "0.5", "0,5"].map(|half| (half, 1));
    let mut scores = halves.into_iter().chain([("0", 0), ("1", 2), ("2", 4)]);
    scores.find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
}
