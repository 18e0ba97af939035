//! The network in floating point: its output, its gradient, and its rounding to the engine's integers.

use dama_engine::layout::{
    self, HIDDEN, HIDDEN_BIASES, HIDDEN_ONE, MAX_OUTPUT_WEIGHT, OUTPUT_BIASES, OUTPUT_ONE, OUTPUT_WEIGHTS,
    SCORE_PER_LOGIT, WEIGHTS,
};
use dama_rules::kernel::Board;
use dama_rules::kernel::shift::indexes;

/// Keeps sums of 36 first-layer weights within 16 bits, as it keeps output weights within theirs.
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
const LANES: usize = 16;
/// Units summed at a time, so that they stay in registers.
const TILE: usize = 64;

/// One position's way through the network.
pub struct Pass {
    inputs: [[u8; 36]; 2],
    pieces: usize,
    bucket: usize,
    /// Clipped, for the mover's view and the other's.
    hidden: [[f32; HIDDEN]; 2],
    /// The log-odds of winning.
    pub logit: f32,
}

impl Pass {
    #[inline(always)]
    pub fn forward(weights: &[f32], board: &Board) -> Self {
        let bucket = layout::bucket(board);
        let mut pass = Self { inputs: [[0; 36]; 2], pieces: 0, bucket, hidden: [[0.0; HIDDEN]; 2], logit: 0.0 };
        for (plane, set) in layout::planes(board).into_iter().enumerate() {
            for square in indexes(set) {
                let input = 64 * plane + usize::from(square);
                (pass.inputs[0][pass.pieces], pass.inputs[1][pass.pieces]) =
                    (input as u8, layout::opposite_input(input) as u8);
                pass.pieces += 1;
            }
        }
        let mut lanes = [0.0; LANES];
        for view in 0..2 {
            for start in (0..HIDDEN).step_by(TILE) {
                let mut sums = [0.0; TILE];
                add(&mut sums, &weights[HIDDEN_BIASES + start..][..TILE]);
                for &input in &pass.inputs[view][..pass.pieces] {
                    add(&mut sums, &weights[usize::from(input) * HIDDEN + start..][..TILE]);
                }
                for (hidden, sum) in pass.hidden[view][start..].iter_mut().zip(sums) {
                    *hidden = sum.clamp(0.0, 1.0);
                }
            }
            let outputs = weights[pass.outputs(view)..][..HIDDEN].as_chunks::<LANES>().0;
            for (hidden, outputs) in pass.hidden[view].as_chunks::<LANES>().0.iter().zip(outputs) {
                for lane in 0..LANES {
                    lanes[lane] += hidden[lane] * hidden[lane] * outputs[lane];
                }
            }
        }
        let material = layout::material(board) as f32 / SCORE_PER_LOGIT as f32;
        pass.logit = lanes.iter().sum::<f32>() + weights[OUTPUT_BIASES + bucket] + material;
        pass
    }

    /// Adds each weight's share of `slope`, the loss's derivative by the logit, to `gradient`.
    #[inline(always)]
    pub fn backward(&self, weights: &[f32], slope: f32, gradient: &mut [f32]) {
        gradient[OUTPUT_BIASES + self.bucket] += slope;
        for view in 0..2 {
            for start in (0..HIDDEN).step_by(TILE) {
                let (hidden, at) = (&self.hidden[view][start..][..TILE], self.outputs(view) + start);
                let (outputs, output_gradient) = (&weights[at..][..TILE], &mut gradient[at..][..TILE]);
                let mut slopes = [0.0; TILE];
                for i in 0..TILE {
                    output_gradient[i] += slope * hidden[i] * hidden[i];
                    slopes[i] = 2.0 * slope * outputs[i] * if hidden[i] < 1.0 { hidden[i] } else { 0.0 };
                }
                add(&mut gradient[HIDDEN_BIASES + start..][..TILE], &slopes);
                for &input in &self.inputs[view][..self.pieces] {
                    add(&mut gradient[usize::from(input) * HIDDEN + start..][..TILE], &slopes);
                }
            }
        }
    }

    #[inline(always)]
    fn outputs(&self, view: usize) -> usize {
        OUTPUT_WEIGHTS + (2 * self.bucket + view) * HIDDEN
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Small random weights. All buckets start alike, so that the hidden units serve them all.
pub fn initial(random: &mut fastrand::Rng) -> Vec<f32> {
    let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| (random.f32() - 0.5) * 0.2).collect();
    weights[HIDDEN_BIASES..OUTPUT_WEIGHTS].fill(0.2);
    for i in OUTPUT_WEIGHTS + 2 * HIDDEN..OUTPUT_BIASES {
        weights[i] = weights[i - 2 * HIDDEN];
    }
    weights
}

pub fn quantise(weights: &[f32]) -> Vec<i16> {
    let one = |i: usize| f32::from(if i < OUTPUT_WEIGHTS { HIDDEN_ONE } else { OUTPUT_ONE });
    weights.iter().enumerate().map(|(i, weight)| (weight * one(i)).round() as i16).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_output() {
        let weights = initial(&mut fastrand::Rng::with_seed(1));
        let board = Board { own: 0x0000_0000_0010_2401, enemy: 0x0042_0800_0000_0000, kings: 1 };
        let (pass, mut gradient) = (Pass::forward(&weights, &board), vec![0.0; WEIGHTS]);
        pass.backward(&weights, 1.0, &mut gradient);
        assert!(gradient.iter().filter(|&&slope| slope != 0.0).count() > 1_000);
        for i in (0..WEIGHTS).step_by(7) {
            let mut moved = weights.clone();
            moved[i] += 0.001;
            let slope = (Pass::forward(&moved, &board).logit - pass.logit) / 0.001;
            assert!((slope - gradient[i]).abs() < 0.005, "weight {i}: {slope} against {}", gradient[i]);
        }
    }
}
