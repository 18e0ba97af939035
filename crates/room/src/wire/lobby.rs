//! Finding a game.

use super::{Color, GameSettings, Player, TimeControl, Variant};

wire! {
    /// Players are paired with others of the same pool.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    pub struct Pool {
        pub variant: Variant,
        pub clock: TimeControl,
        pub rated: bool,
    }

    pub struct PoolCount {
        pub pool: Pool,
        pub waiting: u32,
    }

    pub struct Challenge {
        pub id: String,
        pub host: Player,
        pub pool: Pool,
        /// The host's side; null leaves it to chance.
        pub color: Option<Color>,
    }

    pub struct Lobby {
        /// The oldest 100 that this player has not been blocked from, and their own.
        pub challenges: Vec<Challenge>,
        /// Other players who wait for a quick pairing.
        pub pools: Vec<PoolCount>,
        /// Connected players, this one included.
        pub online: u32,
        /// Games being played.
        pub playing: u32,
    }

    pub struct RoomSettings {
        pub game: GameSettings,
        /// The host's side; null leaves it to chance.
        pub color: Option<Color>,
        pub spectators: bool,
    }

    pub struct PrivateRoom {
        /// Six capitals and digits. Case, spaces and hyphens do not matter when it is sent.
        pub code: String,
        pub host: Player,
        pub settings: RoomSettings,
        /// The room's latest game; null while the host waits.
        pub game: Option<String>,
    }

    pub struct ServerInfo {
        pub protocol: u32,
        /// Where other devices reach this server, for links and QR codes: the configured public address, or else
        /// the home-network one. Null if it listens on loopback alone.
        pub share_url: Option<String>,
    }
}
