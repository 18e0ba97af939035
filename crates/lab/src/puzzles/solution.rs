//! What makes a position a puzzle, and every way to solve it.

use super::{shot, themes};
use crate::casual;
use dama_engine::puzzle::Puzzle;
use dama_engine::review::winning_chances;
use dama_engine::{Engine, Level, Limits, Network, Request};
use dama_rules::{Game, Move, Position};

/// The first move must give at least these chances, and no other more than `NOT_WINNING`.
pub const WINNING: f32 = 0.85;
pub const NOT_WINNING: f32 = 0.62;
/// A later move with these chances is as good as any.
const STILL_WINNING: f32 = 0.8;
const STEP_NODES: u64 = 20_000;
const MOST_GOOD_MOVES: usize = 3;
const MOST_LINES: usize = 6;
const MOST_PLIES: usize = 15;
/// How often the defender may move freely, rather than capture. More, and the line is only one of many.
const MOST_FREE_REPLIES: usize = 1;

/// Not yet graded.
pub fn puzzle(position: Position, lines: Vec<Vec<Move>>) -> Puzzle {
    Puzzle { position, themes: themes::of(position, &lines[0]), lines, level: Level::MAX }
}

pub struct Solver(Engine);

impl Solver {
    pub fn new(network: Network) -> Self {
        let mut engine = Engine::new(network);
        engine.set_hash_megabytes(4);
        Self(engine)
    }

    pub fn only_winning_move(&mut self, position: Position, nodes: u64) -> Option<Move> {
        self.0.new_game();
        let [(best, first), (second, _)] = self.best_moves(&Game::new(position), 2, nodes)[..] else { return None };
        (best >= WINNING && second <= NOT_WINNING).then_some(first)
    }

    pub fn confirms(&mut self, puzzle: &Puzzle, nodes: u64) -> bool {
        self.only_winning_move(puzzle.position, nodes) == Some(puzzle.lines[0][0])
    }

    /// Every good way on from the first move, best first. `None` unless each of them soon wins material or the game.
    pub fn lines(&mut self, position: Position, first: Move) -> Option<Vec<Vec<Move>>> {
        let mut lines = Vec::new();
        self.extend(&casual::after(&Game::new(position), first), &mut lines)?;
        // A lone capture is no combination.
        lines.iter().all(|line| line.len() > 1).then_some(lines)
    }

    /// The solver has just moved.
    fn extend(&mut self, game: &Game, lines: &mut Vec<Vec<Move>>) -> Option<()> {
        let start = game.positions()[0];
        let mut finish = || {
            lines.push(game.moves().to_vec());
            (lines.len() <= MOST_LINES).then_some(())
        };
        if let Some(outcome) = game.outcome() {
            return outcome.winner.and_then(|_| finish());
        }
        let (defence, reply) = self.best_moves(game, 1, STEP_NODES)[0];
        let answered = casual::after(game, reply);
        (1.0 - defence >= STILL_WINNING && answered.outcome().is_none()).then_some(())?;
        let settled = !reply.is_capture() || !answered.position().must_capture();
        if settled && shot::lead(&answered.position()) > shot::lead(&start) {
            return finish();
        }
        let free_replies = answered.moves().iter().skip(1).step_by(2).filter(|reply| !reply.is_capture()).count();
        (answered.moves().len() < MOST_PLIES && free_replies <= MOST_FREE_REPLIES).then_some(())?;
        let good = match answered.position().legal_moves()[..] {
            [only] => vec![only],
            _ => {
                let moves = self.best_moves(&answered, MOST_GOOD_MOVES + 1, 2 * STEP_NODES).into_iter();
                moves.filter(|&(chances, _)| chances >= STILL_WINNING).map(|(_, mv)| mv).collect()
            }
        };
        (1..=MOST_GOOD_MOVES).contains(&good.len()).then_some(())?;
        good.into_iter().try_for_each(|mv| self.extend(&casual::after(&answered, mv), lines))
    }

    fn best_moves(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<(f32, Move)> {
        let analysis = self.0.search(game, &Request::analysis(Limits::nodes(nodes)).with_lines(count), |_| {});
        analysis.lines.iter().map(|line| (winning_chances(self.0.variant(), line.score), line.moves[0])).collect()
    }
}
