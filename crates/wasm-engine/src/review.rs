//! Game review, as the app shows and stores it.

use crate::engine::Engine;
use crate::history::GameHistory;
use dama_engine::review;
use dama_engine::review::sections::{self, Finding, Outlook, Question};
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

/// A finding travels between workers as words: its ply, the number of its question, its chances and its moves.
fn write_finding(game: &rules::Game, Finding { ply, question, answer }: &Finding) -> String {
    let line = game.positions()[*ply].line_notation(&answer.line).join(" ");
    format!("{ply} {} {} {line}", *question as usize, answer.chances.to_bits())
}

fn read_finding(game: &rules::Game, text: &str) -> Option<Finding> {
    let mut words = text.split_whitespace();
    let mut number = || words.next()?.parse::<u32>().ok();
    let (ply, question) = (number()? as usize, *Question::ALL.get(number()? as usize)?);
    let chances = f32::from_bits(number()?);
    let (mut position, mut line) = (*game.positions().get(ply)?, Vec::new());
    for word in words {
        let mv = position.parse_move(word).ok()?;
        position = position.play_unchecked(mv);
        line.push(mv);
    }
    Some(Finding { ply, question, answer: Outlook { chances, line } })
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report: (plies: number) => void }")]
    pub type ReviewListener;

    #[wasm_bindgen(method)]
    fn report(this: &ReviewListener, plies: u32);
}

#[wasm_bindgen]
impl GameHistory {
    /// How many sections its review has.
    pub fn sections(&self) -> usize {
        sections::count(&self.0)
    }
}

#[wasm_bindgen]
impl Engine {
    /// Returns findings for `review`. The listener is told how many of the section's moves are done.
    #[wasm_bindgen(js_name = searchSection)]
    pub fn search_section(&mut self, history: &GameHistory, section: usize, listener: &ReviewListener) -> Vec<String> {
        let (game, mut plies) = (&history.0, 0);
        let findings = sections::search(&mut self.0, game, review::Review::DEFAULT_NODES, section, || {
            plies += 1;
            listener.report(plies);
        });
        findings.iter().map(|finding| write_finding(game, finding)).collect()
    }

    /// Makes the review from the findings of all its sections.
    pub fn review(&mut self, history: &GameHistory, findings: Vec<String>) -> Answer<Review> {
        let game = &history.0;
        let findings = findings.iter().map(|text| read_finding(game, text)).collect::<Option<_>>();
        let findings = findings.ok_or_else(|| JsError::new("a finding is not of this game"))?;
        let review = sections::join(&mut self.0, game, review::Review::DEFAULT_NODES, findings);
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
