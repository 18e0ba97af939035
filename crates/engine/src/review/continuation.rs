//! The part of an engine's line that is worth showing.

use dama_rules::{Move, Position};

/// A sacrifice is one quiet ply and a threat with its answer two, so one more than that ends the tactics.
const CALM_PLIES: usize = 3;
const FEWEST_PLIES: usize = 4;

/// A move and what follows it, up to the end of the captures.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// At least one.
    pub moves: Vec<Move>,
    /// Pieces taken by the side that moves first, less pieces lost.
    pub pieces: i32,
    /// The same balance for kings, crowned or taken.
    pub kings: i32,
}

impl Continuation {
    /// Cuts a legal line short once it has gone quiet. Its first move may be the one that allows the tactics.
    pub fn new(start: Position, line: &[Move]) -> Self {
        let (mut position, mut end, mut length) = (start, start, 0);
        for (ply, &mv) in line.iter().enumerate() {
            if ply >= length.max(1) + CALM_PLIES {
                break;
            }
            let eventful = mv.is_capture() || position.crowns(mv);
            position = position.play_unchecked(mv);
            if eventful {
                (end, length) = (position, ply + 1);
            }
        }
        let length = if length == 0 { line.len().min(FEWEST_PLIES) } else { length };
        let lead = |position: Position, among: fn(&Position) -> u64| {
            let board = position.board();
            let count = |side: u64| (side & among(&position)).count_ones() as i32;
            (count(board.own) - count(board.enemy)) * if position.turn() == start.turn() { 1 } else { -1 }
        };
        let gain = |among| lead(end, among) - lead(start, among);
        Self { moves: line[..length].to_vec(), pieces: gain(|_| u64::MAX), kings: gain(|at| at.board().kings) }
    }
}
