//! The two clocks, and the lag that is forgiven.

use crate::wire::{ClockReading, Color, Sides, TimeControl};
use crate::{Millis, span};

const QUOTA_AT_START_MS: u32 = 1_000;
const QUOTA_GAIN_MS: u32 = 300;
const QUOTA_CAP_MS: u32 = 2_000;

#[derive(Debug, Clone)]
pub struct Clock {
    increment_ms: u32,
    /// The time left as the present turn began.
    left: Sides<u32>,
    /// How much lag each side may still be refunded. A client can lie about lag, but gains no more than this.
    quota: Sides<u32>,
    /// Whose turn is being timed.
    side: Option<Color>,
    /// The part of the turn that lies before `since`.
    spent_ms: u32,
    /// `None` while paused.
    since: Option<Millis>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self {
            increment_ms: control.increment_seconds * 1000,
            left: Sides::from_fn(|_| control.initial_seconds * 1000),
            quota: Sides::from_fn(|_| QUOTA_AT_START_MS),
            side: None,
            spent_ms: 0,
            since: None,
        }
    }

    pub fn at_start_of_turn(&self) -> Sides<u32> {
        self.left
    }

    pub fn reading(&self, now: Millis) -> ClockReading {
        let mut left = self.left;
        if let Some(side) = self.side {
            left[side] = left[side].saturating_sub(self.elapsed(now));
        }
        ClockReading::new(left, self.since.and(self.side))
    }

    /// Begins a turn.
    pub fn set(&mut self, reading: ClockReading, now: Millis) {
        self.left = Sides { white: reading.white_ms, black: reading.black_ms };
        (self.side, self.spent_ms, self.since) = (reading.running, 0, Some(now));
    }

    /// The times after a move made now, with the lag drawn from the quota. `None` if the move is too late.
    pub fn charge(&mut self, think_ms: Option<u32>, now: Millis) -> Option<Sides<u32>> {
        let mut left = self.left;
        let Some(side) = self.side else { return Some(left) };
        let elapsed = self.elapsed(now);
        let refund = think_ms.map_or(0, |think| elapsed.saturating_sub(think)).min(self.quota[side]);
        self.quota[side] = (self.quota[side] - refund + QUOTA_GAIN_MS).min(QUOTA_CAP_MS);
        left[side] = left[side].checked_sub(elapsed - refund)?.saturating_add(self.increment_ms);
        Some(left)
    }

    /// When no move that is still on its way could be in time.
    pub fn flag_falls_at(&self) -> Option<Millis> {
        let side = self.side?;
        let allowed = self.left[side].saturating_add(self.quota[side]).saturating_sub(self.spent_ms);
        Some(self.since? + Millis::from(allowed))
    }

    pub fn pause(&mut self, now: Millis) {
        (self.spent_ms, self.since) = (self.elapsed(now), None);
    }

    pub fn resume(&mut self, now: Millis) {
        self.since.get_or_insert(now);
    }

    /// Sets how long the present turn has run, as another copy of the room has timed it.
    pub fn set_elapsed(&mut self, spent_ms: u32, running: bool, now: Millis) {
        (self.spent_ms, self.since) = (spent_ms, running.then_some(now));
    }

    pub fn elapsed(&self, now: Millis) -> u32 {
        self.spent_ms.saturating_add(self.since.map_or(0, |since| span(since, now)))
    }
}

impl ClockReading {
    pub(crate) fn new(left: Sides<u32>, running: Option<Color>) -> Self {
        Self { white_ms: left.white, black_ms: left.black, running }
    }
}
