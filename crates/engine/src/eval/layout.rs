//! The network's shape, which the trainer shares. It is not part of the stable API.
//!
//! Each side's view of the board feeds the same layer of hidden units. The two results, the mover's first, are
//! clipped to 0..1, squared, and weighed by one of `BUCKETS` output rows.

#![allow(missing_docs, reason = "internal to the workspace")]

use dama_rules::kernel::Board;

pub const INPUTS: usize = 4 * 64;
pub const BUCKETS: usize = 8;

/// The integer that stands for 1.0 in the first layer, and in the output layer.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// So that an activation times an output weight fits 16 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;

/// The score at which the odds of winning are e to 1.
pub const SCORE_PER_LOGIT: i32 = 100;

/// A network has a multiple of this many hidden units.
pub const BLOCK: usize = 64;
/// So that a file stays under 1 MB.
pub const MAX_HIDDEN: usize = 1_024;

/// Where each part starts in the list of weights, which begins with each input's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub hidden: usize,
    pub hidden_biases: usize,
    pub output_weights: usize,
    pub output_biases: usize,
    pub weights: usize,
}

impl Shape {
    pub const fn new(hidden: usize) -> Self {
        let (hidden_biases, output_weights) = (INPUTS * hidden, (INPUTS + 1) * hidden);
        let output_biases = output_weights + BUCKETS * 2 * hidden;
        Self { hidden, hidden_biases, output_weights, output_biases, weights: output_biases + BUCKETS }
    }

    /// The shape that has this many weights.
    pub fn of(weights: usize) -> Option<Self> {
        (BLOCK..=MAX_HIDDEN).step_by(BLOCK).map(Self::new).find(|shape| shape.weights == weights)
    }
}

/// The shape of every file of version 1, for programs written against it.
pub const HIDDEN: usize = 128;
pub const HIDDEN_BIASES: usize = Shape::new(HIDDEN).hidden_biases;
pub const OUTPUT_WEIGHTS: usize = Shape::new(HIDDEN).output_weights;
pub const OUTPUT_BIASES: usize = Shape::new(HIDDEN).output_biases;
pub const WEIGHTS: usize = Shape::new(HIDDEN).weights;

/// Input `64 * plane + square` is on when the plane holds the square.
#[inline(always)]
pub const fn planes(board: &Board) -> [u64; 4] {
    [board.own & !board.kings, board.own & board.kings, board.enemy & !board.kings, board.enemy & board.kings]
}

/// The same piece on the same square, as the other side sees it.
#[inline(always)]
pub const fn opposite_input(input: usize) -> usize {
    input ^ (2 * 64) ^ 56
}

/// Kings change the game most, and after them the number of pieces.
#[inline(always)]
pub const fn bucket(board: &Board) -> usize {
    let pieces = (board.own | board.enemy).count_ones() as usize;
    match (board.own & board.kings != 0, board.enemy & board.kings != 0) {
        (false, false) if pieces > 28 => 4,
        (false, false) => pieces.saturating_sub(5) / 6,
        (true, false) => 5,
        (false, true) => 6,
        (true, true) => 7,
    }
}

/// The network learns only what this leaves out, so lopsided positions, which teach it little, still score sensibly.
#[inline(always)]
pub const fn material(board: &Board) -> i32 {
    const MAN: i32 = 100;
    const CROWN: i32 = 200;
    let pieces = board.own.count_ones() as i32 - board.enemy.count_ones() as i32;
    let kings = (board.own & board.kings).count_ones() as i32 - (board.enemy & board.kings).count_ones() as i32;
    MAN * pieces + CROWN * kings
}
