//! Players and their secrets.

use dama_room::wire::bots::BOT_MARK;
use dama_room::wire::{ErrorCode, Player, PlayerKind, Restrictions};
use sqlx::{AnyConnection, FromRow};

use super::erasure::is_held;
use super::sessions::{end_sessions, open_session};
use super::sql::{Json, Sql, sql};
use super::{Result, Store};
use crate::ids::{PlayerId, SessionId};
use crate::names::Name;
use crate::time::wall;

/// A `SELECT` of [`PlayerColumns`], from players `p`.
macro_rules! select_players {
    ($rest:literal) => {
        concat!(
            "SELECT p.id, p.name, p.deleted_at, p.child, p.banned_at, p.created_at,
                (SELECT COUNT(*) FROM mutes WHERE player = p.id) AS mutes FROM players p ",
            $rest
        )
    };
}
pub(super) use select_players;

#[derive(Debug, Clone, PartialEq)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub kind: PlayerKind,
    pub name: Option<String>,
    pub child: Option<Restrictions>,
    pub banned: bool,
    /// By a moderator.
    pub muted: bool,
    pub created_at: i64,
}

impl PlayerRow {
    pub fn is_bot(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.ends_with(BOT_MARK))
    }
}

#[derive(Default, FromRow)]
pub struct Secrets {
    pub password_hash: Option<String>,
    pub pin_hash: Option<String>,
}

pub fn kind(name: Option<&str>, deleted_at: Option<i64>) -> PlayerKind {
    match (name, deleted_at) {
        (_, Some(_)) => PlayerKind::Deleted,
        (Some(_), None) => PlayerKind::Registered,
        (None, None) => PlayerKind::Guest,
    }
}

#[derive(FromRow)]
struct PlayerColumns {
    id: PlayerId,
    name: Option<String>,
    deleted_at: Option<i64>,
    child: Option<Json<Restrictions>>,
    banned_at: Option<i64>,
    mutes: i64,
    created_at: i64,
}

impl From<PlayerColumns> for PlayerRow {
    fn from(row: PlayerColumns) -> Self {
        Self {
            id: row.id,
            kind: kind(row.name.as_deref(), row.deleted_at),
            name: row.name,
            child: row.child.map(|Json(restrictions)| restrictions),
            banned: row.banned_at.is_some(),
            muted: row.mutes > 0,
            created_at: row.created_at,
        }
    }
}

pub async fn players(statement: Sql, db: &mut AnyConnection) -> Result<Vec<PlayerRow>> {
    Ok(statement.all::<PlayerColumns>(db).await?.into_iter().map(PlayerRow::from).collect())
}

pub async fn find_player(id: &PlayerId, db: &mut AnyConnection) -> Result<Option<PlayerRow>> {
    Ok(players(sql!(select_players!("WHERE p.id = $1"), id), db).await?.pop())
}

/// So that these players' requests to two nodes take turns. It comes before a transaction's other locks.
pub async fn lock_players<const N: usize>(mut players: [&PlayerId; N], db: &mut AnyConnection) -> Result<()> {
    players.sort();
    for player in players {
        sql!("UPDATE players SET created_at = created_at WHERE id = $1", player).run(db).await?;
    }
    Ok(())
}

async fn add_guest(session: &SessionId, db: &mut AnyConnection) -> Result<PlayerId> {
    let id = PlayerId::random();
    sql!("INSERT INTO players (id, created_at) VALUES ($1, $2)", &id, wall()).run(db).await?;
    open_session(&id, session, db).await?;
    Ok(id)
}

impl Store {
    pub async fn player(&self, id: &PlayerId) -> Result<PlayerRow> {
        find_player(id, &mut *self.read().await?).await?.ok_or(ErrorCode::NotFound.into())
    }

    pub async fn player_named(&self, name: &str) -> Result<Option<PlayerRow>> {
        let statement = sql!(select_players!("WHERE p.name_key = $1"), Name::key_of(name));
        Ok(players(statement, &mut *self.read().await?).await?.pop())
    }

    pub(super) async fn listed(&self, statement: Sql) -> Result<Vec<Player>> {
        Ok(players(statement, &mut *self.read().await?).await?.into_iter().map(Player::from).collect())
    }

    pub async fn secrets(&self, player: &PlayerId) -> Result<Secrets> {
        let statement = sql!("SELECT password_hash, pin_hash FROM players WHERE id = $1", player);
        Ok(statement.first(&mut *self.read().await?).await?.unwrap_or_default())
    }

    pub async fn create_guest(&self, session: &SessionId) -> Result<PlayerId> {
        let mut db = self.write().await?;
        let id = add_guest(session, &mut db).await?;
        db.commit().await?;
        Ok(id)
    }

    /// Names the guest who has `session`, or else a new player, who gets it.
    pub async fn register(
        &self,
        guest: Option<&PlayerId>,
        name: &Name,
        password_hash: &str,
        recovery_hash: &str,
        session: &SessionId,
        invitation: Option<&str>,
    ) -> Result<PlayerId> {
        let mut db = self.write().await?;
        self.spend_invitation(invitation, &mut db).await?;
        let id = match guest {
            Some(id) => id.clone(),
            None => add_guest(session, &mut db).await?,
        };
        let naming = sqlx::query(
            "UPDATE players SET name = $2, name_key = $3, password_hash = $4, recovery_hash = $5
             WHERE id = $1 AND name IS NULL AND deleted_at IS NULL",
        );
        let values = [id.as_str(), &name.text, &name.key, password_hash, recovery_hash];
        match values.into_iter().fold(naming, |naming, value| naming.bind(value)).execute(&mut *db).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Err(ErrorCode::NameTaken.into()),
            Ok(done) if done.rows_affected() == 0 => return Err(ErrorCode::AlreadyRegistered.into()),
            other => other?,
        };
        // After the write, which has waited for a deletion that was freeing the name.
        if is_held(name, &mut db).await? {
            return Err(ErrorCode::NameTaken.into());
        }
        sql!("DELETE FROM nicknames WHERE player = $1", &id).run(&mut db).await?;
        end_sessions(&id, Some(session), &mut db).await?;
        db.commit().await?;
        Ok(id)
    }

    /// Ends every session but `session`.
    pub async fn set_password(&self, player: &PlayerId, password_hash: &str, session: &SessionId) -> Result<()> {
        let mut db = self.write().await?;
        sql!("UPDATE players SET password_hash = $2 WHERE id = $1", player, password_hash).run(&mut db).await?;
        end_sessions(player, Some(session), &mut db).await?;
        db.commit().await
    }

    /// Spends the recovery code whose hash is `used`, and leaves `session` as the only one.
    pub async fn recover(
        &self,
        player: &PlayerId,
        used: &str,
        next: &str,
        password_hash: &str,
        session: &SessionId,
    ) -> Result<()> {
        let mut db = self.write().await?;
        let text = "UPDATE players SET recovery_hash = $3, password_hash = $4 WHERE id = $1 AND recovery_hash = $2";
        if sql!(text, player, used, next, password_hash).run(&mut db).await? == 0 {
            return Err(ErrorCode::WrongCredentials.into());
        }
        end_sessions(player, None, &mut db).await?;
        open_session(player, session, &mut db).await?;
        db.commit().await
    }

    pub async fn set_recovery(&self, player: &PlayerId, recovery_hash: &str) -> Result<()> {
        self.change(sql!("UPDATE players SET recovery_hash = $2 WHERE id = $1", player, recovery_hash)).await.map(drop)
    }

    /// Players whose connections may be out of date, each with the time of the change and of any deletion.
    pub async fn players_changed_after(&self, time: i64) -> Result<Vec<(PlayerId, i64, Option<i64>)>> {
        let changed = sql!("SELECT id, changed_at, deleted_at FROM players WHERE changed_at > $1", time);
        changed.all(&mut *self.read().await?).await
    }
}
