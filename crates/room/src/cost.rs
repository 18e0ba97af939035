//! Tells, in bounded time, whether listing a position's moves may take long.
//!
//! It counts more jumps than any variant allows: a king here may turn back, and may cross what it has captured.

use dama_rules::{Position, Role, Square, Variant};

/// The rules follow so many in well under a millisecond.
const MANY_JUMPS: u32 = 500;
/// Along rows and files first.
const DIRECTIONS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

struct Count {
    directions: &'static [(i8, i8)],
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
            let Some(victim) = ray.find(|square| !is_empty(square)).filter(|&first| enemies & bit(first) != 0) else {
                continue;
            };
            for landing in ray.take_while(is_empty) {
                self.jumps += 1;
                if self.jumps > MANY_JUMPS {
                    return;
                }
                self.add_jumps_from(landing, own, enemies & !bit(victim));
            }
        }
    }
}

pub fn kings_have_many_routes(position: Position) -> bool {
    let bits = |color| position.pieces(color).into_iter().map(bit).sum::<u64>();
    let directions = if position.variant() == Variant::DameoDiagonal { &DIRECTIONS[..] } else { &DIRECTIONS[..4] };
    let (side, mut count) = (position.turn(), Count { directions, jumps: 0 });
    for square in position.pieces(side) {
        if position.piece_at(square).is_some_and(|piece| piece.role == Role::King) {
            count.add_jumps_from(square, bits(side) & !bit(square), bits(!side));
        }
    }
    count.jumps > MANY_JUMPS
}

#[test]
fn the_hardest_known_positions_are_costly_and_a_plain_capture_is_not() {
    for line in include_str!("../../rules/tests/data/hard.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        assert!(kings_have_many_routes(Position::from_fen(fields[0].parse().unwrap(), fields[1]).unwrap()), "{line}");
    }
    let plain = Position::from_fen(Variant::Turkish, "W:WKa1:Ba4,c6,h7").unwrap();
    assert!(plain.must_capture() && !kings_have_many_routes(plain));
}
