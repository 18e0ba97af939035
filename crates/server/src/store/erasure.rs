//! Deleting an account, and the little that outlasts it for a time.

use dama_room::wire::{ErrorCode, Event};
use sqlx::{AnyConnection, Connection};

use super::accounts::find_player;
use super::reports::{keep_evidence, retention_end};
use super::sessions::end_sessions;
use super::sql::sql;
use super::subscriptions::REMOVE_VOID;
use super::tournaments::erase_from_tournaments;
use super::{Result, Store, challenges, sync};
use crate::ids::PlayerId;
use crate::json::to_json;
use crate::names::Name;
use crate::secrets;
use crate::time::wall;

/// Whether the name, or one that looks like it, belonged to an account that was deleted lately.
pub async fn is_held(name: &Name, db: &mut AnyConnection) -> Result<bool> {
    let held = sql!("SELECT COUNT(*) FROM held_names WHERE key_hash = $1", secrets::digest(&name.key));
    Ok(held.number(db).await? > 0)
}

/// What the first release knows nothing of, and so leaves when it deletes a player.
async fn erase_social(player: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    for text in [
        "DELETE FROM notices WHERE subject = $1 AND player IN (SELECT other FROM friends WHERE player = $1)",
        "DELETE FROM friends WHERE player = $1 OR other = $1",
        "DELETE FROM privacy WHERE player = $1",
        "DELETE FROM bots WHERE player = $1",
        "DELETE FROM push_kinds WHERE player = $1",
        "DELETE FROM roles WHERE player = $1",
        "DELETE FROM mutes WHERE player = $1",
    ] {
        sql!(text, player).run(db).await?;
    }
    sync::erase_copy(player, db).await
}

impl Store {
    /// Leaves an id, which the opponents' games refer to; and, until [`Store::sweep_erased`] removes them, a hash of
    /// the name and the evidence in open reports.
    pub async fn erase(&self, player: &PlayerId) -> Result<()> {
        let (mut db, until) = (self.write().await?, retention_end());
        end_sessions(player, None, &mut db).await?;
        let row = find_player(player, &mut db).await?.ok_or(ErrorCode::NotFound)?;
        keep_evidence(&row, until, &mut db).await?;
        if let Some(name) = &row.name {
            let hold = "INSERT INTO held_names (key_hash, held_until) VALUES ($1, $2)
                ON CONFLICT (key_hash) DO UPDATE SET held_until = $2";
            sql!(hold, secrets::digest(&Name::key_of(name)), until).run(&mut db).await?;
        }
        let blank = "UPDATE players SET name = NULL, name_key = NULL, password_hash = NULL, recovery_hash = NULL,
            child = NULL, pin_hash = NULL, deleted_at = $2 WHERE id = $1";
        sql!(blank, player, wall()).run(&mut db).await?;
        let hidden = to_json(&[Event::Hidden]);
        sql!("UPDATE events SET author = NULL, body = $2 WHERE author = $1", player, hidden).run(&mut db).await?;
        for text in [
            "DELETE FROM seeks WHERE player = $1",
            "DELETE FROM rooms WHERE host = $1 AND game IS NULL",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM qualified WHERE player = $1",
            "DELETE FROM walkouts WHERE player = $1",
            "DELETE FROM pin_recovery WHERE player = $1",
            "DELETE FROM nicknames WHERE player = $1",
            "DELETE FROM restricted_players WHERE player = $1",
            "DELETE FROM blocks WHERE blocker = $1 OR blocked = $1",
            "DELETE FROM report_details WHERE report IN (SELECT id FROM reports WHERE reporter = $1)",
            "DELETE FROM reports WHERE reporter = $1",
        ] {
            sql!(text, player).run(&mut db).await?;
        }
        erase_social(player, &mut db).await?;
        // Seeks, then what a game can claim, and the inbox last, as when one starts, so that the two cannot deadlock.
        erase_from_tournaments(player, &mut db).await?;
        challenges::remove_all_of(player, &mut db).await?;
        sql!("DELETE FROM inboxes WHERE player = $1", player).run(&mut db).await?;
        sql!("DELETE FROM notices WHERE player = $1", player).run(&mut db).await?;
        db.commit().await?;
        self.empty_log().await.unwrap_or_else(|error| error.log());
        Ok(())
    }

    /// Frees the names, and removes the evidence, whose time is up.
    pub async fn sweep_erased(&self, now: i64) -> Result<()> {
        let mut db = self.write().await?;
        sql!("DELETE FROM held_names WHERE held_until <= $1", now).run(&mut db).await?;
        // The first release closes and deletes reports without their details.
        let details = "DELETE FROM report_details WHERE kept_until <= $1
            OR NOT EXISTS (SELECT 1 FROM reports WHERE id = report_details.report AND closed_at IS NULL)";
        sql!(details, now).run(&mut db).await?;
        db.commit().await?;
        self.sweep_void_rows().await
    }

    /// What a forgotten guest leaves, and the first release when it registers or deletes a player. It is looked for on
    /// a reader, so that moves do not wait for the search.
    async fn sweep_void_rows(&self) -> Result<()> {
        let nicknames = "SELECT player FROM nicknames
            WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player AND name IS NULL AND deleted_at IS NULL) LIMIT 100";
        let marks = "SELECT player FROM restricted_players
            WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player AND deleted_at IS NULL) LIMIT 100";
        let subscriptions = "SELECT player FROM push_subscriptions
            WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE token_hash = session) LIMIT 100";
        for (find, remove) in [
            (nicknames, "DELETE FROM nicknames WHERE player = $1"),
            (marks, "DELETE FROM restricted_players WHERE player = $1"),
            (subscriptions, REMOVE_VOID),
        ] {
            let players = sql!(find).column::<PlayerId>(&mut *self.read().await?).await?;
            for player in players {
                self.change(sql!(remove, &player)).await?;
            }
        }
        let deleted = "SELECT id FROM players WHERE deleted_at IS NOT NULL AND id IN (SELECT player FROM sync_copies
            UNION SELECT player FROM friends UNION SELECT player FROM privacy UNION SELECT player FROM bots
            UNION SELECT player FROM push_kinds UNION SELECT player FROM roles UNION SELECT player FROM mutes
            UNION SELECT host FROM tournaments WHERE name IS NOT NULL) LIMIT 10";
        let players = sql!(deleted).column::<PlayerId>(&mut *self.read().await?).await?;
        for player in players {
            let mut db = self.write().await?;
            erase_from_tournaments(&player, &mut db).await?;
            erase_social(&player, &mut db).await?;
            db.commit().await?;
        }
        Ok(())
    }

    /// SQLite's log keeps the earlier states of a page until they happen to be overwritten. Emptying it holds up moves,
    /// so a long reader, such as a backup, is not waited for.
    pub(super) async fn empty_log(&self) -> Result<()> {
        if self.pools.is_sqlite() {
            let mut db = self.read().await?.detach();
            sql!("PRAGMA busy_timeout = 250").run(&mut db).await?;
            sql!("PRAGMA wal_checkpoint(TRUNCATE)").run(&mut db).await?;
            db.close().await?;
        }
        Ok(())
    }
}
