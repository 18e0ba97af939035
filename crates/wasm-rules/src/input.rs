//! Leads a player through a move, square by square.

use crate::moves::{Move, follow_path, victims};
use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Answer, Square, answer, parse_position, parse_squares, squares};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What the side to move can do.
#[derive(Serialize, Tsify)]
pub struct Turn {
    /// The pieces that can start a move.
    movers: Vec<Square>,
    /// How many pieces must be taken; 0 when there is no capture.
    captures: usize,
    /// The move, if there is exactly one.
    forced: Option<Move>,
}

#[wasm_bindgen(js_name = readTurn)]
pub fn read_turn(variant: &str, fen: &str) -> Answer<Turn> {
    let position = parse_position(variant, fen)?;
    let moves = position.legal_moves();
    answer(&Turn {
        movers: squares(moves.iter().map(|mv| mv.from()).collect::<rules::Squares>()),
        captures: moves.first().map_or(0, |mv| mv.victims().len()),
        forced: (moves.len() == 1).then(|| Move::new(&position, moves[0])),
    })
}

/// A move that has begun.
#[derive(Serialize, Tsify)]
pub struct Progress {
    /// The start, then every landing square so far.
    path: Vec<Square>,
    /// The victims so far, in order.
    captured: Vec<Square>,
    /// Where the piece may land next.
    next: Vec<Square>,
    /// The pieces that those landings would take.
    threatened: Vec<Square>,
    /// The further squares on which just one move ends, so that choosing one is enough.
    ends: Vec<Square>,
}

impl Progress {
    fn new(path: &[rules::Square], progress: &rules::Progress) -> Self {
        let next: rules::Squares = progress.next.iter().map(|step| step.to).collect();
        let ends: rules::Squares = progress.moves.iter().map(|mv| mv.to()).collect();
        Self {
            path: squares(path.iter().copied()),
            captured: victims(&progress.made),
            next: squares(next),
            threatened: squares(progress.next.iter().filter_map(|step| step.victim).collect::<rules::Squares>()),
            ends: squares(ends.filter(|&end| !next.contains(end) && ending_on(&progress.moves, end).len() == 1)),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Attempt {
    Unfinished { progress: Progress },
    Complete { r#move: Move },
    Refused { problem: Problem },
}

/// Takes a piece along `path`: its square, then its landings.
#[wasm_bindgen]
pub fn follow(variant: &str, fen: &str, path: Vec<String>) -> Answer<Attempt> {
    let attempt = attempt_path(&parse_position(variant, fen)?, &parse_squares(path)?);
    answer(&attempt.unwrap_or_else(|problem| Attempt::Refused { problem }))
}

/// Goes on from `path`, which may be empty, to `target`: the next landing, or the end of the one move that fits.
#[wasm_bindgen]
pub fn aim(variant: &str, fen: &str, path: Vec<String>, target: &str) -> Answer<Attempt> {
    let (position, path) = (parse_position(variant, fen)?, parse_squares(path)?);
    let target = target.parse().map_err(Problem::from)?;
    let attempt = if path.is_empty() { aim_any_piece(&position, target) } else { aim_piece(&position, path, target) };
    answer(&attempt.unwrap_or_else(|problem| Attempt::Refused { problem }))
}

fn attempt_path(position: &rules::Position, path: &[rules::Square]) -> Result<Attempt, Problem> {
    let progress = follow_path(position, path)?;
    Ok(match progress.complete() {
        Some(mv) => Attempt::Complete { r#move: Move::along(position, mv, &progress.made) },
        None => Attempt::Unfinished { progress: Progress::new(path, &progress) },
    })
}

fn ending_on(moves: &[rules::Move], end: rules::Square) -> Vec<rules::Move> {
    moves.iter().copied().filter(|mv| mv.to() == end).collect()
}

fn aim_any_piece(position: &rules::Position, target: rules::Square) -> Result<Attempt, Problem> {
    match ending_on(&position.legal_moves(), target)[..] {
        [] => Err(Problem::NoPiece { square: target.into() }),
        [mv] => Ok(Attempt::Complete { r#move: Move::new(position, mv) }),
        [first, ref others @ ..] if others.iter().all(|mv| mv.from() == first.from()) => {
            Err(Problem::SeveralRoutes { square: target.into() })
        }
        _ => Err(Problem::SeveralPieces { square: target.into() }),
    }
}

fn aim_piece(
    position: &rules::Position,
    mut path: Vec<rules::Square>,
    target: rules::Square,
) -> Result<Attempt, Problem> {
    let progress = follow_path(position, &path)?;
    let is_next = progress.next.iter().any(|step| step.to == target);
    match ending_on(&progress.moves, target)[..] {
        [mv] if !is_next => {
            let route = position.route_after(mv, &path[1..]).ok_or(Problem::Illegal)?;
            Ok(Attempt::Complete { r#move: Move::along(position, mv, &route) })
        }
        [_, _, ..] if !is_next => Err(Problem::SeveralRoutes { square: target.into() }),
        _ => {
            path.push(target);
            attempt_path(position, &path)
        }
    }
}
