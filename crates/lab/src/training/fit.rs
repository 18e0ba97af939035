//! Fitting a network to examples, with AdamW.

use super::model::{Inputs, MAX_WEIGHT, Model, Pass};
use super::targets::{Example, sigmoid};
use crate::progress;
use dama_engine::layout::INPUTS;
use dama_rules::kernel::{Board, Cpu, Portable};
use fastrand::Rng;

const BATCH: usize = 4_096;
const WEIGHT_DECAY: f32 = 0.02;
/// A larger error is mostly a combination, which is for the search to find.
const MAX_SLOPE: f32 = 0.12;
/// One example in this many, in whole games from the end of the list, only measures the fit.
const HELD_OUT: usize = 100;

/// The rules are the same from left to right, which doubles the data.
fn mirrored(board: &Board) -> Board {
    let mirror = |set: u64| set.reverse_bits().swap_bytes();
    Board { own: mirror(board.own), enemy: mirror(board.enemy), kings: mirror(board.kings) }
}

/// How often each input is on.
fn input_means(examples: &[Example]) -> [f32; INPUTS] {
    let mut counts = [0_u32; INPUTS];
    for example in examples {
        let inputs = Inputs::of(&example.board);
        inputs.in_view(0).chain(inputs.in_view(1)).for_each(|input| counts[input] += 1);
    }
    counts.map(|count| count as f32 / (2 * examples.len()) as f32)
}

/// It steps as if each input had its mean taken off. Otherwise a unit's weights all move together, and a high rate
/// pushes the unit out of its range for good.
struct Optimiser {
    model: Model,
    means: [f32; INPUTS],
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Optimiser {
    #[inline(always)]
    fn step(&mut self, batch: &[Example], rate: f32) {
        let (shape, mut pass) = (self.model.shape, Pass::new(self.model.shape));
        for (i, example) in batch.iter().enumerate() {
            let logit =
                self.model.forward(&if i % 2 == 0 { example.board } else { mirrored(&example.board) }, &mut pass);
            // Cross-entropy, whose slope does not vanish where the network is confidently wrong.
            self.model.backward(
                &pass,
                (sigmoid(logit) - example.target).clamp(-MAX_SLOPE, MAX_SLOPE),
                &mut self.gradient,
            );
        }
        let (rows, biases) = self.gradient.split_at_mut(shape.hidden_biases);
        for (row, mean) in rows.chunks_mut(shape.hidden).zip(self.means) {
            row.iter_mut().zip(&*biases).for_each(|(slope, bias)| *slope -= mean * bias);
        }
        self.shift_biases(1.0);
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, gradient), (momentum, variance)) in
            self.model.weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The constant keeps the moments of an unused weight from decaying into slow subnormal numbers.
            let slope = std::mem::take(gradient) + 1e-12;
            *momentum += 0.1 * (slope - *momentum);
            *variance += 0.005 * (slope * slope - *variance);
            let change = *momentum / (variance.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        self.shift_biases(-1.0);
    }

    /// Adds the mean position's sums to the hidden biases, or takes them off again.
    #[inline(always)]
    fn shift_biases(&mut self, sign: f32) {
        let (rows, biases) = self.model.weights.split_at_mut(self.model.shape.hidden_biases);
        for (row, mean) in rows.chunks(self.model.shape.hidden).zip(self.means) {
            biases.iter_mut().zip(row).for_each(|(bias, weight)| *bias += sign * mean * weight);
        }
    }

    /// Nothing is fused or reordered, so each instruction set gives the same weights.
    fn fast_step(&mut self, batch: &[Example], rate: f32) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = dama_rules::kernel::Avx2::detect() {
            return avx2.run(
                #[inline(always)]
                || self.step(batch, rate),
            );
        }
        Portable.run(|| self.step(batch, rate));
    }
}

fn squared_error(model: &Model, examples: &[Example]) -> f32 {
    let mut pass = Pass::new(model.shape);
    let error = |example: &Example| (sigmoid(model.forward(&example.board, &mut pass)) - example.target).powi(2);
    examples.iter().map(error).sum::<f32>() / examples.len() as f32
}

/// Goes on from `model`, at a rate that falls from `rate` to nothing.
pub fn fit(model: Model, mut examples: Vec<Example>, epochs: u32, rate: f32, random: &mut Rng) -> Model {
    let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);
    let (before, zeros) = (squared_error(&model, &held_out), vec![0.0; model.shape.weights]);
    let means = input_means(&examples);
    let mut optimiser = Optimiser { model, means, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros };
    let steps = u64::from(epochs) * examples.len().div_ceil(BATCH) as u64;
    let bar = progress::bar("fitting".to_owned(), steps);
    for _ in 0..epochs {
        random.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            let done = bar.position() as f32 / steps as f32;
            optimiser.fast_step(batch, rate * (1.0 - done) * (done * 50.0).min(1.0));
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let [trained, unseen] = [&examples[..held_out.len()], &held_out].map(|part| squared_error(&optimiser.model, part));
    let count = examples.len();
    eprintln!("{count} positions: squared error {trained:.5} in training, {unseen:.5} held out, {before:.5} before");
    optimiser.model
}
