//! Asks the engine which moves reach a goal.

use super::goal::Goal;
use dama_engine::review::winning_chances;
use dama_engine::{Engine, Limits, Request};
use dama_rules::{Game, Move};

/// The moves that reach the goal, best first.
pub struct Choice {
    pub moves: Vec<Move>,
    /// Those of the best move.
    pub chances: f32,
    /// Whether every other move falls well short.
    pub is_clear: bool,
}

pub fn best_moves(engine: &mut Engine, game: &Game, count: usize, nodes: u64) -> Vec<(f32, Move)> {
    let analysis = engine.search(game, &Request::analysis(Limits::nodes(nodes)).with_lines(count), |_| {});
    analysis.lines.iter().map(|line| (winning_chances(engine.variant(), line.score), line.moves[0])).collect()
}

/// Looks at one move more than `most`, so a longer list than that may be incomplete.
pub fn choice(engine: &mut Engine, game: &Game, goal: Goal, most: usize, nodes: u64) -> Choice {
    let found = best_moves(engine, game, most + 1, nodes);
    let (good, bad): (Vec<_>, Vec<_>) = found.iter().partition(|(chances, _)| *chances >= goal.accepted());
    Choice {
        moves: good.iter().map(|&(_, mv)| mv).collect(),
        chances: found[0].0,
        is_clear: bad.iter().all(|&(chances, _)| chances <= goal.refused()),
    }
}

impl Choice {
    /// The move, if it is clearly the only one.
    pub fn only(&self) -> Option<Move> {
        (self.is_clear && self.moves.len() == 1).then(|| self.moves[0])
    }
}
