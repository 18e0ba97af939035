//! Game review: winning chances, faults and accuracy.

mod annotate;
mod chances;
mod continuation;
mod reviewer;
#[doc(hidden)]
pub mod sections;

pub use chances::{Severity, winning_chances};
pub use continuation::Continuation;

use crate::Engine;
use dama_rules::{Color, Game};
use reviewer::Reviewer;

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

impl Review {
    /// The effort for each position in the app, and by default on the command line.
    pub const DEFAULT_NODES: u64 = 100_000;

    /// Reviews a game. `progress` is told the share done, from 0 to 1. The result is the same on every device.
    pub fn new(engine: &mut Engine, game: &Game, nodes: u64, mut progress: impl FnMut(f32)) -> Self {
        let (mut findings, mut judged) = (Vec::new(), 0);
        for section in 0..sections::count(game) {
            findings.extend(sections::search(engine, game, nodes, section, || {
                judged += 1;
                progress(judged as f32 / game.moves().len() as f32);
            }));
        }
        sections::join(engine, game, nodes, findings)
    }

    /// `own_chances` are those of the side to move, in each position.
    fn summarise(game: &Game, own_chances: &[f32], faults: Vec<Fault>) -> Self {
        let turns = || game.positions().iter().zip(own_chances);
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
        let mut reviewer = Reviewer::new(engine, game, game.moves().len(), nodes);
        let outlook = reviewer.outlook();
        reviewer.judge_previous(outlook)?.1
    }

    /// From 0 to 100, or `None` for a side that never had a choice of moves.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        self.accuracy[usize::from(color == Color::Black)]
    }
}
