//! The messages of the WebSocket.

use super::{
    Account, Action, ApiError, Color, Event, GameInfo, GameStatus, Lobby, Pool, PrivateRoom, Restrictions, Snapshot,
};

wire! {
    /// What a client sends. With an `id`, it is answered by one `ok` or one `error` that has the same `id`.
    pub struct ClientMessage {
        #[cfg_attr(test, ts(optional))]
        pub id: Option<u32>,
        #[serde(flatten)]
        pub request: Request,
    }

    #[serde(tag = "type")]
    pub enum Request {
        Ping,
        WatchLobby { watch: bool },
        /// Waits for a quick pairing. A player has one seek or challenge at a time: a new one replaces it.
        Seek { pool: Pool },
        /// Posts an open challenge in the lobby.
        Challenge { pool: Pool, color: Option<Color> },
        /// Withdraws the seek or challenge.
        Cancel,
        AcceptChallenge { challenge: String },
        /// Asks for a `snapshot`, and then for every event. A spectator of a private game gives the room's code.
        Follow {
            game: String,
            #[cfg_attr(test, ts(optional))]
            code: Option<String>,
        },
        Unfollow { game: String },
        /// Acts in a followed game. `seen` is the last event that the player had seen; a resent move keeps it.
        Act { game: String, seen: u32, action: Action },
    }

    #[serde(tag = "type")]
    pub enum ServerMessage {
        /// The first message. `games` are the player's unfinished ones, and `rooms` those where they wait as host.
        Welcome {
            protocol: u32,
            account: Account,
            restrictions: Restrictions,
            games: Vec<GameInfo>,
            rooms: Vec<PrivateRoom>,
        },
        Pong,
        Ok { id: u32 },
        Error { id: Option<u32>, error: ApiError },
        Lobby { lobby: Lobby },
        /// This connection's seek or challenge was replaced or withdrawn from another one.
        Cancelled,
        /// A game of this player's has begun, which ends their seek or challenge. `code` names its private room.
        Started { info: GameInfo, code: Option<String> },
        Snapshot { snapshot: Box<Snapshot> },
        Event { game: String, seq: u32, event: Event },
        Status { game: String, status: GameStatus },
        /// The last message before the server closes the connection.
        Closing { reason: CloseReason },
    }

    #[derive(Copy, Eq)]
    pub enum CloseReason {
        /// Reconnect after a pause.
        Restarting,
        /// The account has changed. Reconnect at once.
        AccountChanged,
        /// The session has ended.
        LoggedOut,
        Banned,
        /// The client's protocol version is not spoken here.
        UnsupportedVersion,
        /// Parental controls have online play switched off.
        Restricted,
        /// The server, this address or this player has too many connections.
        TooManyConnections,
        Flooding,
        TooLarge,
    }
}
