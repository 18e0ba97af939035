//! A game's history and its end.

use crate::moves::{Move, parse_move};
use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Answer, Color, answer, parse_position};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EndReason {
    NoPieces,
    Blocked,
    Resignation,
    Agreement,
    Repetition,
    NoProgress,
    OnePieceEach,
}

#[derive(Serialize, Tsify)]
pub struct Outcome {
    /// Undefined in a draw.
    winner: Option<Color>,
    reason: EndReason,
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Self {
        let reason = match outcome.reason {
            rules::EndReason::NoPieces => EndReason::NoPieces,
            rules::EndReason::Blocked => EndReason::Blocked,
            rules::EndReason::Resignation => EndReason::Resignation,
            rules::EndReason::Agreement => EndReason::Agreement,
            rules::EndReason::Repetition => EndReason::Repetition,
            rules::EndReason::NoProgress => EndReason::NoProgress,
            rules::EndReason::OnePieceEach => EndReason::OnePieceEach,
        };
        Self { winner: outcome.winner.map(Color::from), reason }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    fen: String,
    turn: Color,
    outcome: Option<Outcome>,
    /// How many more plies without progress draw the game.
    plies_to_draw: u32,
}

#[wasm_bindgen]
pub struct GameHistory(rules::Game);

#[wasm_bindgen]
impl GameHistory {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, fen: &str) -> Result<Self, JsValue> {
        Ok(Self(rules::Game::new(parse_position(variant, fen)?)))
    }

    /// A copy that holds only the first `plies` moves.
    pub fn copy(&self, plies: usize) -> Self {
        let mut game = self.0.clone();
        while game.moves().len() > plies {
            game.undo();
        }
        Self(game)
    }

    /// With `past_draw`, as for a record, a draw by rule does not stop the move.
    pub fn play(&mut self, text: &str, past_draw: bool) -> Answer<Move> {
        let (mv, shown) = parse_move(&self.0.position(), text)?;
        let played = if past_draw { self.0.play_past_draw(mv) } else { self.0.play(mv) };
        played.map_err(Problem::from)?;
        answer(&shown)
    }

    pub fn status(&self) -> Answer<GameStatus> {
        let position = self.0.position();
        answer(&GameStatus {
            fen: position.to_string(),
            turn: position.turn().into(),
            outcome: self.0.outcome().map(Outcome::from),
            plies_to_draw: self.0.plies_to_draw(),
        })
    }
}
