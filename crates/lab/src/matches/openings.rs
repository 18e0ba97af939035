//! Seeded, balanced openings.

use crate::casual;
use dama_engine::{Engine, Limits, Network, Request, Score};
use dama_rules::{Game, Position, Variant};
use fastrand::Rng;

const PLIES: usize = 6;
const NODES: u64 = 5_000;
const BALANCED: i32 = 70;

pub struct Openings {
    judge: Engine,
    random: Rng,
}

impl Openings {
    pub fn new(variant: Variant, seed: u64) -> Self {
        Self { judge: casual::engine(Network::built_in(variant)), random: Rng::with_seed(seed) }
    }

    pub fn next(&mut self) -> Position {
        loop {
            let mut random_move =
                |position: Position| Some(position.play_unchecked(*self.random.choice(position.legal_moves().iter())?));
            let line = (0..PLIES).try_fold(Position::start(self.judge.variant()), |position, _| random_move(position));
            let Some(position) = line.filter(|position| !position.must_capture()) else { continue };
            let analysis = self.judge.search(&Game::new(position), &Request::analysis(Limits::nodes(NODES)), |_| {});
            let score = analysis.lines.first().map(|line| line.score);
            if matches!(score, Some(Score::Estimate(score)) if score.abs() <= BALANCED) {
                return position;
            }
        }
    }
}
