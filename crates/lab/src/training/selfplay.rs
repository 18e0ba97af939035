//! Games of the engine against itself.

use super::samples::{self, Sample};
use crate::progress;
use anyhow::Result;
use dama_engine::{Engine, Limits, Network, Request, Score};
use dama_rules::{Color, Game, Position};
use fastrand::Rng;
use rayon::prelude::*;
use std::path::PathBuf;

pub const GAMES_IN_BATCH: u32 = 1_000;
/// Stands for a proven result.
const CERTAIN: i32 = 2_000;
/// Most games are given up here; the rest teach how to finish.
const HOPELESS: i32 = 700;
/// Shuffling for this long counts as a draw.
const IDLE_PLIES: u32 = 30;

/// Plays each batch whose file is missing.
pub fn fill(batches: &[PathBuf], network: &Network, nodes: u64, seed: u64) -> Result<()> {
    let bar = progress::bar(format!("{} self-play", network.variant()), batches.len() as u64);
    batches.par_iter().enumerate().try_for_each(|(number, path)| {
        if !path.exists() {
            samples::write(path, &play_batch(network, nodes, seed + number as u64, GAMES_IN_BATCH))?;
        }
        bar.inc(1);
        Ok(())
    })
}

pub fn play_batch(network: &Network, nodes: u64, seed: u64, games: u32) -> Vec<Sample> {
    let (mut engine, mut random) = (Engine::new(network.clone()), Rng::with_seed(seed));
    engine.set_hash_megabytes(1);
    (0..games).flat_map(|_| play_game(&mut engine, nodes, &mut random)).collect()
}

fn play_game(engine: &mut Engine, nodes: u64, random: &mut Rng) -> Vec<Sample> {
    engine.new_game();
    let request = Request::analysis(Limits::nodes(nodes));
    let mut game = Game::new(Position::start(engine.variant()));
    let (random_plies, gives_up) = (random.usize(2..=14), random.u8(..10) > 0);
    let mut seen: Vec<(Position, i32)> = Vec::new();
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        if game.plies_without_progress() >= IDLE_PLIES {
            break None;
        }
        let (position, moves) = (game.position(), game.position().legal_moves());
        let mv = if moves.len() == 1 {
            moves[0]
        } else if game.moves().len() < random_plies {
            // A second try makes gifts of a piece rarer, without ruling them out.
            let mut pick = || moves[random.usize(..moves.len())];
            Some(pick()).filter(|&mv| !position.play_unchecked(mv).must_capture()).unwrap_or_else(pick)
        } else {
            let line = engine.search(&game, &request, |_| {}).lines.swap_remove(0);
            let score = match line.score {
                Score::Estimate(score) => score.clamp(-CERTAIN, CERTAIN),
                Score::Win(_) => CERTAIN,
                Score::Loss(_) => -CERTAIN,
            };
            if !position.must_capture() {
                seen.push((position, score));
            }
            if score.abs() >= if gives_up { HOPELESS } else { CERTAIN } {
                break Some(if score > 0 { position.turn() } else { !position.turn() });
            }
            line.moves[0]
        };
        game.play(mv).expect("a legal move in a running game");
    };
    let sample = |(position, score): (Position, i32)| Sample {
        board: *position.board(),
        score: score as i16,
        half_points: winner.map_or(1, |winner: Color| 2 * u8::from(winner == position.turn())),
    };
    seen.into_iter().map(sample).collect()
}
