//! One live game between two seats, and the messages that carry it. No I/O; time is passed in.
//!
//! A [`Room`] changes in two steps. [`Room::decide`] turns a player's action into events, and [`Room::apply`] makes an
//! event happen. Whoever hosts the room stores the events in between, so a failed write has nothing to undo, and
//! applying the stored events again brings the room back.

mod chat;
mod clock;
mod cost;
mod decide;
mod offers;
mod policy;
mod record;
mod room;
mod settings;
mod text;
mod timers;
mod view;
pub mod wire;

pub use decide::Decision;
#[doc(hidden)]
pub use policy::{Pace, Policy};
pub use record::date;
pub use room::Room;
pub use text::one_line;
pub use timers::Timing;
pub use view::Viewer;

/// A moment, in milliseconds since 1970, from a clock that is never set. A host may take a stall of its own out of it.
pub type Millis = u64;

/// A span as the wire has it.
fn span(from: Millis, to: Millis) -> u32 {
    to.saturating_sub(from).try_into().unwrap_or(u32::MAX)
}
