//! Moves that take nothing. They are legal only when no capture is.

use super::shift::{NORTH, each_direction, indexes, slide, step, unrolled};
use super::{Board, Rules};
use crate::Move;

macro_rules! each_man_direction {
    ($name:ident, $rules:ident, $body:block) => {
        unrolled!($name in [
            NORTH, EAST if $rules::TURKISH, WEST if $rules::TURKISH,
            NORTH_EAST if !$rules::TURKISH, NORTH_WEST if !$rules::TURKISH
        ] $body)
    };
}

impl Move {
    /// A move that takes nothing, between two square indexes.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn quiet(from: u8, to: u8) -> Self {
        Self { from: from & 63, to: to & 63, taken: 0 }
    }
}

/// A set of moves, given by their squares.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    /// It holds every move from these squares,
    pub leaving: u64,
    /// every move to these,
    pub reaching: u64,
    /// and every move between two of these.
    pub paired: u64,
}

impl Selection {
    pub const ALL: Self = Self { leaving: !0, reaching: 0, paired: 0 };

    #[inline(always)]
    fn targets(&self, from: u8) -> u64 {
        let if_from_is_in = |set: u64| (set >> (from & 63) & 1).wrapping_neg();
        if_from_is_in(self.leaving) | self.reaching | self.paired & if_from_is_in(self.paired)
    }

    #[inline(always)]
    pub fn holds(&self, mv: Move) -> bool {
        self.targets(mv.from) >> (mv.to & 63) & 1 != 0
    }
}

impl Board {
    #[inline(always)]
    pub fn each_quiet_move<R: Rules>(&self, visit: impl FnMut(Move)) {
        self.each_selected_move::<R>(&Selection::ALL, visit);
    }

    /// Visits the quiet moves that the selection holds.
    #[inline(always)]
    pub fn each_selected_move<R: Rules>(&self, selection: &Selection, mut visit: impl FnMut(Move)) {
        let (men, empty) = (self.own & !self.kings, self.empty());
        each_man_direction!(DIRECTION, R, {
            // Each round finds the rear men of lines one longer; Turkish men go alone.
            let (mut rears, mut distance) = (men & step(empty, -DIRECTION), DIRECTION);
            while rears != 0 {
                let (reaching, paired) = (selection.reaching, selection.paired);
                let back = |targets: u64| targets.rotate_right(distance as u32);
                for from in indexes(rears & (selection.leaving | back(reaching) | paired & back(paired))) {
                    visit(Move::quiet(from, from.wrapping_add_signed(distance as i8)));
                }
                rears = if R::TURKISH { 0 } else { men & step(rears, -DIRECTION) };
                distance += DIRECTION;
            }
        });
        for from in indexes(self.own & self.kings) {
            for to in indexes(king_targets::<R>(1 << from, empty) & selection.targets(from)) {
                visit(Move::quiet(from, to));
            }
        }
    }

    #[inline(always)]
    pub fn has_quiet_move<R: Rules>(&self) -> bool {
        step(self.own, NORTH) & self.empty() != 0 || self.count_quiet_moves::<R>() > 0
    }

    /// How many moves [`Self::each_quiet_move`] visits.
    #[inline(always)]
    pub fn count_quiet_moves<R: Rules>(&self) -> u32 {
        let (men, kings, empty) = (self.own & !self.kings, self.own & self.kings, self.empty());
        let mut count = 0;
        each_man_direction!(DIRECTION, R, {
            let fronts = men & step(empty, -DIRECTION);
            count += if R::TURKISH { fronts } else { slide(fronts, men, -DIRECTION) }.count_ones();
        });
        if kings != 0 {
            // Kings block each other, so in one direction no two reach the same square.
            each_direction!(DIRECTION, south: true, diagonals: !R::TURKISH, {
                count += (slide(kings, empty, DIRECTION) & empty).count_ones();
            });
        }
        count
    }

    /// Visits every move that takes nothing, crowns nothing and could have brought the mover's pieces here, reversed.
    pub fn each_retraction<R: Rules>(&self, mut visit: impl FnMut(Move)) {
        let (men, empty) = (self.own & !self.kings, self.empty());
        each_man_direction!(DIRECTION, R, {
            let (mut fronts, mut distance) = (men & step(empty, DIRECTION), -DIRECTION);
            while fronts != 0 {
                for from in indexes(fronts) {
                    visit(Move::quiet(from, from.wrapping_add_signed(distance as i8)));
                }
                fronts = if R::TURKISH { 0 } else { men & step(fronts, DIRECTION) };
                distance -= DIRECTION;
            }
        });
        for from in indexes(self.own & self.kings) {
            indexes(king_targets::<R>(1 << from, empty)).for_each(|to| visit(Move::quiet(from, to)));
        }
    }
}

#[inline(always)]
fn king_targets<R: Rules>(king: u64, empty: u64) -> u64 {
    let mut targets = 0;
    each_direction!(DIRECTION, south: true, diagonals: !R::TURKISH, {
        targets |= slide(king, empty, DIRECTION);
    });
    targets & empty
}
