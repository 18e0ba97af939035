//! The server's two clocks, both in milliseconds since 1970.

use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use dama_room::Millis;
use tokio::time::Instant;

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
pub fn sleep_until(moment: Millis) -> tokio::time::Sleep {
    tokio::time::sleep_until(START.0 + Duration::from_millis(moment.saturating_sub(START.1)))
}
