//! The longest captures.

use super::shift::{DIRECTIONS, EAST, FAR_ROW, NORTH, SOUTH, WEST, each_direction, indexes, place, shift, slide, step};
use super::subsets::longest_captures;
use super::walk::Walk;
use super::{Board, Rules};
use crate::{Move, MoveList, Square};
use std::marker::PhantomData;

/// Jumps that a piece tries route by route. Ordinary positions stay below this and allocate nothing; the others go to
/// [`longest_captures`], whose table costs about as much to set up as this many jumps.
const JUMPS_ROUTE_BY_ROUTE: u32 = 5_000;

impl Board {
    /// The squares from which a man could jump in this direction.
    #[inline(always)]
    fn jump_origins(&self, direction: i32) -> u64 {
        step(self.enemy & step(self.empty(), -direction), -direction)
    }

    #[inline(always)]
    fn capturing_men<R: Rules>(&self) -> u64 {
        let mut origins = 0;
        each_direction!(DIRECTION, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
            origins |= self.jump_origins(DIRECTION);
        });
        origins & self.own & !self.kings
    }

    /// The men that can jump twice or more.
    #[inline(always)]
    fn chaining_men<R: Rules>(&self) -> u64 {
        let mut origins = 0;
        each_direction!(FIRST, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
            let mut onward = 0;
            each_direction!(SECOND, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
                onward |= if SECOND == -FIRST { 0 } else { self.jump_origins(SECOND) };
            });
            origins |= self.jump_origins(FIRST) & shift(onward, -2 * FIRST);
        });
        origins & self.own & !self.kings
    }

    #[inline(always)]
    fn king_can_capture<R: Rules>(&self) -> bool {
        let (kings, empty, mut found) = (self.own & self.kings, self.empty(), 0);
        if kings != 0 {
            each_direction!(DIRECTION, south: true, diagonals: R::DIAGONAL_CAPTURES, {
                found |= slide(kings, empty, DIRECTION) & self.jump_origins(DIRECTION);
            });
        }
        found != 0
    }

    #[inline(always)]
    pub fn can_capture<R: Rules>(&self) -> bool {
        (self.capturing_men::<R>() != 0) | self.king_can_capture::<R>()
    }

    /// Never false when a capture takes two pieces or more, or ends on the far row.
    #[inline(always)]
    pub fn may_capture_much<R: Rules>(&self) -> bool {
        (self.chaining_men::<R>() | self.capturing_men::<R>() & FAR_ROW >> 16 != 0) | self.king_can_capture::<R>()
    }

    /// How many moves [`Self::captures`] lists. `list` is scratch space.
    #[inline(always)]
    pub fn count_captures<R: Rules>(&self, list: &mut MoveList) -> usize {
        let chaining = self.chaining_men::<R>();
        if chaining != 0 || self.king_can_capture::<R>() {
            self.long_captures::<R>(chaining, list);
            return list.len();
        }
        let mut count = 0;
        each_direction!(DIRECTION, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
            count += (self.jump_origins(DIRECTION) & self.own).count_ones();
        });
        count as usize
    }

    /// Replaces the list with the captures that take the most pieces.
    #[inline(always)]
    pub fn captures<R: Rules>(&self, list: &mut MoveList) {
        let chaining = self.chaining_men::<R>();
        if chaining != 0 || self.king_can_capture::<R>() {
            return self.long_captures::<R>(chaining, list);
        }
        // Most captures are one jump by a man, and need no search.
        list.0.clear();
        for from in indexes(self.capturing_men::<R>()) {
            let mut ways = 0;
            each_direction!(DIRECTION, south: !R::TURKISH, diagonals: R::DIAGONAL_CAPTURES, {
                ways |= (self.jump_origins(DIRECTION) >> from & 1) << const { place(DIRECTION) };
            });
            for way in indexes(ways) {
                let direction = DIRECTIONS[usize::from(way) % 8] as i8;
                let (victim, to) = (from.wrapping_add_signed(direction), from.wrapping_add_signed(2 * direction));
                list.0.push(Move { from, to, taken: 1 << (victim & 63) });
            }
        }
    }

    #[inline(always)]
    fn long_captures<R: Rules>(&self, chaining: u64, list: &mut MoveList) {
        let mut search = Search::<R>::new(self, list);
        for from in indexes(if chaining == 0 { self.capturing_men::<R>() } else { chaining }) {
            search.lift(self, from);
            search.man(1 << from, 0, 0);
            search.finish(false);
        }
        let kings = self.own & self.kings;
        for from in indexes(kings) {
            search.lift(self, from);
            search.king(&Stands::arrived::<R>(1 << from, 0), 0, 0);
            search.finish(true);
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
        (self.from, self.empty, self.jumps_left) = (from, board.empty() | 1 << from, JUMPS_ROUTE_BY_ROUTE);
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
        // Without the diagonals a man has too few routes to be worth counting.
        if R::DIAGONAL_CAPTURES && !self.spend_jump() {
            return;
        }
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

    /// Tries each jump from any of these squares.
    fn king(&mut self, stands: &Stands, taken: u64, count: u32) {
        if !self.spend_jump() {
            return;
        }
        let (empty, mut ends) = (if R::TURKISH { self.empty | taken } else { self.empty }, count > 0);
        each_direction!(DIRECTION, south: true, diagonals: R::DIAGONAL_CAPTURES, {
            let met = step(slide(stands.leaving::<R>(DIRECTION), empty, DIRECTION), DIRECTION);
            for victim in indexes(met & self.enemy & !taken & step(empty, -DIRECTION)) {
                let landings = slide(1 << victim, empty, DIRECTION) & empty;
                ends = false;
                self.king(&Stands::arrived::<R>(landings, DIRECTION), taken | 1 << victim, count + 1);
            }
        });
        if ends {
            indexes(stands.all()).for_each(|to| self.record(to, taken, count));
        }
    }

    #[inline(always)]
    fn spend_jump(&mut self) -> bool {
        self.jumps_left = self.jumps_left.saturating_sub(1);
        self.jumps_left > 0
    }

    /// Adds the captures that the lifted piece had no jumps left to find.
    #[inline(always)]
    fn finish(&mut self, king: bool) {
        if self.jumps_left == 0 {
            self.search_subsets(king);
        }
    }

    #[cold]
    fn search_subsets(&mut self, king: bool) {
        let walk = Walk { variant: R::VARIANT, king, forward: NORTH, empty: self.empty, enemy: self.enemy };
        for mv in longest_captures(&walk, Square(self.from)) {
            self.record(mv.to, mv.taken, mv.taken.count_ones());
        }
    }
}
