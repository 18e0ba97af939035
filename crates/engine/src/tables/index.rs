//! Numbering the positions with a given count of pieces on each side.
//!
//! A piece is one of 120 things: a man on one of 56 squares, or a king on one of 64. A side is a combination of
//! those, so crowning stays within a table and only a capture leaves it.

use dama_rules::kernel::Board;
use dama_rules::kernel::shift::indexes;

const MAN_SQUARES: usize = 56;
const KINDS: usize = MAN_SQUARES + 64;

/// `n` choose `k`, for `k` up to 3.
#[inline(always)]
const fn choose(n: usize, k: u32) -> usize {
    match k {
        1 => n,
        2 => n * n.saturating_sub(1) / 2,
        _ => n * n.saturating_sub(1) * n.saturating_sub(2) / 6,
    }
}

/// The pieces of the side to move, and of its opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Material {
    pub own: u32,
    pub enemy: u32,
}

impl Material {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        Self { own: board.own.count_ones(), enemy: board.enemy.count_ones() }
    }

    /// Every split of this many pieces, the mover's share rising.
    pub fn splits(pieces: u32) -> impl Iterator<Item = Self> {
        (1..pieces).map(move |own| Self { own, enemy: pieces - own })
    }

    pub fn size(self) -> usize {
        choose(KINDS, self.own) * choose(KINDS, self.enemy)
    }

    /// Where this split starts in the table of all positions with as many pieces.
    #[inline(always)]
    pub fn offset(self) -> usize {
        Self::splits(self.own + self.enemy).take(self.own as usize - 1).map(Self::size).sum()
    }

    /// The number of a board with this material, within its split.
    #[inline(always)]
    pub fn index(self, board: &Board) -> usize {
        let enemy = side_index(board.enemy.swap_bytes(), board.kings.swap_bytes());
        side_index(board.own, board.kings) + choose(KINDS, self.own) * enemy
    }
}

#[inline(always)]
fn side_index(pieces: u64, kings: u64) -> usize {
    let (mut index, mut count) = (0, 0);
    for (set, first_kind) in [(pieces & !kings, 0), (pieces & kings, MAN_SQUARES)] {
        for square in indexes(set) {
            count += 1;
            index += choose(first_kind + usize::from(square), count);
        }
    }
    index
}

/// Turns numbers back into boards.
pub struct Boards {
    own: Vec<Side>,
    enemy: Vec<Side>,
}

#[derive(Clone, Copy)]
struct Side {
    men: u64,
    kings: u64,
}

impl Boards {
    pub fn new(material: Material) -> Self {
        Self { own: sides(material.own, KINDS), enemy: sides(material.enemy, KINDS) }
    }

    /// `None` where two pieces would share a square.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Board> {
        let (own, enemy) = (self.own[index % self.own.len()], self.enemy[index / self.own.len()]);
        let board = Board {
            own: own.men | own.kings,
            enemy: (enemy.men | enemy.kings).swap_bytes(),
            kings: own.kings | enemy.kings.swap_bytes(),
        };
        (own.men & own.kings | enemy.men & enemy.kings | board.own & board.enemy == 0).then_some(board)
    }
}

/// Every combination of `count` of the first `kinds` kinds, in the order of [`side_index`].
fn sides(count: u32, kinds: usize) -> Vec<Side> {
    if count == 0 {
        return vec![Side { men: 0, kings: 0 }];
    }
    let with = |side: Side, kind: usize| match kind.checked_sub(MAN_SQUARES) {
        None => Side { men: side.men | 1 << kind, ..side },
        Some(square) => Side { kings: side.kings | 1 << square, ..side },
    };
    (0..kinds).flat_map(|last| sides(count - 1, last).into_iter().map(move |side| with(side, last))).collect()
}
