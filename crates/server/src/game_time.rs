//! The time that games are played in: the node's own, less its stalls. No I/O; time is passed in.
//!
//! The watchdog keeps checking that a move could be stored. While a check is overdue, because the process or the
//! database does not run, this time stands. So does every timer of every room, and whoever reads the time first after
//! a stall gets the right answer, without waiting to be told of it.

use std::ops::Range;

use dama_room::Millis;

/// From the end of one check to the start of the next. It always counts, so even on a node that stalls at every check,
/// flags fall.
pub const CHECK_EVERY: Millis = 250;
/// A check that is late by less is a busy server's, and players have their lag quota for it.
pub const STALL_AFTER: Millis = 1_000;
/// For how long after a stall a node is still learning who has left, and what the other nodes have done.
pub const RECOVERY: Millis = 3_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stall {
    /// How late the check was. Game time stood for so long.
    pub late_ms: Millis,
    /// What only the time of day has counted: a sleeping computer's monotonic clock stands, as some paused VMs' do.
    pub slept_ms: Millis,
}

#[derive(Clone, Default)]
pub struct GameTime {
    /// The end of the last check, by the monotonic clock and by the time of day. `None` until the watchdog runs.
    checked_at: Option<(Millis, i64)>,
    last_stall: Range<Millis>,
    /// The length of all stalls before the last.
    earlier_stalls: Millis,
}

impl GameTime {
    /// Records a check that has succeeded, and gives the stall that it ends.
    pub fn record_check(&mut self, now: Millis, wall: i64) -> Option<Stall> {
        let since = self.stalled_since(now).unwrap_or(now);
        let (before, wall_before) = self.checked_at.replace((now, wall))?;
        let slept_ms = Millis::try_from(wall - wall_before).unwrap_or(0).saturating_sub(now - before);
        (since < now || slept_ms > STALL_AFTER).then(|| {
            self.earlier_stalls += self.last_stall.end - self.last_stall.start;
            self.last_stall = since..now;
            Stall { late_ms: now - since, slept_ms }
        })
    }

    /// The game time at a present or recent moment. When a late check turns out to be a stall, it steps back to where
    /// the stall began.
    pub fn at(&self, moment: Millis) -> Millis {
        let moment = self.stalled_since(moment).unwrap_or(moment);
        let Range { start, end } = self.last_stall;
        moment - (moment.clamp(start, end) - start) - self.earlier_stalls
    }

    /// The game time up to which the node is known to have worked. Only this may end a game.
    pub fn confirmed(&self, now: Millis) -> Millis {
        self.at(self.checked_at.map_or(now, |(at, _)| at))
    }

    pub fn is_stalled(&self, now: Millis) -> bool {
        self.stalled_since(now).is_some()
    }

    /// How long the present stall has lasted.
    pub fn stalled_for(&self, now: Millis) -> Millis {
        self.stalled_since(now).map_or(0, |since| now - since)
    }

    /// During a stall, and just after it.
    pub fn is_recovering(&self, now: Millis) -> bool {
        self.is_stalled(now) || now < self.last_stall.end + RECOVERY
    }

    fn stalled_since(&self, now: Millis) -> Option<Millis> {
        self.checked_at.map(|(at, _)| at + CHECK_EVERY).filter(|due| due + STALL_AFTER < now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Millis = 1_000_000;

    fn checked_at_start() -> GameTime {
        let mut time = GameTime::default();
        assert_eq!(check(&mut time, START), None);
        time
    }

    fn check(time: &mut GameTime, now: Millis) -> Option<Stall> {
        time.record_check(now, now.cast_signed())
    }

    #[test]
    fn a_stall_is_left_out_even_for_whoever_asks_before_the_watchdog_has_noticed() {
        let (mut time, began, woke) = (checked_at_start(), START + CHECK_EVERY, START + CHECK_EVERY + 10_000);
        assert_eq!((time.at(woke), time.is_stalled(woke)), (began, true));
        assert_eq!(time.stalled_for(woke), 10_000);
        assert_eq!(check(&mut time, woke), Some(Stall { late_ms: 10_000, slept_ms: 0 }));
        assert_eq!((time.at(woke + 100), time.is_stalled(woke + 100)), (began + 100, false));
        // Moves that arrived before it and during it, and are judged only now.
        assert_eq!([began - 50, began + 500, woke - 1].map(|moment| time.at(moment)), [began - 50, began, began]);
    }

    #[test]
    fn nothing_is_confirmed_while_a_late_check_may_yet_prove_a_stall() {
        let time = checked_at_start();
        assert_eq!((time.at(START + 900), time.confirmed(START + 900)), (START + 900, START));
    }

    #[test]
    fn a_busy_node_loses_no_time() {
        let (mut time, mut now) = (checked_at_start(), START);
        for _ in 0..100 {
            now += CHECK_EVERY + STALL_AFTER;
            assert_eq!((check(&mut time, now), time.confirmed(now), time.is_recovering(now)), (None, now, false));
        }
    }

    #[test]
    fn stalls_add_up_and_time_passes_between_them() {
        let (mut time, mut now) = (checked_at_start(), START);
        for stalls in 1..100 {
            now += CHECK_EVERY + STALL_AFTER + stalls * 37;
            assert!(check(&mut time, now).is_some());
            assert_eq!(time.confirmed(now), START + stalls * CHECK_EVERY);
        }
    }

    #[test]
    fn a_sleep_that_the_monotonic_clock_missed_is_noticed_and_not_taken_off_twice() {
        let (mut time, now) = (checked_at_start(), START + CHECK_EVERY);
        let stall = time.record_check(now, now.cast_signed() + 3_600_000);
        assert_eq!(stall, Some(Stall { late_ms: 0, slept_ms: 3_600_000 }));
        assert_eq!((time.at(now), time.is_recovering(now)), (now, true));
    }

    #[test]
    fn setting_the_time_of_day_back_changes_nothing() {
        let (mut time, now) = (checked_at_start(), START + CHECK_EVERY);
        assert_eq!((time.record_check(now, 0), time.at(now)), (None, now));
    }

    #[test]
    fn recovery_has_an_end() {
        let (mut time, woke) = (checked_at_start(), START + 5_000);
        for now in (woke..=woke + RECOVERY).step_by(CHECK_EVERY as usize) {
            check(&mut time, now);
            assert_eq!(time.is_recovering(now), now < woke + RECOVERY);
        }
    }
}
