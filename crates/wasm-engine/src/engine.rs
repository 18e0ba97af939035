//! Searching a position.

use crate::history::GameHistory;
use dama_engine::review::winning_chances;
use dama_engine::{self as engine, Level, Limits, Network, Rating, Request, Tables};
use dama_rules as rules;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Answer, answer};
use serde::Serialize;
use std::time::Duration;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What a position is worth to the side to move. An estimate of 100 is roughly a man.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Score {
    Estimate { value: i32 },
    Win { plies: u16 },
    Loss { plies: u16 },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    score: Score,
    /// The share of the points, from 0 to 1, that the side to move can expect.
    expected_points: f32,
    /// At least one move.
    moves: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Best first. Empty only if the position has no legal move.
    lines: Vec<Line>,
    /// The endgame tables cover the position, so at full strength an estimate of 0 is a proven draw.
    exact: bool,
    depth: u8,
    nodes: f64,
    elapsed_ms: f64,
}

impl Line {
    fn new(position: rules::Position, line: &engine::Line) -> Self {
        let score = match line.score {
            engine::Score::Estimate(value) => Score::Estimate { value },
            engine::Score::Win(plies) => Score::Win { plies },
            engine::Score::Loss(plies) => Score::Loss { plies },
        };
        let expected_points = winning_chances(position.variant(), line.score);
        Self { score, expected_points, moves: position.line_notation(&line.moves) }
    }
}

fn describe(game: &rules::Game, analysis: &engine::Analysis) -> Answer<Analysis> {
    let pieces: usize = rules::Color::ALL.iter().map(|&color| game.position().count(color)).sum();
    answer(&Analysis {
        lines: analysis.lines.iter().map(|line| Line::new(game.position(), line)).collect(),
        exact: pieces <= Tables::BUILT_IN_PIECES as usize,
        depth: analysis.depth,
        nodes: analysis.nodes as f64,
        elapsed_ms: analysis.elapsed.as_secs_f64() * 1000.0,
    })
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report: (analysis: Analysis) => void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, analysis: JsValue);
}

/// The work of `dama bench` for one network. Only the nodes and the time are set.
#[wasm_bindgen]
pub fn bench(network: &[u8]) -> Answer<Analysis> {
    let network = Network::from_bytes(network).map_err(JsError::from)?;
    let start = rules::Game::new(rules::Position::start(network.variant()));
    describe(&start, &engine::bench(network, engine::Instructions::Best))
}

/// Where the levels stand on the scale, from its foot to its top.
#[wasm_bindgen(js_name = levelRatings)]
pub fn level_ratings() -> Vec<u16> {
    (1..).map_while(Level::new).map(|level| level.rating().points()).collect()
}

#[wasm_bindgen]
pub struct Engine(pub(crate) engine::Engine);

#[wasm_bindgen]
impl Engine {
    /// `network` is one of the files in `crates/engine/nets`, which are fetched so that this module stays small.
    #[wasm_bindgen(constructor)]
    pub fn new(network: &[u8], seed: u32) -> Result<Self, JsError> {
        let mut engine = engine::Engine::new(Network::from_bytes(network)?);
        engine.set_seed(seed.into());
        Ok(Self(engine))
    }

    /// Chooses a move at `rating`, which has its own limit of nodes, or with none at full strength.
    pub fn play(&mut self, history: &GameHistory, rating: Option<u16>, time_ms: Option<u32>) -> Answer<Analysis> {
        let mut limits = Limits::default();
        limits.time = time_ms.map(|ms| Duration::from_millis(ms.into()));
        let request = match rating.map(Rating::new) {
            Some(Some(rating)) => Request::play_at(rating, limits),
            Some(None) => return Err(JsError::new("the rating is not on the scale").into()),
            None => Request::play(Level::MAX, limits),
        };
        describe(&history.0, &self.0.search(&history.0, &request, |_| {}))
    }

    /// Analyses `moves`, or else all moves, until the first limit that it meets.
    #[allow(clippy::too_many_arguments, reason = "plain arguments spare the module a deserialiser")]
    pub fn search(
        &mut self,
        history: &GameHistory,
        lines: usize,
        time_ms: Option<u32>,
        nodes: Option<u32>,
        depth: Option<u8>,
        listener: &Listener,
        moves: Option<Vec<String>>,
    ) -> Answer<Analysis> {
        let mut limits = Limits::default();
        limits.time = time_ms.map(|ms| Duration::from_millis(ms.into()));
        limits.nodes = nodes.map(u64::from);
        limits.depth = depth;
        let game = &history.0;
        let moves = moves.iter().flatten().map(|text| game.position().parse_move(text).map_err(Problem::from));
        let request = Request::analysis(limits).with_lines(lines).with_root_moves(moves.collect::<Result<_, _>>()?);
        let analysis = self.0.search(game, &request, |progress| {
            if let Ok(progress) = describe(game, progress) {
                listener.report(progress.into());
            }
        });
        describe(game, &analysis)
    }

    /// Whether the computer, playing White or else Black, takes a draw offered now.
    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(&mut self, history: &GameHistory, white: bool) -> bool {
        self.0.accepts_draw(&history.0, if white { rules::Color::White } else { rules::Color::Black })
    }
}
