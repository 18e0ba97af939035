//! Plays a game's tokens on the board, and builds its tree.

use super::error::{Located, MoveLabel, Problem, excerpt};
use super::lexer::{Lexeme, Lexer, Token};
use super::matching::{matching_moves, refusal};
use super::record::{Line, Ply, comment_words};
use super::spelling::WrittenMove;
use super::{MAX_DEPTH, MAX_PLIES};
use crate::{Color, Move, Position};

/// How many of an ambiguous move's readings an error lists.
const CANDIDATES_SHOWN: usize = 16;

#[derive(Clone, Copy)]
struct Place {
    position: Position,
    number: u32,
    plies: usize,
}

pub struct Movetext<'a> {
    tokens: Lexer<'a>,
}

impl<'a> Movetext<'a> {
    /// `tokens` ends with the game.
    pub fn new(tokens: Lexer<'a>) -> Self {
        Self { tokens }
    }

    /// How far the reading got.
    pub fn offset(&self) -> usize {
        self.tokens.cursor.offset
    }

    pub fn read(&mut self, start: Position) -> Result<Line, Located> {
        self.read_line(Place { position: start, number: 1, plies: 0 }, 0)
    }

    fn read_line(&mut self, mut place: Place, depth: usize) -> Result<Line, Located> {
        let opened_on = self.tokens.cursor.line;
        let (mut line, mut before_last_move) = (Line::default(), place);
        while let Some(Lexeme { token, line: at, .. }) = self.tokens.next() {
            match token {
                Token::Move(_) if place.plies == MAX_PLIES => return Err((at, Problem::TooLong)),
                Token::Move(written) => {
                    let mv = find_move(&place, &written).map_err(|problem| (at, problem))?;
                    line.plies.push(Ply::new(mv));
                    before_last_move = place;
                    place = place.after(mv);
                }
                Token::Number(number, 0) if !self.comes_to_a_move() => {
                    return Err((at, Problem::Unreadable(number.to_string())));
                }
                Token::Number(number, _) => place.number = number,
                Token::Comment(text) => {
                    append(line.plies.last_mut().map_or(&mut line.comment, |ply| &mut ply.comment), text)
                }
                Token::Nag(nag) => line.plies.last_mut().into_iter().for_each(|ply| ply.nags.push(nag)),
                Token::Open if depth == MAX_DEPTH => return Err((at, Problem::TooDeep)),
                Token::Open => {
                    let replaced = line.plies.last_mut().ok_or((at, Problem::MisplacedVariation))?;
                    let variation = self.read_line(before_last_move, depth + 1)?;
                    replaced.variations.extend(Some(variation).filter(|variation| *variation != Line::default()));
                }
                Token::Close if depth == 0 => return Err((at, Problem::UnopenedVariation)),
                Token::Close => return Ok(line),
                Token::Word(word) => return Err((at, Problem::Unreadable(excerpt(word)))),
                Token::Broken(problem) => return Err((at, problem)),
                Token::Tag(..) | Token::Result(_) => {}
            }
        }
        if depth == 0 { Ok(line) } else { Err((opened_on, Problem::UnclosedVariation)) }
    }

    /// A number with no dot counts a move only if one follows. Otherwise it is what is left of a numeric move.
    fn comes_to_a_move(&self) -> bool {
        matches!(self.tokens.clone().next(), Some(Lexeme { token: Token::Move(_), .. }))
    }
}

impl Place {
    fn after(self, mv: Move) -> Self {
        Self {
            position: self.position.play_unchecked(mv),
            number: self.number.saturating_add(u32::from(self.position.turn() == Color::Black)),
            plies: self.plies + 1,
        }
    }
}

fn find_move(place: &Place, written: &WrittenMove) -> Result<Move, Problem> {
    let position = &place.position;
    let label = || MoveLabel { number: place.number, color: position.turn(), text: excerpt(written.text) };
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

fn append(comment: &mut String, text: &str) {
    for word in comment_words(text) {
        comment.extend((!comment.is_empty()).then_some(' '));
        comment.push_str(&word);
    }
}
