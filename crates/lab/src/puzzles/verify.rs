//! A deep search, from an empty hash table, of every choice that a solver has to make.

use super::goal::Goal;
use super::judge::{Choice, choice};
use super::solution;
use crate::casual;
use dama_engine::Engine;
use dama_engine::puzzle::Puzzle;
use dama_rules::{Game, Move};

/// For the first move.
pub const NODES: u64 = 2_000_000;
/// A later move gets the first one's nodes divided by this, and what the hash table has kept.
const LATER_DIVISOR: u64 = 4;

pub enum Finding {
    /// It accepts just the moves that reach its goal, and the others fall well short.
    Clear,
    /// Its solution stands, and with these lines it accepts just the moves that reach its goal.
    Amended(Puzzle),
    Refuted,
}

pub fn is_clear(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    matches!(examine(engine, puzzle, nodes, false), Finding::Clear)
}

pub fn amend(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> Finding {
    examine(engine, puzzle, nodes, true)
}

fn examine(engine: &mut Engine, puzzle: &Puzzle, nodes: u64, amends: bool) -> Finding {
    engine.new_game();
    let goal = Goal::of(puzzle);
    let mut search = Search { engine, goal, nodes, amends, is_clear: true };
    let known: Vec<_> = puzzle.lines.iter().map(Vec::as_slice).collect();
    match search.lines(&Game::new(puzzle.position), &known) {
        _ if search.is_clear => Finding::Clear,
        lines if lines.is_empty() => Finding::Refuted,
        lines => Finding::Amended(solution::puzzle(puzzle.position, goal, lines)),
    }
}

struct Search<'a> {
    engine: &'a mut Engine,
    goal: Goal,
    nodes: u64,
    /// Otherwise it stops at the first doubt.
    amends: bool,
    is_clear: bool,
}

impl Search<'_> {
    /// The known lines that stand, then each other good move as a line that ends there. Empty if no known one stands.
    fn lines(&mut self, game: &Game, known: &[&[Move]]) -> Vec<Vec<Move>> {
        let ply = game.moves().len();
        let branches: Vec<_> = known.chunk_by(|a, b| a[ply] == b[ply]).collect();
        let mut good = self.good_moves(game, branches.len());
        self.is_clear &= good.len() == branches.len() && branches.iter().all(|branch| good.contains(&branch[0][ply]));
        let mut lines = Vec::new();
        for branch in branches {
            let mv = branch[0][ply];
            if !good.contains(&mv) || !(self.is_clear || self.amends) {
                continue;
            }
            let standing = match branch[0].get(ply + 1) {
                Some(&reply) => self.lines(&casual::after(&casual::after(game, mv), reply), branch),
                None => vec![branch[0].to_vec()],
            };
            good.retain(|&other| other != mv || standing.is_empty());
            lines.extend(standing);
        }
        if !lines.is_empty() {
            lines.extend(good.iter().map(|&mv| [game.moves(), &[mv]].concat()));
        }
        lines
    }

    fn good_moves(&mut self, game: &Game, expected: usize) -> Vec<Move> {
        let (position, is_first) = (game.position(), game.moves().is_empty());
        if let [only] = position.legal_moves()[..] {
            return vec![only];
        }
        let (nodes, mut most) = (if is_first { self.nodes } else { self.nodes / LATER_DIVISOR }, expected);
        loop {
            let Choice { moves, chances, is_clear } = choice(self.engine, game, self.goal, most, nodes);
            self.is_clear &= is_clear && (!is_first || self.goal.first(&position).contains(&chances));
            if moves.len() <= most || !self.amends {
                return moves;
            }
            most = 2 * most + 1;
        }
    }
}
