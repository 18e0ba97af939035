//! Private rooms.

use dama_room::wire::{ErrorCode, PrivateRoom, RoomSettings};
use sqlx::FromRow;

use super::profiles::player_with_rating;
use super::sql::{Json, Sql, sql};
use super::{Result, Store};
use crate::ids::{PlayerId, RoomCode};
use crate::json::to_json;
use crate::limits::WAITING_ROOMS;
use crate::time::{DAY, wall};

#[derive(FromRow)]
struct RoomColumns {
    code: String,
    host: PlayerId,
    settings: Json<RoomSettings>,
    game: Option<String>,
}

impl Store {
    pub async fn create_room(&self, host: &PlayerId, settings: &RoomSettings) -> Result<RoomCode> {
        let mut db = self.write().await?;
        let waiting = sql!("SELECT COUNT(*) FROM rooms WHERE host = $1 AND game IS NULL", host);
        if waiting.number(&mut db).await? >= WAITING_ROOMS {
            return Err(ErrorCode::TooManyRooms.into());
        }
        loop {
            let code = RoomCode::random();
            let text =
                "INSERT INTO rooms (code, host, settings, used_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            if sql!(text, &code, host, to_json(settings), wall()).run(&mut db).await? > 0 {
                db.commit().await?;
                return Ok(code);
            }
        }
    }

    pub async fn room(&self, code: &RoomCode) -> Result<PrivateRoom> {
        let statement = sql!("SELECT code, host, settings, game FROM rooms WHERE code = $1", code);
        self.rooms(statement).await?.pop().ok_or(ErrorCode::RoomNotFound.into())
    }

    pub async fn waiting_rooms(&self, host: &PlayerId) -> Result<Vec<PrivateRoom>> {
        let text = "SELECT code, host, settings, game FROM rooms WHERE host = $1 AND game IS NULL ORDER BY used_at";
        self.rooms(sql!(text, host)).await
    }

    pub async fn close_room(&self, code: &RoomCode, host: &PlayerId) -> Result<()> {
        let statement = sql!("DELETE FROM rooms WHERE code = $1 AND host = $2 AND game IS NULL", code, host);
        if self.change(statement).await? { Ok(()) } else { Err(ErrorCode::RoomNotFound.into()) }
    }

    /// Gives a host's waiting rooms to another, or closes them.
    pub async fn hand_over_rooms(&self, from: &PlayerId, to: Option<&PlayerId>) -> Result<()> {
        let statement = match to {
            Some(to) => sql!("UPDATE rooms SET host = $2 WHERE host = $1 AND game IS NULL", from, to),
            None => sql!("DELETE FROM rooms WHERE host = $1 AND game IS NULL", from),
        };
        self.change(statement).await.map(drop)
    }

    /// Removes rooms that have waited for a day, or whose last game began a day ago and is over.
    pub async fn sweep_rooms(&self, now: i64) -> Result<()> {
        let mut db = self.write().await?;
        let unused = "DELETE FROM rooms WHERE code IN (SELECT r.code FROM rooms r LEFT JOIN games g ON g.id = r.game
            WHERE r.used_at < $1 AND (g.id IS NULL OR g.ended_at IS NOT NULL) LIMIT 500) RETURNING code";
        for code in sql!(unused, now - DAY).column::<RoomCode>(&mut db).await? {
            // The code may be given out again.
            sql!("UPDATE games SET room = NULL WHERE room = $1", &code).run(&mut db).await?;
        }
        db.commit().await
    }

    async fn rooms(&self, statement: Sql) -> Result<Vec<PrivateRoom>> {
        let db = &mut *self.read().await?;
        let mut rooms = Vec::new();
        for RoomColumns { code, host, settings: Json(settings), game } in statement.all(db).await? {
            let host = player_with_rating(&host, settings.game.variant, db).await?;
            rooms.push(PrivateRoom { code, host, settings, game });
        }
        Ok(rooms)
    }
}
