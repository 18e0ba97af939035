//! Moves, with all that a board needs to show them.

use crate::memo;
use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Answer, Color, Square, answer, parse_position, parse_squares, squares};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A legal move along one of its routes.
#[derive(Serialize, Tsify)]
pub struct Move {
    /// `e3-e4`, or a capture with every landing square, `f3xf5xd5`.
    notation: String,
    color: Color,
    from: Square,
    to: Square,
    /// The start, then every landing square.
    path: Vec<Square>,
    /// The victims in the order that they are jumped.
    captured: Vec<Square>,
    /// The men that a linear move slides, from rear to front. For any other move, just its start.
    line: Vec<Square>,
    crowns: bool,
    /// The FEN before the move.
    before: String,
    /// The FEN after the move.
    after: String,
}

impl Move {
    pub fn along(position: &rules::Position, mv: rules::Move, route: &[rules::Step]) -> Self {
        let path: Vec<_> = std::iter::once(mv.from()).chain(route.iter().map(|step| step.to)).collect();
        let names: Vec<_> = path.iter().map(ToString::to_string).collect();
        Self {
            notation: names.join(if mv.is_capture() { "x" } else { "-" }),
            color: position.turn().into(),
            from: mv.from().into(),
            to: mv.to().into(),
            path: squares(path),
            captured: victims(route),
            line: squares(position.moving_pieces(mv)),
            crowns: position.crowns(mv),
            before: position.to_string(),
            after: position.play_unchecked(mv).to_string(),
        }
    }

    pub fn new(position: &rules::Position, mv: rules::Move) -> Self {
        Self::along(position, mv, &position.route(mv))
    }
}

pub fn victims(route: &[rules::Step]) -> Vec<Square> {
    squares(route.iter().filter_map(|step| step.victim))
}

pub fn follow_path(position: &rules::Position, path: &[rules::Square]) -> Result<rules::Progress, Problem> {
    let (&from, landings) = path.split_first().ok_or(Problem::Illegal)?;
    Ok(memo::follow(position, from, landings)?)
}

/// Reads a move that is written with every landing square, keeping the route that it names.
pub fn parse_move(position: &rules::Position, text: &str) -> Result<(rules::Move, Move), Problem> {
    let path = parse_squares(text.split(['-', 'x']))?;
    let progress = follow_path(position, &path)?;
    let mv = progress.complete().ok_or_else(|| Problem::MustContinue { square: path[path.len() - 1].into() })?;
    Ok((mv, Move::along(position, mv, &progress.made)))
}

#[wasm_bindgen(js_name = readMove)]
pub fn read_move(variant: &str, fen: &str, text: &str) -> Answer<Move> {
    answer(&parse_move(&parse_position(variant, fen)?, text)?.1)
}

#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(variant: &str, fen: &str) -> Result<Vec<String>, JsValue> {
    let position = parse_position(variant, fen)?;
    Ok(position.written_moves().into_iter().map(|(_, notation)| notation).collect())
}
