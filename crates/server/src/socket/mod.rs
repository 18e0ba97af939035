//! `/ws`: one task for each connection, which reads, answers and writes in turn.

mod requests;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use dama_room::Millis;
use dama_room::wire::{CloseReason, ErrorCode, OnlineLevel, ServerMessage, VERSION};
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::timeout;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::connections::{Outbox, Outgoing};
use crate::http::{Answer, AnySession, Params, SUBPROTOCOL, Session, SiteState};
use crate::ids::PlayerId;
use crate::json::to_json;
use crate::limits::MESSAGE_BYTES;
use crate::site::Site;
use crate::store::StoreError;
use crate::time::{Alarm, now};
use requests::Connection;

const PING_AFTER: Millis = 10_000;
const IDLE_TIMEOUT: Millis = 25_000;
/// Timers that ring together wake the process once.
const TIMER_STEP: Millis = 250;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// The library's own 128 kB would be 1.3 GB for 10,000 players.
const BUFFER_BYTES: usize = 1024;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Handshake {
    #[param(value_type = Option<u32>)]
    version: Option<String>,
    /// Also send `ExtraMessage`s.
    #[serde(default)]
    extras: bool,
}

pub fn routes() -> OpenApiRouter<Arc<Site>> {
    OpenApiRouter::default().routes(routes!(upgrade))
}

/// Play and watch
///
/// A page without the cookie offers the subprotocols `dama` and `dama.token.TOKEN`.
#[utoipa::path(get, path = "/ws", params(Handshake),
    responses((status = 101, description = "A WebSocket of `ClientMessage`s and `ServerMessage`s")))]
async fn upgrade(
    State(site): SiteState,
    AnySession(session): AnySession,
    Params(handshake): Params<Handshake>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|rejection| ErrorCode::BadRequest.because(rejection))?;
    let upgrade = upgrade.protocols([SUBPROTOCOL]).read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    let speaks_our_version = handshake.version == Some(VERSION.to_string());
    Ok(upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(move |mut socket| async move {
        if speaks_our_version {
            serve(site, session, handshake.extras, socket).await;
        } else {
            Box::pin(close(&mut socket, Some(CloseReason::UnsupportedVersion))).await;
        }
    }))
}

/// Why a connection ends, if the client can still be told.
type End = Option<CloseReason>;

async fn serve(site: Arc<Site>, session: Session, wants_extras: bool, mut socket: WebSocket) {
    let (outbox, mut queue) = Outbox::new();
    let (player, address) = (session.player.id.clone(), session.client.address);
    let admitted = if session.restrictions().online == OnlineLevel::Off {
        Err(CloseReason::Restricted)
    } else if site.connections.is_full() && !Box::pin(is_playing(&site, &player)).await {
        Err(CloseReason::TooManyConnections)
    } else {
        site.connections.add(&player, address, &outbox)
    };
    if let Err(reason) = admitted {
        return Box::pin(close(&mut socket, Some(reason))).await;
    }
    if session.player.is_bot() && matches!(Box::pin(site.store.is_bot_token(&player, &session.id)).await, Ok(false)) {
        site.connections.mark_bot_owner(&outbox);
    }
    let mut connection = Connection::new(Arc::clone(&site), session, outbox.clone(), wants_extras);
    let Err(end) = exchange_messages(&mut connection, &mut socket, &mut queue).await;
    Box::pin(connection.leave()).await;
    Box::pin(close(&mut socket, end)).await;
    site.connections.remove(&player, address, &outbox);
}

/// Whether the player has a game in which a clock may be running.
async fn is_playing(site: &Site, player: &PlayerId) -> bool {
    let games = site.store.live_games_of(player).await.inspect_err(StoreError::log);
    games.is_ok_and(|games| games.iter().any(|game| game.days.is_none()))
}

// The work is boxed so that a waiting connection, as nearly all are, takes little memory.
async fn exchange_messages(
    connection: &mut Connection,
    socket: &mut WebSocket,
    queue: &mut mpsc::Receiver<Outgoing>,
) -> Result<std::convert::Infallible, End> {
    // The welcome goes ahead of whatever has been queued since the connection was registered.
    let welcome = Outgoing::new(&Box::pin(connection.welcome()).await?);
    Box::pin(write(connection, socket, welcome, queue)).await?;
    let (mut heard_at, mut pinged_at) = (now(), now());
    let mut alarm = Alarm::new();
    loop {
        let silent_at = (heard_at.max(pinged_at) + PING_AFTER).min(heard_at + IDLE_TIMEOUT);
        tokio::select! {
            biased;
            Some(first) = queue.recv() => Box::pin(write(connection, socket, first, queue)).await?,
            message = socket.recv() => {
                match message {
                    Some(Ok(Message::Text(text))) => Box::pin(connection.handle_text(&text)).await?,
                    Some(Ok(Message::Binary(_))) => Box::pin(connection.handle_text("")).await?,
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => connection.charge(1)?,
                    Some(Err(error)) => return Err(is_too_large(error).then_some(CloseReason::TooLarge)),
                    Some(Ok(Message::Close(_))) | None => return Err(None),
                }
                heard_at = now();
            }
            () = alarm.by(silent_at.next_multiple_of(TIMER_STEP)) => if silent_at <= now() {
                pinged_at = now();
                if heard_at + IDLE_TIMEOUT <= pinged_at {
                    return Err(None);
                }
                connection.with_timeout(socket.send(Message::Ping(Default::default()))).await?;
            }
        }
    }
}

/// Sends `first` and whatever else waits, in as few packets as it takes.
async fn write(
    connection: &Connection,
    socket: &mut WebSocket,
    first: Outgoing,
    queue: &mut mpsc::Receiver<Outgoing>,
) -> Result<(), End> {
    let mut next = Some(first);
    while let Some(outgoing) = next {
        match outgoing {
            Outgoing::Extra(_) if !connection.wants_extras => {}
            Outgoing::Text(text) | Outgoing::Extra(text) => {
                connection.with_timeout(socket.feed(Message::Text(text))).await?
            }
            Outgoing::Recheck => Box::pin(connection.recheck()).await?,
            Outgoing::Close(reason) => return Err(Some(reason)),
        }
        next = queue.try_recv().ok();
    }
    connection.with_timeout(socket.flush()).await
}

impl Connection {
    /// Drops a client that does not take what it is sent.
    async fn with_timeout(&self, writing: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
        match timeout(WRITE_TIMEOUT, writing).await {
            Ok(written) if !self.outbox.has_overflowed() => written.map_err(|_| None),
            _ => {
                self.site.metrics.slow_clients.inc();
                Err(None)
            }
        }
    }
}

fn is_too_large(error: axum::Error) -> bool {
    matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)))
}

async fn close(socket: &mut WebSocket, end: End) {
    let closing = async {
        let Some(reason) = end else { return socket.close().await };
        socket.feed(Message::Text(to_json(&ServerMessage::Closing { reason }).into())).await?;
        socket.send(Message::Close(Some(CloseFrame { code: close_code::NORMAL, reason: Default::default() }))).await?;
        // Closing with data unread would reset the connection, and the reason could be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok(())
    };
    timeout(CLOSE_TIMEOUT, closing).await.ok();
}
