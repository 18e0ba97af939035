//! Cuts text into tokens, and tells titles and other prose from games.

use super::error::{Problem, excerpt};
use super::header::read_tag;
use super::record::{GLYPHS, GameResult};
use super::spelling::{WrittenMove, is_blank, is_dash, is_line_end, read_result, split_digits};

/// A line of more tokens than this is not prose. The bound keeps looking ahead linear.
const LONGEST_PROSE: usize = 200;

#[derive(Debug, Clone)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// With the number of dots after it.
    Number(u32, usize),
    Move(WrittenMove<'a>),
    Nag(u8),
    Open,
    Close,
    Result(Option<GameResult>),
    /// A word that is none of the above.
    Word(&'a str),
    Broken(Problem),
}

/// A place in a text.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub line: usize,
    at_line_start: bool,
}

impl Cursor {
    pub const START: Self = Self { offset: 0, line: 1, at_line_start: true };
}

pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub line: usize,
    pub starts_line: bool,
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    pub cursor: Cursor,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    /// The next token of a game. Lines of prose among the moves are passed over.
    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            let lexeme = self.next_of_any_kind()?;
            let is_plain_word = |word: &str| !word.contains(|c: char| c.is_ascii_digit());
            match lexeme.token {
                Token::Word(word) if lexeme.starts_line && is_plain_word(word) && self.line_is_prose() => {
                    self.skip_line();
                }
                _ => return Some(lexeme),
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, cursor: Cursor) -> Self {
        Self { text, cursor }
    }

    /// The same place, in a text that ends at `end`.
    pub fn up_to(self, end: Cursor) -> Self {
        Self { text: &self.text[..end.offset], ..self }
    }

    /// The word that the next line starts with, even if that line is prose.
    pub fn next_word(mut self) -> Option<(usize, &'a str)> {
        let lexeme = self.next_of_any_kind()?;
        if let Token::Word(word) = lexeme.token { Some((lexeme.line, word)) } else { None }
    }

    /// Before a game, a line needs less to count as prose than among its moves.
    pub fn skip_titles(&mut self) {
        loop {
            self.skip_space();
            if self.rest().is_empty() || !self.line_is_title() {
                return;
            }
            self.skip_line();
        }
    }

    fn line_is_title(self) -> bool {
        let (mut numbered, mut opens_with_word, mut moves) = (false, None, 0);
        let mut has_words = false;
        for (index, token) in self.rest_of_line().enumerate() {
            match token {
                _ if index == LONGEST_PROSE => return false,
                Token::Tag(..) | Token::Comment(_) | Token::Broken(_) if opens_with_word != Some(true) => return false,
                Token::Tag(..) => return false,
                Token::Number(_, dots) if opens_with_word.is_none() => numbered |= dots > 0,
                Token::Word(word) => {
                    has_words = true;
                    opens_with_word.get_or_insert(!numbered && !word.contains(|c: char| c.is_ascii_digit()));
                }
                // Years, dates and scores look like numeric moves.
                Token::Move(written) if written.is_numeric() && !numbered => {
                    if written.squares().is_ok() && !has_words {
                        opens_with_word = Some(false);
                        moves += 1;
                    }
                    if moves > 1 {
                        return false;
                    }
                }
                // A title may name one move, but not as its first word.
                Token::Move(_) if opens_with_word != Some(true) || moves > 0 => return false,
                Token::Move(_) => moves += 1,
                _ => {}
            }
        }
        has_words || moves == 0
    }

    fn line_is_prose(self) -> bool {
        self.rest_of_line().enumerate().all(|(index, token)| {
            let is_game_text = match token {
                Token::Move(written) => written.squares().is_ok(),
                token => matches!(token, Token::Tag(..) | Token::Comment(_) | Token::Broken(_)),
            };
            index < LONGEST_PROSE && !is_game_text
        })
    }

    fn rest_of_line(mut self) -> impl Iterator<Item = Token<'a>> {
        let line = self.cursor.line;
        std::iter::from_fn(move || {
            self.skip_space();
            (self.cursor.line == line).then(|| self.next_of_any_kind())?.map(|lexeme| lexeme.token)
        })
    }

    fn next_of_any_kind(&mut self) -> Option<Lexeme<'a>> {
        self.skip_space();
        let Cursor { line, at_line_start, .. } = self.cursor;
        let (token, rest) = read_token(self.rest())?;
        self.advance_to(rest);
        self.cursor.at_line_start = false;
        Some(Lexeme { token, line, starts_line: at_line_start })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.cursor.offset..]
    }

    /// Also passes over punctuation between moves, and `%` lines, which are for other programs.
    fn skip_space(&mut self) {
        let is_space = |c| is_blank(c) || is_line_end(c) || is_dash(c) || matches!(c, ',' | '.' | '…');
        self.advance_to(self.rest().trim_start_matches(is_space));
        while self.cursor.at_line_start && self.rest().starts_with('%') {
            self.advance_to(split_line(self.rest()).1.trim_start_matches(is_space));
        }
    }

    fn skip_line(&mut self) {
        self.advance_to(split_line(self.rest()).1);
    }

    fn advance_to(&mut self, rest: &str) {
        let end = self.text.len() - rest.len();
        let mut previous = ' ';
        for c in self.text[self.cursor.offset..end].chars() {
            if is_line_end(c) && (previous, c) != ('\r', '\n') {
                self.cursor.line += 1;
                self.cursor.at_line_start = true;
            }
            previous = c;
        }
        self.cursor.offset = end;
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_line_end).unwrap_or(text.len()))
}

/// The token that `text` starts with, and the text after it.
fn read_token(text: &str) -> Option<(Token<'_>, &str)> {
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    let token = match first {
        '{' => Some(read_comment(after_first)),
        ';' => Some(split_line(after_first)).map(|(comment, rest)| (Token::Comment(comment), rest)),
        '[' => Some(read_brackets(text)),
        '(' => Some(read_bracketed_glyph(after_first).unwrap_or((Token::Open, after_first))),
        ')' => Some((Token::Close, after_first)),
        '!' | '?' => read_glyph(text),
        '$' => {
            Some(split_digits(after_first)).and_then(|(digits, rest)| Some((Token::Nag(digits.parse().ok()?), rest)))
        }
        _ if is_date(text) => None,
        _ => (read_result(text).map(|(result, rest)| (Token::Result(result), rest)))
            .or_else(|| {
                WrittenMove::read(text).map(|mv| (mv.text.len(), mv)).map(|(n, mv)| (Token::Move(mv), &text[n..]))
            })
            .or_else(|| read_number(text)),
    };
    token.or_else(|| {
        let ends_word = |c| is_blank(c) || is_line_end(c) || matches!(c, '{' | '(' | ')' | '[');
        let (word, rest) = text.split_at(first.len_utf8() + after_first.find(ends_word).unwrap_or(after_first.len()));
        Some((Token::Word(word), rest))
    })
}

/// A comment that lacks its brace ends at the next game's tags, so that it costs only its own game.
fn read_comment(text: &str) -> (Token<'_>, &str) {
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

fn read_brackets(text: &str) -> (Token<'_>, &str) {
    if let Some((name, value, rest)) = read_tag(text) {
        return (Token::Tag(name, value), rest);
    }
    let end = text.find(|c| c == ']' || c == '"' || is_line_end(c)).filter(|&end| text[end..].starts_with(']'));
    match end.map(|end| text.split_at(end + 1)) {
        Some((command, rest)) if command.starts_with("[%") => (Token::Comment(command), rest),
        Some((word, rest)) => (Token::Word(word), rest),
        None => {
            let (line, rest) = split_line(text);
            (Token::Broken(Problem::BadTag(excerpt(line))), rest)
        }
    }
}

fn read_glyph(text: &str) -> Option<(Token<'_>, &str)> {
    let rest = text.trim_start_matches(['!', '?']);
    let written = &text[..(text.len() - rest.len()).min(2)];
    (1..).zip(GLYPHS).find(|(_, glyph)| *glyph == written).map(|(nag, _)| (Token::Nag(nag), rest))
}

/// `(?)`, given the text after its first bracket.
fn read_bracketed_glyph(text: &str) -> Option<(Token<'_>, &str)> {
    read_glyph(text).and_then(|(nag, rest)| Some((nag, rest.strip_prefix(')')?)))
}

fn read_number(text: &str) -> Option<(Token<'_>, &str)> {
    let (digits, after_digits) = split_digits(text);
    let rest = after_digits.trim_start_matches(['.', '…']);
    // Counted in bytes, which makes an ellipsis three dots.
    let dots = after_digits.len() - rest.len();
    if let Some(rest) = after_digits.strip_prefix(')') {
        return Some((Token::Number(digits.parse().ok()?, 1), rest));
    }
    let stands_alone = dots > 0 || rest.starts_with(|c| is_blank(c) || is_line_end(c) || is_dash(c));
    stands_alone.then_some((Token::Number(digits.parse().ok()?, dots), rest))
}

fn is_date(text: &str) -> bool {
    fn after_part(text: &str) -> Option<&str> {
        let (digits, rest) = split_digits(text);
        rest.strip_prefix(['.', '/']).filter(|_| !digits.is_empty())
    }
    after_part(text).and_then(after_part).is_some_and(|last| !split_digits(last).0.is_empty())
}
