//! A server's life: opening its port, database and bus, serving, and stopping.

use std::fs::File;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::bus::Bus;
use crate::calendar::Calendar;
use crate::config::Config;
use crate::https::Https;
use crate::push::PushOptions;
use crate::site::Site;
use crate::start_error::{StartError, open_store};
use crate::starter::StartedGames;
use crate::store::StoreError;
use crate::{admin, background, listener, router};

/// How long requests under way may take once the server has been told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const METRICS_CONNECTIONS: u32 = 16;

/// A server that holds its port and its database, but does not answer until it is [run](Server::run).
/// It needs Tokio's multi-threaded runtime.
pub struct Server {
    listener: TcpListener,
    metrics: Option<(TcpListener, SocketAddr)>,
    https: Option<Https>,
    site: Arc<Site>,
    started: StartedGames,
    extra: Router,
    folder_lock: Option<File>,
}

impl Server {
    pub async fn open(config: Config) -> Result<Self, StartError> {
        Self::open_with(config, PushOptions::default(), Calendar::default()).await
    }

    /// With the settings that [`Config`] has no field for, and a calendar that a test can move.
    #[doc(hidden)]
    pub async fn open_with(mut config: Config, push: PushOptions, calendar: Calendar) -> Result<Self, StartError> {
        let listener;
        (listener, config.listen) = bind(config.listen)?;
        let metrics = config.metrics_listen.map(bind).transpose()?;
        let folder_lock =
            config.database.lock().map_err(|error| StartError::Database(config.database.to_string(), error))?;
        let store = open_store(&config.database).await?.with_calendar(calendar);
        // Before any move, so that the outage ends here. If it fails, the deadlines' task tries again.
        store.note_uptime().await.unwrap_or_else(|error| error.log());
        let bus = Bus::open(config.bus_url.as_deref()).await.map_err(|error| StartError::Bus(error.to_string()))?;
        let (site, started) = Site::new(config, push, store, bus);
        Ok(Self { listener, metrics, https: None, site: Arc::new(site), started, extra: Router::new(), folder_lock })
    }

    /// Also serves another crate's routes. Their requests carry the peer's `ConnectInfo<SocketAddr>`, and may upgrade.
    pub fn add_routes(&mut self, routes: Router) {
        self.extra = std::mem::take(&mut self.extra).merge(routes);
    }

    /// Also serves the site over HTTPS. [`Config::public_url`] should be that address.
    #[doc(hidden)]
    pub fn add_https(&mut self, https: Https) {
        self.https = Some(https);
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

    /// While the site has no owner: the end of a link, to follow its address, that makes whoever opens it the owner.
    #[doc(hidden)]
    pub async fn owner_link(&self) -> Option<String> {
        let link = async {
            if self.site.store.has_owner().await? {
                Ok(None)
            } else {
                admin::owner_link(&self.site.store).await.map(Some)
            }
        };
        // A full disk must not keep the server from starting.
        link.await.inspect_err(StoreError::log).ok().flatten()
    }

    /// Serves until `stop` completes, then lets the requests under way finish and asks the players to come back.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, metrics, https, site, started, extra, folder_lock } = self;
        let tasks = background::start(&site, started);
        let (stopping, stopped) = watch::channel(());
        if let Some((listener, _)) = metrics {
            tokio::spawn(listener::serve(listener, router::metrics(&site), METRICS_CONNECTIONS, stopped.clone()));
        }
        // HTTP connections are counted apart from WebSockets, so that a full server can still upgrade one to say so.
        let limit = u32::try_from(site.config.max_connections).unwrap_or(u32::MAX).clamp(256, 1 << 24);
        let (router, mut serving) = (router::public(&site, extra), JoinSet::new());
        if let Some(https) = https {
            let (url, status) = (site.config.public_url.clone(), site.certificate.clone());
            serving.spawn(https.serve(router.clone(), url, status, limit, stopped.clone()));
        }
        serving.spawn(listener::serve(listener, router, limit, stopped));

        stop.await;
        tracing::info!("stopping");
        stopping.send(()).ok();
        let finish = async {
            site.connections.close_all().await;
            while serving.join_next().await.is_some() {}
            drop(tasks);
            site.store.close().await;
        };
        tokio::time::timeout(SHUTDOWN_GRACE, finish).await.ok();
        drop(folder_lock);
    }
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let bound = listener::bind(address).and_then(|listener| listener.local_addr().map(|actual| (listener, actual)));
    bound.map_err(|error| StartError::Listen(address, error))
}
