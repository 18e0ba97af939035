//! Fitting a network to samples, with AdamW.

use super::model::{self, MAX_WEIGHT, Pass};
use super::samples::Sample;
use crate::progress;
use dama_engine::layout::{SCORE_PER_LOGIT, WEIGHTS};
use dama_rules::kernel::{Board, Cpu, Portable};

const BATCH: usize = 2_048;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;
/// How much the target trusts the game's result, against the search's score.
const RESULT_SHARE: f32 = 0.25;
/// One sample in this many, in whole games from the end of the list, only measures the fit.
const HELD_OUT: usize = 100;

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn target(sample: &Sample) -> f32 {
    let searched = sigmoid(f32::from(sample.score) / SCORE_PER_LOGIT as f32);
    searched + RESULT_SHARE * (f32::from(sample.half_points) / 2.0 - searched)
}

/// The rules are the same from left to right, which doubles the data.
fn mirrored(board: &Board) -> Board {
    let mirror = |set: u64| set.reverse_bits().swap_bytes();
    Board { own: mirror(board.own), enemy: mirror(board.enemy), kings: mirror(board.kings) }
}

struct Optimiser {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

impl Optimiser {
    #[inline(always)]
    fn step(&mut self, batch: &[Sample], rate: f32) {
        for (i, sample) in batch.iter().enumerate() {
            let pass = Pass::forward(&self.weights, &if i % 2 == 0 { sample.board } else { mirrored(&sample.board) });
            // Cross-entropy, whose slope does not vanish where the network is confidently wrong.
            pass.backward(&self.weights, sigmoid(pass.logit) - target(sample), &mut self.gradient);
        }
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, gradient), (momentum, variance)) in self.weights.iter_mut().zip(&mut self.gradient).zip(moments) {
            // The constant keeps the moments of an unused weight from decaying into slow subnormal numbers.
            let slope = std::mem::take(gradient) + 1e-12;
            *momentum += 0.1 * (slope - *momentum);
            *variance += 0.005 * (slope * slope - *variance);
            let change = *momentum / (variance.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }

    /// Nothing is fused or reordered, so each instruction set gives the same weights.
    fn fast_step(&mut self, batch: &[Sample], rate: f32) {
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

fn squared_error(weights: &[f32], samples: &[Sample]) -> f32 {
    let error = |sample: &Sample| (sigmoid(Pass::forward(weights, &sample.board).logit) - target(sample)).powi(2);
    samples.iter().map(error).sum::<f32>() / samples.len() as f32
}

/// The engine's weights, fitted from scratch.
pub fn fit(mut samples: Vec<Sample>, epochs: u32, seed: u64) -> Vec<i16> {
    let mut random = fastrand::Rng::with_seed(seed);
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let zeros = || vec![0.0; WEIGHTS];
    let mut optimiser =
        Optimiser { weights: model::initial(&mut random), gradient: zeros(), momentum: zeros(), variance: zeros() };
    let steps = u64::from(epochs) * samples.len().div_ceil(BATCH) as u64;
    let bar = progress::bar("fitting".to_owned(), steps);
    for _ in 0..epochs {
        random.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            let done = bar.position() as f32 / steps as f32;
            optimiser.fast_step(batch, LEARNING_RATE * (1.0 - done) * (done * 50.0).min(1.0));
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let [trained, unseen] = [&samples[..held_out.len()], &held_out].map(|part| squared_error(&optimiser.weights, part));
    eprintln!("{} positions: squared error {trained:.5} in training, {unseen:.5} held out", samples.len());
    model::quantise(&optimiser.weights)
}
