//! The pieces, as the side to move sees them.

use super::Rules;
use super::shift::FAR_ROW;
use crate::{Move, MoveList};

/// How long king against king lasts in Dameo before it is drawn.
pub const KING_AGAINST_KING_PLIES: u32 = 4;

/// Bit 0 is the mover's back row on the a-file; its men go towards bit 63.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub enemy: u64,
    pub kings: u64,
}

impl Board {
    #[inline(always)]
    pub const fn empty(&self) -> u64 {
        !(self.own | self.enemy)
    }

    /// The board after a legal move, as the mover sees it.
    #[inline(always)]
    const fn after(&self, mv: Move) -> Self {
        let (from, to) = (1 << (mv.from & 63), 1 << (mv.to & 63));
        let crown = if self.kings & from == 0 { to & FAR_ROW } else { to };
        Self {
            own: self.own & !from | to,
            enemy: self.enemy & !mv.taken,
            kings: self.kings & !(from | mv.taken) | crown,
        }
    }

    /// A capture, or a man leaving its row: no earlier position can come back.
    #[inline(always)]
    pub const fn is_progress(&self, mv: Move) -> bool {
        mv.taken != 0 || (self.kings >> (mv.from & 63) & 1 == 0 && mv.from ^ mv.to >= 8)
    }

    /// Replaces the list with the legal moves.
    #[inline(always)]
    pub fn moves<R: Rules>(&self, list: &mut MoveList) {
        if self.can_capture::<R>() {
            self.captures::<R>(list);
        } else {
            list.0.clear();
            self.each_quiet_move::<R>(
                #[inline(always)]
                |mv| list.0.push(mv),
            );
        }
    }

    #[inline(always)]
    pub fn can_move<R: Rules>(&self) -> bool {
        self.has_quiet_move::<R>() || self.can_capture::<R>()
    }

    /// The draw with one piece each, `idle` plies after the last progress.
    #[inline(always)]
    pub fn is_one_each_draw<R: Rules>(&self, idle: u32) -> bool {
        self.own.is_power_of_two()
            && self.enemy.is_power_of_two()
            && if R::TURKISH {
                !self.can_capture::<R>()
            } else {
                self.kings == self.own | self.enemy && idle >= KING_AGAINST_KING_PLIES
            }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl Board {
    /// The same pieces with the other side to move.
    #[inline(always)]
    pub const fn passed(&self) -> Self {
        Self { own: self.enemy.swap_bytes(), enemy: self.own.swap_bytes(), kings: self.kings.swap_bytes() }
    }

    /// The board after a legal move, as the opponent sees it.
    #[inline(always)]
    pub const fn play(&self, mv: Move) -> Self {
        self.after(mv).passed()
    }
}

/// The same by a shuffle, since WebAssembly has no instruction that swaps an integer's bytes.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Board {
    #[inline(always)]
    pub fn passed(&self) -> Self {
        use std::arch::wasm32::{i8x16_shuffle, u64x2, u64x2_extract_lane as lane};
        let reversed = |sets| i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(sets, sets);
        let (sides, kings) = (reversed(u64x2(self.own, self.enemy)), reversed(u64x2(self.kings, 0)));
        Self { own: lane::<0>(sides), enemy: lane::<1>(sides), kings: lane::<1>(kings) }
    }

    #[inline(always)]
    pub fn play(&self, mv: Move) -> Self {
        self.after(mv).passed()
    }
}
