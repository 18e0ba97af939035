//! Keeps checking that a move could be stored, which keeps game time running. Logs each stall, and tells the games.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use dama_room::Millis;
use tokio::time::{sleep, timeout};

use crate::game_time::{CHECK_EVERY, STALL_AFTER};
use crate::games::Signal;
use crate::site::Site;
use crate::store::Store;
use crate::time::now;

const INTERVAL: Duration = Duration::from_millis(CHECK_EVERY);
/// So many checks in a row, each as slow as this, show that the server has more players than it can serve well.
const SLOW_CHECKS: u32 = 5;
const SLOW_CHECK: Millis = 150;

pub async fn run(site: Arc<Site>) {
    let mut failures = Store::failures();
    site.games.record_check();
    let mut slow_checks = 0;
    loop {
        let began = now();
        let mut check = pin!(wait_for_storage(&site.store, &mut failures));
        let (mut looked_at, mut database_stalled) = (now(), false);
        while timeout(INTERVAL, &mut check).await.is_err() {
            // If this task has not run either, the database is not to blame.
            let has_run = now() < std::mem::replace(&mut looked_at, now()) + STALL_AFTER;
            if has_run && !database_stalled && site.games.time().is_stalled(now()) {
                database_stalled = true;
                tracing::warn!("the database has stalled: the game clocks stand");
                site.games.signal_all(&Signal::Stalled);
            }
        }
        slow_checks = if now() > began + CHECK_EVERY + SLOW_CHECK { slow_checks + 1 } else { 0 };
        site.connections.set_slow(slow_checks >= SLOW_CHECKS);
        if slow_checks == SLOW_CHECKS && site.connections.is_full() {
            tracing::warn!("the server is at its capacity: newcomers are refused");
        }
        if let Some(stall) = site.games.record_check() {
            let seconds = (stall.late_ms + stall.slept_ms) as f64 / 1000.0;
            if database_stalled {
                tracing::warn!(seconds, "the database works again after a stall: no game clock was charged for it");
            } else if stall.late_ms == 0 {
                tracing::warn!(seconds, "the computer slept, or its time was set: no game clock was charged for it");
            } else {
                tracing::warn!(seconds, "the server stalled: no game clock was charged for it");
            }
            site.games.signal_all(&Signal::Woke(stall));
        }
    }
}

/// `failures` is their count at the last check. After a failure, only a real write shows that the database works.
async fn wait_for_storage(store: &Store, failures: &mut u64) {
    loop {
        sleep(INTERVAL).await;
        let has_failed = std::mem::replace(failures, Store::failures()) != *failures;
        match if has_failed { store.probe().await } else { store.ping().await } {
            Ok(()) => return,
            Err(error) => error.log(),
        }
    }
}
