//! The evaluation: material plus a small quantised network whose first layer is updated move by move.

mod accumulator;
pub mod layout;
mod network;
mod simd;

pub use accumulator::Accumulators;
pub use network::Network;
pub use simd::{Baseline, Scalar, Simd};
