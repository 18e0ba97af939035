//! Players and their secrets.

use dama_room::wire::{ErrorCode, Event, PlayerKind, Restrictions};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::sessions::{end_sessions, open_session};
use super::sql::{Sql, from_json, sql};
use super::{Result, Store};
use crate::names::Name;
use crate::time::wall;
use crate::{json, random};

/// A `SELECT` of what [`PlayerRow::read`] reads, from players `p`.
macro_rules! select_players {
    ($rest:literal) => {
        concat!("SELECT p.id, p.name, p.deleted_at, p.child, p.banned_at, p.created_at FROM players p ", $rest)
    };
}
pub(super) use select_players;

#[derive(Debug, Clone, PartialEq)]
pub struct PlayerRow {
    pub id: String,
    pub kind: PlayerKind,
    pub name: Option<String>,
    pub child: Option<Restrictions>,
    pub banned: bool,
    pub created_at: i64,
}

/// Hashes.
#[derive(Default)]
pub struct Secrets {
    pub password: Option<String>,
    pub pin: Option<String>,
}

pub fn kind(name: Option<&str>, deleted_at: Option<i64>) -> PlayerKind {
    match (name, deleted_at) {
        (_, Some(_)) => PlayerKind::Deleted,
        (Some(_), None) => PlayerKind::Registered,
        (None, None) => PlayerKind::Guest,
    }
}

impl PlayerRow {
    fn read(row: &AnyRow) -> Result<Self> {
        let name: Option<String> = row.try_get(1)?;
        Ok(Self {
            id: row.try_get(0)?,
            kind: kind(name.as_deref(), row.try_get(2)?),
            name,
            child: row.try_get::<Option<&str>, _>(3)?.map(from_json).transpose()?,
            banned: row.try_get::<Option<i64>, _>(4)?.is_some(),
            created_at: row.try_get(5)?,
        })
    }
}

pub async fn players(statement: Sql, db: &mut AnyConnection) -> Result<Vec<PlayerRow>> {
    statement.rows(db).await?.iter().map(PlayerRow::read).collect()
}

pub async fn find_player(id: &str, db: &mut AnyConnection) -> Result<Option<PlayerRow>> {
    Ok(players(sql!(select_players!("WHERE p.id = $1"), id), db).await?.pop())
}

async fn add_guest(session: &str, db: &mut AnyConnection) -> Result<String> {
    let id = random::id();
    sql!("INSERT INTO players (id, created_at) VALUES ($1, $2)", &id, wall()).run(db).await?;
    open_session(&id, session, db).await?;
    Ok(id)
}

impl Store {
    pub async fn player(&self, id: &str) -> Result<PlayerRow> {
        find_player(id, &mut *self.read().await?).await?.ok_or(ErrorCode::NotFound.into())
    }

    pub async fn player_named(&self, name: &str) -> Result<Option<PlayerRow>> {
        let statement = sql!(select_players!("WHERE p.name_key = $1"), Name::key_of(name));
        Ok(players(statement, &mut *self.read().await?).await?.pop())
    }

    pub async fn secrets(&self, player: &str) -> Result<Secrets> {
        let statement = sql!("SELECT password_hash, pin_hash FROM players WHERE id = $1", player);
        let row = statement.first(&mut *self.read().await?).await?;
        Ok(row.map(|(password, pin)| Secrets { password, pin }).unwrap_or_default())
    }

    /// Gives the guest's id. `session`, here and below, is the hash of a token.
    pub async fn create_guest(&self, session: &str) -> Result<String> {
        let mut db = self.write().await?;
        let id = add_guest(session, &mut db).await?;
        db.commit().await?;
        Ok(id)
    }

    /// Names the guest who has `session`, or else a new player, who gets it. Gives the id.
    pub async fn register(
        &self,
        guest: Option<&str>,
        name: &Name,
        password_hash: &str,
        recovery_hash: &str,
        session: &str,
    ) -> Result<String> {
        let mut db = self.write().await?;
        let id = match guest {
            Some(id) => id.to_owned(),
            None => add_guest(session, &mut db).await?,
        };
        let naming = sqlx::query(
            "UPDATE players SET name = $2, name_key = $3, password_hash = $4, recovery_hash = $5
             WHERE id = $1 AND name IS NULL AND deleted_at IS NULL",
        );
        let values = [&id, &name.text, &name.key, password_hash, recovery_hash];
        match values.into_iter().fold(naming, |naming, value| naming.bind(value)).execute(&mut *db).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Err(ErrorCode::NameTaken.into()),
            Ok(done) if done.rows_affected() == 0 => return Err(ErrorCode::AlreadyRegistered.into()),
            other => other?,
        };
        end_sessions(&id, session, &mut db).await?;
        db.commit().await?;
        Ok(id)
    }

    /// Ends every session but `session`.
    pub async fn set_password(&self, player: &str, password_hash: &str, session: &str) -> Result<()> {
        let mut db = self.write().await?;
        sql!("UPDATE players SET password_hash = $2 WHERE id = $1", player, password_hash).run(&mut db).await?;
        end_sessions(player, session, &mut db).await?;
        db.commit().await
    }

    /// Spends the recovery code whose hash is `used`, and leaves `session` as the only one.
    pub async fn recover(
        &self,
        player: &str,
        used: &str,
        next: &str,
        password_hash: &str,
        session: &str,
    ) -> Result<()> {
        let mut db = self.write().await?;
        let text = "UPDATE players SET recovery_hash = $3, password_hash = $4 WHERE id = $1 AND recovery_hash = $2";
        if sql!(text, player, used, next, password_hash).run(&mut db).await? == 0 {
            return Err(ErrorCode::WrongCredentials.into());
        }
        end_sessions(player, "", &mut db).await?;
        open_session(player, session, &mut db).await?;
        db.commit().await
    }

    pub async fn set_child(&self, player: &str, child: Option<(Restrictions, String)>) -> Result<()> {
        let (restrictions, pin_hash) = child.map(|(restrictions, pin_hash)| (json(&restrictions), pin_hash)).unzip();
        let text = "UPDATE players SET child = $2, pin_hash = $3, changed_at = $4 WHERE id = $1";
        self.change(sql!(text, player, restrictions, pin_hash, wall())).await.map(drop)
    }

    /// Leaves only an id, which the opponents' games refer to.
    pub async fn erase(&self, player: &str) -> Result<()> {
        let mut db = self.write().await?;
        end_sessions(player, "", &mut db).await?;
        let blank = "UPDATE players SET name = NULL, name_key = NULL, password_hash = NULL, recovery_hash = NULL,
            child = NULL, pin_hash = NULL, deleted_at = $2 WHERE id = $1";
        sql!(blank, player, wall()).run(&mut db).await?;
        let hidden = json(&[Event::Hidden]);
        sql!("UPDATE events SET author = NULL, body = $2 WHERE author = $1", player, hidden).run(&mut db).await?;
        for text in [
            "DELETE FROM seeks WHERE player = $1",
            "DELETE FROM rooms WHERE host = $1 AND game IS NULL",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM blocks WHERE blocker = $1 OR blocked = $1",
            "DELETE FROM reports WHERE reporter = $1",
        ] {
            sql!(text, player).run(&mut db).await?;
        }
        db.commit().await
    }

    /// Players whose connections may be out of date, each with the time of the change.
    pub async fn players_changed_after(&self, time: i64) -> Result<Vec<(String, i64)>> {
        sql!("SELECT id, changed_at FROM players WHERE changed_at > $1", time).all(&mut *self.read().await?).await
    }
}
