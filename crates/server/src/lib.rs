//! The Dama server: the web app, embedded in the binary, and online play. `docs/server.md` describes the design.

mod admin;
mod api;
mod assets;
mod bus;
mod chores;
mod config;
mod elo;
mod games;
mod headers;
mod health;
mod limits;
mod listener;
mod lobby;
mod metrics;
mod names;
mod random;
mod secrets;
mod shutdown;
mod site;
mod socket;
mod store;
mod time;

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use admin::{Admin, OpenReport};
pub use config::Config;
pub use shutdown::shutdown_signal;
pub use store::{Database, StoreError};

use bus::Bus;
use site::Site;
use store::Store;

/// How long requests under way may take once the server has been told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const METRICS_CONNECTIONS: u32 = 16;

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use {0}: {1}")]
    Database(String, StoreError),
    #[error("cannot use the bus: {0}")]
    Bus(String),
}

/// A server that holds its port and its database, but does not answer until it is [run](Server::run).
/// It needs Tokio's multi-threaded runtime.
pub struct Server {
    listener: TcpListener,
    metrics: Option<(TcpListener, SocketAddr)>,
    site: Arc<Site>,
    extra: Router,
}

impl Server {
    pub async fn open(mut config: Config) -> Result<Self, StartError> {
        let listener;
        (listener, config.listen) = bind(config.listen)?;
        let metrics = config.metrics_listen.map(bind).transpose()?;
        let store = open_store(&config.database).await?;
        let bus = Bus::open(config.bus_url.as_deref()).await.map_err(|error| StartError::Bus(error.to_string()))?;
        Ok(Self { listener, metrics, site: Arc::new(Site::new(config, store, bus)), extra: Router::new() })
    }

    /// Also serves another crate's routes. Their requests carry the peer's `ConnectInfo<SocketAddr>`, and may upgrade.
    pub fn add_routes(&mut self, routes: Router) {
        self.extra = std::mem::take(&mut self.extra).merge(routes);
    }

    /// The address that the server listens on.
    pub fn address(&self) -> SocketAddr {
        self.site.config.listen
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref().map(|(_, address)| *address)
    }

    /// Where other devices reach it, unless it listens on loopback alone.
    pub fn share_url(&self) -> Option<String> {
        self.site.config.share_url()
    }

    /// Serves until `stop` completes, then lets the requests under way finish and asks the players to come back.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, metrics, site, extra } = self;
        let chores = chores::start(&site);
        let (stopping, stopped) = watch::channel(());
        if let Some((listener, _)) = metrics {
            let router = metrics::router(Arc::clone(&site));
            tokio::spawn(listener::serve(listener, router, METRICS_CONNECTIONS, stopped.clone()));
        }
        // Beyond the WebSockets' own limit, so that a full server can still say so on one.
        let most = u32::try_from(site.config.max_connections).unwrap_or(u32::MAX).clamp(256, 1 << 24);
        let serving = tokio::spawn(listener::serve(listener, router(&site, extra), most, stopped));

        stop.await;
        tracing::info!("stopping");
        stopping.send(()).ok();
        let finish = async {
            site.connections.close_all().await;
            serving.await.ok();
            drop(chores);
            site.store.close().await;
        };
        tokio::time::timeout(SHUTDOWN_GRACE, finish).await.ok();
    }
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let bound = listener::bind(address).and_then(|listener| listener.local_addr().map(|actual| (listener, actual)));
    bound.map_err(|error| StartError::Listen(address, error))
}

async fn open_store(database: &Database) -> Result<Store, StartError> {
    Store::open(database).await.map_err(|error| StartError::Database(database.to_string(), error))
}

fn router(site: &Arc<Site>, extra: Router) -> Router {
    Router::new()
        .route("/healthz", get(health::report))
        .merge(api::router(site))
        .merge(extra)
        .fallback_service(assets::service::<assets::Bundle>())
        .layer(middleware::map_response(headers::harden))
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have no map with keys that JSON lacks")
}

/// Runs `work`. If it is `costly`, this thread's other tasks move to another first, and are not delayed.
fn compute<T>(costly: bool, work: impl FnOnce() -> T) -> T {
    if costly { tokio::task::block_in_place(work) } else { work() }
}

trait Locked<T> {
    /// One task's panic must not spread to all that share the lock.
    fn locked(&self) -> MutexGuard<'_, T>;
}

impl<T> Locked<T> for Mutex<T> {
    fn locked(&self) -> MutexGuard<'_, T> {
        self.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
