//! Turning limits into deadlines.

use crate::{Clock, Limits, Signals};
use std::time::Duration;
use web_time::Instant;

/// Kept back from a clock for the answer to reach it.
const CLOCK_RESERVE: Duration = Duration::from_millis(30);
/// Kept back from a time for one move, unless that is more than a fiftieth of it.
const MOVE_RESERVE: Duration = Duration::from_millis(5);
/// The moves that a game is expected to last from any point.
const EXPECTED_MOVES: u32 = 25;

pub struct Timer {
    began: Instant,
    /// When the engine's own time began, which pondering postpones.
    charged_from: Instant,
    /// With a clock: the usual time for a move, after which no new iteration starts.
    target: Option<Duration>,
    deadline: Option<Duration>,
}

impl Timer {
    pub fn start(limits: &Limits) -> Self {
        let (target, clock_deadline) = limits.clock.map(budget).unzip();
        let move_deadline = limits.time.map(|time| time - MOVE_RESERVE.min(time / 50));
        let now = Instant::now();
        Self { began: now, charged_from: now, target, deadline: move_deadline.into_iter().chain(clock_deadline).min() }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn is_out_of_time(&mut self, signals: &Signals) -> bool {
        self.deadline.is_some_and(|deadline| self.charged(signals) >= deadline)
    }

    /// A move that has been best for many iterations gets less time than one that has just taken over.
    pub fn has_used_its_share(&mut self, signals: &Signals, stable_iterations: u32) -> bool {
        let tenths = 14 - stable_iterations.min(8);
        self.target.is_some_and(|target| self.charged(signals) >= (target / 10).saturating_mul(tenths))
    }

    fn charged(&mut self, signals: &Signals) -> Duration {
        if signals.is_pondering() {
            self.charged_from = Instant::now();
            return Duration::ZERO;
        }
        self.charged_from.elapsed()
    }
}

/// The usual and the longest time for a move.
fn budget(clock: Clock) -> (Duration, Duration) {
    let usable = clock.remaining.saturating_sub(CLOCK_RESERVE);
    let moves = clock.moves_to_go.unwrap_or(EXPECTED_MOVES).clamp(1, EXPECTED_MOVES);
    let longest = if moves == 1 { usable / 10 * 9 } else { usable / 2 };
    let usual = (usable / moves).saturating_add(clock.increment / 4 * 3).min(longest);
    (usual, usual.saturating_mul(4).min(longest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_never_spends_the_whole_clock() {
        for (remaining, increment, moves_to_go) in
            [(0, 0, None), (20, 5_000, None), (1_000, 0, Some(1)), (60_000, 1_000, Some(0)), (u64::MAX, u64::MAX, None)]
        {
            let (remaining, increment) = (Duration::from_millis(remaining), Duration::from_millis(increment));
            let (usual, longest) = budget(Clock { remaining, increment, moves_to_go });
            assert!(usual <= longest && longest <= remaining.saturating_sub(CLOCK_RESERVE));
        }
    }

    #[test]
    fn a_minute_is_spread_over_the_game() {
        let remaining = Duration::from_secs(50) + CLOCK_RESERVE;
        let clock = Clock { remaining, increment: Duration::from_secs(4), moves_to_go: None };
        assert_eq!(budget(clock), (Duration::from_secs(5), Duration::from_secs(20)));
    }

    #[test]
    fn pondering_is_not_charged() {
        let signals = Signals::default();
        let mut timer = Timer::start(&Limits::time(Duration::from_micros(50)));
        signals.set_pondering(true);
        std::thread::sleep(Duration::from_millis(2));
        assert!(!timer.is_out_of_time(&signals));
        signals.set_pondering(false);
        std::thread::sleep(Duration::from_millis(2));
        assert!(timer.is_out_of_time(&signals));
    }
}
