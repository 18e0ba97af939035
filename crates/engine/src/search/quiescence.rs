//! The edge of the tree: no position is evaluated while a capture is pending, and just beyond the horizon threats
//! must still be answered and sacrifices are still tried.

use super::node::Window;
use super::tactics::{Contact, is_shot};
use super::tuning::tuning;
use super::{Node, Search, hash};
use crate::eval::Simd;
use crate::score::{INFINITY, WIN};
use crate::style::Sight;
use dama_rules::kernel::Rules;

impl<R: Rules, S: Simd> Search<'_, R, S> {
    /// `beyond` counts the moves past the horizon that took nothing.
    pub(super) fn quiesce(&mut self, node: &Node, beyond: i32, window: Window) -> i32 {
        self.simd.run(
            #[inline(always)]
            || {
                if window.is_open() {
                    self.lines[node.ply].clear();
                }
                if let Some(score) = self.enter(node, hash::key(&node.board)) {
                    score
                } else if !node.board.can_capture::<R>() {
                    self.stand_or_strike(node, beyond, window)
                } else if self.job.style.sight == Sight::Board {
                    self.evaluate(node)
                } else {
                    self.resolve_captures(node, beyond, window)
                }
            },
        )
    }

    #[inline(always)]
    fn resolve_captures(&mut self, node: &Node, beyond: i32, mut window: Window) -> i32 {
        let (first, mut best) = (self.push_captures(&node.board, 0), -INFINITY);
        for i in first..self.captures.len() {
            let mv = self.captures[i];
            let child = self.child(node, mv);
            let score = -self.quiesce(&child, beyond, window.reversed());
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
    fn stand_or_strike(&mut self, node: &Node, beyond: i32, mut window: Window) -> i32 {
        let (tuning, board) = (tuning::<R>(), &node.board);
        if board.count_quiet_moves::<R>() == 0 {
            return node.ply as i32 - WIN;
        }
        let estimate = self.evaluate(node);
        if self.job.style.sight != Sight::Combinations || beyond >= tuning.sacrifice_plies.max(tuning.threat_plies) {
            return estimate;
        }
        let threatened = board.passed().can_capture::<R>();
        let must_answer = threatened && beyond < tuning.threat_plies && estimate > window.alpha;
        let may_strike = beyond < tuning.sacrifice_plies && estimate + tuning.sacrifice_margin > window.alpha;
        if !must_answer && (estimate >= window.beta || !may_strike) {
            return estimate;
        }
        let mut best = if must_answer { -INFINITY } else { estimate };
        let contact = Contact::of::<R>(board);
        let mut picker = self.ordering.list::<R>(
            board,
            node.ply,
            node.last,
            0,
            #[inline(always)]
            |mv| must_answer | contact.may_offer(mv),
        );
        window.alpha = window.alpha.max(best);
        while let Some((mv, _)) = self.ordering.next(&mut picker) {
            let child = self.child(node, mv);
            if !must_answer && !is_shot::<R>(&child.board, &mut self.generated) {
                continue;
            }
            best = best.max(-self.quiesce(&child, beyond + 1, window.reversed()));
            if best > window.alpha {
                self.extend_line(node, mv, window);
                window.alpha = best;
            }
            // Once the threat is met, the position is worth what it seemed.
            if best >= window.beta || (must_answer && best >= estimate) || self.aborted {
                break;
            }
        }
        self.ordering.release(picker);
        best
    }
}
