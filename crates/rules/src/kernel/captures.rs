//! The longest captures.

use super::shift::{EAST, NORTH, SOUTH, WEST, each_direction, indexes, slide, step};
use super::{Board, Rules};
use crate::{Move, MoveList};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;

/// Jumps that a king tries route by route. Ordinary positions stay below this and allocate nothing; among scattered
/// men a king can reach the same state by millions of routes.
const JUMPS_ROUTE_BY_ROUTE: u32 = 300;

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
        let mut search = Search::<R>::new(self, list);
        for from in indexes(self.capturing_men::<R>()) {
            search.lift(self, from);
            search.man(1 << from, 0, 0);
        }
        let kings = self.own & self.kings;
        for from in indexes(kings) {
            search.lift(self, from);
            search.king(&Stands::arrived::<R>(1 << from, 0), 0);
        }
        // A man needs a loop of three or more jumps to reach the same move twice, which a Turkish man cannot make.
        let may_repeat = if kings == 0 { !R::TURKISH && search.most >= 3 } else { search.most >= 2 };
        if may_repeat && list.len() > 1 {
            remove_repeats(list);
        }
    }

    /// The longest captures that begin with `so_far`, whose last jump went in the direction `came`.
    pub fn continuations<R: Rules>(&self, so_far: Move, came: i32) -> MoveList {
        let mut list = MoveList::default();
        let mut search = Search::<R>::new(self, &mut list);
        search.lift(self, so_far.from);
        if self.kings >> so_far.from & 1 == 0 {
            search.man(1 << so_far.to, so_far.taken, so_far.taken.count_ones());
        } else {
            search.king(&Stands::arrived::<R>(1 << so_far.to, came), so_far.taken);
        }
        remove_repeats(&mut list);
        list
    }
}

#[inline(never)]
fn remove_repeats(list: &mut MoveList) {
    list.0.sort_unstable();
    list.0.dedup();
}

/// The squares that a king may stand on after taking some pieces, for each direction in which it may leave them.
/// In Dameo the last victim bars the way back, so one set serves all directions.
#[derive(Clone, Copy, Default)]
struct Stands([u64; 4]);

impl Stands {
    const DIRECTIONS: [i32; 4] = [NORTH, EAST, SOUTH, WEST];

    #[inline(always)]
    fn arrived<R: Rules>(squares: u64, came: i32) -> Self {
        Self(Self::DIRECTIONS.map(|leaving| if R::TURKISH && leaving == -came { 0 } else { squares }))
    }

    #[inline(always)]
    fn leaving<R: Rules>(&self, direction: i32) -> u64 {
        self.0[if R::TURKISH { Self::DIRECTIONS.iter().position(|&d| d == direction).unwrap_or(0) } else { 0 }]
    }

    #[inline(always)]
    fn all(&self) -> u64 {
        self.0[0] | self.0[1]
    }
}

struct Search<'a, R> {
    list: &'a mut MoveList,
    most: u32,
    from: u8,
    enemy: u64,
    /// Empty before the first jump, the start square included.
    empty: u64,
    jumps_left: u32,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> Search<'a, R> {
    #[inline(always)]
    fn new(board: &Board, list: &'a mut MoveList) -> Self {
        list.0.clear();
        Self { list, most: 1, from: 0, enemy: board.enemy, empty: 0, jumps_left: 0, rules: PhantomData }
    }

    #[inline(always)]
    fn lift(&mut self, board: &Board, from: u8) {
        (self.from, self.empty) = (from, board.empty() | 1 << from);
    }

    #[inline(always)]
    fn record(&mut self, to: u8, taken: u64, count: u32) {
        if count > self.most {
            self.most = count;
            self.list.0.clear();
        }
        if count == self.most {
            self.list.0.push(Move { from: self.from, to, taken });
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
            self.record(at.trailing_zeros() as u8, taken, count);
        }
    }

    #[inline(always)]
    fn king(&mut self, stands: &Stands, taken: u64) {
        self.jumps_left = JUMPS_ROUTE_BY_ROUTE;
        self.king_route_by_route(stands, taken, if taken == 0 { 0 } else { taken.count_ones() });
        if self.jumps_left == 0 {
            self.king_jump_by_jump(stands, taken);
        }
    }

    /// Gives `visit` the victims and the landing squares after each jump from any of these squares.
    #[inline(always)]
    fn each_king_jump(enemy: u64, empty: u64, stands: &Stands, taken: u64, mut visit: impl FnMut(u64, Stands)) {
        let empty = if R::TURKISH { empty | taken } else { empty };
        each_direction!(DIRECTION, south: true, diagonals: R::DIAGONAL_CAPTURES, {
            let met = step(slide(stands.leaving::<R>(DIRECTION), empty, DIRECTION), DIRECTION);
            for victim in indexes(met & enemy & !taken & step(empty, -DIRECTION)) {
                let landings = slide(1 << victim, empty, DIRECTION) & empty;
                visit(taken | 1 << victim, Stands::arrived::<R>(landings, DIRECTION));
            }
        });
    }

    fn king_route_by_route(&mut self, stands: &Stands, taken: u64, count: u32) {
        if self.jumps_left == 0 {
            return;
        }
        self.jumps_left -= 1;
        let mut ends = count > 0;
        Self::each_king_jump(self.enemy, self.empty, stands, taken, |taken, landed| {
            ends = false;
            self.king_route_by_route(&landed, taken, count + 1);
        });
        if ends {
            indexes(stands.all()).for_each(|to| self.record(to, taken, count));
        }
    }

    /// Takes all routes one jump further at a time, merging those with the same victims, so each set is met once.
    #[cold]
    fn king_jump_by_jump(&mut self, stands: &Stands, taken: u64) {
        let mut reached = FxHashMap::from_iter([(taken, *stands)]);
        loop {
            let mut further = FxHashMap::<u64, Stands>::default();
            for (&taken, stands) in &reached {
                Self::each_king_jump(self.enemy, self.empty, stands, taken, |taken, landed| {
                    further.entry(taken).or_default().0.iter_mut().zip(landed.0).for_each(|(all, new)| *all |= new);
                });
            }
            if further.is_empty() {
                break;
            }
            reached = further;
        }
        for (taken, stands) in reached {
            indexes(stands.all()).for_each(|to| self.record(to, taken, taken.count_ones()));
        }
    }
}
