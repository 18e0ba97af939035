//! Accepts connections, within limits of number and time.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use dama_room::wire::{ApiError, ErrorCode};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio_rustls::TlsAcceptor;

use crate::json::to_json;

/// As TLS names it.
pub const HTTP_PROTOCOL: &[u8] = b"http/1.1";
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const BACKLOG: u32 = 4096;
/// Left alone, the system would hold megabytes for each client that stops reading.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;
const HEADER_BYTES: usize = 32 * 1024;
/// This timeout also ends a connection that is kept alive and idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// No answer takes so long, unless the client has stopped reading it. A WebSocket has its own rules.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
const LAST_ANSWER_TIMEOUT: Duration = Duration::from_secs(120);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    if address.is_ipv6() {
        // Whether `[::]` takes IPv4 too is otherwise up to the system.
        socket2::SockRef::from(&socket).set_only_v6(false).ok();
    }
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stopping` changes, and returns once the requests under way have been answered. `limit` counts plain
/// HTTP connections: one that becomes a WebSocket no longer counts.
pub async fn serve(listener: TcpListener, router: Router, limit: u32, stopping: watch::Receiver<()>) {
    serve_with(listener, None, router, limit, stopping).await;
}

/// [`serve`], over `tls` if there is one. A connection counts from before its handshake.
pub async fn serve_with(
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    router: Router,
    limit: u32,
    mut stopping: watch::Receiver<()>,
) {
    let permits = Arc::new(Semaphore::new(limit as usize));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stopping.changed() => break,
        };
        match (accepted, Arc::clone(&permits).try_acquire_owned()) {
            (Ok((stream, peer)), Ok(permit)) => {
                stream.set_nodelay(true).ok();
                let (router, stopping) = (router.clone(), stopping.clone());
                match tls.clone() {
                    Some(tls) => {
                        tokio::spawn(async move { (serve_tls(tls, stream, peer, router, stopping).await, permit) })
                    }
                    None => {
                        tokio::spawn(async move { (serve_connection(stream, peer, router, stopping).await, permit) })
                    }
                };
            }
            // Saying why would take a handshake, which is the cost that the limit is there to bound.
            (Ok(_), Err(_)) if tls.is_some() => {}
            (Ok((stream, _)), Err(_)) => refuse(stream).unwrap_or_default(),
            (Err(error), _) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    permits.acquire_many(limit).await.ok();
}

async fn serve_tls(
    tls: TlsAcceptor,
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let stream = tokio::select! {
        stream = tokio::time::timeout(HANDSHAKE_TIMEOUT, tls.accept(stream)) => stream,
        _ = stopping.changed() => return,
    };
    // A certificate authority's check is over with the handshake.
    if let Ok(Ok(stream)) = stream
        && stream.get_ref().1.alpn_protocol().is_none_or(|protocol| protocol == HTTP_PROTOCOL)
    {
        serve_connection(stream, peer, router, stopping).await;
    }
}

async fn serve_connection(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(HEADER_BYTES);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = tokio::time::timeout(LONGEST_CONNECTION, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    tokio::time::timeout(LAST_ANSWER_TIMEOUT, connection).await.ok();
}

fn refuse(stream: TcpStream) -> io::Result<()> {
    let body = to_json(&ApiError::from(ErrorCode::ServerFull));
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json";
    stream.into_std()?.write_all(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes())
}
