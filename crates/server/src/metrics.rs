//! Figures for Prometheus, served on an address of their own.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use dama_room::Millis;

use crate::site::Site;
use crate::store::Store;

const BUCKETS_MS: [Millis; 9] = [2, 5, 10, 25, 50, 100, 250, 1000, 5000];

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub games_started: Counter,
    pub conflicts: Counter,
    pub rate_limited: Counter,
    pub slow_clients: Counter,
    moves: Counter,
    move_ms: Counter,
    moves_within: [Counter; BUCKETS_MS.len()],
}

impl Metrics {
    pub fn count_move(&self, took: Millis) {
        self.moves.add(1);
        self.move_ms.add(took);
        BUCKETS_MS.iter().zip(&self.moves_within).for_each(|(&most, count)| count.add((took <= most).into()));
    }
}

pub fn router(site: Arc<Site>) -> Router {
    Router::new().route("/metrics", get(report)).with_state(site)
}

async fn report(State(site): State<Arc<Site>>) -> String {
    let metrics = &site.metrics;
    let mut text = String::new();
    for (name, help, value) in [
        ("connections", "Open WebSockets", site.connections.count() as u64),
        ("games", "Games held in memory", site.games.count() as u64),
        ("bus_down", "1 while a configured bus cannot be reached", site.bus.is_down().into()),
        ("games_started_total", "Games started", metrics.games_started.get()),
        ("commits_total", "Batches of events committed", site.store.commits()),
        ("conflicts_total", "Writes in which another node came first", metrics.conflicts.get()),
        ("database_failures_total", "Database operations that failed", Store::failures()),
        ("rate_limited_total", "Requests refused by a rate limit", metrics.rate_limited.get()),
        ("slow_clients_total", "Clients dropped for not reading", metrics.slow_clients.get()),
    ] {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        writeln!(text, "# HELP dama_{name} {help}\n# TYPE dama_{name} {kind}\ndama_{name} {value}").ok();
    }
    let name = "dama_move_seconds";
    writeln!(text, "# HELP {name} From receiving a move to acknowledging it\n# TYPE {name} histogram").ok();
    for (most, count) in BUCKETS_MS.iter().zip(&metrics.moves_within) {
        writeln!(text, "{name}_bucket{{le=\"{}\"}} {}", *most as f64 / 1000.0, count.get()).ok();
    }
    let (moves, seconds) = (metrics.moves.get(), metrics.move_ms.get() as f64 / 1000.0);
    writeln!(text, "{name}_bucket{{le=\"+Inf\"}} {moves}\n{name}_sum {seconds}\n{name}_count {moves}").ok();
    text
}
