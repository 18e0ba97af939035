//! The edge of the tree: no position is evaluated while a capture is pending, and just beyond the horizon
//! sacrifices are still tried.

use super::node::Window;
use super::tactics::{is_shot, offers};
use super::{Node, Search, hash};
use crate::eval::Simd;
use crate::score::{INFINITY, WIN};
use crate::style::Sight;
use dama_rules::kernel::Rules;

impl<R: Rules, S: Simd> Search<'_, R, S> {
    /// A line has one sacrifice at most, and `may_strike` says that it is still to come.
    pub(super) fn quiesce(&mut self, node: &Node, may_strike: bool, window: Window) -> i32 {
        self.simd.run(
            #[inline(always)]
            || {
                if window.is_open() {
                    self.lines[node.ply].clear();
                }
                if let Some(score) = self.enter(node, hash::key(&node.board)) {
                    score
                } else if !node.board.can_capture::<R>() {
                    self.stand_or_strike(node, may_strike, window)
                } else if self.job.style.sight == Sight::Board {
                    self.evaluate(node)
                } else {
                    self.resolve_captures(node, may_strike, window)
                }
            },
        )
    }

    #[inline(always)]
    fn resolve_captures(&mut self, node: &Node, may_strike: bool, mut window: Window) -> i32 {
        let (first, mut best) = (self.push_captures(&node.board), -INFINITY);
        for i in first..self.captures.len() {
            let mv = self.captures[i];
            let child = self.child(node, mv);
            let score = -self.quiesce(&child, may_strike, window.reversed());
            if score > best {
                best = score;
                self.extend_line(node, mv, window);
                window.alpha = window.alpha.max(score);
            }
            if best >= window.beta || self.aborted {
                break;
            }
        }
        self.captures.truncate(first);
        best
    }

    #[inline(always)]
    fn stand_or_strike(&mut self, node: &Node, may_strike: bool, mut window: Window) -> i32 {
        let (tuning, board) = (&self.job.tuning, &node.board);
        if !board.has_quiet_move::<R>() {
            return node.ply as i32 - WIN;
        }
        let estimate = self.evaluate(node);
        self.note_estimate(node, estimate);
        let is_close = estimate < window.beta && estimate + tuning.sacrifice_margin > window.alpha;
        if !may_strike || !is_close {
            return estimate;
        }
        let mut best = estimate;
        let mut picker = self.ordering.list_plainly::<R>(node, &offers::<R>(board));
        window.alpha = window.alpha.max(best);
        while let Some(mv) = self.ordering.next_listed(&mut picker) {
            if !is_shot::<R>(&board.play(mv), &mut self.generated) {
                continue;
            }
            let child = self.child(node, mv);
            best = best.max(-self.quiesce(&child, false, window.reversed()));
            if best > window.alpha {
                self.extend_line(node, mv, window);
                window.alpha = best;
            }
            if best >= window.beta || self.aborted {
                break;
            }
        }
        self.ordering.release(picker);
        best
    }
}
