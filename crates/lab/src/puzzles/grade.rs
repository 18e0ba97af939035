//! How hard a puzzle is.

use crate::casual;
use dama_engine::puzzle::Puzzle;
use dama_engine::{Engine, Level};
use dama_rules::Game;

/// The weak levels choose partly by chance, so one success proves little.
const TRIES: u64 = 3;

/// The lowest level that plays the whole solution on each of its tries. Level 8 is the search that confirmed it.
pub fn lowest_level(engine: &mut Engine, puzzle: &Puzzle) -> Level {
    let mut levels = (1..Level::MAX.number()).filter_map(Level::new);
    levels.find(|&level| (0..TRIES).all(|seed| solves(engine, puzzle, level, seed))).unwrap_or(Level::MAX)
}

fn solves(engine: &mut Engine, puzzle: &Puzzle, level: Level, seed: u64) -> bool {
    engine.set_seed(seed);
    let mut game = Game::new(puzzle.position);
    loop {
        game = casual::after(&game, casual::choose(engine, &game, level));
        let Some(line) = puzzle.lines.iter().find(|line| line.starts_with(game.moves())) else { return false };
        let Some(&reply) = line.get(game.moves().len()) else { return true };
        game = casual::after(&game, reply);
    }
}
