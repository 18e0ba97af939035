//! The Dama server: the web app, embedded in the binary, over HTTP.

mod assets;
mod headers;
mod health;
mod shutdown;

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

pub use shutdown::shutdown_signal;

/// How long requests under way may take once the server has been told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

/// A server that holds its port but does not answer until it is [run](Server::run).
pub struct Server {
    listener: TcpListener,
}

impl Server {
    /// Takes the port. Port 0 picks a free one.
    pub async fn bind(address: SocketAddr) -> io::Result<Self> {
        Ok(Self { listener: TcpListener::bind(address).await? })
    }

    /// The address that the server listens on.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop` completes, then lets the requests under way finish.
    pub async fn run(self, stop: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
        let (stopping, stopped) = oneshot::channel();
        let serving = axum::serve(self.listener, router()).with_graceful_shutdown(async {
            stop.await;
            stopping.send(()).ok();
        });
        let grace_over = async {
            stopped.await.ok();
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            result = serving => result,
            () = grace_over => Ok(()),
        }
    }
}

fn router() -> Router {
    Router::new()
        .route("/healthz", get(health::report))
        .fallback_service(assets::service::<assets::Bundle>())
        .layer(middleware::map_response(headers::harden))
}
