//! Plays a game's tokens on the board, and builds its tree.

use super::error::{Located, MoveLabel, Problem, excerpt};
use super::lexer::Lexeme;
use super::matching::{matching_moves, refusal};
use super::numbering::{Count, Numbering};
use super::outline::{Outline, Tokens};
use super::record::{Line, Ply, Record, comment_words};
use super::spelling::WrittenMove;
use super::tags::FIRST_MOVE_NUMBER;
use super::token::Token;
use super::warning::{Doubt, Warnings};
use super::{MAX_DEPTH, MAX_PLIES};
use crate::{Color, Move, Position, Variant};

/// How many of an ambiguous move's readings an error lists.
const CANDIDATES_SHOWN: usize = 16;

/// A game's moves, tried in one variant.
pub struct Attempt {
    pub record: Result<Record, Located>,
    pub warnings: Warnings,
    pub tokens_read: usize,
}

pub fn play_as(outline: &Outline, variant: Variant) -> Attempt {
    let start = outline.header.setup().and_then(|setup| match setup {
        Some((line, setup)) => Position::from_setup(variant, setup).map_err(|error| (line, Problem::Fen(error.into()))),
        None => Ok(Position::start(variant)),
    });
    let is_set_up = start.as_ref().is_ok_and(|&start| start != Position::start(variant));
    let numbering = Numbering::new(is_set_up, outline.header.first_number());
    let mut movetext = Movetext { tokens: outline.tokens(), numbering, warnings: Warnings::default(), tokens_read: 0 };
    let record = start.and_then(|position| {
        let main_line = movetext.read_line(Place { position, count: movetext.numbering.start() }, 0, 0)?;
        let first = Some(movetext.numbering.first).filter(|&first| first != 1 && !main_line.plies.is_empty());
        let tags = first.map(|first| (FIRST_MOVE_NUMBER.to_owned(), first.to_string())).into_iter().collect();
        Ok(Record { tags, main_line, ..Record::new(position) })
    });
    Attempt { record, warnings: movetext.warnings, tokens_read: movetext.tokens_read }
}

#[derive(Clone, Copy)]
struct Place {
    position: Position,
    count: Count,
}

/// What has been written since the last move, and is about the next.
#[derive(Default)]
struct Prefix<'a> {
    number: Option<(u32, usize)>,
    side: Option<(Color, &'a str)>,
    /// A null move's line, text and offset.
    pass: Option<(usize, &'a str, usize)>,
}

struct Movetext<'a, 'o> {
    tokens: Tokens<'a, 'o>,
    numbering: Numbering,
    warnings: Warnings,
    tokens_read: usize,
}

impl Movetext<'_, '_> {
    fn read_line(&mut self, mut place: Place, depth: usize, opened_on: usize) -> Result<Line, Located> {
        let (mut line, mut before_last_move, mut prefix) = (Line::default(), place, Prefix::default());
        while let Some(Lexeme { token, text, line: at, .. }) = self.tokens.next() {
            self.tokens_read += 1;
            let offset = self.tokens.lexer.cursor.offset - text.len();
            match token {
                Token::Move(_) if place.count.plies == MAX_PLIES => return Err((at, Problem::TooLong)),
                Token::Move(written) => {
                    let prefix = std::mem::take(&mut prefix);
                    // Before a move of the side whose turn it is, `--` is only a dash.
                    if let Some((at, pass, offset)) = prefix.pass
                        && written
                            .squares()
                            .is_ok_and(|(from, _)| place.position.pieces(!place.position.turn()).contains(from))
                    {
                        if depth == 0 {
                            return Err((at, Problem::Unreadable(pass.to_owned())));
                        }
                        return self.end_as_comment(line, at, offset);
                    }
                    self.check(&prefix, &mut place, at, text);
                    let mv = find_move(&place, &written).map_err(|problem| (at, problem))?;
                    line.plies.push(Ply::new(mv));
                    before_last_move = place;
                    place = Place {
                        position: place.position.play_unchecked(mv),
                        count: place.count.after(place.position.turn()),
                    };
                }
                Token::Number(number, 0) if !self.comes_to_a_move() => {
                    return Err((at, Problem::Unreadable(number.to_string())));
                }
                Token::Number(number, dots) => prefix.number = Some((number, dots)),
                Token::Side(color) => prefix.side = Some((color, text)),
                Token::Pass => prefix.pass = prefix.pass.or(Some((at, text, offset))),
                Token::Setup(_) if depth > 0 => return self.end_as_comment(line, at, offset),
                Token::Comment(text) | Token::LineComment(text) | Token::Remark(text) => annotate(&mut line, text),
                Token::Nag(nag) => line.plies.last_mut().into_iter().for_each(|ply| ply.nags.push(nag)),
                Token::Open if depth == MAX_DEPTH => return Err((at, Problem::TooDeep)),
                Token::Open => {
                    let replaced = line.plies.last_mut().ok_or((at, Problem::MisplacedVariation))?;
                    let variation = self.read_line(before_last_move, depth + 1, at)?;
                    replaced.variations.extend(Some(variation).filter(|variation| *variation != Line::default()));
                }
                Token::Close if depth == 0 => return Err((at, Problem::UnopenedVariation)),
                Token::Close => {
                    prefix.pass.into_iter().for_each(|(at, pass, _)| self.warnings.add(at, pass, Doubt::NotRead));
                    return Ok(line);
                }
                Token::Word(word) => return Err((at, Problem::Unreadable(excerpt(word)))),
                Token::Broken(problem) => return Err((at, problem)),
                Token::Tag(..) | Token::Label(..) | Token::Setup(_) | Token::Result(_) => {}
                Token::Prose | Token::Speaker | Token::Filler => {}
            }
        }
        if depth == 0 { Ok(line) } else { Err((opened_on, Problem::UnclosedVariation)) }
    }

    /// Holds a move's number and side against the board.
    fn check(&mut self, prefix: &Prefix, place: &mut Place, line: usize, text: &str) {
        let color = place.position.turn();
        if let Some((number, dots)) = prefix.number
            && let Some(expected) = self.numbering.check(&mut place.count, number, dots > 2 && color == Color::White)
        {
            let written = format!("{number}{} {text}", if dots > 2 { "..." } else { "." });
            self.warnings.add(line, &written, Doubt::WrongNumber { expected, color });
        }
        if let Some((_, name)) = prefix.side.filter(|&(side, _)| side != color) {
            self.warnings.add(line, &format!("{name}{text}"), Doubt::WrongSide { color });
        }
    }

    /// A record cannot hold a null move or a new position, so from `offset` on, the variation becomes a comment.
    fn end_as_comment(&mut self, mut line: Line, at: usize, offset: usize) -> Result<Line, Located> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.tokens.next().ok_or((at, Problem::UnclosedVariation))?.token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        let text = self.tokens.lexer.since(offset);
        let text = text.strip_suffix(')').unwrap_or(text);
        self.warnings.add(at, text, Doubt::KeptAsComment);
        annotate(&mut line, text);
        Ok(line)
    }

    /// A number with no dot counts a move only if one follows. Otherwise it is what is left of a numeric move.
    fn comes_to_a_move(&self) -> bool {
        self.tokens
            .clone()
            .next()
            .is_some_and(|next| matches!(next.token, Token::Move(_) | Token::Side(_) | Token::Pass))
    }
}

fn find_move(place: &Place, written: &WrittenMove) -> Result<Move, Problem> {
    let position = &place.position;
    let label = || MoveLabel { number: place.count.written, color: position.turn(), text: excerpt(written.text) };
    let illegal = |reason| Problem::IllegalMove { label: label(), variant: position.variant(), reason };
    let (from, others) = written.squares().map_err(|error| illegal(error.into()))?;
    match &matching_moves(position, from, &others)[..] {
        [] => Err(illegal(refusal(position, from, &others))),
        [mv] => Ok(*mv),
        moves => {
            let candidates = moves.iter().take(CANDIDATES_SHOWN).map(|&mv| position.notation(mv)).collect();
            Err(Problem::AmbiguousMove { label: label(), candidates })
        }
    }
}

fn annotate(line: &mut Line, text: &str) {
    let comment = line.plies.last_mut().map_or(&mut line.comment, |ply| &mut ply.comment);
    for word in comment_words(text) {
        comment.extend((!comment.is_empty()).then_some(' '));
        comment.push_str(&word);
    }
}
