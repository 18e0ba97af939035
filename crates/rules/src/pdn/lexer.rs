//! Cuts a text into tokens, and counts its lines.

use super::lines::read_line_start;
use super::spelling::{is_blank, is_line_end, split_line};
use super::token::{Context, Token, read_token};

/// How often what is left of one line is judged anew. The bound keeps reading linear.
const JUDGEMENTS_PER_LINE: u8 = 8;

/// A place in a text. Reading from it always gives the same tokens.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    pub line: usize,
    context: Context,
    /// Whether a label, a sender or prose may start here.
    is_unjudged: bool,
    judgements: u8,
}

impl Cursor {
    pub const START: Self = Self { offset: 0, line: 1, context: Context::START, is_unjudged: true, judgements: 0 };
}

pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    pub line: usize,
    /// Nothing that is played comes before it on its line.
    pub starts_line: bool,
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    pub cursor: Cursor,
    end: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    /// The next token but for fillers and speakers.
    fn next(&mut self) -> Option<Lexeme<'a>> {
        while self.cursor.offset < self.end {
            self.advance_to(self.rest().trim_start_matches(|c| is_blank(c) || is_line_end(c)));
            let (start, line, starts_line) = (self.rest(), self.cursor.line, self.cursor.context.starts_line);
            let line_start = self.judge_line();
            let is_judged = line_start.is_some();
            let (token, rest) = line_start.or_else(|| read_token(start, self.cursor.context))?;
            self.advance_to(rest);
            self.cursor.is_unjudged = is_judged || matches!(token, Token::Result(_));
            self.cursor.context.pass(&token);
            if !matches!(token, Token::Filler | Token::Speaker) {
                return Some(Lexeme { token, text: &start[..start.len() - rest.len()], line, starts_line });
            }
        }
        None
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, cursor: Cursor) -> Self {
        Self { text, cursor, end: text.len() }
    }

    /// The tokens of the same text that lie between two places.
    pub fn between(self, start: Cursor, end: Cursor) -> Self {
        Self { cursor: start, end: end.offset, ..self }
    }

    /// The text from an earlier offset to here.
    pub fn since(&self, offset: usize) -> &'a str {
        &self.text[offset.min(self.cursor.offset)..self.cursor.offset]
    }

    fn judge_line(&mut self) -> Option<(Token<'a>, &'a str)> {
        if !self.cursor.is_unjudged || self.cursor.judgements == JUDGEMENTS_PER_LINE {
            return None;
        }
        self.cursor.judgements += 1;
        let (line, following) = split_line(self.rest());
        let (token, length) = read_line_start(line, following, self.cursor.context)?;
        Some((token, &self.rest()[length..]))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.cursor.offset..]
    }

    fn advance_to(&mut self, rest: &str) {
        let end = self.text.len() - rest.len();
        let cursor = &mut self.cursor;
        for c in self.text[cursor.offset..end].chars() {
            if is_line_end(c) && (cursor.context.previous, c) != ('\r', '\n') {
                *cursor = Cursor { line: cursor.line + 1, context: cursor.context, ..Cursor::START };
                cursor.context.start_line();
            }
            cursor.context.previous = c;
        }
        cursor.offset = end;
    }
}
