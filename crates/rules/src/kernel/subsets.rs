//! Long captures, by dynamic programming over the subsets of the victims.
//!
//! Among scattered men a piece has millions of routes, but a side has at most 18 pieces, and so 262,144 subsets.

use super::shift::indexes;
use super::walk::{DIRECTIONS, Jumper, Walk, direction_index};
use crate::{Move, Square, Squares, Step};
use smallvec::SmallVec;

/// The longest captures of the piece on `from`.
pub fn longest_captures(walk: &Walk, from: Square) -> Vec<Move> {
    let (table, largest) = Table::forward(walk, Jumper::starting_on(from), walk.enemy);
    let moves = |set: usize| {
        let taken = table.taken(set);
        Squares(table.squares(set)).map(move |to| Move { from: from.0, to: to.0, taken })
    };
    largest.into_iter().flat_map(moves).collect()
}

/// All the ways in which a piece in mid-capture can complete one of some moves.
pub struct Completions {
    /// Those of the moves that it can complete.
    pub moves: Vec<Move>,
    backward: Table,
}

impl Completions {
    pub fn new(walk: &Walk, jumper: Jumper, moves: &[Move]) -> Self {
        let victims = moves.iter().fold(0, |all, mv| all | mv.taken) & walk.enemy;
        let (forward, _) = Table::forward(walk, jumper, victims);
        let is_reached = |mv: &Move| {
            let set = forward.subset(mv.taken);
            forward.taken(set) == mv.taken && forward.squares(set) & mv.to().bit() != 0
        };
        let moves: Vec<Move> = moves.iter().copied().filter(is_reached).collect();
        let mut backward = Table { entries: vec![0; forward.entries.len()], ..forward };
        for mv in &moves {
            backward.insert(backward.subset(!mv.taken), mv.to().bit(), None);
        }
        backward.fill(Pass::Backward(&forward));
        Self { moves, backward }
    }

    /// The jumps from here after which one of the moves can still be completed.
    pub fn jumps(&self, jumper: Jumper) -> SmallVec<[(Step, Jumper); 32]> {
        let table = &self.backward;
        let left = table.subset(!jumper.taken);
        table.walk.jumps_where(jumper, |after| {
            let victim = table.subset(after.taken ^ jumper.taken);
            victim != 0 && table.entries[table.index(left ^ victim, after.came)] & after.at.bit() != 0
        })
    }

    /// From now on, [`Self::jumps`] leaves out those that lead here.
    pub fn remove(&mut self, jumper: Jumper) {
        let index = self.backward.index(self.backward.subset(!jumper.taken), jumper.came);
        self.backward.entries[index] &= !jumper.at.bit();
    }
}

#[derive(Clone, Copy)]
enum Pass<'a> {
    Forward,
    /// Plays the jumps in reverse, so its subsets are the victims still on the board. It keeps to those that this
    /// forward pass reached.
    Backward(&'a Table),
}

/// For each subset of the victims, the squares on which the piece can stand once it has jumped them.
struct Table {
    walk: Walk,
    /// Bit `i` of a subset stands for the `i`th of these squares.
    victims: u64,
    taken_before: u64,
    /// Turkish draughts forbids turning back, so it has a lane for each direction in which the piece may leave.
    lane_count: usize,
    entries: Vec<u64>,
    bit_of_square: [u8; 64],
}

impl Table {
    /// Everywhere that the jumper can get to by taking some of `candidates`, and the largest subsets that it can take.
    fn forward(walk: &Walk, jumper: Jumper, candidates: u64) -> (Self, Vec<usize>) {
        let can_be_jumped = |&square: &u8| {
            let rays = walk.rays(1 << square, walk.enemy);
            (0..8).any(|direction| rays[direction] != 0 && rays[direction ^ 2] != 0)
        };
        let victims =
            indexes(candidates & !jumper.taken).filter(can_be_jumped).fold(0, |all, square| all | 1 << square);
        let mut bit_of_square = [0; 64];
        indexes(victims).zip(0..).for_each(|(square, bit)| bit_of_square[usize::from(square)] = bit);
        let lane_count = if walk.variant.removes_victims_at_once() { 4 } else { 1 };
        let entries = vec![0; lane_count << victims.count_ones()];
        let mut table = Self { walk: *walk, victims, taken_before: jumper.taken, lane_count, entries, bit_of_square };
        table.insert(0, jumper.at.bit(), jumper.came.map(|came| direction_index(-came)));
        let largest = table.fill(Pass::Forward);
        (table, largest)
    }

    fn lanes(&self, set: usize) -> &[u64] {
        &self.entries[set * self.lane_count..][..self.lane_count]
    }

    fn squares(&self, set: usize) -> u64 {
        self.lanes(set).iter().fold(0, |all, lane| all | lane)
    }

    /// In a backward pass, the piece leaves by the way that it came.
    fn index(&self, set: usize, came: Option<i32>) -> usize {
        set * self.lane_count + came.map_or(0, |came| direction_index(-came))
    }

    fn taken(&self, set: usize) -> u64 {
        let members = indexes(self.victims).enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
        members.fold(self.taken_before, |all, (_, square)| all | 1 << square)
    }

    fn subset(&self, squares: u64) -> usize {
        indexes(self.victims & squares).map(|square| 1 << self.bit_of_square[usize::from(square)]).sum()
    }

    fn insert(&mut self, set: usize, squares: u64, barred_lane: Option<usize>) {
        for lane in (0..self.lane_count).filter(|&lane| Some(lane) != barred_lane) {
            self.entries[set * self.lane_count + lane] |= squares;
        }
    }

    /// Makes every jump from every entry, and returns the largest subsets reached. A jump only leads to a higher index,
    /// so one sweep is enough.
    fn fill(&mut self, pass: Pass<'_>) -> Vec<usize> {
        let victims: Vec<u64> = indexes(self.victims).map(|square| 1 << square).collect();
        let fixed_rays: Vec<[u64; 8]> = victims.iter().map(|&victim| self.walk.rays(victim, 0)).collect();
        let all = (1 << victims.len()) - 1;
        let (mut largest, mut size) = (Vec::new(), 0);
        let mut next = 0;
        while let Some(skipped) = self.entries[next * self.lane_count..].iter().position(|&entry| entry != 0) {
            let set = next + (skipped >> self.lane_count.trailing_zeros());
            next = set + 1;
            let left = indexes((all ^ set) as u64).map(usize::from);
            if matches!(pass, Pass::Backward(forward) if forward.squares(all ^ set) == 0) {
                continue;
            }
            match *self.lanes(set) {
                [here] => left.for_each(|bit| self.entries[set | 1 << bit] |= landings(here, &fixed_rays[bit])),
                _ => {
                    let taken = self.taken(if matches!(pass, Pass::Forward) { set } else { all ^ set });
                    left.for_each(|bit| self.jump_by_lane(set, bit, &self.walk.rays(victims[bit], taken), pass));
                }
            }
            if set.count_ones() > size {
                size = set.count_ones();
                largest.clear();
            }
            if set.count_ones() == size {
                largest.push(set);
            }
        }
        largest
    }

    fn jump_by_lane(&mut self, set: usize, bit: usize, rays: &[u64; 8], pass: Pass<'_>) {
        for lane in 0..4 {
            let played = DIRECTIONS[if matches!(pass, Pass::Forward) { lane } else { lane ^ 2 }];
            if self.lanes(set)[lane] & rays[lane ^ 2] != 0 && self.walk.may_jump(played) {
                self.insert(set | 1 << bit, rays[lane], Some(lane ^ 2));
            }
        }
    }
}

/// Where a jump over the victim with these rays can land, from any of these squares.
#[inline(always)]
fn landings(from: u64, rays: &[u64; 8]) -> u64 {
    (0..8).fold(0, |all, direction| all | if from & rays[direction ^ 2] == 0 { 0 } else { rays[direction] })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Piece, Position, Role, Setup, Variant};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::collections::BTreeMap;

    /// Every capture that cannot go on, with the first route to it.
    fn try_every_route(walk: &Walk, jumper: Jumper, route: &[Step], found: &mut BTreeMap<(Square, u64), Vec<Step>>) {
        let jumps = walk.jumps(jumper);
        if jumps.is_empty() {
            found.entry((jumper.at, jumper.taken)).or_insert_with(|| route.to_vec());
        }
        for (step, after) in jumps {
            try_every_route(walk, after, &[route, &[step]].concat(), found);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_tables_agree_with_trying_every_route(
            variant in 0..3usize,
            (turn, from, king) in (0..2usize, 8..56u8, prop::bool::weighted(0.7)),
            enemies in prop::collection::vec(0..64u8, 1..10),
        ) {
            let (turn, from) = (Color::ALL[turn], Square(from));
            let mut setup = Setup::empty(turn);
            for enemy in enemies {
                setup.set(Square(enemy), Some(Piece { color: !turn, role: Role::King }));
            }
            setup.set(from, Some(Piece { color: turn, role: if king { Role::King } else { Role::Man } }));
            let position = Position::from_setup(Variant::ALL[variant], setup).unwrap();
            let (walk, mut expected) = (position.walk(from), BTreeMap::new());
            try_every_route(&walk, Jumper::starting_on(from), &[], &mut expected);
            let most = expected.values().map(Vec::len).max();
            expected.retain(|_, route| Some(route.len()) == most);

            let route = |mv: Move| if mv.is_capture() { position.route(mv) } else { Vec::new() };
            let found = longest_captures(&walk, from).into_iter().map(|mv| ((mv.to(), mv.taken), route(mv)));
            prop_assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
        }
    }
}
