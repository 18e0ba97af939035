//! Blocks, mutes and bans.

use dama_room::wire::site::StaffAction;
use dama_room::wire::{ErrorCode, Player};

use super::accounts::{lock_players, players, select_players};
use super::consent::silence_unwanted_challenges;
use super::notices::offers_in;
use super::sql::sql;
use super::staff::{Actor, ensure_outranks};
use super::{PlayerRow, Result, Store, challenges, friends, subscriptions};
use crate::ids::PlayerId;
use crate::limits::BLOCKS;
use crate::time::wall;

impl Store {
    pub async fn block(&self, blocker: &PlayerId, blocked: &PlayerId) -> Result<()> {
        let mut db = self.write().await?;
        lock_players([blocker, blocked], &mut db).await?;
        if sql!("SELECT COUNT(*) FROM blocks WHERE blocker = $1", blocker).number(&mut db).await? >= BLOCKS {
            return Err(ErrorCode::TooLarge.because(format_args!("at most {BLOCKS} players can be blocked")).into());
        }
        let text = "INSERT INTO blocks (blocker, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql!(text, blocker, blocked).run(&mut db).await?;
        challenges::remove_sent_to(blocker, blocked, &mut db).await?;
        friends::part(blocker, blocked, &mut db).await?;
        let offers = "DELETE FROM notices WHERE player = $1 AND sender = $2 AND subject LIKE $3";
        sql!(offers, blocker, blocked, offers_in("%")).run(&mut db).await?;
        silence_unwanted_challenges(blocker, &mut db).await?;
        db.commit().await
    }

    pub async fn unblock(&self, blocker: &PlayerId, blocked: &PlayerId) -> Result<()> {
        self.change(sql!("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", blocker, blocked)).await.map(drop)
    }

    /// The refusal is the one for any player who cannot be met, so it does not tell of the block.
    pub async fn ensure_unblocked(&self, a: &PlayerId, b: &PlayerId) -> Result<()> {
        let text = "SELECT COUNT(*) FROM blocks WHERE blocker = $1 AND blocked = $2 OR blocker = $2 AND blocked = $1";
        let blocks = sql!(text, a, b).number(&mut *self.read().await?).await?;
        if blocks == 0 { Ok(()) } else { Err(ErrorCode::OpponentUnavailable.into()) }
    }

    pub async fn blocked_by(&self, blocker: &PlayerId) -> Result<Vec<Player>> {
        let text = select_players!("JOIN blocks b ON b.blocked = p.id WHERE b.blocker = $1 ORDER BY p.name_key, p.id");
        self.listed(sql!(text, blocker)).await
    }

    pub async fn set_banned(&self, actor: Actor<'_>, player: &PlayerId, banned: bool) -> Result<()> {
        let (text, action) = if banned {
            (
                "UPDATE players SET banned_at = $2, changed_at = $2 WHERE id = $1 AND banned_at IS NULL",
                StaffAction::Banned,
            )
        } else {
            (
                "UPDATE players SET banned_at = NULL, changed_at = $2 WHERE id = $1 AND banned_at IS NOT NULL",
                StaffAction::Unbanned,
            )
        };
        let mut db = self.write_as_staff().await?;
        ensure_outranks(actor, player, &mut db).await?;
        if sql!(text, player, wall()).run(&mut db).await? > 0 {
            self.log_action(actor, action, Some(player), &mut db).await?;
        }
        if banned {
            subscriptions::remove_all(player, &mut db).await?;
            challenges::remove_sent(player, &mut db).await?;
        }
        db.commit().await
    }

    pub async fn set_muted(&self, actor: Actor<'_>, player: &PlayerId, muted: bool) -> Result<()> {
        let (text, action) = if muted {
            ("INSERT INTO mutes (player) VALUES ($1) ON CONFLICT DO NOTHING", StaffAction::Muted)
        } else {
            ("DELETE FROM mutes WHERE player = $1", StaffAction::Unmuted)
        };
        let mut db = self.write_as_staff().await?;
        ensure_outranks(actor, player, &mut db).await?;
        if sql!(text, player).run(&mut db).await? > 0 {
            sql!("UPDATE players SET changed_at = $2 WHERE id = $1", player, wall()).run(&mut db).await?;
            self.log_action(actor, action, Some(player), &mut db).await?;
        }
        db.commit().await
    }

    pub async fn banned(&self) -> Result<Vec<PlayerRow>> {
        let text = select_players!("WHERE p.banned_at IS NOT NULL ORDER BY p.banned_at");
        players(sql!(text), &mut *self.read().await?).await
    }
}
