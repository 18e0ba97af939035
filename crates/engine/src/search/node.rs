//! Principal-variation search of a node with depth left.

use super::hash::{self, Entry, Finding};
use super::ordering::pack;
use super::tactics::{forcing, is_trade, nears_crown, offers};
use super::tuning::log2_sixteenths;
use super::{Node, Search};
use crate::eval::Simd;
use crate::score::{INFINITY, WIN, is_decisive};
use crate::style::Sight;
use dama_rules::Move;
use dama_rules::kernel::{Rules, Selection};
use std::ops::RangeInclusive;

/// Stored scores ignore the no-progress count, so they are not trusted this close to its limit.
const IDLE_CAUTION: u32 = 12;
/// In draughts the duty to move is often what loses, so a pass stands only for a shallow search: deepening then still
/// finds every zugzwang.
const NULL_MOVE_DEPTHS: RangeInclusive<i32> = 3..=7;
/// A move's history counts towards a smaller reduction up to this much.
const GOOD_HISTORY: i32 = 8_000;

#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The same window for the opponent.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the score is above `bound`.
    #[inline(always)]
    pub fn above(bound: i32) -> Self {
        Self { alpha: bound, beta: bound + 1 }
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }
}

/// The best found so far among a node's moves.
struct Best {
    score: i32,
    packed: u16,
    window: Window,
}

impl<R: Rules, S: Simd> Search<'_, R, S> {
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        if window.is_open() {
            self.lines[node.ply].clear();
        }
        if depth <= 0 {
            self.quiesce(node, self.job.style.sight == Sight::Combinations, window)
        } else {
            self.search_deeper(node, depth, window)
        }
    }

    /// The score, for the parent, of a move that is not the first: tried reduced and with a closed window, then
    /// properly if it might be best.
    #[inline(always)]
    pub(super) fn search_later_move(&mut self, child: &Node, depth: i32, reduction: i32, window: Window) -> i32 {
        let closed = Window::above(window.alpha).reversed();
        let mut score = -self.search(child, depth - reduction, closed);
        if score > window.alpha && reduction > 0 {
            score = -self.search(child, depth, closed);
        }
        if score > window.alpha && window.is_open() {
            score = -self.search(child, depth, window.reversed());
        }
        score
    }

    fn search_deeper(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.simd.run(
            #[inline(always)]
            || {
                let key = hash::key(&node.board);
                self.simd.prefetch(self.job.hash.bucket(key));
                if let Some(score) = self.enter(node, key) {
                    return score;
                }
                let quickest_win = WIN - node.ply as i32 - 1;
                if window.alpha >= quickest_win {
                    return quickest_win;
                }
                let forced = node.board.can_capture::<R>();
                let first_capture = if forced { self.push_captures(&node.board) } else { self.captures.len() };
                if let [only] = self.captures[first_capture..] {
                    // A move without a choice costs no depth and needs no entry.
                    self.captures.pop();
                    let child = self.child(node, only);
                    let score = -self.search(&child, depth, window.reversed());
                    self.extend_line(node, only, window);
                    return score;
                }
                let entry = self.job.hash.get(key);
                if let Some(score) = entry.and_then(|entry| stored_score::<R>(entry, node, depth, window)) {
                    self.captures.truncate(first_capture);
                    return score;
                }
                let mut best = Best { score: -INFINITY, packed: 0, window };
                let depth = if forced {
                    self.search_captures(node, depth, first_capture, entry, &mut best);
                    depth
                } else {
                    let estimate = self.evaluate(node);
                    self.note_estimate(node, estimate);
                    let threatened = node.board.passed().can_capture::<R>();
                    if let Some(score) = self.prune(node, depth, window, estimate, threatened, entry) {
                        return score;
                    }
                    // A position that no search has found a good move in is unlikely to matter.
                    let depth = depth - i32::from(depth >= self.job.tuning.unknown_depth && entry.is_none());
                    self.search_quiet_moves(node, depth, estimate, threatened, entry, &mut best);
                    depth
                };
                if !self.aborted {
                    let Window { alpha, beta } = window;
                    self.job.hash.put(
                        key,
                        node.ply,
                        &Finding { score: best.score, best: best.packed, depth, alpha, beta },
                    );
                }
                best.score
            },
        )
    }

    /// Credits the move that led here with what it did for the evaluation, which it is likely to do elsewhere too.
    #[inline(always)]
    pub(super) fn note_estimate(&mut self, node: &Node, estimate: i32) {
        if let Some(before) = node.estimate_before {
            let tuning = &self.job.tuning;
            self.ordering
                .credit_last(node, (tuning.gain_offset - estimate - before).clamp(-100, 100) * tuning.gain_bonus);
        }
    }

    /// A score at or above beta, if the evaluation or a shallow search makes a full one needless.
    #[inline(always)]
    fn prune(
        &mut self,
        node: &Node,
        depth: i32,
        window: Window,
        estimate: i32,
        threatened: bool,
        entry: Option<Entry>,
    ) -> Option<i32> {
        let (tuning, beta) = (&self.job.tuning, window.beta);
        if window.is_open() || is_decisive(beta) {
            return None;
        }
        let margin = tuning.standing_margin + tuning.standing_margin_per_ply * depth;
        if !threatened && depth <= tuning.standing_depth && estimate - margin >= beta && node.board.can_move::<R>() {
            return Some((estimate + beta) / 2);
        }
        let may_pass = !threatened && node.last != 0 && node.board.own.count_ones() as i32 >= tuning.null_move_pieces;
        if may_pass
            && NULL_MOVE_DEPTHS.contains(&depth)
            && estimate >= beta + tuning.null_move_margin
            && node.board.can_move::<R>()
        {
            let child = self.pass(node);
            let score = -self.search(&child, depth - (tuning.null_move_reduction + depth) / 4, window.reversed());
            if score >= beta {
                return Some(if is_decisive(score) { beta } else { score });
            }
        }
        let margin = tuning.probe_margin + tuning.probe_margin_per_ply * depth;
        let known_lower = entry.is_some_and(|entry| entry.is_upper_bound() && entry.score(node.ply) < beta + margin);
        if depth >= tuning.probe_depth.max(2) && estimate >= beta + tuning.probe_gate && !known_lower {
            let score = self.search_deeper(
                node,
                (depth * tuning.probe_share / 100).clamp(1, (depth - 1).max(1)),
                Window::above(beta + margin - 1),
            );
            if score >= beta + margin {
                return Some(if is_decisive(score) { score } else { score - margin });
            }
        }
        None
    }

    #[inline(always)]
    fn search_captures(&mut self, node: &Node, depth: i32, first: usize, entry: Option<Entry>, best: &mut Best) {
        let hinted = |mv: &Move| entry.is_some_and(|entry| entry.best() == pack(*mv));
        let hint = self.captures[first..].iter().position(hinted).unwrap_or(0);
        self.captures.swap(first, first + hint);
        for i in first..self.captures.len() {
            let mv = self.captures[i];
            let child = self.child(node, mv);
            let score = if i == first {
                -self.search(&child, depth, best.window.reversed())
            } else {
                self.search_later_move(&child, depth, 0, best.window)
            };
            if self.refutes(node, mv, score, best) {
                break;
            }
        }
        self.captures.truncate(first);
    }

    #[inline(always)]
    fn search_quiet_moves(
        &mut self,
        node: &Node,
        depth: i32,
        estimate: i32,
        threatened: bool,
        entry: Option<Entry>,
        best: &mut Best,
    ) {
        let (tuning, board, open) = (&self.job.tuning, &node.board, best.window.is_open());
        let choices = board.count_quiet_moves::<R>();
        let (next_depth, hash_move) = (depth - i32::from(choices > 1), entry.map_or(0, Entry::best));
        let may_prune = !open && !is_decisive(best.window.alpha);
        let deficit = if may_prune { (best.window.alpha - estimate).max(0) } else { 0 };
        let offers = offers::<R>(board);
        let forcing = forcing(offers);
        let mut only_forcing =
            choices > 0 && deficit >= tuning.futility_margin + tuning.futility_margin_per_ply * depth;
        best.score = if only_forcing { estimate } else { node.ply as i32 - WIN };
        let wanted = if only_forcing { &forcing } else { &Selection::ALL };
        let mut picker = self.ordering.list::<R>(tuning, node, wanted, &offers, hash_move);
        // In hundredths of a ply. A side that has given up men for nothing yet gets less and less time to show why.
        let base = tuning.base_reduction + deficit * tuning.deficit_reduction / 100
            - tuning.open_relief * i32::from(open)
            - tuning.threat_relief * i32::from(threatened);
        let skips_gifts = threatened && may_prune && depth <= tuning.gift_depth;
        let mut tried = 0;
        while let Some((mv, priority)) = self.ordering.next(&mut picker) {
            let child = Node { estimate_before: Some(estimate), ..self.child(node, mv) };
            let loses_piece = child.board.can_capture::<R>();
            // With no depth for a second sacrifice, only one that is paid back at once can matter.
            let is_pointless = if only_forcing && !nears_crown(board, mv) {
                !loses_piece || (depth <= tuning.trade_depth && !is_trade::<R>(&child.board, &mut self.generated))
            } else {
                skips_gifts
                    && loses_piece
                    && !is_decisive(best.score)
                    && !is_trade::<R>(&child.board, &mut self.generated)
            };
            if is_pointless {
                continue;
            }
            let score = if tried == 0 && (open || pack(mv) == hash_move) {
                -self.search(&child, next_depth, best.window.reversed())
            } else {
                let late = log2_sixteenths(depth) * log2_sixteenths(tried + 1) * tuning.reduction / 256;
                let relief = priority.min(GOOD_HISTORY) * tuning.history_relief / GOOD_HISTORY
                    + tuning.offer_relief * i32::from(loses_piece && !threatened);
                let reduction = ((base + late - relief) / 100).min(next_depth).max(0);
                self.search_later_move(&child, next_depth, reduction, best.window)
            };
            tried += 1;
            if self.refutes(node, mv, score, best) {
                self.ordering.reward(tuning, &picker, node, depth);
                break;
            }
            let enough = tuning.late_moves + tuning.late_moves_growth * depth * depth / 10;
            if may_prune && !only_forcing && !threatened && tried >= enough && !is_decisive(best.score) {
                only_forcing = true;
                self.ordering.retain(
                    &mut picker,
                    #[inline(always)]
                    |mv| forcing.holds(mv),
                );
            }
        }
        self.ordering.release(picker);
    }

    /// Takes note of a move's score, and says whether the node's search is over.
    #[inline(always)]
    fn refutes(&mut self, node: &Node, mv: Move, score: i32, best: &mut Best) -> bool {
        best.score = best.score.max(score);
        if score > best.window.alpha {
            self.extend_line(node, mv, best.window);
            best.packed = pack(mv);
            if score >= best.window.beta {
                return true;
            }
            best.window.alpha = score;
        }
        self.aborted
    }

    /// Makes this move and the best line below it the node's line.
    #[inline(always)]
    pub(super) fn extend_line(&mut self, node: &Node, mv: Move, window: Window) {
        if window.is_open() {
            let (upper, lower) = self.lines.split_at_mut(node.ply + 1);
            upper[node.ply].clear();
            upper[node.ply].push(mv);
            upper[node.ply].append(&mut lower[0]);
        }
    }
}

#[inline(always)]
fn stored_score<R: Rules>(entry: Entry, node: &Node, depth: i32, window: Window) -> Option<i32> {
    let score = entry.score(node.ply);
    let settles = if score >= window.beta { entry.is_lower_bound() } else { entry.is_upper_bound() };
    let trusted = entry.depth() >= depth && node.idle + IDLE_CAUTION < R::VARIANT.no_progress_limit();
    (settles && trusted && !window.is_open()).then_some(score)
}
