//! The jumps of one piece, one at a time.

use super::shift::{
    EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST, each_direction, slide, step,
};
use crate::{Square, Squares, Step, Variant};
use smallvec::SmallVec;

/// In the order in which routes are preferred. The opposite of direction `i` is `i ^ 2`.
pub const DIRECTIONS: [i32; 8] = [NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST];

/// A piece in mid-capture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Jumper {
    pub at: Square,
    pub taken: u64,
    /// Set only where the rules forbid turning back.
    pub came: Option<i32>,
}

impl Jumper {
    pub fn starting_on(at: Square) -> Self {
        Self { at, taken: 0, came: None }
    }
}

/// A piece, lifted from its square, and the board around it.
#[derive(Clone, Copy)]
pub struct Walk {
    pub variant: Variant,
    pub king: bool,
    pub forward: i32,
    pub empty: u64,
    pub enemy: u64,
}

impl Walk {
    pub fn may_jump(&self, direction: i32) -> bool {
        match direction {
            EAST | WEST => true,
            NORTH | SOUTH => self.king || self.variant != Variant::Turkish || direction == self.forward,
            _ => self.variant == Variant::DameoDiagonal,
        }
    }

    fn free(&self, taken: u64) -> u64 {
        if self.variant.removes_victims_at_once() { self.empty | taken } else { self.empty }
    }

    /// In each of [`DIRECTIONS`], the squares next to a victim on which the piece could begin or end its jump.
    pub fn rays(&self, victim: u64, taken: u64) -> [u64; 8] {
        let (free, mut rays) = (self.free(taken), [0; 8]);
        let runway = if self.king { free } else { 0 };
        each_direction!(DIRECTION, south: true, diagonals: self.variant == Variant::DameoDiagonal, {
            rays[direction_index(DIRECTION)] = slide(step(victim, DIRECTION) & free, runway, DIRECTION);
        });
        rays
    }

    /// Every jump from here, whether or not it leads to the longest capture.
    pub fn jumps(&self, jumper: Jumper) -> SmallVec<[(Step, Jumper); 32]> {
        self.jumps_where(jumper, |_| true)
    }

    #[inline(always)]
    pub fn jumps_where(&self, jumper: Jumper, wanted: impl Fn(Jumper) -> bool) -> SmallVec<[(Step, Jumper); 32]> {
        let free = self.free(jumper.taken);
        let runway = if self.king { free } else { 0 };
        let (mut victims, mut jumps) = ([0; 8], SmallVec::new());
        each_direction!(DIRECTION, south: true, diagonals: true, {
            victims[direction_index(DIRECTION)] = step(slide(jumper.at.bit(), runway, DIRECTION), DIRECTION);
        });
        for (direction, met) in DIRECTIONS.into_iter().zip(victims) {
            let victim = met & self.enemy & !jumper.taken;
            if victim == 0 || jumper.came == Some(-direction) || !self.may_jump(direction) {
                continue;
            }
            let came = self.variant.removes_victims_at_once().then_some(direction);
            let mut landing = step(victim, direction) & free;
            while let Some(to) = Squares(landing).next() {
                let after = Jumper { at: to, taken: jumper.taken | victim, came };
                if wanted(after) {
                    jumps.push((Step { to, victim: Squares(victim).next() }, after));
                }
                landing = step(landing, direction) & runway;
            }
        }
        jumps
    }
}

#[inline(always)]
pub fn direction_index(direction: i32) -> usize {
    DIRECTIONS.iter().position(|&listed| listed == direction).unwrap_or(0)
}
