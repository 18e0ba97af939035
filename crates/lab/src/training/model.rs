//! The network in floating point: its output, its gradient, and its rounding to the engine's integers.

use dama_engine::layout::{self, BLOCK, HIDDEN_ONE, MAX_OUTPUT_WEIGHT, OUTPUT_ONE, SCORE_PER_LOGIT, Shape};
use dama_rules::kernel::Board;
use dama_rules::kernel::shift::indexes;
use fastrand::Rng;

/// Keeps sums of 36 first-layer weights within 16 bits, as it keeps output weights within theirs.
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
const LANES: usize = 16;

/// The inputs that a position turns on, in the mover's view and the other's.
pub struct Inputs {
    views: [[u8; 36]; 2],
    pieces: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let mut inputs = Self { views: [[0; 36]; 2], pieces: 0 };
        for square in indexes(board.own | board.enemy) {
            let input = 64 * ((board.kings >> square & 1) + 2 * (board.enemy >> square & 1)) as u8 + square;
            inputs.views[0][inputs.pieces] = input;
            inputs.views[1][inputs.pieces] = layout::opposite_input(input.into()) as u8;
            inputs.pieces += 1;
        }
        inputs
    }

    #[inline(always)]
    pub fn in_view(&self, view: usize) -> impl Iterator<Item = usize> {
        self.views[view][..self.pieces].iter().map(|&input| input.into())
    }
}

#[derive(Clone)]
pub struct Model {
    pub shape: Shape,
    pub weights: Vec<f32>,
}

/// One position's way through the network.
pub struct Pass {
    inputs: Inputs,
    bucket: usize,
    /// Clipped, for the mover's view and then the other's.
    hidden: Vec<f32>,
}

impl Pass {
    pub fn new(shape: Shape) -> Self {
        Self { inputs: Inputs::of(&Board::default()), bucket: 0, hidden: vec![0.0; 2 * shape.hidden] }
    }
}

impl Model {
    /// Small random weights. All buckets start alike, so that the hidden units serve them all.
    pub fn random(shape: Shape, random: &mut Rng) -> Self {
        let mut weights: Vec<f32> = (0..shape.weights).map(|_| (random.f32() - 0.5) * 0.2).collect();
        weights[shape.hidden_biases..shape.output_weights].fill(0.2);
        for i in shape.output_weights + 2 * shape.hidden..shape.output_biases {
            weights[i] = weights[i - 2 * shape.hidden];
        }
        Self { shape, weights }
    }

    pub fn from_integers(shape: Shape, weights: &[i16]) -> Self {
        Self {
            shape,
            weights: weights.iter().enumerate().map(|(i, &weight)| f32::from(weight) / one(shape, i)).collect(),
        }
    }

    pub fn to_integers(&self) -> Vec<i16> {
        self.weights.iter().enumerate().map(|(i, weight)| (weight * one(self.shape, i)).round() as i16).collect()
    }

    /// The same function with more hidden units, which are random and count for nothing yet.
    pub fn widened(&self, shape: Shape, random: &mut Rng) -> Self {
        let mut wide = Self::random(shape, random);
        wide.weights[shape.output_weights..].fill(0.0);
        let rows = self.weights.chunks(self.shape.hidden).zip(wide.weights.chunks_mut(shape.hidden));
        rows.for_each(|(row, wide_row)| wide_row[..row.len()].copy_from_slice(row));
        wide
    }

    /// The log-odds of winning.
    #[inline(always)]
    pub fn forward(&self, board: &Board, pass: &mut Pass) -> f32 {
        let (Self { shape, weights }, mut lanes) = (self, [0.0; LANES]);
        (pass.inputs, pass.bucket) = (Inputs::of(board), layout::bucket(board));
        for view in 0..2 {
            for start in (0..shape.hidden).step_by(BLOCK) {
                let mut sums = [0.0; BLOCK];
                add(&mut sums, &weights[shape.hidden_biases + start..][..BLOCK]);
                for input in pass.inputs.in_view(view) {
                    add(&mut sums, &weights[input * shape.hidden + start..][..BLOCK]);
                }
                for (hidden, sum) in pass.hidden[view * shape.hidden + start..][..BLOCK].iter_mut().zip(sums) {
                    *hidden = sum.clamp(0.0, 1.0);
                }
            }
        }
        let outputs = weights[self.outputs(pass.bucket)..].as_chunks::<LANES>().0;
        for (hidden, outputs) in pass.hidden.as_chunks::<LANES>().0.iter().zip(outputs) {
            for lane in 0..LANES {
                lanes[lane] += hidden[lane] * hidden[lane] * outputs[lane];
            }
        }
        let material = layout::material(board) as f32 / SCORE_PER_LOGIT as f32;
        lanes.iter().sum::<f32>() + weights[shape.output_biases + pass.bucket] + material
    }

    /// Adds each weight's share of `slope`, the loss's derivative by the logit, to `gradient`.
    #[inline(always)]
    pub fn backward(&self, pass: &Pass, slope: f32, gradient: &mut [f32]) {
        let Self { shape, weights } = self;
        gradient[shape.output_biases + pass.bucket] += slope;
        for view in 0..2 {
            for start in (0..shape.hidden).step_by(BLOCK) {
                let unit = view * shape.hidden + start;
                let (hidden, at) = (&pass.hidden[unit..][..BLOCK], self.outputs(pass.bucket) + unit);
                let (outputs, output_gradient) = (&weights[at..][..BLOCK], &mut gradient[at..][..BLOCK]);
                let mut slopes = [0.0; BLOCK];
                for i in 0..BLOCK {
                    output_gradient[i] += slope * hidden[i] * hidden[i];
                    slopes[i] = 2.0 * slope * outputs[i] * if hidden[i] < 1.0 { hidden[i] } else { 0.0 };
                }
                add(&mut gradient[shape.hidden_biases + start..][..BLOCK], &slopes);
                for input in pass.inputs.in_view(view) {
                    add(&mut gradient[input * shape.hidden + start..][..BLOCK], &slopes);
                }
            }
        }
    }

    #[inline(always)]
    fn outputs(&self, bucket: usize) -> usize {
        self.shape.output_weights + 2 * bucket * self.shape.hidden
    }
}

/// The integer that stands for 1.0 in a weight.
fn one(shape: Shape, index: usize) -> f32 {
    (if index < shape.output_weights { HIDDEN_ONE } else { OUTPUT_ONE }).into()
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Board = Board { own: 0x0000_0000_0010_2401, enemy: 0x0042_0800_0000_0000, kings: 1 };

    fn logit(model: &Model) -> f32 {
        model.forward(&BOARD, &mut Pass::new(model.shape))
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_output() {
        let model = Model::random(Shape::new(128), &mut Rng::with_seed(1));
        let (mut pass, mut gradient) = (Pass::new(model.shape), vec![0.0; model.shape.weights]);
        model.forward(&BOARD, &mut pass);
        model.backward(&pass, 1.0, &mut gradient);
        assert!(gradient.iter().filter(|&&slope| slope != 0.0).count() > 1_000);
        for i in (0..model.shape.weights).step_by(7) {
            let mut moved = model.clone();
            moved.weights[i] += 0.001;
            let slope = (logit(&moved) - logit(&model)) / 0.001;
            assert!((slope - gradient[i]).abs() < 0.005, "weight {i}: {slope} against {}", gradient[i]);
        }
    }

    #[test]
    fn widening_changes_no_output() {
        let mut random = Rng::with_seed(1);
        let model = Model::random(Shape::new(64), &mut random);
        assert_eq!(logit(&model.widened(Shape::new(192), &mut random)), logit(&model));
    }
}
