//! From scores to winning chances, and from lost chances to verdicts.

use crate::Score;
use dama_rules::Variant;

/// The share of the points, from 0 to 1, that the side to move goes on to win in self-play.
pub fn winning_chances(variant: Variant, score: Score) -> f32 {
    // As `dama-lab curve` fits it.
    let scale = match variant {
        Variant::Turkish => 95.0,
        Variant::Dameo => 100.0,
        Variant::DameoDiagonal => 90.0,
    };
    score.share_at_scale(scale)
}

/// How bad a move is, by the winning chances that it gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// From 8 points in 100.
    Inaccuracy,
    /// From 15.
    Mistake,
    /// From 25.
    Blunder,
}

impl Severity {
    pub(super) fn of(lost_chances: f32) -> Option<Self> {
        match lost_chances {
            0.25.. => Some(Self::Blunder),
            0.15.. => Some(Self::Mistake),
            0.08.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// Giving away this much halves a move's mark.
const HALVING_LOSS: f32 = 0.1;
/// What a move counts for once the game is decided, when nearly any move keeps the chances as they are.
const LEAST_WEIGHT: f32 = 0.05;

/// A weighted mean of marks from 0 to 100, given the mover's chances before and after each move.
pub(super) fn accuracy(moves: impl Iterator<Item = (f32, f32)>) -> Option<f32> {
    let (mut marks, mut weights) = (0.0, 0.0);
    for (before, after) in moves {
        let after = after.min(before);
        // Not `clamp`, whose panic message would bring float formatting into the browser's engine.
        let most_open = after.max(0.5).min(before);
        let weight = (4.0 * most_open * (1.0 - most_open)).max(LEAST_WEIGHT);
        marks += weight * 0.5_f32.powf((before - after) / HALVING_LOSS);
        weights += weight;
    }
    (weights > 0.0).then(|| 100.0 * (marks / weights))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_rise_with_the_score_and_the_two_sides_share_one_point() {
        for variant in Variant::ALL {
            let of = |score| winning_chances(variant, Score::Estimate(score));
            for score in (-500..500).step_by(50) {
                assert!(of(score) < of(score + 50));
                assert!((of(score) + of(-score) - 1.0).abs() < 1e-6);
            }
            assert!(of(-12_000) >= 0.0 && of(12_000) <= 1.0);
        }
    }

    #[test]
    fn perfect_moves_in_a_lost_game_do_not_hide_the_blunder() {
        assert_eq!(accuracy([].into_iter()), None);
        assert_eq!(accuracy([(0.5, 0.5), (0.7, 0.7)].into_iter()), Some(100.0));
        assert!((accuracy([(0.6, 0.5)].into_iter()).unwrap() - 50.0).abs() < 0.01);
        let hopeless = std::iter::repeat_n((0.0, 0.0), 10);
        assert!(accuracy(hopeless.chain([(1.0, 0.0)])).unwrap() < 35.0);
    }
}
