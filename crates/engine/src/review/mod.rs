//! Game review: winning chances, faults and accuracy.

mod annotate;
mod chances;
mod continuation;

pub use chances::{Severity, winning_chances};
pub use continuation::Continuation;

use crate::{Engine, Limits, Request};
use dama_rules::{Color, Game, Move};

/// No line that is shown is longer.
const LONGEST_LINE: usize = 24;

/// What the engine makes of a game.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// White's winning chances in each position, from the start to the last.
    pub chances: Vec<f32>,
    /// In the order that they were played.
    pub faults: Vec<Fault>,
    /// For White and Black.
    accuracy: [Option<f32>; 2],
}

/// A move that gave winning chances away. Both lines start from the position before it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// How many moves came before it.
    pub ply: usize,
    /// How much it cost.
    pub severity: Severity,
    /// The better move, with the combination that was missed, if there was one.
    pub better: Continuation,
    /// The move played, with the best answer to it.
    pub played: Continuation,
}

/// The winning chances of the side to move, and the line that gives them.
#[derive(Clone)]
struct Outlook {
    chances: f32,
    line: Vec<Move>,
}

impl Outlook {
    /// The same outlook one ply earlier, for the player of `mv`.
    fn before(mut self, mv: Move) -> Self {
        self.line.insert(0, mv);
        self.line.truncate(LONGEST_LINE);
        Self { chances: 1.0 - self.chances, line: self.line }
    }
}

impl Review {
    /// The effort for each position in the app, and by default on the command line.
    pub const DEFAULT_NODES: u64 = 100_000;

    /// Reviews a game. `progress` is told the share done, from 0 to 1. The result is the same on every device.
    pub fn new(engine: &mut Engine, game: &Game, nodes: u64, mut progress: impl FnMut(f32)) -> Self {
        let mut reviewer = Reviewer::new(engine, game, nodes);
        let mut outlook = reviewer.outlook();
        let (mut own_chances, mut faults) = (vec![outlook.chances], Vec::new());
        // Backwards, so that each search finds in the hash table what came of the move.
        while let Some(played) = reviewer.game.undo() {
            let fault;
            (outlook, fault) = reviewer.judge(outlook.before(played));
            own_chances.push(outlook.chances);
            faults.extend(fault);
            progress(own_chances.len() as f32 / game.positions().len() as f32);
        }
        own_chances.reverse();
        faults.reverse();
        let turns = || game.positions().iter().zip(&own_chances);
        let accuracy = Color::ALL.map(|color| {
            let chosen = turns()
                .zip(&own_chances[1..])
                .filter(|((position, _), _)| position.turn() == color && position.legal_moves().len() > 1);
            chances::accuracy(chosen.map(|((_, &before), &next)| (before, 1.0 - next)))
        });
        let chances = turns().map(|(position, &own)| if position.turn() == Color::White { own } else { 1.0 - own });
        Self { chances: chances.collect(), faults, accuracy }
    }

    /// What is wrong with the game's last move, if anything.
    pub fn last_move(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Fault> {
        let mut reviewer = Reviewer::new(engine, game, nodes);
        let outlook = reviewer.outlook();
        let played = reviewer.game.undo()?;
        reviewer.judge(outlook.before(played)).1
    }

    /// From 0 to 100, or `None` for a side that never had a choice of moves.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        self.accuracy[usize::from(color == Color::Black)]
    }
}

struct Reviewer<'a> {
    engine: &'a mut Engine,
    game: Game,
    nodes: u64,
}

impl<'a> Reviewer<'a> {
    fn new(engine: &'a mut Engine, game: &Game, nodes: u64) -> Self {
        engine.new_game();
        // Replayed without any resignation or agreed draw, which say nothing about the last position.
        let mut replayed = Game::new(game.positions()[0]);
        game.moves().iter().try_for_each(|&mv| replayed.play_past_draw(mv)).expect("a game's moves are legal");
        Self { engine, game: replayed, nodes }
    }

    fn search(&mut self, lines: usize) -> impl Iterator<Item = Outlook> + use<> {
        let variant = self.game.position().variant();
        let request = Request::analysis(Limits::nodes(self.nodes)).with_lines(lines);
        let lines = self.engine.search(&self.game, &request, |_| {}).lines.into_iter();
        lines.map(move |line| Outlook { chances: winning_chances(variant, line.score), line: line.moves })
    }

    fn outlook(&mut self) -> Outlook {
        let drawn = self.game.outcome().is_some_and(|outcome| outcome.winner.is_none());
        let searched = if drawn { None } else { self.search(1).next() };
        searched.unwrap_or(Outlook { chances: if drawn { 0.5 } else { 0.0 }, line: Vec::new() })
    }

    /// Compares the move that was played here with the best other one, and returns the better of the two.
    fn judge(&mut self, played: Outlook) -> (Outlook, Option<Fault>) {
        let position = self.game.position();
        let rival = if position.legal_moves().len() > 1 { self.rival(&played) } else { None };
        let Some(rival) = rival.filter(|rival| rival.chances > played.chances) else { return (played, None) };
        let fault = Severity::of(rival.chances - played.chances).map(|severity| Fault {
            ply: self.game.moves().len(),
            severity,
            better: Continuation::new(position, &rival.line),
            played: Continuation::new(position, &played.line),
        });
        (rival, fault)
    }

    fn rival(&mut self, played: &Outlook) -> Option<Outlook> {
        let accuses = |other: &Outlook| Severity::of(other.chances - played.chances).is_some();
        let mut best = self.search(1).next()?;
        if best.line[0] == played.line[0] {
            if !accuses(&best) {
                return None;
            }
            // The search makes the player's mistake, which only later positions reveal.
            best = self.search(2).find(|other| other.line[0] != played.line[0])?;
        }
        if accuses(&best) {
            // The move played has had a search to itself. Its rival must stand up to the same.
            self.game.play_past_draw(best.line[0]).ok()?;
            best = self.outlook().before(best.line[0]);
            self.game.undo();
        }
        Some(best)
    }
}
