//! The search for puzzles. At each move of a self-play game it tries the moves that were not played, as a person
//! might have; after one of them there may be a puzzle. The game itself goes on soundly.

use super::goal::Goal;
use super::judge::{best_moves, choice};
use super::kind::Kind;
use super::{Engines, shot, solution, themes, verify};
use crate::casual;
use dama_engine::puzzle::Puzzle;
use dama_rules::{Game, Position};
use fastrand::Rng;
use std::ops::Range;

const GAME_NODES: u64 = 1_500;
const GLANCE_NODES: u64 = 1_500;
/// Most puzzles that fail the deep search fail this one, at a tenth of the cost.
const SHORTLIST_NODES: u64 = verify::NODES / 10;
/// A game is left once either side's chances fall below this.
const DECIDED: f32 = 0.1;
/// Slips are tried only while the chances are about equal.
const EVEN: Range<f32> = 0.3..0.75;
const TRIES_PER_MOVE: usize = 4;
/// Neighbouring positions tend to hide the same idea.
const PLIES_BETWEEN_PUZZLES: usize = 12;
const FEWEST_MOVES: usize = 3;
/// A defence may be a single move, which must not be easy to guess.
const FEWEST_DEFENDING_MOVES: usize = 6;

/// Plays games until it has `count` verified puzzles.
pub fn mine(engines: &mut Engines, kind: Kind, count: usize, seed: u64) -> Vec<Puzzle> {
    let mut miner = Miner { engines, kind, random: Rng::with_seed(seed), puzzles: Vec::new() };
    while miner.puzzles.len() < count {
        miner.play();
    }
    miner.puzzles
}

struct Miner<'a> {
    engines: &'a mut Engines,
    kind: Kind,
    random: Rng,
    puzzles: Vec<Puzzle>,
}

impl Miner<'_> {
    fn play(&mut self) {
        let variant = self.engines.player.variant();
        let start = match self.kind.missing_men(variant) {
            0 => Position::start(variant),
            missing => casual::thinned_start(variant, missing, &mut self.random),
        };
        let (mut game, mut next_try) = (casual::opening(start, &mut self.random), 0);
        self.engines.player.new_game();
        while !casual::is_over(&game) && themes::pieces(&game.position()) >= *self.kind.pieces().start() {
            let (chances, sound) = best_moves(&mut self.engines.player, &game, 1, GAME_NODES)[0];
            if !(DECIDED..1.0 - DECIDED).contains(&chances) {
                return;
            }
            if game.moves().len() >= next_try
                && EVEN.contains(&chances)
                && let Some(puzzle) = self.try_slips(&game.position())
            {
                self.puzzles.push(puzzle);
                next_try = game.moves().len() + PLIES_BETWEEN_PUZZLES;
            }
            game.play(sound).expect("a legal move in a running game");
        }
    }

    fn try_slips(&mut self, position: &Position) -> Option<Puzzle> {
        let (kind, mut slips) = (self.kind, position.legal_moves().to_vec());
        self.random.shuffle(&mut slips);
        let after = slips.iter().map(|&slip| position.play_unchecked(slip));
        after.filter(|next| is_candidate(kind, next)).take(TRIES_PER_MOVE).find_map(|next| self.examine(next))
    }

    /// Each test is dearer than the one before.
    fn examine(&mut self, position: Position) -> Option<Puzzle> {
        let (game, goal, Engines { player, solver, verifier }) =
            (Game::new(position), self.kind.goal(), &mut *self.engines);
        game.outcome().is_none().then_some(())?;
        let glance = choice(player, &game, goal, usize::from(goal == Goal::Hold), GLANCE_NODES);
        let is_promising = match self.kind {
            Kind::Hard => glance.moves.is_empty(),
            Kind::Defence => glance.only().is_some(),
            kind => glance.moves.first().is_some_and(|&first| kind.may_begin_with(&position, first)),
        };
        is_promising.then_some(())?;
        let puzzle = solution::solve(solver, position, self.kind)?;
        (verify::is_clear(solver, &puzzle, SHORTLIST_NODES) && verify::is_clear(verifier, &puzzle, verify::NODES))
            .then_some(puzzle)
    }
}

/// What can be told without the engine.
fn is_candidate(kind: Kind, position: &Position) -> bool {
    // In an ending a lead often does not win. Elsewhere the solver would not need the idea.
    let is_fair = kind == Kind::Ending || shot::lead(position) <= 0;
    let fewest_moves = if kind == Kind::Defence { FEWEST_DEFENDING_MOVES } else { FEWEST_MOVES };
    kind.pieces().contains(&themes::pieces(position))
        && is_fair
        && position.legal_moves().len() >= fewest_moves
        && kind.sacrifices(position.variant()).is_none_or(|wanted| {
            shot::only_shot(position, *wanted.end()).is_some_and(|sacrifices| wanted.contains(&sacrifices))
        })
}
