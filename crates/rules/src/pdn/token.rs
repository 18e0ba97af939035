//! Reads one token.

use super::dates::read_stamp;
use super::error::{Problem, excerpt};
use super::mentions::holds_game_text;
use super::record::{GLYPHS, GameResult};
use super::results::Verdict;
use super::spelling::{
    WrittenMove, is_blank, is_dash, is_line_end, is_symbol, read_fen, read_result, split_digits, split_line,
    starts_with_move,
};
use super::tags::{opens_quoted_tag, read_tag};
use super::vocabulary::read_phrase;
use super::words::{read_name, read_words};
use crate::Color;

/// How far, in bytes, to look for the end of a piece of markup, or for the moves after a time.
const NEARBY: usize = 120;

/// The signs that judge a position, with their numeric annotation glyphs.
const JUDGEMENTS: [(&[&str], u8); 8] = [
    (&["="], 10),
    (&["∞"], 13),
    (&["⩲", "+=", "+/="], 14),
    (&["⩱", "=+", "=/+"], 15),
    (&["±", "+/-"], 16),
    (&["∓", "-/+"], 17),
    (&["+-"], 18),
    (&["-+"], 19),
];

#[derive(Debug, Clone)]
pub enum Token<'a> {
    Tag(&'a str, String),
    /// A tag as people type it: `White: Ali`.
    Label(&'a str, &'a str),
    /// A FEN outside a tag.
    Setup(&'a str),
    Comment(&'a str),
    /// What follows `;`, `%` or `//`.
    LineComment(&'a str),
    /// Plain words after a move.
    Remark(&'a str),
    /// A title, or other text that is no part of a game.
    Prose,
    /// With the number of dots after it.
    Number(u32, usize),
    /// The side that is said to make the next move.
    Side(Color),
    Move(WrittenMove<'a>),
    /// A null move, or only a dash.
    Pass,
    Nag(u8),
    Open,
    Close,
    Result(Verdict),
    /// The name of whoever sent or played what follows.
    Speaker,
    /// Punctuation, markup or a time stamp.
    Filler,
    /// A word that is none of the above.
    Word(&'a str),
    Broken(Problem),
}

/// What came before a token.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    pub previous: char,
    /// Nothing that is played has come yet on this line.
    pub starts_line: bool,
    pub follows_number: bool,
    /// Whether this game's last move had numbers for squares. `None` before its first move.
    pub numeric: Option<bool>,
    pub line_has_speaker: bool,
    /// Whether this game's first move had one.
    game_has_speakers: bool,
}

impl Context {
    pub const START: Self = Self {
        previous: '\n',
        starts_line: true,
        follows_number: false,
        numeric: None,
        line_has_speaker: false,
        game_has_speakers: false,
    };

    /// In a game whose moves have no speakers, `Threat: e3-e4` is a remark.
    pub fn expects_speaker(&self) -> bool {
        self.numeric.is_none() || self.game_has_speakers
    }

    pub fn start_line(&mut self) {
        (self.starts_line, self.follows_number, self.line_has_speaker) = (true, false, false);
    }

    pub fn pass(&mut self, token: &Token) {
        match token {
            Token::Filler | Token::Prose | Token::Label(..) | Token::Side(_) => return,
            Token::Speaker => {
                self.line_has_speaker = true;
                return;
            }
            Token::Move(written) => {
                self.game_has_speakers =
                    if self.numeric.is_none() { self.line_has_speaker } else { self.game_has_speakers };
                self.numeric = Some(written.is_numeric());
            }
            Token::Tag(..) | Token::Result(_) => self.numeric = None,
            _ => {}
        }
        self.follows_number = matches!(token, Token::Number(..));
        self.starts_line &= self.follows_number;
    }
}

pub type Read<'a> = (Token<'a>, &'a str);

/// The token that `text` starts with, and the text after it.
pub fn read_token(text: &str, context: Context) -> Option<Read<'_>> {
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    let token = match first {
        ':' | ';' if is_smiley(after_first, context) => {
            Some((Token::Filler, after_first.trim_start_matches(['-', '(', ')'])))
        }
        '{' => Some(read_comment(after_first)),
        ';' => Some(read_semicolon(after_first, context)),
        '%' => Some(line_comment(after_first)),
        '/' if after_first.starts_with('/') => Some(line_comment(&after_first[1..])),
        '[' => Some(read_brackets(text)),
        '(' => Some(read_parenthesis(after_first).unwrap_or((Token::Open, after_first))),
        ')' => Some((Token::Close, after_first)),
        '<' | '&' => Some(read_html(first, after_first)),
        '!' | '?' => read_glyph(text),
        '*' => Some(read_star(after_first, context)),
        '$' => {
            Some(split_digits(after_first)).and_then(|(digits, rest)| Some((Token::Nag(digits.parse().ok()?), rest)))
        }
        // A move between tildes is struck out, and a stray bracket has lost its partner.
        '~' | '}' | ']' => None,
        _ if is_sign(first) => Some(read_signs(text, context)),
        _ if is_symbol(first) => Some((Token::Filler, after_first)),
        _ if first.is_numeric() => read_figures(text, context),
        _ => read_fen(text).map(|(fen, rest)| (Token::Setup(fen), rest)).or_else(|| read_move(text)),
    };
    token.or_else(|| read_name(text, context)).or_else(|| Some(read_words(text)))
}

pub fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(NEARBY)]
}

/// Given the text after its eyes.
fn is_smiley(text: &str, context: Context) -> bool {
    let mouth = text.strip_prefix('-').unwrap_or(text);
    let rest = mouth.trim_start_matches(['(', ')']);
    is_blank(context.previous) && rest.len() < mouth.len() && !rest.starts_with(char::is_alphanumeric)
}

fn read_move(text: &str) -> Option<Read<'_>> {
    WrittenMove::read(text).map(|mv| (&text[mv.text.len()..], mv)).map(|(rest, mv)| (Token::Move(mv), rest))
}

fn read_figures(text: &str, context: Context) -> Option<Read<'_>> {
    let is_time = || match context.numeric {
        _ if context.follows_number => false,
        Some(numeric) => !numeric,
        None => nearby(text).split(|c| is_blank(c) || is_line_end(c)).any(starts_with_lettered_move),
    };
    if let Some(stamp) = read_stamp(text).filter(|stamp| !stamp.may_be_move || is_time()) {
        return Some((Token::Filler, stamp.rest));
    }
    let result = read_result(text).map(|(verdict, rest)| (Token::Result(verdict), rest));
    result.or_else(|| read_row_number(text, context)).or_else(|| read_move(text)).or_else(|| read_number(text))
}

fn starts_with_lettered_move(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && starts_with_move(text)
}

/// The first cell of a table's row, which may have no moves yet.
fn read_row_number(text: &str, context: Context) -> Option<Read<'_>> {
    let (digits, rest) = split_digits(text);
    let is_square_list = rest.strip_prefix(',').map(split_digits).is_some_and(|(square, after)| {
        !square.is_empty() && !after.starts_with(|c| is_dash(c) || matches!(c, 'x' | 'X' | ':'))
    });
    let ends_cell = rest.starts_with([';', ',', '\t', '"']) || rest.trim_start_matches(' ').starts_with('|');
    let is_row = context.starts_line && !context.follows_number && digits.len() <= 3 && ends_cell && !is_square_list;
    is_row.then_some((Token::Number(digits.parse().ok()?, 1), rest))
}

pub fn read_number(text: &str) -> Option<Read<'_>> {
    let (digits, after_digits) = split_digits(text);
    let number = digits.parse().ok()?;
    let bracket = after_digits.strip_prefix(|c| c == '.' || is_dash(c)).unwrap_or(after_digits).strip_prefix(')');
    if let Some(rest) = bracket.or_else(|| after_digits.strip_prefix(':')) {
        return Some((Token::Number(number, 1), rest));
    }
    let rest = after_digits.trim_start_matches(['.', '…']);
    // Counted in bytes, which makes an ellipsis three dots.
    let dots = after_digits.len() - rest.len();
    (dots > 0 || !rest.starts_with(char::is_alphanumeric)).then_some((Token::Number(number, dots), rest))
}

/// A comment that lacks its brace ends at the next game's tags, so that it costs only its own game.
fn read_comment(text: &str) -> Read<'_> {
    let mut next_game = None;
    let mut at_line_start = false;
    for (index, c) in text.char_indices() {
        match c {
            '}' => return (Token::Comment(&text[..index]), &text[index + 1..]),
            '{' if next_game.is_some() => break,
            '[' if at_line_start && next_game.is_none() && read_tag(&text[index..]).is_some() => {
                next_game = Some(index)
            }
            _ => {}
        }
        at_line_start = is_line_end(c) || (at_line_start && is_blank(c));
    }
    (Token::Broken(Problem::UnclosedComment), &text[next_game.unwrap_or(text.len())..])
}

fn line_comment(text: &str) -> Read<'_> {
    let (comment, rest) = split_line(text);
    (Token::LineComment(comment), rest)
}

/// PDN starts a comment with a semicolon, but people and spreadsheets put one between moves. What follows decides.
fn read_semicolon(text: &str, context: Context) -> Read<'_> {
    if is_line_end(context.previous) && text.starts_with(is_blank) {
        return line_comment(text);
    }
    if context.starts_line && read_name(text, context).is_some() {
        return (Token::Filler, text);
    }
    let mut cell = &text[..text.find(|c| c == ';' || c == '{' || is_line_end(c)).unwrap_or(text.len())];
    while let Some((token, rest)) = read_token(cell.trim_start_matches(is_blank), context) {
        match token {
            Token::Remark(words) if read_phrase(words).is_some() => {}
            Token::Number(_, 0) if rest.is_empty() && text.starts_with(is_blank) => return line_comment(text),
            Token::Remark(_) | Token::Word(_) | Token::Tag(..) | Token::Setup(_) | Token::Broken(_) => {
                return line_comment(text);
            }
            _ => {}
        }
        cell = rest;
    }
    (Token::Filler, text)
}

fn read_brackets(text: &str) -> Read<'_> {
    if let Some((fen, rest)) = read_fen(&text[1..]).and_then(|(fen, rest)| Some((fen, rest.strip_prefix(']')?))) {
        return (Token::Setup(fen), rest);
    }
    if let Some((name, value, rest)) = read_tag(text) {
        return (Token::Tag(name, value), rest);
    }
    let end = text.find(|c| c == ']' || c == '"' || is_line_end(c)).filter(|&end| text[end..].starts_with(']'));
    let Some((whole, rest)) = end.filter(|_| !opens_quoted_tag(text)).map(|end| text.split_at(end + 1)) else {
        let (line, rest) = split_line(text);
        return (Token::Broken(Problem::BadTag(excerpt(line))), rest);
    };
    let inside = whole[1..whole.len() - 1].trim();
    let is_markup =
        ["b", "i", "u", "code", "quote"].iter().any(|name| inside.trim_matches('/').eq_ignore_ascii_case(name));
    let token = match read_result(inside) {
        _ if inside.starts_with('%') => Token::Comment(whole),
        Some((verdict, "")) => Token::Result(verdict),
        _ if is_markup || (read_stamp(inside).is_some() && !holds_game_text(inside)) => Token::Filler,
        _ => Token::Word(whole),
    };
    (token, rest)
}

/// What is in round brackets and is no variation, given the text after the first: `(?)`, `(12)`, `(1-0)` or words.
fn read_parenthesis(text: &str) -> Option<Read<'_>> {
    let end = nearby(text).find(|c| matches!(c, '(' | ')' | '{') || is_line_end(c))?;
    let (inside, rest) = (&text[..end], text[end..].strip_prefix(')')?);
    let token = match (read_glyph(inside), read_result(inside)) {
        (Some((glyph, "")), _) => glyph,
        (_, Some((verdict, ""))) => Token::Result(verdict),
        _ if inside.contains(char::is_alphabetic) && !inside.contains(char::is_numeric) => Token::Remark(inside),
        _ => Token::Number(inside.parse().ok().filter(|_| inside.len() <= 3)?, 0),
    };
    Some((token, rest))
}

/// `<b>`, `&nbsp;`, or the `<name>` of a speaker.
fn read_html(first: char, text: &str) -> Read<'_> {
    let last = if first == '<' { '>' } else { ';' };
    let end = nearby(text).find(|c| c == last || c == first || is_line_end(c) || (first == '&' && !c.is_alphabetic()));
    match end.map(|end| text.split_at(end)).and_then(|(inside, rest)| Some((inside, rest.strip_prefix(last)?))) {
        Some((struck_out @ ("s" | "del" | "strike"), rest)) => (Token::Word(struck_out), rest),
        Some((inside, rest)) if !holds_game_text(inside) => (Token::Filler, rest),
        _ => (Token::Filler, text),
    }
}

fn read_glyph(text: &str) -> Option<Read<'_>> {
    let rest = text.trim_start_matches(['!', '?']);
    let written = &text[..(text.len() - rest.len()).min(2)];
    (1..).zip(GLYPHS).find(|(_, glyph)| *glyph == written).map(|(nag, _)| (Token::Nag(nag), rest))
}

/// A star ends a game only if it stands alone. Otherwise it makes text bold, or is the bullet of a list.
fn read_star(text: &str, context: Context) -> Read<'_> {
    let is_apart = |c: char| is_blank(c) || is_line_end(c) || "{}()[]".contains(c);
    let is_bullet = context.starts_line && text.trim_start_matches(is_blank).starts_with(char::is_alphanumeric);
    if is_apart(context.previous) && text.chars().next().is_none_or(is_apart) && !is_bullet {
        (Token::Result(Verdict::Unfinished), text)
    } else {
        (Token::Filler, text.trim_start_matches('*'))
    }
}

fn is_sign(c: char) -> bool {
    is_dash(c) || "+/=±∓⩲⩱∞".contains(c)
}

fn read_signs(text: &str, context: Context) -> Read<'_> {
    for (forfeit, winner) in [("+:-", Color::White), ("-:+", Color::Black)] {
        if let Some(rest) = text.strip_prefix(forfeit) {
            return (Token::Result(Verdict::Score(GameResult::Win(winner))), rest);
        }
    }
    let rest = text.trim_start_matches(is_sign);
    let signs: String =
        text[..text.len() - rest.len()].chars().take(4).map(|c| if is_dash(c) { '-' } else { c }).collect();
    let token = match JUDGEMENTS.iter().find(|(spellings, _)| spellings.contains(&signs.as_str())) {
        _ if rest.starts_with(char::is_alphanumeric) => Token::Filler,
        Some(&(_, nag)) => Token::Nag(nag),
        None if signs == "--" && context.previous != '|' => Token::Pass,
        None => Token::Filler,
    };
    (token, rest)
}
