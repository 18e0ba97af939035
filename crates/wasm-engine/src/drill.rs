//! Endgame drills, judged by the tables.

use crate::history::GameHistory;
use dama_engine::Tables;
use dama_engine::drill::{self, Referee};
use dama_rules::EndReason;
use dama_wasm::types::{Answer, answer};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Prospect {
    Win,
    Draw,
    Loss,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DrawRule {
    Repetition,
    NoProgress,
    OnePieceEach,
}

/// What a move was worth to the side that made it.
#[derive(Serialize, Tsify)]
pub struct Judgement {
    /// What that side can now force, with the draw rules counted in.
    prospect: Prospect,
    /// The plies from the move to the end of a won or lost game, unless a draw rule may make it longer.
    #[tsify(optional)]
    plies: Option<u8>,
    /// The rule that draws a position which the tables call won.
    #[tsify(optional)]
    rule: Option<DrawRule>,
    /// If the move gave something away, one that did not.
    #[tsify(optional)]
    better: Option<String>,
    /// The opponent's reply, or the whole refutation if there was a better move. Empty if the game is over.
    line: Vec<String>,
}

#[wasm_bindgen]
impl GameHistory {
    /// Judges the last move, which must have been made with 3 pieces or fewer on the board.
    #[wasm_bindgen(js_name = judgeEnding)]
    pub fn judge_ending(&self) -> Answer<Judgement> {
        let (game, position) = (&self.0, self.0.position());
        let before = game.positions()[game.moves().len().saturating_sub(1)];
        let judgement = referee(&before)?.judge(game).ok_or_else(|| JsError::new("the game has no move"))?;
        answer(&Judgement {
            prospect: match judgement.prospect {
                drill::Prospect::Win => Prospect::Win,
                drill::Prospect::Draw => Prospect::Draw,
                drill::Prospect::Loss => Prospect::Loss,
            },
            plies: judgement.plies,
            rule: judgement.rule.map(|rule| match rule {
                EndReason::Repetition => DrawRule::Repetition,
                EndReason::OnePieceEach => DrawRule::OnePieceEach,
                _ => DrawRule::NoProgress,
            }),
            better: judgement.better.map(|mv| before.notation(mv)),
            line: position.line_notation(&judgement.line),
        })
    }

    /// The best move with 3 pieces or fewer, unless the game is over.
    #[wasm_bindgen(js_name = bestEndingMove)]
    pub fn best_ending_move(&self) -> Result<Option<String>, JsError> {
        let position = self.0.position();
        Ok(referee(&position)?.best_move(&self.0).map(|mv| position.notation(mv)))
    }
}

fn referee(position: &dama_rules::Position) -> Result<Referee, JsError> {
    let referee = Referee::new(Tables::built_in(position.variant()));
    referee.covers(position).then_some(referee).ok_or_else(|| JsError::new("the tables do not cover the position"))
}
