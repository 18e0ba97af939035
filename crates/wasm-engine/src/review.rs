//! Game review, as the app shows and stores it.

use crate::engine::Engine;
use crate::history::GameHistory;
use dama_engine::review;
use dama_rules as rules;
use dama_wasm::types::{Answer, answer};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// White's winning chances in each position, from 0 to 1.
    chances: Vec<f32>,
    faults: Vec<Fault>,
    /// From 0 to 100. Undefined for a side that never had a choice.
    white_accuracy: Option<f32>,
    black_accuracy: Option<f32>,
}

/// Both lines start from the position before the move.
#[derive(Serialize, Tsify)]
pub struct Fault {
    /// How many moves came before it.
    ply: usize,
    severity: Severity,
    better: Continuation,
    played: Continuation,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// Moves, and what their first mover gains by the end of them.
#[derive(Serialize, Tsify)]
pub struct Continuation {
    moves: Vec<String>,
    pieces: i32,
    kings: i32,
}

impl Fault {
    fn new(game: &rules::Game, fault: &review::Fault) -> Self {
        let written = |line: &review::Continuation| Continuation {
            moves: game.positions()[fault.ply].line_notation(&line.moves),
            pieces: line.pieces,
            kings: line.kings,
        };
        let severity = match fault.severity {
            review::Severity::Inaccuracy => Severity::Inaccuracy,
            review::Severity::Mistake => Severity::Mistake,
            review::Severity::Blunder => Severity::Blunder,
        };
        Self { ply: fault.ply, severity, better: written(&fault.better), played: written(&fault.played) }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report: (done: number) => void }")]
    pub type ReviewListener;

    #[wasm_bindgen(method)]
    fn report(this: &ReviewListener, done: f32);
}

#[wasm_bindgen]
impl Engine {
    pub fn review(&mut self, history: &GameHistory, listener: &ReviewListener) -> Answer<Review> {
        let game = &history.0;
        let review =
            review::Review::new(&mut self.0, game, review::Review::DEFAULT_NODES, |done| listener.report(done));
        answer(&Review {
            faults: review.faults.iter().map(|fault| Fault::new(game, fault)).collect(),
            white_accuracy: review.accuracy(rules::Color::White),
            black_accuracy: review.accuracy(rules::Color::Black),
            chances: review.chances,
        })
    }

    /// What is wrong with the last move, if anything.
    #[wasm_bindgen(js_name = reviewLastMove)]
    pub fn review_last_move(&mut self, history: &GameHistory) -> Result<Option<tsify::Ts<Fault>>, JsValue> {
        let fault = review::Review::last_move(&mut self.0, &history.0, review::Review::DEFAULT_NODES);
        fault.map(|fault| answer(&Fault::new(&history.0, &fault))).transpose()
    }
}
