//! The order in which moves that take nothing are tried.

use super::{MAX_PLY, Node, Tuning};
use dama_rules::Move;
use dama_rules::kernel::{Rules, Selection};

/// Eighteen kings with 27 moves each stay below this.
const MAX_QUIET_MOVES: usize = 512;
const MAX_HISTORY: i32 = 8_192;
const HASH_MOVE: i32 = 100_000;
const KILLER: i32 = 30_000;

/// A move's two squares in 12 bits.
#[inline(always)]
pub fn pack(mv: Move) -> u16 {
    u16::from(mv.from().index()) << 6 | u16::from(mv.to().index())
}

#[inline(always)]
fn unpack(packed: i32) -> Move {
    Move::quiet((packed >> 6) as u8, packed as u8)
}

/// Changes an entry the less the nearer it is to `MAX_HISTORY`.
#[inline(always)]
fn adjust(entry: &mut i16, change: i32) {
    *entry += (change - i32::from(*entry) * change.abs() / MAX_HISTORY) as i16;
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
    /// The same for each square that the mover's own last move ended on.
    follow_ups: Vec<[i16; 4096]>,
    killers: [u16; MAX_PLY + 2],
    /// A move's priority above its 12 bits, so that the greatest number is the next move.
    stack: Vec<i32>,
    top: usize,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: Box::new([[0; 4096]; 2]),
            follow_ups: vec![[0; 4096]; 64],
            replies: vec![[0; 4096]; 64],
            killers: [0; MAX_PLY + 2],
            stack: vec![0; (MAX_PLY + 1) * MAX_QUIET_MOVES],
            top: 0,
        }
    }

    pub fn clear(&mut self) {
        self.history.fill([0; 4096]);
        self.follow_ups.fill([0; 4096]);
        self.replies.fill([0; 4096]);
    }

    pub fn begin_search(&mut self) {
        self.killers.fill(0);
    }

    /// Lists the wanted moves. Give the picker back to [`Self::release`].
    #[inline(always)]
    pub fn list<R: Rules>(
        &mut self,
        tuning: &Tuning,
        node: &Node,
        wanted: &Selection,
        offers: &Selection,
        hash_move: u16,
    ) -> Picker {
        let (history, replies) = (&self.history[node.ply % 2], &self.replies[usize::from(node.last % 64)]);
        let follow_ups = &self.follow_ups[usize::from(node.previous % 64)];
        let (killer, stack, mut count) = (self.killers[node.ply], &mut self.stack[self.top..][..MAX_QUIET_MOVES], 0);
        node.board.each_selected_move::<R>(
            wanted,
            #[inline(always)]
            |mv| {
                let packed = pack(mv) % 4096;
                let at = usize::from(packed);
                let mut priority = i32::from(history[at]) + i32::from(replies[at]) + i32::from(follow_ups[at]);
                priority += i32::from(offers.holds(mv)) * tuning.offer_priority;
                priority += if packed == killer { KILLER } else { 0 };
                priority += if packed == hash_move { HASH_MOVE } else { 0 };
                stack[count % MAX_QUIET_MOVES] = priority << 12 | i32::from(packed);
                count += 1;
            },
        );
        let picker = Picker { start: self.top, next: self.top, end: self.top + count };
        self.top = picker.end;
        picker
    }

    /// Lists the wanted moves in no order.
    #[inline(always)]
    pub fn list_plainly<R: Rules>(&mut self, node: &Node, wanted: &Selection) -> Picker {
        let (stack, mut count) = (&mut self.stack[self.top..][..MAX_QUIET_MOVES], 0);
        node.board.each_selected_move::<R>(
            wanted,
            #[inline(always)]
            |mv| {
                stack[count % MAX_QUIET_MOVES] = pack(mv).into();
                count += 1;
            },
        );
        let picker = Picker { start: self.top, next: self.top, end: self.top + count };
        self.top = picker.end;
        picker
    }

    /// The next move as they were listed.
    #[inline(always)]
    pub fn next_listed(&mut self, picker: &mut Picker) -> Option<Move> {
        let mv = unpack(*self.stack[picker.next..picker.end].first()?);
        picker.next += 1;
        Some(mv)
    }

    /// Changes the history of the move that led to the node.
    #[inline(always)]
    pub fn credit_last(&mut self, node: &Node, change: i32) {
        let packed = usize::from(node.last % 4096);
        for value in
            [&mut self.history[(node.ply + 1) % 2][packed], &mut self.replies[usize::from(node.previous % 64)][packed]]
        {
            adjust(value, change);
        }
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
    pub fn reward(&mut self, tuning: &Tuning, picker: &Picker, node: &Node, depth: i32) {
        let bonus = ((2 * depth - 1) * tuning.history_bonus / 2).min(1_400);
        for i in picker.start..picker.next {
            let packed = self.stack[i] as usize % 4096;
            let change = if i + 1 == picker.next { bonus } else { -bonus * tuning.history_penalty / 100 };
            for value in [
                &mut self.history[node.ply % 2][packed],
                &mut self.replies[usize::from(node.last % 64)][packed],
                &mut self.follow_ups[usize::from(node.previous % 64)][packed],
            ] {
                adjust(value, change);
            }
            self.killers[node.ply] = packed as u16;
        }
    }

    #[inline(always)]
    pub fn release(&mut self, picker: Picker) {
        self.top = picker.start;
    }
}
