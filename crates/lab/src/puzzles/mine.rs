//! The search for puzzles. At each move of a self-play game it tries the moves that were not played, as a person
//! might have; where one allows a combination, there may be a puzzle. The game itself goes on soundly.

use super::collection::Collection;
use super::shot;
use super::solution::{self, Solver};
use crate::{casual, progress};
use dama_engine::puzzle::Puzzle;
use dama_engine::review::winning_chances;
use dama_engine::{Engine, Limits, Network, Request};
use dama_rules::{Game, Move, Position};
use fastrand::Rng;
use std::cmp::Reverse;
use std::ops::Range;

const GAME_NODES: u64 = 1_500;
const GLANCE_NODES: u64 = 3_000;
const SHORTLIST_NODES: u64 = 15_000;
const CONFIRMING_NODES: u64 = 400_000;
/// A game is left once either side's chances fall below this.
const DECIDED: f32 = 0.1;
/// Slips are tried only while the chances are about equal.
const EVEN: Range<f32> = 0.35..0.75;
const TRIES_PER_MOVE: usize = 3;
/// Neighbouring positions tend to hide the same combination.
const PLIES_BETWEEN_PUZZLES: usize = 10;
const FEWEST_MOVES: usize = 3;

pub fn mine(network: &Network, count: usize, seed: u64) -> Vec<Puzzle> {
    let (player, solver) = (casual::engine(network.clone()), Solver::new(network.clone()));
    let mut miner = Miner { player, solver, collection: Collection::new(count), random: Rng::with_seed(seed) };
    let bar = progress::bar(format!("{} puzzles", network.variant()), count as u64);
    while !miner.collection.is_full() {
        miner.play();
        bar.set_position(miner.collection.puzzles.len() as u64);
    }
    miner.collection.puzzles
}

struct Miner {
    player: Engine,
    solver: Solver,
    collection: Collection,
    random: Rng,
}

impl Miner {
    fn play(&mut self) {
        let (mut game, mut next_try) = (casual::opening(self.player.variant(), &mut self.random), 0);
        while !casual::is_over(&game) && !self.collection.is_full() {
            let (chances, sound) = self.best_move(&game, GAME_NODES);
            if !(DECIDED..1.0 - DECIDED).contains(&chances) {
                return;
            }
            if game.moves().len() >= next_try && EVEN.contains(&chances) && self.try_slips(&game.position()) {
                next_try = game.moves().len() + PLIES_BETWEEN_PUZZLES;
            }
            game.play(sound).expect("a legal move in a running game");
        }
    }

    /// Adds at most one puzzle, trying the longest combinations first.
    fn try_slips(&mut self, position: &Position) -> bool {
        let slips = position.legal_moves();
        let after = slips.iter().map(|&slip| position.play_unchecked(slip));
        // A solver who is ahead already would win without the combination.
        let fair = after.filter(|next| shot::lead(next) <= 0 && next.legal_moves().len() >= FEWEST_MOVES);
        let mut shots: Vec<_> = fair.filter_map(|next| Some((shot::only_shot(&next)?, next))).collect();
        shots.sort_by_key(|&(sacrifices, _)| Reverse(sacrifices));
        for (sacrifices, position) in shots.into_iter().take(TRIES_PER_MOVE) {
            if self.collection.has_room(sacrifices)
                && let Some(puzzle) = self.examine(position)
            {
                self.collection.add(puzzle, sacrifices);
                return true;
            }
        }
        false
    }

    /// Each test is dearer than the one before.
    fn examine(&mut self, position: Position) -> Option<Puzzle> {
        let game = Game::new(position);
        (game.outcome().is_none() && self.best_move(&game, GLANCE_NODES).0 >= solution::WINNING).then_some(())?;
        let first = self.solver.only_winning_move(position, SHORTLIST_NODES)?;
        let puzzle = solution::puzzle(position, self.solver.lines(position, first)?);
        (self.collection.is_new(&puzzle) && self.solver.confirms(&puzzle, CONFIRMING_NODES)).then_some(puzzle)
    }

    fn best_move(&mut self, game: &Game, nodes: u64) -> (f32, Move) {
        let line = self.player.search(game, &Request::analysis(Limits::nodes(nodes)), |_| {}).lines.swap_remove(0);
        (winning_chances(self.player.variant(), line.score), line.moves[0])
    }
}
