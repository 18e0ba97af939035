//! The game that the engine is asked about.

use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::parse_position;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct GameHistory(pub(crate) rules::Game);

#[wasm_bindgen]
impl GameHistory {
    /// The moves may go on past a draw by rule, as a record's do.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, fen: &str, moves: Vec<String>) -> Result<Self, JsValue> {
        let mut game = rules::Game::new(parse_position(variant, fen)?);
        for text in moves {
            let mv = game.position().parse_move(&text).map_err(Problem::from)?;
            game.play_past_draw(mv).map_err(Problem::from)?;
        }
        Ok(Self(game))
    }
}
