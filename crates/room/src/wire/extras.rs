//! The socket's messages for a client that connects with `extras=true`.

use super::notices::Inbox;

wire! {
    /// A client passes over a type that it does not know.
    #[serde(tag = "type")]
    pub enum ExtraMessage {
        /// After the welcome, and on a change. The notices themselves are read over HTTP.
        Inbox { inbox: Inbox },
        /// For a followed slow game, as of event `seq`. `deadline` is null once it is over.
        Deadline { game: String, seq: u32, days: u32, deadline: Option<i64> },
        /// After the snapshot of a tournament's game. A spectator of a private one is not told, since the id is its code.
        Tournament { game: String, tournament: String },
    }
}
