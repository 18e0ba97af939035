//! What makes a position a puzzle, and every way to solve it, by quick searches.

use super::goal::Goal;
use super::judge::{best_moves, choice};
use super::kind::Kind;
use super::{shot, themes};
use crate::casual;
use dama_engine::puzzle::Puzzle;
use dama_engine::{Engine, Level};
use dama_rules::{Game, Move, Position};

/// The first of these only saves time, and would miss a hard puzzle.
const FIRST_MOVE_NODES: [u64; 2] = [6_000, 40_000];
const REPLY_NODES: u64 = 20_000;
const LATER_MOVE_NODES: u64 = 40_000;
const MOST_GOOD_MOVES: usize = 3;
const MOST_LINES: usize = 6;
/// How often the defender may move freely, rather than capture. More, and the line is only one of many.
const MOST_FREE_REPLIES: usize = 2;

/// Not yet rated.
pub fn puzzle(position: Position, goal: Goal, lines: Vec<Vec<Move>>) -> Puzzle {
    Puzzle { position, themes: themes::of(position, goal, &lines[0]), lines, level: Level::MAX }
}

pub fn solve(engine: &mut Engine, position: Position, kind: Kind) -> Option<Puzzle> {
    let (game, goal) = (Game::new(position), kind.goal());
    let mut first = None;
    engine.new_game();
    for &nodes in &FIRST_MOVE_NODES[usize::from(kind == Kind::Hard)..] {
        let choice = choice(engine, &game, goal, 1, nodes);
        first = choice.only().filter(|&mv| kind.may_begin_with(&position, mv));
        (first.is_some() && goal.first(&position).contains(&choice.chances)).then_some(())?;
    }
    let (game, mut solver) = (casual::after(&game, first?), Solver { engine, kind, lines: Vec::new() });
    match goal {
        Goal::Win => solver.win(&game),
        Goal::Hold => solver.hold(&game),
    }?;
    Some(puzzle(position, goal, solver.lines))
}

/// In each game that it is given, the solver has just moved. `None` means that there is no puzzle.
struct Solver<'a> {
    engine: &'a mut Engine,
    kind: Kind,
    lines: Vec<Vec<Move>>,
}

impl Solver<'_> {
    /// Follows every good move until it has won material or the game.
    fn win(&mut self, game: &Game) -> Option<()> {
        if let Some(outcome) = game.outcome() {
            return outcome.winner.and_then(|_| self.finish(game));
        }
        let answered = self.answer(game)?;
        let is_settled = !answered.moves().last()?.is_capture() || !answered.position().must_capture();
        if is_settled && shot::lead(&answered.position()) > shot::lead(&game.positions()[0]) {
            return self.finish(game);
        }
        let free_replies = answered.moves().iter().skip(1).step_by(2).filter(|reply| !reply.is_capture()).count();
        (self.has_room(&answered) && free_replies <= MOST_FREE_REPLIES).then_some(())?;
        self.good_moves(&answered, MOST_GOOD_MOVES)?
            .into_iter()
            .try_for_each(|mv| self.win(&casual::after(&answered, mv)))
    }

    /// Goes on for as long as only one move holds.
    fn hold(&mut self, game: &Game) -> Option<()> {
        if game.outcome().is_none()
            && let Some(answered) = self.answer(game)
            && self.has_room(&answered)
            && let Some(moves) = self.good_moves(&answered, 1)
        {
            return self.hold(&casual::after(&answered, moves[0]));
        }
        self.finish(game)
    }

    /// With the best reply, unless that ends the game or spoils the goal.
    fn answer(&mut self, game: &Game) -> Option<Game> {
        let (chances, reply) = best_moves(self.engine, game, 1, REPLY_NODES)[0];
        let answered = casual::after(game, reply);
        (1.0 - chances >= self.kind.goal().accepted() && answered.outcome().is_none()).then_some(answered)
    }

    fn good_moves(&mut self, game: &Game, most: usize) -> Option<Vec<Move>> {
        if let [only] = game.position().legal_moves()[..] {
            return Some(vec![only]);
        }
        let choice = choice(self.engine, game, self.kind.goal(), most, LATER_MOVE_NODES);
        (choice.is_clear && (1..=most).contains(&choice.moves.len())).then_some(choice.moves)
    }

    fn has_room(&self, game: &Game) -> bool {
        game.moves().len() < *self.kind.plies().end()
    }

    fn finish(&mut self, game: &Game) -> Option<()> {
        self.lines.push(game.moves().to_vec());
        (self.lines.len() <= MOST_LINES && self.kind.plies().contains(&game.moves().len())).then_some(())
    }
}
