//! The Dama server: the web app, embedded in the binary, and online play. `docs/server.md` describes the design.

mod admin;
mod announcer;
mod api;
mod assets;
mod background;
mod blocking;
mod bus;
mod calendar;
mod config;
mod connections;
mod cooldown;
mod deadlines;
mod digits;
mod dispatch;
mod elo;
mod game_time;
mod games;
mod headers;
mod health;
mod http;
mod https;
mod ids;
mod json;
#[cfg(test)]
mod layers;
mod limiter;
mod limits;
mod listener;
mod lobby;
mod local_seeks;
mod lock;
mod metrics;
mod names;
mod online_players;
mod openapi;
mod outgoing;
mod preview;
mod private_files;
mod push;
mod random;
mod router;
mod secrets;
mod server;
mod shutdown;
mod site;
mod socket;
mod start_error;
mod starter;
mod store;
#[cfg(test)]
mod testing;
mod time;
mod tournaments;
mod watchdog;

#[doc(hidden)]
pub use admin::ReportDetails;
pub use admin::{Admin, OpenReport};
#[doc(hidden)]
pub use calendar::Calendar;
pub use config::Config;
#[doc(hidden)]
pub use https::{Domain, Https, HttpsError, HttpsOptions};
#[doc(hidden)]
pub use push::{PushContact, PushHost, PushOptions};
pub use server::Server;
pub use shutdown::shutdown_signal;
pub use start_error::StartError;
pub use store::{Database, StoreError};
