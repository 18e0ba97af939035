//! Enforces the rates of [`crate::limits`]. It is written by hand because nodes share its counts, and a try that
//! turns out to be right is refunded.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use dama_room::Millis;
use dama_room::wire::{ApiError, ErrorCode};

use crate::bus::Bus;
use crate::ids::PlayerId;
use crate::limits::{
    HASHES, Rate, WRONG_CODES, WRONG_SECRETS, WRONG_SECRETS_FROM_ANYWHERE, WRONG_SECRETS_FROM_ONE_ADDRESS,
};
use crate::lock::Locked;
use crate::metrics::Metrics;
use crate::secrets;
use crate::time::now;

pub struct Limiter {
    bus: Arc<Bus>,
    metrics: Arc<Metrics>,
    players_per_address: u32,
    /// Used when there is no bus to share the counts.
    counters: Counters,
}

/// One use of a [`Rate`]. It is counted before the work, so that parallel tries cannot slip past the limit.
pub struct Charge {
    key: String,
    window: Millis,
}

impl Limiter {
    pub fn new(bus: Arc<Bus>, metrics: Arc<Metrics>, players_per_address: u32) -> Self {
        Self { bus, metrics, players_per_address, counters: Counters::default() }
    }

    pub async fn charge_player(&self, rate: Rate, player: &PlayerId) -> Result<Charge, ApiError> {
        self.charge(rate, player.as_str()).await
    }

    pub async fn charge_address(&self, rate: Rate, address: IpAddr) -> Result<Charge, ApiError> {
        let times = rate.times * i64::from(self.players_per_address);
        self.charge(Rate { times, ..rate }, &address.to_string()).await
    }

    /// For a try that turned out to be right.
    pub async fn refund(&self, charge: Charge) {
        self.count(&charge, -1).await;
    }

    /// Does what needs a room's code, if one was given. Only a wrong code uses up the address's tries.
    pub async fn limit_wrong_codes<T>(
        &self,
        has_code: bool,
        address: IpAddr,
        work: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        if !has_code {
            return work.await;
        }
        let charge = self.charge_address(WRONG_CODES, address).await?;
        let result = work.await;
        if !result.as_ref().is_err_and(|error| matches!(error.code, ErrorCode::RoomNotFound | ErrorCode::GameNotFound))
        {
            self.refund(charge).await;
        }
        result
    }

    /// Does what needs a player's password or recovery code. Only a wrong one uses up tries.
    pub async fn limit_wrong_secrets(
        &self,
        player: &PlayerId,
        address: IpAddr,
        work: impl Future<Output = Result<(), ApiError>>,
    ) -> Result<(), ApiError> {
        let pair = format!("{player} {address}");
        let charges = [
            self.charge(WRONG_SECRETS_FROM_ONE_ADDRESS, &pair).await?,
            self.charge_address(WRONG_SECRETS, address).await?,
            self.charge_player(WRONG_SECRETS_FROM_ANYWHERE, player).await?,
        ];
        // Even the right secret costs a hash.
        self.charge(HASHES, &pair).await?;
        work.await?;
        for charge in charges {
            self.refund(charge).await;
        }
        Ok(())
    }

    /// Forgets the windows that have ended.
    pub fn sweep(&self) {
        let now = now();
        self.counters.0.locked().retain(|_, (_, end)| *end > now);
    }

    async fn charge(&self, rate: Rate, subject: &str) -> Result<Charge, ApiError> {
        // Hashed, so that a key is short and the bus holds no names.
        let charge = Charge { key: format!("{}:{}", rate.name, &secrets::digest(subject)[..24]), window: rate.window };
        let (count, wait) = self.count(&charge, 1).await;
        if count > rate.times {
            self.metrics.rate_limited.inc();
            return Err(ApiError::rate_limited(wait));
        }
        Ok(charge)
    }

    async fn count(&self, charge: &Charge, amount: i64) -> (i64, Millis) {
        let shared = self.bus.count(&charge.key, amount, charge.window).await;
        shared.unwrap_or_else(|| self.counters.add(&charge.key, amount, charge.window, now()))
    }
}

/// The count of each window, and when it ends.
#[derive(Default)]
struct Counters(Mutex<HashMap<String, (i64, Millis)>>);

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
}

#[test]
fn a_window_counts_until_it_ends() {
    let counters = Counters::default();
    let counts = [1, 500, 1001].map(|now| counters.add("key", 1, 1000, now));
    assert_eq!(counts, [(1, 1000), (2, 501), (1, 1000)]);
}
