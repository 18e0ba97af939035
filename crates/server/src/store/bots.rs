//! Accounts that a program plays for, and their tokens.

use dama_room::wire::bots::{BOT_MARK, BotStatus, is_bot};
use dama_room::wire::{ApiError, ErrorCode, Player, Sides};
use sqlx::AnyConnection;

use super::accounts::{lock_players, players, select_players};
use super::consent::are_unblocked;
use super::sql::sql;
use super::{PlayerRow, Result, Store, challenges};
use crate::ids::{PlayerId, SessionId};
use crate::limits::LISTED_BOTS;
use crate::time::wall;

pub fn ensure_private(player: &Player) -> Result<(), ApiError> {
    let cause = "a bot plays only by challenge or invitation, and not in the lobby";
    if is_bot(player) { Err(ErrorCode::BadRequest.because(cause)) } else { Ok(()) }
}

/// So that nobody's rating comes from a program.
pub fn ensure_may_be_rated(a: &Player, b: &Player) -> Result<(), ApiError> {
    let cause = "a game between a person and a bot cannot be rated";
    if is_bot(a) == is_bot(b) { Ok(()) } else { Err(ErrorCode::BadRequest.because(cause)) }
}

pub(super) fn ensure_bots_may_play(Sides { white, black }: &Sides<Player>, rated: bool, private: bool) -> Result<()> {
    if !private {
        [white, black].into_iter().try_for_each(ensure_private)?;
    }
    if rated { Ok(ensure_may_be_rated(white, black)?) } else { Ok(()) }
}

/// The mark is on the name, so it would also fall on a person's earlier games and friendships.
async fn may_declare(player: &PlayerId, db: &mut AnyConnection) -> Result<bool> {
    let text = "SELECT COUNT(*) FROM players WHERE id = $1 AND name IS NOT NULL AND child IS NULL
        AND NOT EXISTS (SELECT 1 FROM bots WHERE player = $1) AND NOT EXISTS (SELECT 1 FROM friends WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM results WHERE player = $1) AND NOT EXISTS (SELECT 1 FROM roles WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM games WHERE white = $1 AND ended_at IS NULL)
        AND NOT EXISTS (SELECT 1 FROM games WHERE black = $1 AND ended_at IS NULL)";
    Ok(sql!(text, player).number(db).await? > 0)
}

async fn end_token(bot: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    sql!("UPDATE players SET changed_at = $2 WHERE id = $1", bot, wall()).run(db).await?;
    let text = "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM bots WHERE player = $1)";
    sql!(text, bot).run(db).await.map(drop)
}

impl Store {
    /// For good.
    pub async fn declare_bot(&self, player: &PlayerId) -> Result<()> {
        let mut db = self.write().await?;
        lock_players([player], &mut db).await?;
        if !may_declare(player, &mut db).await? {
            let cause =
                "only an account with no games, tournaments, friends or role can become a bot, and not a child's";
            return Err(ErrorCode::NotNow.because(cause).into());
        }
        let mark = "UPDATE players SET name = name || $2, changed_at = $3 WHERE id = $1";
        sql!(mark, player, BOT_MARK, wall()).run(&mut db).await?;
        for text in [
            "INSERT INTO bots (player) VALUES ($1)",
            "DELETE FROM friends WHERE other = $1",
            "DELETE FROM notices WHERE player = $1 AND subject = sender",
            "DELETE FROM seeks WHERE player = $1",
        ] {
            sql!(text, player).run(&mut db).await?;
        }
        challenges::remove_sent(player, &mut db).await?;
        db.commit().await
    }

    pub async fn bot_status(&self, player: &PlayerId) -> Result<BotStatus> {
        let db = &mut *self.read().await?;
        let made =
            "SELECT token_made_at FROM bots b JOIN sessions s ON s.token_hash = b.token_hash WHERE b.player = $1";
        let token_made_at = sql!(made, player).column(db).await?.pop();
        Ok(BotStatus { may_declare: may_declare(player, db).await?, token_made_at })
    }

    /// The token is a session, so whatever ends the account's sessions ends it too.
    pub async fn replace_bot_token(&self, bot: &PlayerId, token: &SessionId) -> Result<()> {
        let mut db = self.write().await?;
        end_token(bot, &mut db).await?;
        let text = "UPDATE bots SET token_hash = $2, token_made_at = $3 WHERE player = $1";
        if sql!(text, bot, token, wall()).run(&mut db).await? == 0 {
            return Err(ErrorCode::BadRequest.because("this account is not a bot").into());
        }
        // Always the latest, so neither a year's rest nor twenty log-ins end it.
        let open = "INSERT INTO sessions (token_hash, player, seen_at) VALUES ($1, $2, $3)";
        sql!(open, token, bot, i64::MAX).run(&mut db).await?;
        db.commit().await
    }

    pub async fn is_bot_token(&self, bot: &PlayerId, session: &SessionId) -> Result<bool> {
        let statement = sql!("SELECT COUNT(*) FROM bots WHERE player = $1 AND token_hash = $2", bot, session);
        Ok(statement.number(&mut *self.read().await?).await? > 0)
    }

    pub async fn revoke_bot_token(&self, bot: &PlayerId) -> Result<()> {
        let mut db = self.write().await?;
        end_token(bot, &mut db).await?;
        db.commit().await
    }

    /// Those that have a token and take anybody's challenges, the oldest first.
    pub async fn bots_for(&self, asker: &PlayerId) -> Result<Vec<PlayerRow>> {
        let text = concat!(
            select_players!("JOIN bots b ON b.player = p.id JOIN sessions s ON s.token_hash = b.token_hash"),
            " WHERE p.banned_at IS NULL AND NOT EXISTS (SELECT 1 FROM privacy WHERE player = p.id) AND ",
            are_unblocked!("$1", "p.id"),
            " ORDER BY p.created_at, p.id LIMIT $2"
        );
        players(sql!(text, asker, LISTED_BOTS), &mut *self.read().await?).await
    }
}
