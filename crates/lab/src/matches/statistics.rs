//! Elo with error bars, and the sequential probability ratio test, from pairs of games.

use std::fmt;

/// The log-likelihood ratio that ends a test with 5% of errors either way.
const SPRT_BOUND: f64 = 2.944;

/// The two games of an opening are not independent, so the pair is the unit.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half points, 0 to 4.
    pairs: [u32; 5],
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    fn count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().max(1).into()
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        (0..).zip(self.pairs).map(|(i, pairs)| f64::from(pairs) * of(f64::from(i) / 4.0)).sum::<f64>() / self.count()
    }

    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    fn variance(&self) -> f64 {
        self.mean(|score| (score - self.score()).powi(2))
    }

    /// Whether the difference is `high` Elo rather than `low`, once the games tell.
    pub fn sprt(&self, low: f64, high: f64) -> Option<bool> {
        let (low, high) = (expected_score(low), expected_score(high));
        // The second term stands for one pair of doubt, without which a few equal results would look like certainty.
        let variance = self.variance() + 0.25 / self.count();
        let ratio = self.count() * (high - low) * (2.0 * self.score() - low - high) / (2.0 * variance);
        (ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }
}

/// With the 95% interval.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (self.score(), 1.96 * (self.variance() / self.count()).sqrt());
        let [losses, draws, wins] = self.games;
        let [middle, low, high] = [score, score - margin, score + margin].map(elo);
        write!(f, "{:.1}% (+{wins} ={draws} -{losses}), Elo {middle:+.0} ({low:+.0} to {high:+.0})", 100.0 * score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[[usize; 2]], times: usize) -> Tally {
        let mut tally = Tally::default();
        pairs.repeat(times).into_iter().for_each(|pair| tally.add(pair));
        tally
    }

    #[test]
    fn three_points_in_four_is_191_elo() {
        assert_eq!(tally(&[[2, 2], [2, 0]], 50).to_string(), "75.0% (+150 =0 -50), Elo +191 (+148 to +240)");
    }

    #[test]
    fn sprt_waits_for_evidence_and_then_decides() {
        assert_eq!(tally(&[[2, 2]], 3).sprt(0.0, 10.0), None);
        assert_eq!(tally(&[[2, 2], [2, 0]], 50).sprt(0.0, 10.0), Some(true));
        assert_eq!(tally(&[[2, 1], [1, 0]], 2_000).sprt(0.0, 10.0), Some(false));
    }
}
