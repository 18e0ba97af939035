//! The WebSocket at `/nearby`, which only this machine's own browser may open.

use std::net::{IpAddr, SocketAddr};

use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::mpsc;

use super::page::{Connection, Page};
use super::service;
use crate::radio::Radio;

/// Less than a guest may send the host, so that whatever a page says can be passed on.
const MAX_COMMAND: usize = 1536;
const PROXY_HEADERS: [&str; 5] = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

/// The route `/nearby`, which needs a [`ConnectInfo<SocketAddr>`] on its requests. Call it inside a Tokio runtime.
/// The radio is left alone until a page asks for it.
pub fn routes(radio: impl Radio) -> Router {
    let (pages, arrivals) = mpsc::channel(1);
    tokio::spawn(service::run(radio, Page::new(arrivals)));
    Router::new().route("/nearby", get(upgrade)).route_layer(from_fn(guard)).with_state(pages)
}

async fn guard(request: Request, next: Next) -> Response {
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
    if peer.is_some_and(|peer| is_own_browser(peer.ip(), request.headers())) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Bluetooth is only for this computer's own browser, at 127.0.0.1 or localhost\n")
            .into_response()
    }
}

/// The peer's address is not enough: a proxy, or another site in the owner's browser, also connects from loopback.
fn is_own_browser(peer: IpAddr, headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else { return false };
    let names_loopback = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name == "localhost" || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    });
    peer.to_canonical().is_loopback()
        && names_loopback
        && headers.get(ORIGIN).is_some_and(|origin| *origin == format!("http://{host}"))
        && !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
}

async fn upgrade(State(pages): State<mpsc::Sender<Connection>>, socket: WebSocketUpgrade) -> Response {
    socket.max_message_size(MAX_COMMAND).max_frame_size(MAX_COMMAND).on_upgrade(async move |socket| {
        relay(socket, pages).await;
    })
}

/// Until either end closes, or the page says something that is no command.
async fn relay(mut socket: WebSocket, pages: mpsc::Sender<Connection>) -> Option<()> {
    let (commands, commanded) = mpsc::channel(64);
    let (reports, mut reported) = mpsc::channel(1024);
    pages.send(Connection { commands: commanded, reports }).await.ok()?;
    loop {
        tokio::select! {
            report = reported.recv() => socket.send(Message::text(report?)).await.ok()?,
            message = socket.recv() => match message?.ok()? {
                Message::Text(text) => match serde_json::from_str(&text) {
                    Ok(command) => _ = commands.send(command).await,
                    Err(error) => {
                        let reason = error.to_string();
                        let reason = reason[..reason.floor_char_boundary(120)].into();
                        return socket.send(Message::Close(Some(CloseFrame { code: close_code::INVALID, reason }))).await.ok();
                    }
                },
                Message::Close(_) => return None,
                _ => {}
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderName;

    use super::*;

    fn allows(peer: &str, host: &str, others: &[(&'static str, &str)]) -> bool {
        let all = others.iter().copied().chain([("host", host)]);
        let headers = all.map(|(name, value)| (HeaderName::from_static(name), value.parse().unwrap())).collect();
        is_own_browser(peer.parse().unwrap(), &headers)
    }

    #[test]
    fn only_the_machines_own_page_is_let_in() {
        for (peer, host) in [("127.0.0.1", "127.0.0.1:6464"), ("::1", "[::1]:80"), ("::ffff:127.0.0.1", "localhost")] {
            assert!(allows(peer, host, &[("origin", &format!("http://{host}"))]), "{host}");
        }
        let (host, own) = ("127.0.0.1:6464", ("origin", "http://127.0.0.1:6464"));
        assert!(!allows("192.0.2.7", host, &[own]), "a remote visitor");
        assert!(!allows("127.0.0.1", host, &[]), "no page at all");
        assert!(!allows("127.0.0.1", host, &[("origin", "http://127.0.0.1:8080")]), "another site");
        assert!(!allows("127.0.0.1", host, &[own, ("x-forwarded-for", "192.0.2.7")]), "through a proxy");
        assert!(!allows("127.0.0.1", "dama.example", &[("origin", "http://dama.example")]), "a rebound name");
    }
}
