//! Tags: their spelling, and those that say how to read the moves.

use super::error::{Located, Problem, excerpt};
use super::record::GameResult;
use super::spelling::{is_blank, is_line_end, read_result};
use crate::{Setup, Variant};

/// PDN's number for Turkish draughts. Dameo has none.
pub const TURKISH_GAME_TYPE: &str = "30";

/// A game's tags, with those that steer the reading taken out.
#[derive(Default)]
pub struct Header {
    pub tags: Vec<(String, String)>,
    pub result: Option<GameResult>,
    /// Each of these with its line.
    game_type: Option<(usize, String)>,
    variant: Option<(usize, String)>,
    fen: Option<(usize, String)>,
}

impl Header {
    pub fn add(&mut self, line: usize, name: &str, value: String) {
        let is_stated = !matches!(value.trim(), "" | "?" | "-");
        match fold(name).as_str() {
            "gametype" if is_stated => self.game_type = Some((line, value)),
            "variant" if is_stated && fold(&value) != "fromposition" => self.variant = Some((line, value)),
            "fen" if is_stated => self.fen = Some((line, value)),
            "result" => self.result = read_result(value.trim()).and_then(|(result, _)| result),
            _ if is_reserved(name) => {}
            _ => self.tags.push((name.to_owned(), value)),
        }
    }

    /// The variant that a tag names.
    pub fn variant(&self) -> Result<Option<Variant>, Located> {
        let tags = || [("Variant", &self.variant), ("GameType", &self.game_type)].into_iter();
        let stated = || tags().filter_map(|(name, tag)| Some((name, tag.as_ref()?)));
        match (stated().find_map(|(_, (_, value))| variant_named(value)), stated().next()) {
            (None, Some((name, (line, value)))) => {
                Err((*line, Problem::OtherGame(format!("{name} {}", excerpt(value)))))
            }
            (variant, _) => Ok(variant),
        }
    }

    /// The arrangement in the FEN tag, and the tag's line.
    pub fn setup(&self) -> Result<Option<(usize, Setup)>, Located> {
        let read = |(line, fen): &(usize, String)| match fen.parse() {
            Ok(setup) => Ok((*line, setup)),
            Err(error) => Err((*line, Problem::Fen(error))),
        };
        self.fen.as_ref().map(read).transpose()
    }
}

/// Whether the writer makes this tag from the record's fields.
pub fn is_reserved(name: &str) -> bool {
    ["gametype", "variant", "fen", "setup", "result"].contains(&fold(name).as_str())
}

pub fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Only the letters and digits, in lower case, and the same whether or not a Turkish keyboard typed them.
pub fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        'İ' | 'ı' => 'i',
        'Ü' | 'ü' => 'u',
        c => c.to_ascii_lowercase(),
    };
    text.chars().filter(|c| c.is_alphanumeric()).map(plain).collect()
}

fn variant_named(value: &str) -> Option<Variant> {
    if value.split(',').next().map(str::trim) == Some(TURKISH_GAME_TYPE) {
        return Some(Variant::Turkish);
    }
    match fold(value).as_str() {
        "turkish" | "turkishdraughts" | "turkishcheckers" | "turkishdama" | "turkdamasi" | "dama" => {
            Some(Variant::Turkish)
        }
        "dameo" => Some(Variant::Dameo),
        "dameodiagonal" | "dameodiagonalcaptures" => Some(Variant::DameoDiagonal),
        _ => None,
    }
}

/// Reads the tag that `text` starts with: its name, its value and the text after it.
pub fn read_tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let (name, rest) = text.split_at(text.find(|c| !is_name_character(c)).filter(|&length| length > 0)?);
    let rest = rest.trim_start_matches(is_blank);
    let (value, rest) = match rest.strip_prefix(is_quote) {
        Some(quoted) => read_quoted(quoted, rest.starts_with('"'))?,
        None => {
            let (value, rest) = rest.split_at(rest.find(|c| c == ']' || c == '"' || is_line_end(c))?);
            (
                Some(value.trim_end()).filter(|value| !value.is_empty())?.chars().map(printable).collect(),
                rest.strip_prefix(']')?,
            )
        }
    };
    Some((name, value, rest))
}

/// Word processors curl quotation marks.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '\'' | '‘' | '’')
}

/// A quotation mark closes the value only before the bracket: people do not escape those inside.
fn read_quoted(text: &str, straight: bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        let c = characters.next().filter(|&c| !is_line_end(c))?;
        let rest = characters.as_str();
        if c == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(characters.next());
        } else if (c == '"' || (!straight && is_quote(c)))
            && let Some(rest) = rest.trim_start_matches(is_blank).strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(printable(c));
        }
    }
}

/// A tag's value stays on one line and cannot steer a terminal.
pub fn printable(c: char) -> char {
    if c.is_control() || is_line_end(c) { ' ' } else { c }
}
