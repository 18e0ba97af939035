//! A network's weights and their file.

use super::layout::{BLOCK, BUCKETS, INPUTS, Shape};
use crate::container::{Container, FileError};
use dama_rules::Variant;
use std::array::from_fn;
use std::sync::Arc;

/// Version 2 may have any number of hidden units, which its length tells.
const FILE: Container = Container { tag: b"DAMANN", kind: "network", version: 2 };

/// A value for each of some hidden units.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [i16; BLOCK]);

/// The weights of `BLOCK` hidden units.
pub struct Units {
    pub inputs: [Block; INPUTS + 1],
    pub biases: Block,
    /// For each bucket, in the mover's view and in the other's.
    pub outputs: [[Block; 2]; BUCKETS],
}

/// An input whose weights are all zero.
pub const NO_INPUT: usize = INPUTS;

pub struct Weights {
    pub units: Vec<Units>,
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
        Self { variant, weights: Arc::new(Weights { units: Vec::new(), output_biases: [0; BUCKETS] }) }
    }

    /// Reads a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (variant, shape, weights) = Self::decode(bytes)?;
        Ok(Self::from_weights(variant, shape, &weights))
    }

    /// The list of weights in a file.
    #[doc(hidden)]
    pub fn decode(bytes: &[u8]) -> Result<(Variant, Shape, Vec<i16>), FileError> {
        let (variant, body) = FILE.open(bytes)?;
        let (pairs, []) = body.as_chunks() else { return Err(FileError::Damaged) };
        let shape = Shape::of(pairs.len()).ok_or(FileError::Damaged)?;
        Ok((variant, shape, pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()))
    }

    /// The file for a list of weights in the order of [`Shape`].
    #[doc(hidden)]
    pub fn encode(variant: Variant, weights: &[i16]) -> Vec<u8> {
        FILE.wrap(variant, &[&weights.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>()])
    }

    /// The variant that it was trained for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    fn from_weights(variant: Variant, shape: Shape, weights: &[i16]) -> Self {
        let units = |first: usize| {
            let block = |row: usize| Block(from_fn(|i| weights[row + first + i]));
            let output = |bucket: usize, view: usize| block(shape.output_weights + (2 * bucket + view) * shape.hidden);
            Units {
                inputs: from_fn(|i| if i == NO_INPUT { Block([0; BLOCK]) } else { block(i * shape.hidden) }),
                biases: block(shape.hidden_biases),
                outputs: from_fn(|bucket| [output(bucket, 0), output(bucket, 1)]),
            }
        };
        let weights = Weights {
            units: (0..shape.hidden).step_by(BLOCK).map(units).collect(),
            output_biases: from_fn(|bucket| weights[shape.output_biases + bucket].into()),
        };
        Self { variant, weights: Arc::new(weights) }
    }
}
