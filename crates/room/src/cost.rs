//! Tells, in bounded time, whether listing a position's moves may take long.
//!
//! It counts more jumps than any variant allows: a piece here may turn back, and may cross what it has captured.

use dama_rules::{Position, Role, Square, Variant};

/// The rules follow so many in well under a millisecond.
const MANY_JUMPS: u32 = 500;
/// Along rows and files first.
const DIRECTIONS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

struct Count {
    directions: &'static [(i8, i8)],
    /// How far the piece sees, before its victim and beyond.
    reach: usize,
    jumps: u32,
}

fn bit(square: Square) -> u64 {
    1 << square.index()
}

impl Count {
    fn add_jumps_from(&mut self, from: Square, own: u64, enemies: u64) {
        for &(files, rows) in self.directions {
            let step =
                |at: &Square| Square::at(at.file().checked_add_signed(files)?, at.row().checked_add_signed(rows)?);
            let is_empty = |square: &Square| (own | enemies) & bit(*square) == 0;
            let mut ray = std::iter::successors(step(&from), step);
            let Some(victim) = ray
                .by_ref()
                .take(self.reach)
                .find(|square| !is_empty(square))
                .filter(|&first| enemies & bit(first) != 0)
            else {
                continue;
            };
            for landing in ray.take(self.reach).take_while(is_empty) {
                self.jumps += 1;
                if self.jumps > MANY_JUMPS {
                    return;
                }
                self.add_jumps_from(landing, own, enemies & !bit(victim));
            }
        }
    }
}

pub fn has_many_routes(position: Position) -> bool {
    if !position.must_capture() {
        return false;
    }
    let bits = |color| position.pieces(color).into_iter().map(bit).sum::<u64>();
    let directions = if position.variant() == Variant::DameoDiagonal { &DIRECTIONS[..] } else { &DIRECTIONS[..4] };
    let (side, mut count) = (position.turn(), Count { directions, reach: 1, jumps: 0 });
    let (own, enemies) = (bits(side), bits(!side));
    for square in position.pieces(side) {
        let is_king = position.piece_at(square).is_some_and(|piece| piece.role == Role::King);
        count.reach = if is_king { 7 } else { 1 };
        count.add_jumps_from(square, own & !bit(square), enemies);
    }
    count.jumps > MANY_JUMPS
}

#[test]
fn the_hardest_known_positions_are_costly_and_a_plain_capture_is_not() {
    for line in include_str!("../../rules/tests/data/hard.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        assert!(has_many_routes(Position::from_fen(fields[0].parse().unwrap(), fields[1]).unwrap()), "{line}");
    }
    let plain = Position::from_fen(Variant::Turkish, "W:WKa1:Ba4,c6,h7").unwrap();
    assert!(plain.must_capture() && !has_many_routes(plain));
}
