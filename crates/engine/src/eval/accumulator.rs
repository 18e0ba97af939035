//! The first layer's sums along the line being searched.
//!
//! A ply is brought up to date only when it is evaluated, from the nearest evaluated ply above it, so a forced
//! exchange costs one update however long it is.

use super::layout::{self, BLOCK, HIDDEN_ONE, OUTPUT_ONE, SCORE_PER_LOGIT};
use super::network::{Block, NO_INPUT, Network, Units};
use super::simd::Simd;
use crate::score::MAX_ESTIMATE;
use dama_rules::kernel::Board;

/// A block in registers. The narrowest vectors have 8 lanes; wider ones leave the rest unused.
type Vectors<S> = [<S as Simd>::Vector; BLOCK / 8];

/// Some hidden units' sums, as the side to move at the root sees the board and as its opponent does.
type Sums = [Block; 2];

/// Frame 0 is the empty board, and frame `n + 1` belongs to ply `n`.
pub struct Accumulators {
    network: Network,
    /// Frame after frame.
    sums: Vec<Sums>,
    /// For each frame, the position that its sums stand for, as the side to move at the root sees it.
    boards: Vec<Board>,
    /// For each ply, the frame of the nearest evaluated position on the way to it, itself included.
    nearest: Vec<usize>,
    changes: Changes,
}

impl Accumulators {
    pub fn new(network: Network, plies: usize) -> Self {
        let empty: Vec<Sums> = network.weights.units.iter().map(|units| [units.biases; 2]).collect();
        let (sums, boards) = (empty.repeat(plies + 2), vec![Board::default(); plies + 2]);
        Self {
            network,
            sums,
            boards,
            nearest: vec![0; plies + 2],
            changes: Changes { list: [Change::NONE; 64], len: 0 },
        }
    }

    /// Notes that a new position is about to be searched one ply below `ply`.
    #[inline(always)]
    pub fn descend(&mut self, ply: usize) {
        self.nearest[ply + 1] = self.nearest[ply];
    }

    /// The score for the side to move. Natively it must be inlined to get AVX2; in a browser, copies lengthen the load.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn evaluate<S: Simd>(&mut self, simd: S, board: &Board, ply: usize) -> i32 {
        let (seen, frame) = (if ply.is_multiple_of(2) { *board } else { board.passed() }, ply + 1);
        let source = std::mem::replace(&mut self.nearest[ply], frame);
        let (first, bucket) = (self.changes.list(&self.boards[source], &seen), layout::bucket(board));
        self.boards[frame] = seen;
        let (weights, mut total) = (&*self.network.weights, simd.zero());
        let width = weights.units.len();
        let rest = self.changes.after_first();
        for (i, units) in weights.units.iter().enumerate() {
            for view in 0..2 {
                let outputs = &units.outputs[bucket][(view + ply) % 2];
                let mut vectors = load(simd, &self.sums[source * width + i][view]);
                first.apply(simd, units, view, &mut vectors);
                for change in rest {
                    change.apply(simd, units, view, &mut vectors);
                }
                let target = &mut self.sums[frame * width + i][view].0;
                for (j, &vector) in vectors[..BLOCK / S::LANES].iter().enumerate() {
                    simd.store(vector, &mut target[j * S::LANES..]);
                    total = simd.activate(total, vector, simd.load(&outputs.0[j * S::LANES..]));
                }
            }
        }
        let one = i32::from(HIDDEN_ONE);
        let logit = simd.total(total) / one + weights.output_biases[bucket] * one;
        let score = logit * SCORE_PER_LOGIT / (one * i32::from(OUTPUT_ONE)) + layout::material(board);
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block) -> Vectors<S> {
    let mut vectors = [simd.load(&block.0); BLOCK / 8];
    for (i, vector) in vectors[..BLOCK / S::LANES].iter_mut().enumerate() {
        *vector = simd.load(&block.0[i * S::LANES..]);
    }
    vectors
}

/// An input that comes on and one that goes off, in each view. A quiet move is one change.
#[derive(Clone, Copy)]
struct Change {
    on: [u16; 2],
    off: [u16; 2],
}

impl Change {
    const NONE: Self = Self { on: [NO_INPUT as u16; 2], off: [NO_INPUT as u16; 2] };

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, units: &Units, view: usize, vectors: &mut Vectors<S>) {
        let (on, off) = (&units.inputs[usize::from(self.on[view])].0, &units.inputs[usize::from(self.off[view])].0);
        for (i, vector) in vectors[..BLOCK / S::LANES].iter_mut().enumerate() {
            *vector = simd.sub(simd.add(*vector, simd.load(&on[i * S::LANES..])), simd.load(&off[i * S::LANES..]));
        }
    }
}

struct Changes {
    list: [Change; 64],
    len: usize,
}

impl Changes {
    /// Finds the changes that lead from one position to another, and returns the first.
    #[inline(always)]
    fn list(&mut self, from: &Board, to: &Board) -> Change {
        let differing = (from.own ^ to.own) | (from.enemy ^ to.enemy) | (from.kings ^ to.kings);
        let (mut on, mut off) = (differing & !to.empty(), differing & !from.empty());
        let first = Change { on: take_input(to, &mut on), off: take_input(from, &mut off) };
        self.len = 0;
        while on | off != 0 {
            self.list[self.len % 64] = Change { on: take_input(to, &mut on), off: take_input(from, &mut off) };
            self.len += 1;
        }
        first
    }

    #[inline(always)]
    fn after_first(&self) -> &[Change] {
        &self.list[..self.len % 64]
    }
}

/// Removes the first of the squares, and gives its piece's input in each view.
#[inline(always)]
fn take_input(board: &Board, squares: &mut u64) -> [u16; 2] {
    let (square, is_none) = (squares.trailing_zeros() as usize % 64, *squares == 0);
    *squares &= squares.wrapping_sub(1);
    let input = 64 * ((board.kings >> square & 1) + 2 * (board.enemy >> square & 1)) as usize + square;
    let or_none = |input: usize| std::hint::select_unpredictable(is_none, NO_INPUT, input) as u16;
    [or_none(input), or_none(layout::opposite_input(input))]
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
