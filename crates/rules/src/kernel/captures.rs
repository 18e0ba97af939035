//! The longest captures.

use super::shift::{each_direction, indexes, slide, step};
use super::{Board, Rules};
use crate::{Move, MoveList};
use rustc_hash::FxHashSet;
use std::marker::PhantomData;

/// King jumps tried before the search starts to remember where it has been. Ordinary positions stay below this and
/// allocate nothing; kings among scattered men can reach the same state by millions of routes.
const JUMPS_BEFORE_MEMORY: u32 = 400;

impl Board {
    #[inline(always)]
    fn capturing_men<R: Rules>(&self) -> u64 {
        let (mut origins, empty) = (0, self.empty());
        each_direction!(DIRECTION, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
            origins |= step(self.enemy & step(empty, -DIRECTION), -DIRECTION);
        });
        origins & self.own & !self.kings
    }

    #[inline(always)]
    pub fn can_capture<R: Rules>(&self) -> bool {
        let (kings, empty) = (self.own & self.kings, self.empty());
        let mut found = self.capturing_men::<R>();
        if kings != 0 {
            each_direction!(DIRECTION, south: true, diagonals: R::DIAGONAL_CAPTURES, {
                found |= step(step(slide(kings, empty, DIRECTION), DIRECTION) & self.enemy, DIRECTION) & empty;
            });
        }
        found != 0
    }

    /// Replaces the list with the captures that take the most pieces.
    #[inline(always)]
    pub fn captures<R: Rules>(&self, list: &mut MoveList) {
        list.0.clear();
        let mut search = Search::<R> {
            list,
            most: 1,
            from: 0,
            enemy: self.enemy,
            empty: 0,
            jumps: 0,
            seen: None,
            rules: PhantomData,
        };
        for from in indexes(self.capturing_men::<R>()) {
            (search.from, search.empty) = (from, self.empty() | 1 << from);
            search.man(1 << from, 0, 0);
        }
        let kings = self.own & self.kings;
        for from in indexes(kings) {
            (search.from, search.empty) = (from, self.empty() | 1 << from);
            search.king(1 << from, 0, 0, 0, true);
        }
        // A man needs a loop of three or more jumps to reach the same move twice, which a Turkish man cannot make.
        let may_repeat = if kings == 0 { !R::TURKISH && search.most >= 3 } else { search.most >= 2 };
        if may_repeat && list.len() > 1 {
            remove_repeats(list);
        }
    }
}

#[inline(never)]
fn remove_repeats(list: &mut MoveList) {
    list.0.sort_unstable();
    list.0.dedup();
}

struct Search<'a, R> {
    list: &'a mut MoveList,
    most: u32,
    from: u8,
    enemy: u64,
    /// Empty before the first jump, the start square included.
    empty: u64,
    jumps: u32,
    /// Victims, start, square and direction of arrival.
    seen: Option<FxHashSet<(u64, u8, u8, i8)>>,
    rules: PhantomData<R>,
}

impl<R: Rules> Search<'_, R> {
    #[inline(always)]
    fn record(&mut self, at: u64, taken: u64, count: u32) {
        if count > self.most {
            self.most = count;
            self.list.0.clear();
        }
        if count == self.most {
            self.list.0.push(Move { from: self.from, to: at.trailing_zeros() as u8, taken });
        }
    }

    /// A man keeps to every second row and file, so it never lands where a victim stood, and cannot turn back.
    fn man(&mut self, at: u64, taken: u64, count: u32) {
        let (victims, mut ends) = (self.enemy & !taken, true);
        each_direction!(DIRECTION, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
            let victim = step(at, DIRECTION) & victims;
            let landing = step(victim, DIRECTION) & self.empty;
            if landing != 0 {
                ends = false;
                self.man(landing, taken | victim, count + 1);
            }
        });
        if ends {
            self.record(at, taken, count);
        }
    }

    /// Going straight on finds the same victim from every landing square, so only the `nearest` one tries it.
    fn king(&mut self, at: u64, taken: u64, count: u32, came: i32, nearest: bool) {
        self.jumps += 1;
        if self.jumps > JUMPS_BEFORE_MEMORY && !self.is_new(at, taken, came) {
            return;
        }
        let victims = self.enemy & !taken;
        let empty = if R::TURKISH { self.empty | taken } else { self.empty };
        let mut ends = true;
        each_direction!(DIRECTION, south: true, diagonals: R::DIAGONAL_CAPTURES, {
            let victim = step(slide(at, empty, DIRECTION), DIRECTION) & victims;
            let first = step(victim, DIRECTION) & empty;
            if first != 0 && came != -DIRECTION {
                ends = false;
                let mut landing = if nearest || came != DIRECTION { first } else { 0 };
                while landing != 0 {
                    self.king(landing, taken | victim, count + 1, DIRECTION, landing == first);
                    landing = step(landing, DIRECTION) & empty;
                }
            }
        });
        if ends {
            self.record(at, taken, count);
        }
    }

    #[cold]
    fn is_new(&mut self, at: u64, taken: u64, came: i32) -> bool {
        // In Dameo the last victim bars the way back, so the direction of arrival changes nothing.
        let came = if R::TURKISH { came as i8 } else { 0 };
        self.seen.get_or_insert_default().insert((taken, self.from, at.trailing_zeros() as u8, came))
    }
}
