//! The server's two clocks, both in milliseconds since 1970.

use std::pin::Pin;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use dama_room::Millis;
use tokio::time::{Instant, Sleep};

pub const MINUTE: i64 = 60_000;
pub const DAY: i64 = 24 * 60 * MINUTE;

static START: LazyLock<(Instant, Millis)> = LazyLock::new(|| (Instant::now(), wall().cast_unsigned()));

/// The time of day, for what is stored.
pub fn wall() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// For game clocks and limits: setting the computer's clock does not move it.
pub fn now() -> Millis {
    START.1 + START.0.elapsed().as_millis() as Millis
}

/// Returns once [`now`] has reached `moment`.
fn sleep_until(moment: Millis) -> Sleep {
    tokio::time::sleep_until(START.0 + Duration::from_millis(moment.saturating_sub(START.1)))
}

/// A timer for a loop whose deadline keeps moving later. It stays set while that happens, since setting a timer takes a
/// lock, and so it may ring early.
pub struct Alarm {
    sleep: Pin<Box<Sleep>>,
    set_for: Millis,
}

impl Alarm {
    pub fn new() -> Self {
        Self { sleep: Box::pin(sleep_until(0)), set_for: Millis::MAX }
    }

    /// Returns by `moment` at the latest.
    pub async fn by(&mut self, moment: Millis) {
        if moment < self.set_for {
            self.sleep.set(sleep_until(moment));
            self.set_for = moment;
        }
        self.sleep.as_mut().await;
        self.set_for = Millis::MAX;
    }
}
