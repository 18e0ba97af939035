//! FEN: `W:Wa2,Kb1:Ba7`.

use crate::{Color, ParseSquareError, Piece, Position, PositionError, Role, Setup, Square, Variant, is_invisible};
use std::fmt;
use std::str::FromStr;

/// Why a text is not a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum FenError {
    #[error("a FEN starts with the side to move, W or B, and a colon, as in W:Wa2,Kb1:Ba7")]
    NoSideToMove,
    #[error("the FEN has no list of {0}'s pieces")]
    MissingSide(Color),
    #[error("the FEN has two lists of {0}'s pieces")]
    RepeatedSide(Color),
    #[error("the FEN's part {0:?} starts with neither W nor B")]
    UnknownPart(String),
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    #[error("the range from {0} to {1} runs backwards")]
    BackwardRange(Square, Square),
    #[error("the square {0} is used twice")]
    SquareUsedTwice(Square),
    #[error(transparent)]
    Impossible(#[from] PositionError),
}

impl Position {
    /// Reads and validates a FEN.
    ///
    /// It accepts either side first, either letter case, spaces, a final dot, numeric squares, ranges and
    /// PlayStrategy's `:H0:F1` tail. The FEN may be in a tag, in quotes or after a label.
    ///
    /// ```
    /// use dama_rules::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::Turkish, "W: B41-56 : W9-24.")?;
    /// assert_eq!(position, Position::start(Variant::Turkish));
    ///
    /// let error = Position::from_fen(Variant::Dameo, "W:Wa2:Ba2").unwrap_err();
    /// assert_eq!(error.to_string(), "the square a2 is used twice");
    /// # Ok::<(), dama_rules::FenError>(())
    /// ```
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Ok(Self::from_setup(variant, fen.parse()?)?)
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let is_visible = |c: &char| !c.is_whitespace() && !is_invisible(*c);
        let compact: String = unwrap(fen)?.chars().filter(is_visible).map(plain_dash).collect();
        let mut parts = compact.trim_end_matches('.').split(':');
        let Some((turn, "")) = parts.next().and_then(split_color) else { return Err(FenError::NoSideToMove) };
        let (mut setup, mut listed) = (Self::empty(turn), Vec::new());
        for part in parts.filter(|part| !part.is_empty() && !is_move_counter(part)) {
            let (color, list) = split_color(part).ok_or_else(|| unknown_part(part))?;
            if listed.contains(&color) {
                return Err(FenError::RepeatedSide(color));
            }
            listed.push(color);
            list.split(',').filter(|item| !item.is_empty()).try_for_each(|item| place(&mut setup, color, item))?;
        }
        let missing = Color::ALL.into_iter().find(|color| !listed.contains(color));
        missing.map_or(Ok(setup), |color| Err(FenError::MissingSide(color)))
    }
}

/// Whether a text starts as a FEN does: a side, a colon, and a side that is not the start of a word.
pub(crate) fn starts_with_fen(text: &str) -> bool {
    let after_turn = split_color(text).and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    match after_turn.and_then(|rest| split_color(rest.trim_start())).map(|(_, list)| list.as_bytes()) {
        Some([b'K' | b'k', first, second, ..] | [first, second, ..]) => {
            ![first, second].iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        }
        list => list.is_some(),
    }
}

/// The FEN itself, without a label, quotes or a tag around it. Moves around it are refused, not dropped.
///
/// The app's first screen loads this, so it avoids slicing and Unicode classes, which bring their tables with them.
fn unwrap(text: &str) -> Result<&str, FenError> {
    let mut characters = text.chars();
    let mut before = [' '; 3];
    while before[2].is_ascii_alphanumeric() || !starts_with_fen(characters.as_str()) {
        let Some(c) = characters.next() else { return Ok(text) };
        before = [before[1], before[2], c];
        if matches!(before, ['a'..='h', '1'..='8', '-' | 'x' | ',' | ':']) {
            return Ok(text);
        }
    }
    let whole = characters.as_str();
    let mut length = None;
    while let (rest, Some(c)) = (characters.as_str(), characters.next()) {
        if matches!(c, '"' | '\'' | '‘'..='„' | '«' | '»' | '`' | '*' | '_' | '[' | ']' | '(' | ')' | '/' | ';') {
            length.get_or_insert(whole.len() - rest.len());
        } else if length.is_some() && !matches!(c, '\0'..=' ' | '\u{a0}' | '.' | ',') {
            return Err(unknown_part(rest));
        }
    }
    Ok(length.and_then(|length| whole.get(..length)).unwrap_or(whole))
}

#[cold]
fn unknown_part(text: &str) -> FenError {
    FenError::UnknownPart(text.chars().take(20).collect())
}

/// Word processors turn the hyphen of a range into a dash.
fn plain_dash(c: char) -> char {
    if matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}') { '-' } else { c }
}

fn split_color(part: &str) -> Option<(Color, &str)> {
    let white = part.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest));
    white.or_else(|| part.strip_prefix(['B', 'b']).map(|rest| (Color::Black, rest)))
}

fn is_move_counter(part: &str) -> bool {
    part.strip_prefix(['H', 'h', 'F', 'f']).is_some_and(|n| !n.is_empty() && n.bytes().all(|b| b.is_ascii_digit()))
}

fn place(setup: &mut Setup, color: Color, item: &str) -> Result<(), FenError> {
    let (role, range) = item.strip_prefix(['K', 'k']).map_or((Role::Man, item), |rest| (Role::King, rest));
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let is_lettered = first.as_bytes().first().is_some_and(u8::is_ascii_alphabetic);
    let (first, last): (Square, Square) = (first.parse()?, last.parse()?);
    if first > last {
        return Err(FenError::BackwardRange(first, last));
    }
    // Numbers count along the rows. Letters name part of a file or a row, or whole rows: `a2-c4` could mean anything.
    let along_file = is_lettered && first.file() == last.file();
    if is_lettered && !along_file && first.row() != last.row() && (first.file(), last.file()) != (0, 7) {
        return Err(ParseSquareError(range.to_owned()).into());
    }
    for square in (first.index()..=last.index()).step_by(if along_file { 8 } else { 1 }).map(Square) {
        if setup.piece_at(square).is_some() {
            return Err(FenError::SquareUsedTwice(square));
        }
        setup.set(square, Some(Piece { color, role }));
    }
    Ok(())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color| if color == Color::White { 'W' } else { 'B' };
        write!(f, "{}", letter(self.turn))?;
        for color in Color::ALL {
            write!(f, ":{}", letter(color))?;
            for (i, square) in Square::all().filter(|&square| self.pieces(color).contains(square)).enumerate() {
                let king = self.piece_at(square).is_some_and(|piece| piece.role == Role::King);
                write!(f, "{}{}{square}", if i == 0 { "" } else { "," }, if king { "K" } else { "" })?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}
