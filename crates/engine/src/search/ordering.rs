//! The order in which moves that take nothing are tried.

use super::MAX_PLY;
use dama_rules::Move;
use dama_rules::kernel::{Board, Rules};

/// Eighteen kings with 27 moves each stay below this.
const MAX_QUIET_MOVES: usize = 512;
const MAX_HISTORY: i32 = 8_192;
const HASH_MOVE: i32 = 100_000;
const KILLER: i32 = 50_000;

/// A move's two squares in 12 bits.
#[inline(always)]
pub fn pack(mv: Move) -> u16 {
    u16::from(mv.from().index()) << 6 | u16::from(mv.to().index())
}

#[inline(always)]
fn unpack(packed: i32) -> Move {
    Move::quiet((packed >> 6) as u8, packed as u8)
}

/// One node's part of the shared stack of moves.
pub struct Picker {
    start: usize,
    next: usize,
    end: usize,
}

pub struct Ordering {
    /// How often each move has refuted, for the side to move at the root and for its opponent.
    history: Box<[[i16; 4096]; 2]>,
    /// The same for each square that the opponent's last move ended on.
    replies: Vec<[i16; 4096]>,
    killers: [u16; MAX_PLY + 2],
    /// A move's priority above its 12 bits, so that the greatest number is the next move.
    stack: Vec<i32>,
    top: usize,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: Box::new([[0; 4096]; 2]),
            replies: vec![[0; 4096]; 64],
            killers: [0; MAX_PLY + 2],
            stack: vec![0; (MAX_PLY + 1) * MAX_QUIET_MOVES],
            top: 0,
        }
    }

    pub fn clear(&mut self) {
        self.history.fill([0; 4096]);
        self.replies.fill([0; 4096]);
    }

    pub fn begin_search(&mut self) {
        self.killers.fill(0);
    }

    /// Lists the moves that `wanted` accepts. Give the picker back to [`Self::release`].
    #[inline(always)]
    pub fn list<R: Rules>(
        &mut self,
        board: &Board,
        ply: usize,
        last: u16,
        hash_move: u16,
        mut wanted: impl FnMut(Move) -> bool,
    ) -> Picker {
        let (history, replies) = (&self.history[ply % 2], &self.replies[usize::from(last % 64)]);
        let (killer, stack, mut count) = (self.killers[ply], &mut self.stack[self.top..][..MAX_QUIET_MOVES], 0);
        board.each_quiet_move::<R>(
            #[inline(always)]
            |mv| {
                let packed = pack(mv) % 4096;
                let mut priority = i32::from(history[usize::from(packed)]) + i32::from(replies[usize::from(packed)]);
                priority += if packed == killer { KILLER } else { 0 };
                priority += if packed == hash_move { HASH_MOVE } else { 0 };
                stack[count % MAX_QUIET_MOVES] = priority << 12 | i32::from(packed);
                count += usize::from(wanted(mv));
            },
        );
        let picker = Picker { start: self.top, next: self.top, end: self.top + count };
        self.top = picker.end;
        picker
    }

    /// The most promising move left, and its priority.
    #[inline(always)]
    pub fn next(&mut self, picker: &mut Picker) -> Option<(Move, i32)> {
        let (first, rest) = self.stack[picker.next..picker.end].split_first_mut()?;
        // Carrying the greatest to the front by min and max has no branch to mispredict.
        let mut best = *first;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        *first = best;
        picker.next += 1;
        Some((unpack(best), best >> 12))
    }

    /// Drops the moves not yet picked that `wanted` refuses.
    #[inline(always)]
    pub fn retain(&mut self, picker: &mut Picker, mut wanted: impl FnMut(Move) -> bool) {
        let mut kept = picker.next;
        for i in picker.next..picker.end {
            self.stack[kept] = self.stack[i];
            kept += usize::from(wanted(unpack(self.stack[kept])));
        }
        picker.end = kept;
    }

    /// Credits the move last picked with a refutation, at the cost of those picked before it.
    #[inline(always)]
    pub fn reward(&mut self, picker: &Picker, ply: usize, last: u16, depth: i32) {
        let bonus = (depth * 160 - 80).min(1_400);
        for i in picker.start..picker.next {
            let (packed, change) =
                (self.stack[i] as usize % 4096, if i + 1 == picker.next { bonus } else { -bonus / 2 });
            for value in [&mut self.history[ply % 2][packed], &mut self.replies[usize::from(last % 64)][packed]] {
                *value += (change - i32::from(*value) * change.abs() / MAX_HISTORY) as i16;
            }
            self.killers[ply] = packed as u16;
        }
    }

    #[inline(always)]
    pub fn release(&mut self, picker: Picker) {
        self.top = picker.start;
    }
}
