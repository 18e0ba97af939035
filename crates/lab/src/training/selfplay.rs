//! Games of the engine against itself.

use super::samples::{self, Sample, Sequel};
use crate::{casual, progress};
use anyhow::Result;
use dama_engine::{Engine, Limits, Line, Network, Request, Score, Tables};
use dama_rules::{Color, Game, Move, Position, Variant};
use fastrand::Rng;
use rayon::prelude::*;
use std::path::PathBuf;

pub const GAMES_IN_BATCH: u32 = 1_000;
/// Stands for a proven result.
const CERTAIN: i32 = 2_000;
/// Shuffling for this long counts as a draw.
const IDLE_PLIES: u32 = 24;
/// After the opening, one move in this many is random: a search meets such positions all the time.
const RANDOM_MOVE_ODDS: u32 = 40;

/// Who plays the games.
pub struct Player {
    pub network: Network,
    pub tables: Tables,
    /// A move's last iteration is the one that passes this.
    pub nodes: u64,
}

/// Plays each batch whose file is missing.
pub fn fill(batches: &[PathBuf], player: &Player, seed: u64) -> Result<()> {
    let bar = progress::bar(format!("{} self-play", player.network.variant()), batches.len() as u64);
    batches.par_iter().enumerate().try_for_each(|(number, path)| {
        if !path.exists() {
            samples::write(path, &play_batch(player, seed + number as u64, GAMES_IN_BATCH))?;
        }
        bar.inc(1);
        Ok(())
    })
}

pub fn play_batch(player: &Player, seed: u64, games: u32) -> Vec<Sample> {
    let (mut engine, mut random) = (Engine::new(player.network.clone()), Rng::with_seed(seed));
    engine.set_hash_megabytes(1);
    engine.set_tables(player.tables.clone());
    (0..games).flat_map(|_| play_game(&mut engine, player, &mut random)).collect()
}

/// The usual start, or one in three times a thinned one.
fn start(variant: Variant, random: &mut Rng) -> Position {
    let missing = if random.u8(..3) == 0 { random.usize(1..=9) } else { 0 };
    casual::thinned_start(variant, missing, random)
}

/// A second try makes gifts of a piece rarer, without ruling them out.
fn random_move(position: &Position, moves: &[Move], random: &mut Rng) -> Move {
    let mut pick = || moves[random.usize(..moves.len())];
    Some(pick()).filter(|&mv| !position.play_unchecked(mv).must_capture()).unwrap_or_else(pick)
}

fn think(engine: &mut Engine, game: &Game, nodes: u64) -> Line {
    let request = Request::analysis(Limits::nodes(8 * nodes));
    let analysis = engine.search(game, &request, |progress| {
        if progress.nodes >= nodes {
            request.signals.stop();
        }
    });
    analysis.lines.into_iter().next().expect("a running game has a move")
}

fn play_game(engine: &mut Engine, player: &Player, random: &mut Rng) -> Vec<Sample> {
    let mut game = Game::new(start(engine.variant(), random));
    let random_plies = random.usize(2..=14);
    // Most games are given up early; the rest teach how to finish.
    let hopeless = match random.u8(..20) {
        0 => CERTAIN,
        1..=4 => 800,
        _ => 450,
    };
    let mut samples: Vec<Sample> = Vec::new();
    // Who was to move in the last sample, as long as only the engine's moves have followed it.
    let mut linked: Option<Color> = None;
    while game.outcome().is_none() && game.plies_without_progress() < IDLE_PLIES {
        let (position, moves) = (game.position(), game.position().legal_moves());
        let mv = if moves.len() == 1 {
            moves[0]
        } else if game.moves().len() < random_plies {
            random_move(&position, &moves, random)
        } else {
            let line = think(engine, &game, player.nodes);
            let score = match line.score {
                Score::Estimate(score) => score.clamp(-CERTAIN, CERTAIN),
                Score::Win(_) => CERTAIN,
                Score::Loss(_) => -CERTAIN,
            };
            if !position.must_capture() {
                if let Some((last, side)) = samples.last_mut().zip(linked.replace(position.turn())) {
                    last.sequel = if side == position.turn() { Sequel::SameSide } else { Sequel::OtherSide };
                }
                let best = line.moves[0].seen_by(position.turn());
                let best = [best.from().index(), best.to().index()];
                samples.push(Sample { board: *position.board(), score: score as i16, sequel: Sequel::Unknown, best });
                let pieces = position.count(Color::White) + position.count(Color::Black);
                if score.abs() >= hopeless || pieces <= player.tables.pieces() as usize {
                    return samples;
                }
            }
            if random.u32(..RANDOM_MOVE_ODDS) == 0 {
                linked = None;
                random_move(&position, &moves, random)
            } else {
                line.moves[0]
            }
        };
        game.play(mv).expect("a legal move in a running game");
    }
    let is_drawn = game.outcome().is_none_or(|outcome| outcome.winner.is_none());
    if let Some(last) = samples.last_mut().filter(|_| is_drawn && linked.is_some()) {
        last.sequel = Sequel::Draw;
    }
    samples
}
