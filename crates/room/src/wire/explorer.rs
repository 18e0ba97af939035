//! The opening explorer over a site's finished public games.

use super::{Color, Player, Sides};

/// How many plies of each game are counted.
pub const PLIES: u32 = 30;

wire! {
    /// A game counts once for a position, with the move that it first played there.
    #[non_exhaustive]
    pub struct ExplorerPosition {
        /// The most played first.
        pub moves: Vec<ExplorerMove>,
        /// The last to end first.
        pub games: Vec<ExplorerGame>,
    }

    /// A move, and how the games with it ended.
    #[non_exhaustive]
    pub struct ExplorerMove {
        pub text: String,
        pub white_wins: u32,
        pub draws: u32,
        pub black_wins: u32,
    }

    #[non_exhaustive]
    pub struct ExplorerGame {
        pub id: String,
        pub players: Sides<Player>,
        /// Null in a draw.
        pub winner: Option<Color>,
        pub ended_at: i64,
        /// How many plies had been played when the position first arose.
        pub ply: u32,
    }
}

impl ExplorerPosition {
    pub fn new(moves: Vec<ExplorerMove>, games: Vec<ExplorerGame>) -> Self {
        Self { moves, games }
    }
}

impl ExplorerMove {
    pub fn new(text: String, white_wins: u32, draws: u32, black_wins: u32) -> Self {
        Self { text, white_wins, draws, black_wins }
    }
}

impl ExplorerGame {
    pub fn new(id: String, players: Sides<Player>, winner: Option<Color>, ended_at: i64, ply: u32) -> Self {
        Self { id, players, winner, ended_at, ply }
    }
}
