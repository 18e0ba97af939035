//! Carries a room's messages over Bluetooth Low Energy. `docs/nearby.md` describes the service.
//!
//! The machine's own page hosts, scans and joins through the socket in [`routes`]. The host and the guest themselves do
//! no I/O, and also run in a page, as WebAssembly.

mod channel;
mod framing;
#[doc(hidden)]
pub mod guest;
#[doc(hidden)]
pub mod host;
pub mod messages;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub mod radio;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use native::routes;

/// Fills bytes from a source that is fit for keys.
#[doc(hidden)]
pub type Random = fn(&mut [u8]);
