//! Accounts that a program plays for.

use super::{Player, Rating};

/// Ends the name of every bot, and of no other player. So every client, and every file of a game, shows who is one.
pub const BOT_MARK: &str = " (bot)";

pub fn is_bot(player: &Player) -> bool {
    player.name.as_ref().is_some_and(|name| name.ends_with(BOT_MARK))
}

wire! {
    pub struct Bot {
        pub player: Player,
        pub online: bool,
        /// From its games with other bots.
        pub ratings: Vec<Rating>,
    }

    pub struct BotStatus {
        /// Whether the account may be declared a bot: it is no child's, and has no games, tournaments, friends or role.
        pub may_declare: bool,
        /// Null if there is no token.
        pub token_made_at: Option<i64>,
    }

    /// Shown once. It replaces the token before it.
    pub struct BotToken {
        pub token: String,
    }
}
