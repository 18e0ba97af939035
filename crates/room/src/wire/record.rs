//! What is looked up afterwards: games, ratings and profiles.

use super::{Account, ChatMessage, GameInfo, Outcome, Player, RatingChange, Report, Sides, Variant};

wire! {
    pub struct GameRecord {
        pub info: GameInfo,
        pub start_fen: String,
        pub moves: Vec<String>,
        /// Null while it is being played.
        pub outcome: Option<Outcome>,
        pub ratings: Option<Sides<RatingChange>>,
        pub ended_at: Option<i64>,
    }

    /// Finished games, the last to end first. Aborted games are left out.
    pub struct GamePage {
        pub games: Vec<GameRecord>,
        /// Pass it as `before` for the next page; null on the last.
        pub next: Option<String>,
    }

    #[derive(Copy)]
    pub struct Rating {
        pub variant: Variant,
        pub rating: i32,
        /// Rated games played.
        pub games: u32,
    }

    pub struct RatingPoint {
        pub at: i64,
        pub rating: i32,
    }

    /// The record counts rated games and public casual ones; in one's own profile, every game.
    pub struct VariantProfile {
        pub rating: Rating,
        pub wins: u32,
        pub draws: u32,
        pub losses: u32,
        /// The rating after each of the last 1,000 rated games, oldest first.
        pub history: Vec<RatingPoint>,
    }

    pub struct Profile {
        pub id: String,
        pub name: String,
        pub created_at: i64,
        pub variants: Vec<VariantProfile>,
    }

    pub struct LeaderboardRow {
        pub name: String,
        pub rating: i32,
        pub games: u32,
    }

    pub struct SentMessage {
        pub game: String,
        pub message: ChatMessage,
    }

    /// All that the server holds about a player, but for the hashes of secrets.
    pub struct Export {
        pub version: u32,
        pub account: Account,
        pub created_at: i64,
        pub games: Vec<GameRecord>,
        pub chat: Vec<SentMessage>,
        pub blocked: Vec<Player>,
        pub reports: Vec<Report>,
    }
}
