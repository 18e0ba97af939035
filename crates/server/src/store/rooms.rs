//! Private rooms.

use dama_room::wire::{ErrorCode, PrivateRoom, RoomSettings};

use super::profiles::seated;
use super::sql::{Sql, from_json, sql};
use super::{Result, Store};
use crate::limits::WAITING_ROOMS;
use crate::time::{DAY, wall};
use crate::{json, random};

impl Store {
    /// Gives the room's code.
    pub async fn create_room(&self, host: &str, settings: &RoomSettings) -> Result<String> {
        let mut db = self.write().await?;
        let waiting = sql!("SELECT COUNT(*) FROM rooms WHERE host = $1 AND game IS NULL", host);
        if waiting.number(&mut db).await? >= WAITING_ROOMS {
            return Err(ErrorCode::TooManyRooms.into());
        }
        loop {
            let code = random::code(6);
            let text =
                "INSERT INTO rooms (code, host, settings, used_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            if sql!(text, &code, host, json(settings), wall()).run(&mut db).await? > 0 {
                db.commit().await?;
                return Ok(code);
            }
        }
    }

    pub async fn room(&self, code: &str) -> Result<PrivateRoom> {
        let statement = sql!("SELECT code, host, settings, game FROM rooms WHERE code = $1", code);
        self.rooms(statement).await?.pop().ok_or(ErrorCode::RoomNotFound.into())
    }

    pub async fn waiting_rooms(&self, host: &str) -> Result<Vec<PrivateRoom>> {
        let text = "SELECT code, host, settings, game FROM rooms WHERE host = $1 AND game IS NULL ORDER BY used_at";
        self.rooms(sql!(text, host)).await
    }

    pub async fn close_room(&self, code: &str, host: &str) -> Result<()> {
        let statement = sql!("DELETE FROM rooms WHERE code = $1 AND host = $2 AND game IS NULL", code, host);
        if self.change(statement).await? { Ok(()) } else { Err(ErrorCode::RoomNotFound.into()) }
    }

    /// Removes rooms that have waited for a day, or whose last game began a day ago and is over.
    pub async fn sweep_rooms(&self, now: i64) -> Result<()> {
        let mut db = self.write().await?;
        let unused = "DELETE FROM rooms WHERE code IN (SELECT r.code FROM rooms r LEFT JOIN games g ON g.id = r.game
            WHERE r.used_at < $1 AND (g.id IS NULL OR g.ended_at IS NOT NULL) LIMIT 500) RETURNING code";
        for code in sql!(unused, now - DAY).texts(&mut db).await? {
            // The code may be given out again.
            sql!("UPDATE games SET room = NULL WHERE room = $1", code).run(&mut db).await?;
        }
        db.commit().await
    }

    async fn rooms(&self, statement: Sql) -> Result<Vec<PrivateRoom>> {
        let db = &mut *self.read().await?;
        let mut rooms = Vec::new();
        for (code, host, settings, game) in statement.all::<(String, String, String, Option<String>)>(db).await? {
            let settings: RoomSettings = from_json(&settings)?;
            rooms.push(PrivateRoom { code, host: seated(&host, settings.game.variant, db).await?, settings, game });
        }
        Ok(rooms)
    }
}
