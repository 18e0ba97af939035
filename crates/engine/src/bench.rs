//! A fixed piece of work whose node count is the engine's signature: it is the same on every platform, and changes
//! only when the search or a network does.

use crate::{Analysis, Engine, Limits, Network, Request};
use dama_rules::{Game, Position};

const PLIES: usize = 48;
const DEPTH: u8 = 9;

/// The instructions that the evaluation uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instructions {
    /// The fastest that the processor has.
    Best,
    /// Plain Rust. WebAssembly carries only its SIMD version, and uses that.
    Scalar,
}

/// Plays the opening of a game at a fixed depth. Only the result's nodes and time are set.
pub fn bench(network: Network, instructions: Instructions) -> Analysis {
    let mut game = Game::new(Position::start(network.variant()));
    let mut engine = Engine::new(network);
    engine.instructions = instructions;
    let mut total = Analysis::default();
    for _ in 0..PLIES {
        let analysis = engine.search(&game, &Request::analysis(Limits::depth(DEPTH)), |_| {});
        total.nodes += analysis.nodes;
        total.elapsed += analysis.elapsed;
        if analysis.best_move().is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    total
}
