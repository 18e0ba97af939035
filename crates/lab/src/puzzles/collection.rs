//! The puzzles found so far, kept distinct.

use dama_engine::puzzle::{Puzzle, RatedPuzzle};
use std::collections::HashSet;

#[derive(Default)]
pub struct Collection {
    pub puzzles: Vec<RatedPuzzle>,
    known: HashSet<Vec<u64>>,
}

impl Collection {
    pub fn is_new(&self, puzzle: &Puzzle) -> bool {
        !fingerprints(puzzle).iter().any(|fingerprint| self.known.contains(fingerprint))
    }

    pub fn add(&mut self, rated: RatedPuzzle) {
        self.known.extend(fingerprints(rated.puzzle()));
        self.puzzles.push(rated);
    }
}

/// The position and the solution, each the same whichever colour solves it and on whichever wing.
fn fingerprints(puzzle: &Puzzle) -> [Vec<u64>; 2] {
    let board = puzzle.position.board();
    let moves = puzzle.lines[0].iter().map(|mv| mv.seen_by(puzzle.position.turn()));
    let solution = moves.flat_map(|mv| [1 << mv.from().index(), 1 << mv.to().index()]).collect();
    [vec![board.own, board.enemy, board.kings], solution].map(|sets: Vec<u64>| {
        let mirrored = sets.iter().map(|set| set.reverse_bits().swap_bytes()).collect();
        sets.min(mirrored)
    })
}
