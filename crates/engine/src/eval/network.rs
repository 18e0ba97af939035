//! A network's weights and their file.

use super::layout::{self, BUCKETS, HIDDEN, HIDDEN_BIASES, INPUTS, OUTPUT_BIASES, OUTPUT_WEIGHTS, WEIGHTS};
use crate::container::{Container, FileError};
use dama_rules::Variant;
use std::sync::Arc;

const FILE: Container = Container { tag: b"DAMANN", kind: "network", version: 1 };

/// A value for each hidden unit in one side's view, then in the other's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; 2 * HIDDEN]);

impl Row {
    fn join(first: &[i16], second: &[i16]) -> Self {
        Self(std::array::from_fn(|i| if i < HIDDEN { first[i] } else { second[i - HIDDEN] }))
    }
}

pub struct Weights {
    pub inputs: Vec<Row>,
    pub biases: Row,
    /// For each bucket, with the first view to move and with the second.
    pub outputs: [[Row; 2]; BUCKETS],
    pub output_biases: [i32; BUCKETS],
}

/// The learned evaluation of one variant. Clones share their weights.
#[derive(Clone)]
pub struct Network {
    variant: Variant,
    pub(crate) weights: Arc<Weights>,
}

impl Network {
    /// The network that ships with the engine. A program that never calls this does not carry the files.
    pub fn built_in(variant: Variant) -> Self {
        let bytes: &[u8] = match variant {
            Variant::Turkish => include_bytes!("../../nets/turkish.bin"),
            Variant::Dameo => include_bytes!("../../nets/dameo.bin"),
            Variant::DameoDiagonal => include_bytes!("../../nets/dameo-diagonal.bin"),
        };
        Self::from_bytes(bytes).expect("a test opens every built-in network")
    }

    /// A network that knows nothing, so that only material counts. Training starts from it.
    pub fn untrained(variant: Variant) -> Self {
        Self::from_weights(variant, &vec![0; WEIGHTS])
    }

    /// Reads a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (variant, body) = FILE.open(bytes)?;
        if body.len() != 2 * WEIGHTS {
            return Err(FileError::Damaged);
        }
        let weights: Vec<_> = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        Ok(Self::from_weights(variant, &weights))
    }

    /// The file for a list of weights in the order of [`layout`].
    #[doc(hidden)]
    pub fn encode(variant: Variant, weights: &[i16]) -> Vec<u8> {
        FILE.wrap(variant, &[&weights.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>()])
    }

    /// The variant that it was trained for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    fn from_weights(variant: Variant, weights: &[i16]) -> Self {
        let input = |i: usize| Row::join(&weights[i * HIDDEN..], &weights[layout::opposite_input(i) * HIDDEN..]);
        let output = |bucket: usize| {
            let (mover, waiter) = weights[OUTPUT_WEIGHTS + bucket * 2 * HIDDEN..].split_at(HIDDEN);
            [Row::join(mover, waiter), Row::join(waiter, mover)]
        };
        let weights = Weights {
            inputs: (0..INPUTS).map(input).collect(),
            biases: Row::join(&weights[HIDDEN_BIASES..], &weights[HIDDEN_BIASES..]),
            outputs: std::array::from_fn(output),
            output_biases: std::array::from_fn(|bucket| weights[OUTPUT_BIASES + bucket].into()),
        };
        Self { variant, weights: Arc::new(weights) }
    }
}
