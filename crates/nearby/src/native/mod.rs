//! Runs the host and the guest in `dama`, on a radio, for the machine's own page.

mod hosting;
mod joining;
mod page;
mod service;
mod socket;

use std::time::{Duration, SystemTime};

use dama_room::Millis;
use tokio::time::Instant;

pub use socket::routes;

/// How long a `Leave` may take to reach the other side.
const LEAVE_TIMEOUT: Duration = Duration::from_secs(3);

pub fn system_random(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("the system gives random numbers");
}

/// The time of day, from a clock that never goes back.
struct Clock {
    started: Instant,
    epoch: Duration,
}

impl Clock {
    fn start() -> Self {
        Self { started: Instant::now(), epoch: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() }
    }

    fn now(&self) -> Millis {
        (self.epoch + self.started.elapsed()).as_millis() as Millis
    }
}
