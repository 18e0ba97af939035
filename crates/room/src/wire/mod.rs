//! Everything that crosses the network, as JSON. `docs/protocol.md` tells how the pieces are used.
//!
//! Times of day are milliseconds since 1970, in UTC.

/// Gives types their JSON form, their OpenAPI schema and, in tests, their TypeScript.
///
/// A variant with a field of two words needs its own `rename_all`: the schema ignores serde's `rename_all_fields`.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod account;
#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod challenges;
mod error;
mod event;
#[doc(hidden)]
pub mod explorer;
#[doc(hidden)]
pub mod extras;
#[doc(hidden)]
pub mod friends;
mod game;
#[doc(hidden)]
pub mod guest;
#[doc(hidden)]
pub mod links;
mod lobby;
#[doc(hidden)]
pub mod notices;
#[doc(hidden)]
pub mod push;
mod record;
#[doc(hidden)]
pub mod safety;
#[doc(hidden)]
pub mod site;
#[doc(hidden)]
pub mod slow;
mod socket;
#[doc(hidden)]
pub mod standing;
#[doc(hidden)]
pub mod sync;
#[doc(hidden)]
pub mod tournaments;
#[cfg(test)]
mod typescript;

pub use account::*;
pub use error::*;
pub use event::*;
pub use game::*;
pub use lobby::*;
pub use record::*;
pub use socket::*;

/// Raised only for a change that an older client cannot ignore.
pub const VERSION: u32 = 1;
