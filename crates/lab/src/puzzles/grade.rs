//! How hard a puzzle is.

use crate::casual;
use dama_engine::puzzle::{Puzzle, RatedPuzzle};
use dama_engine::{Engine, Limits, Rating, Request};
use dama_rules::Game;

/// The weaker ratings choose partly by chance, so one success proves little.
const TRIES: u16 = 10;
const STEP: u16 = 200;
/// After so many ratings in a row have never failed, the higher ones are taken to succeed.
const SURE_STEPS: usize = 2;

/// The rating that plays the whole solution on half of its tries, by the Spearman-Kärber estimate.
pub fn rate(engine: &mut Engine, puzzle: Puzzle) -> RatedPuzzle {
    let (mut failures, mut sure) = (0, 0);
    for rating in (Rating::MIN.points()..).step_by(STEP.into()).map_while(Rating::new) {
        let seeds = (0..TRIES).map(|number| u64::from(rating.points() + number));
        let failed = seeds.filter(|&seed| !solves(engine, &puzzle, rating, seed)).count() as u16;
        (failures, sure) = (failures + failed, if failed == 0 { sure + 1 } else { 0 });
        if sure == SURE_STEPS {
            break;
        }
    }
    let points = Rating::MIN.points() - STEP / 2 + failures * STEP / TRIES;
    RatedPuzzle::new(puzzle, Rating::new(points.max(Rating::MIN.points())).unwrap_or(Rating::MAX))
}

fn solves(engine: &mut Engine, puzzle: &Puzzle, rating: Rating, seed: u64) -> bool {
    engine.set_seed(seed);
    let (mut game, request) = (Game::new(puzzle.position), Request::play_at(rating, Limits::default()));
    loop {
        game = casual::after(&game, engine.search(&game, &request, |_| {}).lines[0].moves[0]);
        let Some(line) = puzzle.lines.iter().find(|line| line.starts_with(game.moves())) else { return false };
        let Some(&reply) = line.get(game.moves().len()) else { return true };
        game = casual::after(&game, reply);
    }
}
