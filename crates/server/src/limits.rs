//! Every limit that the server sets. `docs/server.md` lists them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;

use dama_room::Millis;
use dama_room::wire::{ApiError, ErrorCode};

use crate::site::Site;
use crate::time::now;
use crate::{Locked, secrets};

/// Of a request's body, and of a message on the socket.
pub const MESSAGE_BYTES: usize = 4096;
/// Messages that wait for a client. One that lets more pile up is dropped.
pub const OUTBOX_MESSAGES: usize = 256;
pub const MESSAGES_AT_ONCE: u64 = 100;
pub const MESSAGES_A_SECOND: u64 = 20;
pub const FOLLOWED_GAMES: usize = 20;
pub const CONNECTIONS_OF_PLAYER: usize = 10;
/// For each player that an address may have.
pub const CONNECTIONS_OF_ADDRESS: usize = 4;
pub const LIVE_GAMES: i64 = 10;
pub const WAITING_ROOMS: i64 = 5;
pub const BLOCKS: i64 = 1000;
pub const SESSIONS: i64 = 20;
pub const SESSION_DAYS: i64 = 365;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;

/// How often something may be done in a window of time, on all nodes together.
#[derive(Clone, Copy)]
pub struct Rate {
    name: &'static str,
    times: i64,
    window: Millis,
}

const fn rate(name: &'static str, times: i64, window: Millis) -> Rate {
    Rate { name, times, window }
}

// For an address, these are multiplied by the number of players that it may have.
pub const REQUESTS: Rate = rate("requests", 120, MINUTE);
pub const GUESTS: Rate = rate("guests", 4, HOUR);
pub const SIGN_UPS: Rate = rate("sign-ups", 1, HOUR);
pub const WRONG_SECRETS: Rate = rate("secrets", 2, 10 * MINUTE);
const WRONG_CODES: Rate = rate("codes", 1, 10 * MINUTE);
// For an account. A stranger at one address cannot lock its owner out.
pub const WRONG_SECRETS_FROM_ONE_ADDRESS: Rate = rate("guesses", 10, 10 * MINUTE);
pub const WRONG_SECRETS_FROM_ANYWHERE: Rate = rate("all-guesses", 100, HOUR);
pub const PIN_TRIES: Rate = rate("pins", 5, HOUR);
pub const HASHES: Rate = rate("hashes", 30, 10 * MINUTE);
pub const NEW_ROOMS: Rate = rate("rooms", 60, HOUR);
pub const REPORTS: Rate = rate("reports", 10, HOUR);
pub const EXPORTS: Rate = rate("exports", 5, HOUR);

/// The count of each window, and when it ends. Used when there is no bus to share them.
#[derive(Default)]
pub struct Counters(Mutex<HashMap<String, (i64, Millis)>>);

impl Counters {
    /// Gives the new count, and how long the window still lasts.
    fn add(&self, key: &str, amount: i64, window: Millis, now: Millis) -> (i64, Millis) {
        let mut counters = self.0.locked();
        let counter = counters.entry(key.to_owned()).or_default();
        if counter.1 <= now {
            *counter = (0, now + window);
        }
        counter.0 += amount;
        (counter.0, counter.1 - now)
    }

    pub fn sweep(&self) {
        let now = now();
        self.0.locked().retain(|_, (_, end)| *end > now);
    }
}

/// One use of a [`Rate`]. It is counted before the work, so that parallel tries cannot slip past the limit.
pub struct Use {
    key: String,
    window: Millis,
}

impl Site {
    pub async fn limit(&self, rate: Rate, subject: &str) -> Result<Use, ApiError> {
        // Hashed, so that a key is short and the bus holds no names.
        let used = Use { key: format!("{}:{}", rate.name, &secrets::digest(subject)[..24]), window: rate.window };
        let (count, wait) = self.count(&used, 1).await;
        if count > rate.times {
            self.metrics.rate_limited.add(1);
            return Err(ApiError::rate_limited(wait));
        }
        Ok(used)
    }

    pub async fn limit_address(&self, rate: Rate, address: IpAddr) -> Result<Use, ApiError> {
        let times = rate.times * i64::from(self.config.players_per_address);
        self.limit(Rate { times, ..rate }, &address.to_string()).await
    }

    /// Does what needs a room's code, if one was given. Only a wrong code uses up the address's tries.
    pub async fn guess_code<T>(
        &self,
        has_code: bool,
        address: IpAddr,
        work: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        if !has_code {
            return work.await;
        }
        let used = self.limit_address(WRONG_CODES, address).await?;
        let result = work.await;
        if !result.as_ref().is_err_and(|error| matches!(error.code, ErrorCode::RoomNotFound | ErrorCode::GameNotFound))
        {
            self.refund(used).await;
        }
        result
    }

    /// For a try that turned out to be right.
    pub async fn refund(&self, used: Use) {
        self.count(&used, -1).await;
    }

    async fn count(&self, used: &Use, amount: i64) -> (i64, Millis) {
        let shared = self.bus.count(&used.key, amount, used.window).await;
        shared.unwrap_or_else(|| self.counters.add(&used.key, amount, used.window, now()))
    }
}

#[test]
fn a_window_counts_until_it_ends() {
    let counters = Counters::default();
    let counts = [1, 500, 1001].map(|now| counters.add("key", 1, 1000, now));
    assert_eq!(counts, [(1, 1000), (2, 501), (1, 1000)]);
}
