//! The puzzles found so far, kept distinct and varied.

use dama_engine::puzzle::Puzzle;
use std::collections::HashSet;

/// In hundredths, the most puzzles that may need just one sacrifice. They are much the easiest to find.
const SIMPLE_SHARE: usize = 45;

pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    size: usize,
    simple: usize,
    known: HashSet<Vec<u64>>,
}

impl Collection {
    pub fn new(size: usize) -> Self {
        Self { puzzles: Vec::new(), size, simple: 0, known: HashSet::new() }
    }

    pub fn is_full(&self) -> bool {
        self.puzzles.len() >= self.size
    }

    pub fn has_room(&self, sacrifices: usize) -> bool {
        sacrifices > 1 || 100 * self.simple < SIMPLE_SHARE * self.size
    }

    pub fn is_new(&self, puzzle: &Puzzle) -> bool {
        !fingerprints(puzzle).iter().any(|fingerprint| self.known.contains(fingerprint))
    }

    pub fn add(&mut self, puzzle: Puzzle, sacrifices: usize) {
        self.simple += usize::from(sacrifices == 1);
        self.known.extend(fingerprints(&puzzle));
        self.puzzles.push(puzzle);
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
