//! Finds where each game starts and ends, and what is known of it before any move is played.

use super::columns::Columns;
use super::error::Problem;
use super::header::{Header, is_stated, name_for};
use super::lexer::{Cursor, Lexeme, Lexer};
use super::mentions::{Mentions, holds_game_text};
use super::results::{Results, Verdict};
use super::spelling::{is_blank, starts_with_move};
use super::token::Token;
use super::vocabulary::{read_phrase, read_verdict};
use super::warning::{Doubt, Warnings};
use crate::fen::starts_with_fen;

/// How many labels are looked past to see whether a game follows them. The bound keeps reading linear.
const LONGEST_HEADING: usize = 12;

pub struct Outline<'a> {
    lexer: Lexer<'a>,
    stretches: Vec<(Cursor, Cursor)>,
    pub header: Header,
    pub results: Results,
    /// The line and text of the first move, or of a position outside a tag.
    pub opening: Option<(usize, &'a str)>,
    pub plies: usize,
    depth: usize,
    columns: Columns,
    has_movetext: bool,
    /// Whether a score or a star has closed the moves.
    has_ended: bool,
    /// The move number at which a result was last given.
    result_number: Option<u32>,
    last_tag_line: Option<usize>,
    /// The line of the last token that is not prose.
    pub last_line: usize,
    prose_after_tags: Option<(usize, &'a str)>,
}

/// A game's tokens in playing order.
#[derive(Clone)]
pub struct Tokens<'a, 'o> {
    pub lexer: Lexer<'a>,
    stretches: std::slice::Iter<'o, (Cursor, Cursor)>,
}

impl<'a> Iterator for Tokens<'a, '_> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            if let Some(lexeme) = self.lexer.next() {
                return Some(lexeme);
            }
            let &(start, end) = self.stretches.next()?;
            self.lexer = self.lexer.between(start, end);
        }
    }
}

impl<'a> Outline<'a> {
    /// Moves the lexer to the end of the next game. `None` at the end of the text.
    pub fn of_next_game(lexer: &mut Lexer<'a>, warnings: &mut Warnings) -> Option<Self> {
        loop {
            let outline = Self::scan(lexer, warnings)?;
            if outline.has_begun() {
                return Some(outline);
            }
            for Lexeme { token, text, line, .. } in outline.tokens() {
                if matches!(token, Token::Comment(_)) && holds_game_text(text) {
                    warnings.add(line, text, Doubt::NotRead);
                }
            }
            outline.results.discard(warnings);
        }
    }

    pub fn tokens(&self) -> Tokens<'a, '_> {
        Tokens { lexer: self.lexer.between(Cursor::START, Cursor::START), stretches: self.stretches.iter() }
    }

    /// A FEN with neither tags nor moves.
    pub fn is_bare_position(&self) -> bool {
        self.plies == 0 && self.last_tag_line.is_none() && self.header.fen.is_some()
    }

    /// The line and first word of prose that follows the tags when neither moves nor a position do.
    pub fn prose_for_moves(&self) -> Option<(usize, &'a str)> {
        let (line, prose) = self.prose_after_tags.filter(|_| !self.has_movetext && self.header.fen.is_none())?;
        Some((line, prose.split(is_blank).next()?))
    }

    fn has_begun(&self) -> bool {
        self.has_movetext || self.last_tag_line.is_some() || self.header.fen.is_some()
    }

    fn scan(lexer: &mut Lexer<'a>, warnings: &mut Warnings) -> Option<Self> {
        let start = lexer.cursor;
        let mut outline = Self {
            lexer: *lexer,
            stretches: Vec::new(),
            header: Header::default(),
            results: Results::default(),
            opening: None,
            plies: 0,
            depth: 0,
            columns: Columns::default(),
            has_movetext: false,
            has_ended: false,
            result_number: None,
            last_tag_line: None,
            last_line: start.line,
            prose_after_tags: None,
        };
        let mut ahead = *lexer;
        while let Some(lexeme) = ahead.next() {
            if outline.is_over_before(&lexeme, ahead) {
                if matches!(lexeme.token, Token::Setup(_))
                    && outline.plies > 0
                    && !outline.has_ended
                    && !outline.has_gap_before(&lexeme)
                {
                    warnings.add(lexeme.line, lexeme.text, Doubt::NewPosition);
                }
                break;
            }
            outline.note(lexeme, lexer.cursor, ahead, warnings);
            *lexer = ahead;
        }
        outline.stretches = outline.columns.in_order(start, lexer.cursor);
        (lexer.cursor.offset > start.offset).then_some(outline)
    }

    fn has_gap_before(&self, next: &Lexeme) -> bool {
        next.line > self.last_line + 1
    }

    /// Not every game ends with a result, and not every result ends a game. `ahead` has the tokens after `next`.
    fn is_over_before(&self, next: &Lexeme, mut ahead: Lexer) -> bool {
        let is_second_fen = |name: &str| name == "FEN" && self.header.fen.is_some();
        match &next.token {
            Token::Tag(name, value) if self.has_movetext => name_for(name, value) != "Result" || ahead.next().is_some(),
            Token::Tag(name, value) => {
                let name = name_for(name, value);
                is_second_fen(&name) || (self.has_gap_before(next) && self.header.has(&name))
            }
            Token::Broken(Problem::BadTag(_)) => self.has_movetext,
            Token::Label(name, value) if self.has_movetext => !self.is_footer(&name_for(name, value), next, ahead),
            Token::Label(name, value) => self.header.has(&name_for(name, value)) && self.last_tag_line.is_none(),
            Token::Setup(_) => self.has_ended || (self.depth == 0 && (self.plies > 0 || is_second_fen("FEN"))),
            Token::Prose | Token::Result(_) | Token::Nag(_) | Token::Pass => false,
            Token::Comment(_) | Token::LineComment(_) | Token::Remark(_) => {
                self.has_ended && next.line > self.last_line
            }
            &Token::Number(number, _) if self.has_ended => !self.columns.go_on_with(number),
            Token::Number(1, 0 | 1) => next.starts_line && self.depth == 0 && self.plies >= 2,
            _ => self.has_ended,
        }
    }

    /// Whether a label after the moves is about them, rather than about the next game. Empty lines tell.
    fn is_footer(&self, name: &str, label: &Lexeme, ahead: Lexer) -> bool {
        let (mut last_line, mut gap_after) = (label.line, None);
        let mut game_follows = false;
        for (index, next) in ahead.take(LONGEST_HEADING).enumerate() {
            gap_after = gap_after.or((next.line > last_line + 1).then_some(index));
            last_line = next.line;
            game_follows = match next.token {
                Token::Label(..) | Token::Prose if index + 1 < LONGEST_HEADING => continue,
                Token::Move(_) | Token::Side(_) => self.has_ended || name != "Result",
                Token::Number(number, _) => number <= 1,
                Token::Prose | Token::Result(_) => false,
                _ => true,
            };
            break;
        }
        let (is_new, is_joined) = (!self.header.has(name), !self.has_gap_before(label));
        match name {
            _ if !game_follows => true,
            "Result" => is_joined || (is_new && gap_after == Some(0)),
            _ => is_new && is_joined && gap_after.is_some(),
        }
    }

    /// `start` is the place before the lexeme.
    fn note(
        &mut self,
        Lexeme { token, text, line, starts_line }: Lexeme<'a>,
        start: Cursor,
        ahead: Lexer,
        warnings: &mut Warnings,
    ) {
        if !matches!(token, Token::Prose) {
            self.last_line = line;
        }
        self.has_movetext |=
            matches!(token, Token::Number(..) | Token::Move(_) | Token::Open | Token::Close | Token::Word(_))
                || matches!(&token, Token::Broken(problem) if !matches!(problem, Problem::BadTag(_)));
        let mut doubt = None;
        match token {
            Token::Tag(name, value) => {
                (self.last_tag_line, self.prose_after_tags) = (Some(line), None);
                self.note_tag(line, name, &value, warnings);
            }
            Token::Broken(Problem::BadTag(_)) => self.last_tag_line = Some(line),
            Token::Label(name, value) => self.note_tag(line, name, value, warnings),
            Token::Setup(fen) if self.depth == 0 => {
                self.opening = Some((line, fen));
                self.header.add(line, "FEN", fen, warnings);
            }
            Token::Prose => {
                if self.last_tag_line.is_some() && !text.starts_with('%') {
                    self.prose_after_tags.get_or_insert((line, text));
                }
                doubt = holds_game_text(text).then_some(Doubt::NotRead);
            }
            Token::LineComment(comment) => {
                let is_doubtful = if starts_line { holds_game_text(comment) } else { may_be_movetext(comment) };
                doubt = is_doubtful.then_some(Doubt::KeptAsComment);
            }
            Token::Comment(comment) if self.plies == 0 && self.header.fen.is_none() => {
                doubt = comment.split(is_blank).any(starts_with_fen).then_some(Doubt::KeptAsComment);
            }
            Token::Comment(comment) if self.depth == 0 && self.plies > 0 => {
                let verdict = read_verdict(comment).filter(|&verdict| verdict != Verdict::Unfinished);
                verdict.into_iter().for_each(|verdict| self.results.add_comment(verdict, line, text));
            }
            Token::Remark(words) if self.depth == 0 => match read_phrase(words) {
                Some(verdict) => self.note_result(verdict, line, words, warnings),
                None => doubt = holds_game_text(words).then_some(Doubt::NotRead),
            },
            Token::Result(verdict) if !self.has_begun() || (self.depth > 0 && variation_goes_on(ahead)) => {
                doubt = (verdict != Verdict::Unfinished).then_some(Doubt::NotRead);
            }
            Token::Result(verdict) => {
                (self.has_movetext, self.has_ended) = (true, true);
                self.note_result(verdict, line, text, warnings);
            }
            Token::Number(number, _) if self.depth == 0 => {
                self.has_ended = false;
                self.columns.add(number, line, start);
            }
            Token::Move(_) if self.depth == 0 => {
                self.plies += 1;
                self.opening.get_or_insert((line, text));
                // In a score sheet's blocks, earlier moves can stand after the result.
                if self.columns.last_number() >= self.result_number {
                    self.results.withdraw(warnings);
                }
            }
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        doubt.into_iter().for_each(|doubt| warnings.add(line, text, doubt));
    }

    fn note_tag(&mut self, line: usize, name: &str, value: &str, warnings: &mut Warnings) {
        self.header.add(line, name, value, warnings);
        if name_for(name, value) == "Result" && is_stated(value) {
            match read_verdict(value) {
                Some(verdict) => self.note_result(verdict, line, value, warnings),
                None => warnings.add(line, value, Doubt::NotRead),
            }
        }
    }

    fn note_result(&mut self, verdict: Verdict, line: usize, text: &str, warnings: &mut Warnings) {
        self.result_number = self.columns.last_number();
        self.results.add(verdict, line, text, self.has_movetext, warnings);
    }
}

/// Whether a comment that runs from a move to the end of its line may have swallowed part of the game.
fn may_be_movetext(comment: &str) -> bool {
    let mentions = Mentions::of(comment);
    let after_number = comment.trim_start_matches(|c: char| !c.is_alphabetic());
    mentions.moves > 1 || mentions.position || starts_with_move(after_number) || read_verdict(comment).is_some()
}

/// Whether a result inside brackets only scores the variation, rather than ending a game that lacks a bracket.
fn variation_goes_on(mut ahead: Lexer) -> bool {
    ahead.next().is_some_and(|next| matches!(next.token, Token::Close | Token::Comment(_) | Token::Nag(_)))
}
