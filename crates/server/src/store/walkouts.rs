//! Public games that players aborted or left, and the wait that follows.

use dama_room::wire::standing::PairingWait;
use sqlx::AnyConnection;

use super::sql::sql;
use super::{Result, Store};
use crate::cooldown::{self, LONGEST_WAIT, WINDOW};
use crate::ids::{GameId, PlayerId};

/// The player's walkouts, and public games with a result, in the window that ends at `time`.
async fn counts(player: &PlayerId, time: i64, db: &mut AnyConnection) -> Result<(i64, i64)> {
    let text = "SELECT (SELECT COUNT(*) FROM walkouts WHERE player = $1 AND at > $2),
        (SELECT COUNT(*) FROM results WHERE player = $1 AND ended_at > $2 AND ended_at <= $3 AND private = 0)";
    Ok(sql!(text, player, time - WINDOW, time).first(db).await?.unwrap_or_default())
}

impl Store {
    /// If it begins a wait, it also ends a seek that the player has made meanwhile.
    pub async fn add_walkout(&self, player: &PlayerId, game: &GameId, now: i64) -> Result<()> {
        let mut db = self.write().await?;
        let text = "INSERT INTO walkouts (player, game, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        sql!(text, player, game, now).run(&mut db).await?;
        let (walkouts, games) = counts(player, now, &mut db).await?;
        if cooldown::wait(walkouts, games) > 0 {
            sql!("DELETE FROM seeks WHERE player = $1", player).run(&mut db).await?;
        }
        db.commit().await
    }

    pub async fn pairing_wait(&self, player: &PlayerId, now: i64) -> Result<PairingWait> {
        let db = &mut *self.read().await?;
        let latest = sql!("SELECT at FROM walkouts WHERE player = $1 ORDER BY at DESC LIMIT 1", player);
        let Some((latest,)) = latest.first::<(i64,)>(db).await? else { return Ok(PairingWait::default()) };
        // Counted as at the last walkout, so that a wait ends when the player was told that it would.
        let ((walkouts_then, games_then), (walkouts, games)) =
            (counts(player, latest, db).await?, counts(player, now, db).await?);
        let wait = cooldown::wait(walkouts_then, games_then);
        let left = (latest + wait - now).clamp(0, wait);
        Ok(PairingWait {
            walkouts: if left > 0 { walkouts_then } else { walkouts } as u32,
            wait_ms: left as u32,
            next_wait_ms: cooldown::wait(walkouts + 1, games) as u32,
        })
    }

    pub async fn walkouts_of(&self, player: &PlayerId) -> Result<Vec<String>> {
        sql!("SELECT game FROM walkouts WHERE player = $1 ORDER BY at", player).column(&mut *self.read().await?).await
    }

    pub async fn sweep_walkouts(&self, now: i64) -> Result<()> {
        self.change(sql!("DELETE FROM walkouts WHERE at < $1", now - WINDOW - LONGEST_WAIT)).await.map(drop)
    }
}
