//! A review in sections, which any number of engines can search in any order, for one and the same result.

pub use super::reviewer::Outlook;

use super::Review;
use super::reviewer::Reviewer;
use crate::Engine;
use dama_rules::Game;

/// Each section costs one more search, of the position that it ends in. Longer ones would share out less evenly.
const PLIES: usize = 8;

/// What a review may need to know of a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Its worth, when no later move is known.
    Outlook,
    /// The search's choice.
    BestMove,
    /// The best move but the one that was played.
    OtherMove,
    /// What the played move's rival is worth after a search of its own.
    RivalsWorth,
}

impl Question {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Outlook, Self::BestMove, Self::OtherMove, Self::RivalsWorth];
}

/// The result of one search.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// How many moves came before the position.
    pub ply: usize,
    /// What was asked.
    pub question: Question,
    /// Its line starts from that position.
    pub answer: Outlook,
}

/// How many sections the game has. They are numbered from its end.
pub fn count(game: &Game) -> usize {
    game.moves().len().div_ceil(PLIES)
}

/// Searches a section as if the game ended with it, and calls `judged` after each of its moves.
pub fn search(engine: &mut Engine, game: &Game, nodes: u64, section: usize, mut judged: impl FnMut()) -> Vec<Finding> {
    let end = game.moves().len().saturating_sub(section.saturating_mul(PLIES));
    let mut reviewer = Reviewer::new(engine, game, end, nodes);
    let mut outlook = reviewer.outlook();
    // Backwards, so that each search finds in the hash table what came of the move.
    for _ in 0..PLIES {
        let Some((earlier, _)) = reviewer.judge_previous(outlook) else { break };
        outlook = earlier;
        judged();
    }
    reviewer.findings
}

/// Judges the whole game by the findings of all its sections, in any order. What a later section reveals about an
/// earlier one can raise a new question, which takes a search.
pub fn join(engine: &mut Engine, game: &Game, nodes: u64, findings: Vec<Finding>) -> Review {
    let mut reviewer = Reviewer::new(engine, game, game.moves().len(), nodes);
    reviewer.findings = findings;
    let mut outlook = reviewer.outlook();
    let (mut own_chances, mut faults) = (vec![outlook.chances], Vec::new());
    while let Some((earlier, fault)) = reviewer.judge_previous(outlook) {
        outlook = earlier;
        own_chances.push(outlook.chances);
        faults.extend(fault);
    }
    own_chances.reverse();
    faults.reverse();
    Review::summarise(game, &own_chances, faults)
}
