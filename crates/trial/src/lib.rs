//! A client of `docs/protocol.md`, for tests and trials.

mod client;
mod socket;

pub use client::{Client, Response};
pub use socket::Socket;

/// How long a server may take over anything. It is generous: it ends a hung test, and measures nothing.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);
