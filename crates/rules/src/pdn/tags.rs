//! How tags are spelled and named.

use super::spelling::{is_blank, is_line_end};
use super::vocabulary::{fold, word_test};

/// Holds the number of a record's first move, unless that is 1. It is written as the moves' numbers, not as a tag.
pub const FIRST_MOVE_NUMBER: &str = "FirstMoveNumber";

/// The tags that people also type as labels, with their other names, folded.
const LABELS: [(&str, &[&str]); 10] = [
    ("Event", &["tournament", "turnuva", "etkinlik", "organizasyon"]),
    ("Site", &["place", "venue", "yer", "mekan"]),
    ("Date", &["tarih", "oyuntarihi", "mactarihi"]),
    ("Round", &["tur"]),
    ("White", &["beyaz", "beyazlar", "beyazoyuncu", "whiteplayer"]),
    ("Black", &["siyah", "siyahlar", "siyahoyuncu", "blackplayer"]),
    ("Result", &["score", "sonuc", "skor", "netice", "macsonucu", "oyunsonucu"]),
    ("Variant", &[]),
    ("GameType", &["oyunturu"]),
    ("FEN", &[]),
];

/// The other tags of PDN 3.0.
#[rustfmt::skip]
const STANDARD: &[&str] = &[
    "Annotator", "Author", "BlackNA", "BlackRating", "BlackTime", "BlackTitle", "BlackType", "Board", "EventDate",
    "EventSponsor", "PlyCount", "Publication", "PublicationDate", "ResultFormat", "Section", "SetUp", "Stage",
    "Termination", "Time", "TimeControl", "TimeControlBlack", "TimeControlWhite", "UTCDate", "UTCTime", "WhiteNA",
    "WhiteRating", "WhiteTime", "WhiteTitle", "WhiteType",
];

/// The tag that a label stands for.
pub fn label_name(label: &str) -> Option<&'static str> {
    let is_label = word_test(label);
    let named = |(name, others): &&(&str, &[&str])| is_label(name) || others.iter().any(|other| is_label(other));
    LABELS.iter().find(named).map(|&(name, _)| name)
}

/// The name as we write it, if it is one that we know.
pub fn standard_name(name: &str) -> Option<&'static str> {
    let is_name = word_test(name);
    label_name(name).or_else(|| STANDARD.iter().copied().chain([FIRST_MOVE_NUMBER]).find(|known| is_name(known)))
}

/// Whether the writer makes this tag from the record's fields.
pub fn is_reserved(name: &str) -> bool {
    ["gametype", "variant", "fen", "setup", "result", "firstmovenumber"].contains(&fold(name).as_str())
}

pub fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Reads the tag that `text` starts with: its name, its value and the text after it.
pub fn read_tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = read_name(text)?;
    let (value, rest) = match rest.strip_prefix(is_quote) {
        Some(quoted) => read_quoted(quoted, rest.starts_with('"'))?,
        // Moves and time stamps come in square brackets too.
        None if name.contains(|c: char| c.is_ascii_digit()) && !is_player_number(name) => return None,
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

/// Whether the text starts as a tag does, up to its quotation mark.
pub fn opens_quoted_tag(text: &str) -> bool {
    read_name(text).is_some_and(|(_, rest)| rest.starts_with(is_quote))
}

fn read_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let (name, rest) = text.split_at(text.find(|c| !is_name_character(c)).filter(|&length| length > 0)?);
    Some((name, rest.trim_start_matches(|c| is_blank(c) || c == ':' || c == '=')))
}

/// PlayStrategy's `P1` and `P2`.
fn is_player_number(name: &str) -> bool {
    matches!(name, "P1" | "P2")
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
