//! The bitboard move generator, shared with the engine. It is not part of the stable API.
//!
//! A [`Board`] is always seen by the side to move, whose men go north, so no code here asks whose turn it is.
//! Each function is compiled once for each [`Rules`] type.

mod board;
mod captures;
mod cpu;
mod perft;
mod quiet;
pub mod shift;
pub(crate) mod subsets;
pub(crate) mod walk;

pub use board::{Board, KING_AGAINST_KING_PLIES};
#[cfg(target_arch = "x86_64")]
pub use cpu::Avx2;
pub use cpu::{Cpu, Portable};
pub(crate) use perft::perft;
pub use quiet::Selection;

use crate::Variant;

/// A variant as a type.
pub trait Rules: 'static {
    const VARIANT: Variant;
    const TURKISH: bool = matches!(Self::VARIANT, Variant::Turkish);
    const DIAGONAL_CAPTURES: bool = matches!(Self::VARIANT, Variant::DameoDiagonal);
}

pub struct Turkish;
pub struct Dameo;
pub struct DameoDiagonal;

impl Rules for Turkish {
    const VARIANT: Variant = Variant::Turkish;
}

impl Rules for Dameo {
    const VARIANT: Variant = Variant::Dameo;
}

impl Rules for DameoDiagonal {
    const VARIANT: Variant = Variant::DameoDiagonal;
}

/// Evaluates the body with the given name bound to the [`Rules`] type of a run-time variant.
#[doc(hidden)]
#[macro_export]
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        match $variant {
            $crate::Variant::Turkish => {
                type $rules = $crate::kernel::Turkish;
                $body
            }
            $crate::Variant::Dameo => {
                type $rules = $crate::kernel::Dameo;
                $body
            }
            $crate::Variant::DameoDiagonal => {
                type $rules = $crate::kernel::DameoDiagonal;
                $body
            }
        }
    };
}
