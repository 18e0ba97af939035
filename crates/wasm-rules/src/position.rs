//! Positions, and the unchecked arrangements of an editor.

use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Answer, Color, Square, Variant, answer, parse_position, parse_variant};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Piece {
    square: Square,
    color: Color,
    king: bool,
}

/// Any arrangement of pieces, possible or not.
#[derive(Serialize, Tsify)]
pub struct Setup {
    /// As we write it, so equal positions have equal text.
    fen: String,
    turn: Color,
    pieces: Vec<Piece>,
}

impl From<rules::Setup> for Setup {
    fn from(setup: rules::Setup) -> Self {
        let piece = |square| {
            let rules::Piece { color, role } = setup.piece_at(square)?;
            Some(Piece { square: square.into(), color: color.into(), king: role == rules::Role::King })
        };
        Self {
            fen: setup.to_string(),
            turn: setup.turn.into(),
            pieces: rules::Square::all().filter_map(piece).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VariantFacts {
    variant: Variant,
    start_fen: String,
    men_at_start: usize,
    no_progress_limit: u32,
    removes_victims_at_once: bool,
}

#[wasm_bindgen(js_name = variantFacts)]
pub fn variant_facts(variant: &str) -> Answer<VariantFacts> {
    let variant = parse_variant(variant)?;
    answer(&VariantFacts {
        variant: variant.into(),
        start_fen: rules::Position::start(variant).to_string(),
        men_at_start: variant.men_at_start(),
        no_progress_limit: variant.no_progress_limit(),
        removes_victims_at_once: variant.removes_victims_at_once(),
    })
}

#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(variant: &str, fen: &str) -> Answer<Setup> {
    answer(&parse_position(variant, fen)?.setup().into())
}

fn parse_setup(fen: &str) -> Result<rules::Setup, Problem> {
    Ok(fen.parse()?)
}

fn color(white: bool) -> rules::Color {
    if white { rules::Color::White } else { rules::Color::Black }
}

#[wasm_bindgen(js_name = readSetup)]
pub fn read_setup(fen: &str) -> Answer<Setup> {
    answer(&parse_setup(fen)?.into())
}

/// Puts a piece on a square, or with no colour clears it.
#[wasm_bindgen(js_name = putPiece)]
pub fn put_piece(fen: &str, square: &str, white: Option<bool>, king: bool) -> Answer<Setup> {
    let mut setup = parse_setup(fen)?;
    let role = if king { rules::Role::King } else { rules::Role::Man };
    setup.set(square.parse().map_err(Problem::from)?, white.map(|white| rules::Piece { color: color(white), role }));
    answer(&setup.into())
}

#[wasm_bindgen(js_name = setTurn)]
pub fn set_turn(fen: &str, white: bool) -> Answer<Setup> {
    let mut setup = parse_setup(fen)?;
    setup.turn = color(white);
    answer(&setup.into())
}

#[wasm_bindgen(js_name = setupProblems)]
pub fn setup_problems(variant: &str, fen: &str) -> Result<Vec<Ts<Problem>>, JsValue> {
    let problems = parse_setup(fen)?.problems(parse_variant(variant)?);
    problems.into_iter().map(|problem| answer(&problem.into())).collect()
}
