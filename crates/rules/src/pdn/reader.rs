//! Splits a file into games, and settles each one's variant.

use super::decode::{Decoder, decode, with_encoding_rs};
use super::error::{Error, FileTooLarge, Located, Problem, excerpt};
use super::header::{Header, fold};
use super::lexer::{Cursor, Lexeme, Lexer, Token};
use super::movetext::Movetext;
use super::record::{GameResult, Record};
use super::{MAX_FILE_SIZE, MAX_PLIES};
use crate::{Position, Variant};
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// The games of a text, one at a time. A game that is refused does not cost the others.
#[derive(Debug, Clone)]
pub struct Reader<'a> {
    text: Cow<'a, str>,
    cursor: Cursor,
    games: usize,
    variant: Option<Variant>,
}

impl<'a> Reader<'a> {
    /// Reads a text.
    pub fn new(text: &'a str) -> Result<Self, FileTooLarge> {
        Self::from_bytes(text.as_bytes())
    }

    /// Reads a file in UTF-8, UTF-16 or Windows-1254.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, FileTooLarge> {
        Self::with_decoder(bytes, with_encoding_rs)
    }

    /// For the browser, whose own decoder spares it a download of 130 kB.
    #[doc(hidden)]
    pub fn with_decoder(bytes: &'a [u8], decoder: Decoder) -> Result<Self, FileTooLarge> {
        if bytes.len() > MAX_FILE_SIZE {
            return Err(FileTooLarge);
        }
        Ok(Self { text: decode(bytes, decoder), cursor: Cursor::START, games: 0, variant: None })
    }

    /// Sets the variant of games whose tags name none. With `None`, it is the one in which the moves are legal.
    #[must_use]
    pub fn assuming(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }
    }

    /// The same reader, with a copy of the text of its own.
    pub fn into_owned(self) -> Reader<'static> {
        Reader { text: self.text.into_owned().into(), cursor: self.cursor, games: self.games, variant: self.variant }
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.text.is_empty() { 1.0 } else { self.cursor.offset as f64 / self.text.len() as f64 }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = Lexer::new(&self.text, self.cursor);
        let outline = Outline::of_next_game(&mut lexer);
        self.cursor = lexer.cursor;
        let record = outline?.play(self.variant);
        self.games += 1;
        Some(record.map_err(|(line, problem)| Error { game: self.games, line, problem }))
    }
}

/// What is known of a game before any move is played.
struct Outline<'a> {
    tokens: Lexer<'a>,
    header: Header,
    result: Option<GameResult>,
    tag_names: FxHashSet<String>,
    last_tag_line: Option<usize>,
    has_movetext: bool,
    /// The line and first word of prose that follows the tags when no moves do.
    prose_for_moves: Option<(usize, &'a str)>,
    plies: usize,
    depth: usize,
}

impl<'a> Outline<'a> {
    fn of_next_game(lexer: &mut Lexer<'a>) -> Option<Self> {
        loop {
            lexer.skip_titles();
            let outline = Self::scan(lexer)?;
            if outline.has_movetext || outline.last_tag_line.is_some() {
                return Some(outline);
            }
        }
    }

    /// Moves the lexer to the end of the game. `None` at the end of the text.
    fn scan(lexer: &mut Lexer<'a>) -> Option<Self> {
        let mut outline = Self {
            tokens: *lexer,
            header: Header::default(),
            result: None,
            tag_names: FxHashSet::default(),
            last_tag_line: None,
            has_movetext: false,
            prose_for_moves: None,
            plies: 0,
            depth: 0,
        };
        let mut ahead = *lexer;
        while let Some(lexeme) = ahead.next().filter(|lexeme| !outline.is_over_before(lexeme)) {
            *lexer = ahead;
            if let Token::Result(result) = lexeme.token
                && (outline.depth == 0 || !variation_goes_on(ahead))
            {
                outline.result = result;
                outline.has_movetext |= outline.last_tag_line.is_some();
                // A remark on the result belongs to this game.
                if ahead.next().is_some_and(|next| next.line == lexeme.line && matches!(next.token, Token::Comment(_)))
                {
                    *lexer = ahead;
                }
                break;
            }
            outline.note(lexeme);
        }
        if !outline.has_movetext {
            outline.prose_for_moves = lexer.next_word();
        }
        let is_empty = lexer.cursor.offset == outline.tokens.cursor.offset;
        outline.tokens = outline.tokens.up_to(lexer.cursor);
        (!is_empty).then_some(outline)
    }

    /// Not every game ends with a result.
    fn is_over_before(&self, next: &Lexeme) -> bool {
        match next.token {
            Token::Tag(..) | Token::Broken(Problem::BadTag(_)) if self.has_movetext => true,
            Token::Tag(name, _) => {
                self.last_tag_line.is_some_and(|line| next.line > line + 1) && self.tag_names.contains(&fold(name))
            }
            Token::Number(1, 0 | 1) => next.starts_line && self.depth == 0 && self.plies >= 2,
            _ => false,
        }
    }

    fn note(&mut self, Lexeme { token, line, .. }: Lexeme) {
        match token {
            Token::Tag(name, value) => {
                self.tag_names.insert(fold(name));
                self.header.add(line, name, value);
                self.last_tag_line = Some(line);
                return;
            }
            Token::Broken(Problem::BadTag(_)) => {
                self.last_tag_line = Some(line);
                return;
            }
            Token::Comment(_) => return,
            Token::Move(_) if self.depth == 0 => self.plies += 1,
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.has_movetext = true;
    }

    fn play(self, assumed: Option<Variant>) -> Result<Record, Located> {
        if self.plies > MAX_PLIES {
            return Err((self.tokens.cursor.line, Problem::TooLong));
        }
        if let Some((line, word)) = self.prose_for_moves {
            return Err((line, Problem::Unreadable(excerpt(word))));
        }
        let record = match self.header.variant()?.or(assumed) {
            Some(variant) => self.play_as(variant).map_err(|(_, located)| located)?,
            None => self.play_as_any_variant()?,
        };
        Ok(Record { result: self.result.or(self.header.result), tags: self.header.tags, ..record })
    }

    /// On failure, also how far it got.
    fn play_as(&self, variant: Variant) -> Result<Record, (usize, Located)> {
        let start = match self.header.setup().map_err(|located| (0, located))? {
            Some((line, setup)) => {
                Position::from_setup(variant, setup).map_err(|error| (0, (line, Problem::Fen(error.into()))))?
            }
            None => Position::start(variant),
        };
        let mut movetext = Movetext::new(self.tokens);
        let main_line = movetext.read(start).map_err(|located| (movetext.offset(), located))?;
        Ok(Record { main_line, ..Record::new(start) })
    }

    /// If the game is legal in none, the fault is the one met in the variant that got furthest.
    fn play_as_any_variant(&self) -> Result<Record, Located> {
        let furthest =
            |first: (usize, Located), second: (usize, Located)| if second.0 > first.0 { second } else { first };
        let dameo = self
            .play_as(Variant::Dameo)
            .or_else(|plain| self.play_as(Variant::DameoDiagonal).map_err(|diagonal| furthest(plain, diagonal)));
        match (self.play_as(Variant::Turkish), dameo) {
            (Ok(_), Ok(dameo)) => {
                Err((self.tokens.cursor.line, Problem::AmbiguousVariant(Variant::Turkish, dameo.start.variant())))
            }
            (Ok(record), Err(_)) | (Err(_), Ok(record)) => Ok(record),
            (Err(turkish), Err(dameo)) => Err(furthest(turkish, dameo).1),
        }
    }
}

/// Whether a result inside brackets only scores the variation, rather than ending a game that lacks a bracket.
fn variation_goes_on(mut ahead: Lexer) -> bool {
    ahead.next().is_some_and(|next| matches!(next.token, Token::Close | Token::Comment(_) | Token::Nag(_)))
}
