//! The first layer's sums along the line being searched.
//!
//! A ply is brought up to date only when it is evaluated, from the nearest evaluated ply above it, so a forced
//! exchange costs one update however long it is.

use super::layout::{self, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, SCORE_PER_LOGIT};
use super::network::{Network, Row};
use super::simd::Simd;
use crate::score::MAX_ESTIMATE;
use dama_rules::kernel::Board;
use dama_rules::kernel::shift::indexes;

/// Vectors kept in registers at a time.
const TILE: usize = 8;

#[derive(Clone, Copy)]
struct Frame {
    sums: Row,
    /// The inputs that the sums stand for, as the side to move at the root sees them.
    planes: [u64; 4],
}

pub struct Accumulators {
    network: Network,
    /// Frame 0 is the empty board, and frame `n + 1` belongs to ply `n`.
    frames: Vec<Frame>,
    /// For each ply, the frame of the nearest evaluated position on the way to it, itself included.
    nearest: Vec<usize>,
}

impl Accumulators {
    pub fn new(network: Network, plies: usize) -> Self {
        let empty = Frame { sums: network.weights.biases, planes: [0; 4] };
        Self { network, frames: vec![empty; plies + 2], nearest: vec![0; plies + 2] }
    }

    /// Notes that a new position is about to be searched one ply below `ply`.
    #[inline(always)]
    pub fn descend(&mut self, ply: usize) {
        self.nearest[ply + 1] = self.nearest[ply];
    }

    /// The score for the side to move.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&mut self, simd: S, board: &Board, ply: usize) -> i32 {
        let planes = layout::planes(&if ply.is_multiple_of(2) { *board } else { board.passed() });
        let source = self.nearest[ply];
        if source != ply + 1 || self.frames[source].planes != planes {
            self.update(simd, if source == ply + 1 { 0 } else { source }, ply + 1, planes);
            self.nearest[ply] = ply + 1;
        }
        let (bucket, weights) = (layout::bucket(board), &*self.network.weights);
        let (values, outputs) = (&self.frames[ply + 1].sums.0, &weights.outputs[bucket][ply % 2].0);
        let mut sums = simd.zero();
        for i in 0..2 * HIDDEN / S::LANES {
            sums = simd.activate(sums, simd.load(&values[i * S::LANES..]), simd.load(&outputs[i * S::LANES..]));
        }
        let one = i32::from(HIDDEN_ONE);
        let logit = simd.total(sums) / one + weights.output_biases[bucket] * one;
        let score = logit * SCORE_PER_LOGIT / (one * i32::from(OUTPUT_ONE)) + layout::material(board);
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, source: usize, target: usize, planes: [u64; 4]) {
        let (above, below) = self.frames.split_at_mut(target);
        let (source, target) = (&above[source], &mut below[0]);
        let (added, removed) = (Inputs::only_in(planes, source.planes), Inputs::only_in(source.planes, planes));
        let inputs = &self.network.weights.inputs[..INPUTS];
        target.planes = planes;
        for tile in 0..2 * HIDDEN / (TILE * S::LANES) {
            let at = |i: usize| (tile * TILE + i) * S::LANES;
            let mut vectors = [simd.load(&source.sums.0); TILE];
            for (i, vector) in vectors.iter_mut().enumerate() {
                *vector = simd.load(&source.sums.0[at(i)..]);
            }
            for &input in added.as_slice() {
                for (i, vector) in vectors.iter_mut().enumerate() {
                    *vector = simd.add(*vector, simd.load(&inputs[usize::from(input)].0[at(i)..]));
                }
            }
            for &input in removed.as_slice() {
                for (i, vector) in vectors.iter_mut().enumerate() {
                    *vector = simd.sub(*vector, simd.load(&inputs[usize::from(input)].0[at(i)..]));
                }
            }
            for (i, &vector) in vectors.iter().enumerate() {
                simd.store(vector, &mut target.sums.0[at(i)..]);
            }
        }
    }
}

/// At most one input a square.
struct Inputs {
    list: [u8; 64],
    len: usize,
}

impl Inputs {
    #[inline(always)]
    fn only_in(these: [u64; 4], others: [u64; 4]) -> Self {
        let mut inputs = Self { list: [0; 64], len: 0 };
        let changed: [u64; 4] = std::array::from_fn(|plane| these[plane] & !others[plane]);
        let (kings, enemies) = (changed[1] | changed[3], changed[2] | changed[3]);
        // One loop for all planes: its length is far easier to predict than four.
        for square in indexes(changed[0] | kings | enemies) {
            let plane = (kings >> square & 1) + 2 * (enemies >> square & 1);
            inputs.list[inputs.len % 64] = plane as u8 * 64 + square;
            inputs.len += 1;
        }
        inputs
    }

    #[inline(always)]
    fn as_slice(&self) -> &[u8] {
        &self.list[..self.len.min(64)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Scalar;
    use dama_rules::{Position, Variant};

    /// Updating along a game, skipping some plies, equals a scalar evaluation from nothing.
    fn assert_matches_fresh_scalar<S: Simd>(simd: S) {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in Variant::ALL.into_iter().cycle().take(30) {
            let network = Network::built_in(variant);
            let (mut position, mut line) = (Position::start(variant), Accumulators::new(network.clone(), 100));
            for ply in 0..100 {
                if random.bool() {
                    let fresh = Accumulators::new(network.clone(), 0).evaluate(Scalar::default(), position.board(), 0);
                    assert_eq!(line.evaluate(simd, position.board(), ply), fresh, "{position:?}");
                }
                let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
                position = position.play_unchecked(mv);
                line.descend(ply);
            }
        }
    }

    #[test]
    fn incremental_updates_equal_a_fresh_evaluation() {
        assert_matches_fresh_scalar(Scalar::default());
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn avx2_equals_scalar() {
        assert_matches_fresh_scalar(dama_rules::kernel::Avx2::detect().expect("this test needs a processor with AVX2"));
    }
}
