//! What a game adds to the opening explorer, and how that adds up. No I/O.

use std::collections::BTreeMap;

use dama_room::wire::explorer::PLIES;
use dama_room::wire::{Color, EndReason, GameSettings};
use dama_rules::Position;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ids::GameId;
use crate::limits::EXPLORER_GAMES;
use crate::store::endings::Ending;

/// Until both have moved, a result is a forfeit and says nothing about the opening.
const FEWEST_PLIES: usize = 2;

/// By position and move. The move is empty for a game that ended in the position.
pub type Tallies = BTreeMap<(i64, String), Tally>;

/// When a game ended, its id, and the ply at which it reached the position. Sorts by the first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Occurrence(pub i64, pub GameId, pub u32);

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub white_wins: i64,
    pub draws: i64,
    pub black_wins: i64,
    /// The last to end first.
    pub recent: Vec<Occurrence>,
}

impl Tally {
    pub fn games(&self) -> i64 {
        self.white_wins + self.draws + self.black_wins
    }

    /// The sum is the same in any order, so old games can be counted after new ones.
    pub fn add(&mut self, other: Self) {
        self.white_wins += other.white_wins;
        self.draws += other.draws;
        self.black_wins += other.black_wins;
        self.recent.extend(other.recent);
        self.recent.sort_unstable_by(|a, b| b.cmp(a));
        self.recent.truncate(EXPLORER_GAMES);
    }
}

/// It is stored, so it must never change. Among 100 million positions, two share a key with a chance of 1 in 3,700.
pub fn position_key(position: Position) -> i64 {
    let digest = Sha256::digest(format!("{} {position}", position.variant().name()));
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

/// `None` for a game that does not count, or cannot be replayed.
pub fn of_game(id: &GameId, ended_at: i64, settings: &GameSettings, ending: &Ending) -> Option<Tallies> {
    if ending.outcome.reason == EndReason::Aborted || ending.moves.len() < FEWEST_PLIES {
        return None;
    }
    let (mut position, mut tallies, mut seen) = (settings.start().ok()?, Tallies::new(), Vec::new());
    let score = |winner| i64::from(ending.outcome.winner == winner);
    for (ply, text) in (0..PLIES).zip(ending.moves.iter().map(Some).chain([None])) {
        let mv = text.map(|text| position.parse_move(text)).transpose().ok()?;
        if !seen.contains(&position) {
            seen.push(position);
            // Written afresh, so that two routes of one capture are one move.
            let notation = mv.map(|mv| position.notation(mv)).unwrap_or_default();
            let tally = Tally {
                white_wins: score(Some(Color::White)),
                draws: score(None),
                black_wins: score(Some(Color::Black)),
                recent: vec![Occurrence(ended_at, id.clone(), ply)],
            };
            tallies.insert((position_key(position), notation), tally);
        }
        position = mv.map_or(position, |mv| position.play_unchecked(mv));
    }
    Some(tallies)
}
