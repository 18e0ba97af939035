//! Carries a room's messages over Bluetooth Low Energy. `docs/bluetooth.md` describes the service.
//!
//! The machine's own page hosts, scans and joins through the socket in [`routes`].

mod channel;
mod framing;
mod guest;
mod host;
pub mod messages;
mod page;
pub mod radio;
mod service;
mod socket;

pub use socket::routes;
