//! Principal-variation search of a node with depth left.
//!
//! There is no null move: in draughts the duty to move is often what loses. Shallow searches prune instead.

use super::hash::{self, Entry, Finding};
use super::ordering::pack;
use super::tactics::{Contact, is_trade};
use super::tuning::{log2_sixteenths, tuning};
use super::{Node, Search};
use crate::eval::Simd;
use crate::score::{INFINITY, WIN, is_decisive};
use dama_rules::Move;
use dama_rules::kernel::Rules;

/// Stored scores ignore the no-progress count, so they are not trusted this close to its limit.
const IDLE_CAUTION: u32 = 12;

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
        if depth <= 0 { self.quiesce(node, 0, window) } else { self.search_deeper(node, depth, window) }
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
                let first_capture = if forced { self.push_captures(&node.board, 0) } else { self.captures.len() };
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
                    let threatened = node.board.passed().can_capture::<R>();
                    if let Some(score) = self.prune(node, depth, window, estimate, threatened, entry) {
                        return score;
                    }
                    // A position that no search has found a good move in is unlikely to matter.
                    let depth = depth - i32::from(depth >= tuning::<R>().unknown_depth && entry.is_none());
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
        let (tuning, beta) = (tuning::<R>(), window.beta);
        if window.is_open() || is_decisive(beta) {
            return None;
        }
        let stands = !threatened && depth <= tuning.standing_depth && estimate - tuning.standing_margin * depth >= beta;
        if stands && node.board.can_move::<R>() {
            return Some((estimate + beta) / 2);
        }
        let margin = tuning.probe_margin + tuning.probe_margin_per_ply * depth;
        let known_lower = entry.is_some_and(|entry| entry.is_upper_bound() && entry.score(node.ply) < beta + margin);
        if depth >= tuning.probe_depth && estimate >= beta && !known_lower {
            let score = self.search_deeper(node, depth * 2 / 5, Window::above(beta + margin - 1));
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
                -self.search(&child, depth - 1, best.window.reversed())
            } else {
                self.search_later_move(&child, depth - 1, 0, best.window)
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
        let (tuning, board, open) = (tuning::<R>(), &node.board, best.window.is_open());
        let choices = board.count_quiet_moves::<R>();
        let (next_depth, hash_move) = (depth - i32::from(choices > 1), entry.map_or(0, Entry::best));
        let may_prune = !open && !is_decisive(best.window.alpha);
        let deficit = if may_prune { (best.window.alpha - estimate).max(0) } else { 0 };
        let contact = Contact::of::<R>(board);
        let mut only_forcing =
            choices > 0 && deficit >= tuning.futility_margin + tuning.futility_margin_per_ply * depth;
        best.score = if only_forcing { estimate } else { node.ply as i32 - WIN };
        let mut picker = self.ordering.list::<R>(
            board,
            node.ply,
            node.last,
            hash_move,
            #[inline(always)]
            |mv| !only_forcing | contact.may_offer(mv) | contact.nears_crown(mv),
        );
        // In hundredths of a ply. A side that has given up men for nothing yet gets less and less time to show why.
        let base =
            tuning.base_reduction + deficit * tuning.deficit_reduction / 100 - tuning.open_relief * i32::from(open);
        let mut tried = 0;
        while let Some((mv, priority)) = self.ordering.next(&mut picker) {
            let child = self.child(node, mv);
            if only_forcing && !contact.nears_crown(mv) {
                // With no depth for a second sacrifice, only one that is paid back at once can matter.
                let last = depth <= tuning.trade_depth;
                if !if last { is_trade::<R>(&child.board, &mut self.generated) } else { child.board.can_capture::<R>() }
                {
                    continue;
                }
            }
            let score = if tried == 0 && (open || pack(mv) == hash_move) {
                -self.search(&child, next_depth, best.window.reversed())
            } else {
                let offers = !threatened && child.board.can_capture::<R>();
                let late = log2_sixteenths(depth) * log2_sixteenths(tried + 1) * tuning.reduction / 256;
                let relief =
                    priority.min(8_000) * tuning.history_relief / 8_000 + tuning.offer_relief * i32::from(offers);
                let reduction = ((base + late - relief) / 100).min(next_depth).max(0);
                self.search_later_move(&child, next_depth, reduction, best.window)
            };
            tried += 1;
            if self.refutes(node, mv, score, best) {
                self.ordering.reward(&picker, node.ply, node.last, depth);
                break;
            }
            let enough = tuning.late_moves + tuning.late_moves_growth * depth * depth / 10;
            if may_prune && !only_forcing && !threatened && tried >= enough && !is_decisive(best.score) {
                only_forcing = true;
                self.ordering.retain(
                    &mut picker,
                    #[inline(always)]
                    |mv| contact.may_offer(mv) | contact.nears_crown(mv),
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
