//! Retrograde analysis: from the positions that a capture or a blockade decides, backwards one ply at a time.

use super::index::{Boards, Material};
use super::{DRAW, Tables};
use dama_rules::kernel::shift::{FAR_ROW, indexes};
use dama_rules::kernel::{Board, KING_AGAINST_KING_PLIES, Rules};
use dama_rules::{Move, MoveList};

struct Builder {
    splits: Vec<(Material, Boards)>,
    values: Vec<u8>,
    /// For an undecided position, its moves that are not yet known to lose. Zero once it is decided.
    hopes: Vec<u8>,
    highest: u8,
}

/// The table for one piece more than `smaller` holds. `progress` gets the share done, roughly.
pub fn build<R: Rules>(smaller: &Tables, progress: &mut dyn FnMut(f32)) -> Vec<u8> {
    let pieces = smaller.pieces() + 1;
    let splits: Vec<_> = Material::splits(pieces).map(|material| (material, Boards::new(material))).collect();
    let size = splits.iter().map(|(material, _)| material.size()).sum();
    let mut builder = Builder { splits, values: vec![DRAW; size], hopes: vec![0; size], highest: 0 };
    builder.seed::<R>(smaller, &mut |index| progress(0.2 * index as f32 / size as f32));
    let (mut value, mut done) = (1, 0);
    while value <= builder.highest && value < u8::MAX {
        done += builder.spread::<R>(value);
        progress(0.2 + 0.8 * done as f32 / size as f32);
        value += 1;
    }
    builder.values
}

/// A value is the plies to the end plus one, so the side to move wins when it is even.
const fn is_win(value: u8) -> bool {
    value != DRAW && value.is_multiple_of(2)
}

impl Builder {
    fn seed<R: Rules>(&mut self, smaller: &Tables, progress: &mut dyn FnMut(usize)) {
        let mut captures = MoveList::default();
        for (material, boards) in &self.splits {
            let offset = material.offset();
            for index in 0..material.size() {
                if index.is_multiple_of(1 << 20) {
                    progress(offset + index);
                }
                let Some(board) = boards.get(index) else { continue };
                let value = if board.can_capture::<R>() {
                    board.captures::<R>(&mut captures);
                    best_of(captures.iter().map(|&mv| smaller.value(&board.play(mv))))
                } else if board.can_move::<R>() {
                    let drawn = board.is_one_each_draw::<R>(0);
                    self.hopes[offset + index] = if drawn { 0 } else { board.count_quiet_moves::<R>() as u8 };
                    DRAW
                } else {
                    1
                };
                self.values[offset + index] = value;
                self.highest = self.highest.max(value);
            }
        }
    }

    /// Passes on the result of every position with this value to those one move before it, and counts the former.
    fn spread<R: Rules>(&mut self, value: u8) -> usize {
        let mut count = 0;
        for (material, boards) in &self.splits {
            let before = Material { own: material.enemy, enemy: material.own };
            let (offset, before_offset, size) = (material.offset(), before.offset(), material.size());
            let mut next = 0;
            while let Some(skipped) = self.values[offset + next..offset + size].iter().position(|&v| v == value) {
                next += skipped + 1;
                count += 1;
                let Some(board) = boards.get(next - 1) else { continue };
                each_predecessor::<R>(&board, |earlier| {
                    let slot = before_offset + before.index(&earlier);
                    // King against king is drawn unless it ends within the plies that the rule allows.
                    let too_late =
                        u32::from(value) > KING_AGAINST_KING_PLIES && earlier.is_one_each_draw::<R>(u32::MAX);
                    if self.hopes[slot] == 0 || too_late {
                        return;
                    }
                    self.hopes[slot] = if is_win(value) { self.hopes[slot] - 1 } else { 0 };
                    if self.hopes[slot] == 0 {
                        self.values[slot] = value + 1;
                        self.highest = self.highest.max(value + 1);
                    }
                });
            }
        }
        count
    }
}

/// The value of a position whose moves lead to these: the quickest win, else a draw, else the slowest loss.
fn best_of(replies: impl Iterator<Item = u8>) -> u8 {
    let merit = |&reply: &u8| match reply {
        DRAW => 0,
        _ if is_win(reply) => i32::from(reply) - 256,
        _ => 256 - i32::from(reply),
    };
    replies.max_by_key(merit).filter(|&reply| reply != DRAW).map_or(DRAW, |reply| reply.saturating_add(1))
}

/// Visits the boards from which a move that takes nothing leads here, whether or not a capture forbade it there.
fn each_predecessor<R: Rules>(board: &Board, mut visit: impl FnMut(Board)) {
    let moved = board.passed();
    moved.each_retraction::<R>(|mv| visit(moved.play(mv).passed()));
    for square in indexes(moved.own & moved.kings & FAR_ROW) {
        let uncrowned = Board { kings: moved.kings & !(1 << square), ..moved };
        uncrowned.each_retraction::<R>(|mv: Move| {
            if mv.from().index() == square && mv.to().row() < 7 {
                visit(uncrowned.play(mv).passed());
            }
        });
    }
}
