//! `/ws`: one task for each connection, which reads, answers and writes in turn.

mod outbox;
mod registry;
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

pub use outbox::{Outbox, Outgoing};
pub use registry::Connections;

use crate::api::{Answer, AnySession, Params, Session};
use crate::json;
use crate::limits::MESSAGE_BYTES;
use crate::site::Site;
use crate::time::{now, sleep_until};
use requests::Connection;

const PING_AFTER: Millis = 10_000;
const SILENT_FOR: Millis = 25_000;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const FAREWELL_TIMEOUT: Duration = Duration::from_secs(2);
/// The library's own 128 kB would be 1.3 GB for 10,000 players.
const BUFFER_BYTES: usize = 1024;

#[derive(Deserialize)]
pub struct Hello {
    version: Option<String>,
}

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    AnySession(session): AnySession,
    Params(hello): Params<Hello>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|rejection| ErrorCode::BadRequest.because(rejection))?;
    let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    let speaks_our_version = hello.version == Some(VERSION.to_string());
    Ok(upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(move |mut socket| async move {
        if speaks_our_version {
            attend(site, session, socket).await;
        } else {
            Box::pin(say_farewell(&mut socket, Some(CloseReason::UnsupportedVersion))).await;
        }
    }))
}

/// Why a connection ends, if the client can still be told.
type End = Option<CloseReason>;

async fn attend(site: Arc<Site>, session: Session, mut socket: WebSocket) {
    let (outbox, mut queue) = Outbox::new();
    let (player, address) = (session.player.id.clone(), session.client.address);
    let admitted = if session.restrictions().online == OnlineLevel::Off {
        Err(CloseReason::Restricted)
    } else {
        site.connections.add(&player, address, &outbox, &site.config)
    };
    if let Err(reason) = admitted {
        return Box::pin(say_farewell(&mut socket, Some(reason))).await;
    }
    let mut connection = Connection::new(Arc::clone(&site), session, outbox.clone());
    let Err(end) = converse(&mut connection, &mut socket, &mut queue).await;
    Box::pin(connection.leave()).await;
    Box::pin(say_farewell(&mut socket, end)).await;
    site.connections.remove(&player, address, &outbox);
}

// The work is boxed so that a waiting connection, as nearly all are, takes little memory.
async fn converse(
    connection: &mut Connection,
    socket: &mut WebSocket,
    queue: &mut mpsc::Receiver<Outgoing>,
) -> Result<std::convert::Infallible, End> {
    // Ahead of whatever has been queued since the connection was registered.
    let welcome = Outgoing::new(&Box::pin(connection.welcome()).await?);
    Box::pin(write(connection, socket, welcome, queue)).await?;
    let (mut heard_at, mut pinged_at) = (now(), now());
    loop {
        tokio::select! {
            biased;
            Some(first) = queue.recv() => Box::pin(write(connection, socket, first, queue)).await?,
            message = socket.recv() => {
                match message {
                    Some(Ok(Message::Text(text))) => Box::pin(connection.answer(&text)).await?,
                    Some(Ok(Message::Binary(_))) => Box::pin(connection.answer("")).await?,
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => connection.spend(1)?,
                    Some(Err(error)) => return Err(is_too_large(error).then_some(CloseReason::TooLarge)),
                    Some(Ok(Message::Close(_))) | None => return Err(None),
                }
                heard_at = now();
            }
            () = sleep_until((heard_at.max(pinged_at) + PING_AFTER).min(heard_at + SILENT_FOR)) => {
                pinged_at = now();
                if heard_at + SILENT_FOR <= pinged_at {
                    return Err(None);
                }
                connection.in_time(socket.send(Message::Ping(Default::default()))).await?;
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
            Outgoing::Text(text) => connection.in_time(socket.feed(Message::Text(text))).await?,
            Outgoing::Recheck => connection.recheck().await?,
            Outgoing::Close(reason) => return Err(Some(reason)),
        }
        next = queue.try_recv().ok();
    }
    connection.in_time(socket.flush()).await
}

impl Connection {
    /// Drops a client that does not take what it is sent.
    async fn in_time(&self, writing: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
        match timeout(WRITE_TIMEOUT, writing).await {
            Ok(written) if !self.outbox.has_overflowed() => written.map_err(|_| None),
            _ => {
                self.site.metrics.slow_clients.add(1);
                Err(None)
            }
        }
    }
}

fn is_too_large(error: axum::Error) -> bool {
    matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)))
}

async fn say_farewell(socket: &mut WebSocket, end: End) {
    let farewell = async {
        let Some(reason) = end else { return socket.close().await };
        socket.feed(Message::Text(json(&ServerMessage::Closing { reason }).into())).await?;
        socket.send(Message::Close(Some(CloseFrame { code: close_code::NORMAL, reason: Default::default() }))).await?;
        // Closing with data unread would reset the connection, and the reason could be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok(())
    };
    timeout(FAREWELL_TIMEOUT, farewell).await.ok();
}
