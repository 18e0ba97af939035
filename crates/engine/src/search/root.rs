//! Iterative deepening with aspiration windows, for one or several best lines.

use super::node::Window;
use super::tuning::log2_sixteenths;
use super::{MAX_PLY, Node, Search};
use crate::eval::Simd;
use crate::score::{INFINITY, PROVEN, WIN, is_decisive};
use crate::{Analysis, Line, Score};
use dama_rules::Move;
use dama_rules::kernel::Rules;
use std::sync::atomic::Ordering::Relaxed;

struct Candidate {
    /// As the side to move sees it, like the rest of the line.
    line: Vec<Move>,
    score: i32,
    /// The random bonus that a weaker level adds to its score.
    noise: i32,
}

impl Candidate {
    /// Shifts a score by the noise, unless the game's end is in sight.
    fn shifted(score: i32, by: i32) -> i32 {
        if is_decisive(score) { score } else { score + by }
    }

    fn noisy_score(&self) -> i32 {
        Self::shifted(self.score, self.noise)
    }
}

impl<R: Rules, S: Simd> Search<'_, R, S> {
    pub(super) fn deepen(&mut self) -> Analysis {
        let (job, position) = (self.job, self.job.game.position());
        let root = Node::root(*position.board(), self.root_index as u32);
        let (mut random, estimate) = (fastrand::Rng::with_seed(job.seed), self.evaluate(&root));
        let candidate = |mv: &Move| Candidate {
            line: vec![mv.seen_by(position.turn())],
            score: estimate,
            noise: random.i32(0..=job.style.noise),
        };
        let is_asked_for = |mv: &&Move| job.request.root_moves.is_empty() || job.request.root_moves.contains(mv);
        let mut candidates: Vec<_> = position.legal_moves().iter().filter(is_asked_for).map(candidate).collect();
        let wanted = job.request.lines.max(1).min(candidates.len());
        let forced = candidates.len() == 1 && job.request.level.is_some();
        let deepest = if forced { 1 } else { job.request.limits.depth.unwrap_or(u8::MAX) };
        let (mut completed, mut stable_iterations) = (0, 0);
        while wanted > 0 && completed < deepest.clamp(1, MAX_PLY as u8 - 26) {
            let previous = candidates[0].line[0];
            for rank in 0..wanted {
                self.aspire(&root, i32::from(completed) + 1, &mut candidates[rank..]);
            }
            if self.aborted {
                break;
            }
            candidates[..wanted].sort_by_key(|candidate| -candidate.noisy_score());
            completed += 1;
            stable_iterations = if candidates[0].line[0] == previous { stable_iterations + 1 } else { 0 };
            // The first iteration is exempt from a node limit, so that every move is at least looked at.
            self.node_limit = job.style.nodes.min(job.request.limits.nodes.unwrap_or(u64::MAX));
            self.next_poll = 0;
            let analysis = self.analysis(&candidates[..wanted], completed);
            let Some(main_thread) = &mut self.main_thread else { continue };
            (main_thread.report)(&analysis);
            let proven = |candidate: &Candidate| is_settled(candidate.score, completed);
            if candidates[..wanted].iter().all(proven)
                || main_thread.timer.has_used_its_share(&job.request.signals, stable_iterations)
            {
                break;
            }
        }
        self.analysis(&candidates[..wanted], completed)
    }

    /// Brings the candidate with the best noisy score to the front, widening the window until its score is exact.
    fn aspire(&mut self, root: &Node, depth: i32, candidates: &mut [Candidate]) {
        let (expected, mut width) = (candidates[0].noisy_score(), self.job.tuning.aspiration);
        let mut window = if depth < 4 || is_decisive(expected) {
            Window { alpha: -INFINITY, beta: INFINITY }
        } else {
            Window { alpha: expected - width, beta: expected + width }
        };
        while !self.aborted {
            let noisy_score = self.search_root(root, depth, window, candidates);
            width *= 2;
            if noisy_score <= window.alpha {
                window.alpha = if is_decisive(noisy_score) { -INFINITY } else { (noisy_score - width).max(-INFINITY) };
            } else if noisy_score >= window.beta {
                window.beta = if is_decisive(noisy_score) { INFINITY } else { (noisy_score + width).min(INFINITY) };
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, root: &Node, depth: i32, mut window: Window, candidates: &mut [Candidate]) -> i32 {
        let mut best = -INFINITY;
        for i in 0..candidates.len() {
            let (mv, noise) = (candidates[i].line[0], candidates[i].noise);
            let own = Window {
                alpha: Candidate::shifted(window.alpha, -noise),
                beta: Candidate::shifted(window.beta, -noise),
            };
            let child = self.child(root, mv);
            self.lines[1].clear();
            let score = if i == 0 {
                -self.search(&child, depth - 1, own.reversed())
            } else {
                let hundredths = log2_sixteenths(depth) * log2_sixteenths(i as i32) * self.job.tuning.reduction / 256;
                self.search_later_move(&child, depth - 1, (hundredths / 100 - 1).min(depth - 2).max(0), own)
            };
            if self.aborted {
                break;
            }
            let noisy_score = Candidate::shifted(score, noise);
            best = best.max(noisy_score);
            if score > own.alpha {
                candidates[i].score = score;
                candidates[i].line.truncate(1);
                candidates[i].line.append(&mut self.lines[1]);
                candidates[..=i].rotate_right(1);
                window.alpha = noisy_score;
            }
            if best >= window.beta {
                break;
            }
        }
        best
    }

    fn analysis(&self, candidates: &[Candidate], depth: u8) -> Analysis {
        let turn = self.job.game.position().turn();
        let line = |candidate: &Candidate| Line {
            score: Score::from_search(candidate.score),
            moves: candidate
                .line
                .iter()
                .zip([turn, !turn].iter().cycle())
                .map(|(mv, &side)| mv.seen_by(side))
                .collect(),
        };
        Analysis {
            lines: candidates.iter().map(line).collect(),
            depth,
            nodes: self.nodes + self.job.helper_nodes.load(Relaxed),
            elapsed: self.main_thread.as_ref().map(|main_thread| main_thread.timer.elapsed()).unwrap_or_default(),
        }
    }
}

/// Whether the end is proven and the search is deep enough that a quicker one is unlikely.
fn is_settled(score: i32, depth: u8) -> bool {
    score.abs() >= PROVEN && i32::from(depth) >= (WIN - score.abs()) + 2
}
