//! Looking up games.

use dama_room::wire::{ErrorCode, GameInfo, GamePage, GameRecord, GameSettings, Player, Sides};
use sqlx::{AnyConnection, FromRow};

use super::accounts::kind;
use super::endings::Ending;
use super::sql::{Json, Sql, sql};
use super::turns::Turn;
use super::{Result, Store};
use crate::ids::{GameId, PlayerId, RoomCode, TournamentId};
use crate::time::{self, MINUTE};

/// A `SELECT` of [`GameColumns`], from games `g`.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT g.id, g.settings, g.private, g.spectators, g.room, g.started_at, g.ended_at, g.ending,
                g.days, g.mover, g.turn_began_at, g.tournament,
                g.white, w.name AS white_name, w.deleted_at AS white_deleted_at, g.white_rating,
                g.black, b.name AS black_name, b.deleted_at AS black_deleted_at, g.black_rating
             FROM games g JOIN players w ON w.id = g.white JOIN players b ON b.id = g.black ",
            $rest
        )
    };
}

pub struct GameRow {
    pub info: GameInfo,
    pub room: Option<RoomCode>,
    /// The time for a move, if it is a slow game.
    pub days: Option<u32>,
    pub tournament: Option<TournamentId>,
    /// Set while a slow game runs.
    pub(super) turn: Option<Turn>,
    pub(super) ended: Option<(i64, Ending)>,
}

#[derive(FromRow)]
struct GameColumns {
    id: String,
    settings: Json<GameSettings>,
    private: i64,
    spectators: i64,
    room: Option<RoomCode>,
    started_at: i64,
    ended_at: Option<i64>,
    ending: Option<Json<Ending>>,
    days: Option<i64>,
    mover: Option<String>,
    turn_began_at: Option<i64>,
    tournament: Option<TournamentId>,
    white: String,
    white_name: Option<String>,
    white_deleted_at: Option<i64>,
    white_rating: Option<i32>,
    black: String,
    black_name: Option<String>,
    black_deleted_at: Option<i64>,
    black_rating: Option<i32>,
}

impl From<GameColumns> for GameRow {
    fn from(row: GameColumns) -> Self {
        let player = |id, name: Option<String>, deleted_at, rating: Option<i32>| Player {
            id,
            kind: kind(name.as_deref(), deleted_at),
            rating: rating.filter(|_| name.is_some()),
            name,
        };
        let info = GameInfo {
            id: row.id,
            settings: row.settings.0,
            private: row.private != 0,
            spectators: row.spectators != 0,
            started_at: row.started_at,
            players: Sides {
                white: player(row.white, row.white_name, row.white_deleted_at, row.white_rating),
                black: player(row.black, row.black_name, row.black_deleted_at, row.black_rating),
            },
        };
        let days = row.days.map(|days| days as u32);
        let mover = row.mover.filter(|_| row.ended_at.is_none()).and_then(|mover| info.seat_of(&mover));
        let turn = mover.and_then(|mover| Some(Turn { mover, days: days?, began_at: row.turn_began_at? }));
        let ended = row.ended_at.zip(row.ending.map(|Json(ending)| ending));
        Self { info, room: row.room, days, tournament: row.tournament, turn, ended }
    }
}

pub async fn find_game(id: &GameId, db: &mut AnyConnection) -> Result<Option<GameRow>> {
    Ok(sql!(select_games!("WHERE g.id = $1"), id).first::<GameColumns>(db).await?.map(GameRow::from))
}

impl Store {
    pub async fn game(&self, id: &GameId) -> Result<GameRow> {
        find_game(id, &mut *self.read().await?).await?.ok_or(ErrorCode::GameNotFound.into())
    }

    pub async fn record(&self, row: GameRow) -> Result<GameRecord> {
        let Some((at, Ending { moves, outcome, ratings })) = row.ended else {
            return Ok(self.restore(&row, time::wall().cast_unsigned()).await?.record());
        };
        let start_fen = row.info.settings.start_fen();
        Ok(GameRecord { info: row.info, start_fen, moves, outcome: Some(outcome), ratings, ended_at: Some(at) })
    }

    /// A player's games that are being played, or that ended after `since`.
    pub async fn games_of(&self, player: &PlayerId, since: i64) -> Result<Vec<GameRow>> {
        let text = select_games!(
            "WHERE g.id IN (SELECT id FROM games WHERE white = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE black = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE white = $1 AND ended_at > $2
                UNION ALL SELECT id FROM games WHERE black = $1 AND ended_at > $2) ORDER BY g.started_at"
        );
        self.games(sql!(text, player, since)).await
    }

    /// Slow ones too, unlike the lists below.
    pub async fn live_games_of(&self, player: &PlayerId) -> Result<Vec<GameRow>> {
        self.games_of(player, i64::MAX).await
    }

    pub async fn live_games_started_after(&self, time: i64) -> Result<Vec<GameRow>> {
        self.games(sql!(select_games!("WHERE g.ended_at IS NULL AND g.days IS NULL AND g.started_at > $1"), time)).await
    }

    pub async fn games_to_watch(&self) -> Result<Vec<GameRow>> {
        let text = select_games!(
            "WHERE g.ended_at IS NULL AND g.days IS NULL AND g.private = 0 ORDER BY g.started_at DESC LIMIT 30"
        );
        self.games(sql!(text)).await
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        sql!("SELECT COUNT(*) FROM games WHERE ended_at IS NULL AND days IS NULL")
            .number(&mut *self.read().await?)
            .await
    }

    /// `before` is the `next` of the page before.
    pub async fn page(
        &self,
        player: &PlayerId,
        private_too: bool,
        before: Option<&str>,
        limit: u32,
    ) -> Result<GamePage> {
        let parse = |cursor: &str| cursor.split_once('.').and_then(|(at, id)| Some((at.parse().ok()?, id.to_owned())));
        let cursor = before.map_or(Some((i64::MAX, String::new())), parse);
        let (at, id) = cursor.ok_or_else(|| ErrorCode::BadRequest.because("`before` is not the `next` of a page"))?;
        let text = select_games!(
            "JOIN results r ON r.game = g.id WHERE r.player = $1 AND r.private <= $2
                AND (r.ended_at, r.game) < ($3, $4) ORDER BY r.ended_at DESC, r.game DESC LIMIT $5"
        );
        let rows = self.games(sql!(text, player, private_too, at, id, limit + 1)).await?;
        let more = rows.len() > limit as usize;
        let mut games = Vec::new();
        for row in rows.into_iter().take(limit as usize) {
            games.push(self.record(row).await?);
        }
        let next = games.last().filter(|_| more).and_then(|last| Some(format!("{}.{}", last.ended_at?, last.info.id)));
        Ok(GamePage { games, next })
    }

    /// Live games that no node has looked at for a while. Each is handed to one caller.
    pub async fn take_games_to_sweep(&self, now: i64) -> Result<Vec<GameId>> {
        let mut db = self.write().await?;
        let due = sql!(
            "UPDATE games SET sweep_at = $2 WHERE sweep_at < $1 AND id IN (
                SELECT id FROM games WHERE ended_at IS NULL AND days IS NULL AND sweep_at < $1 LIMIT 1000
             ) RETURNING id",
            now,
            now + 30 * MINUTE,
        );
        let games = due.column(&mut db).await?;
        db.commit().await?;
        Ok(games)
    }

    async fn games(&self, statement: Sql) -> Result<Vec<GameRow>> {
        Ok(statement.all::<GameColumns>(&mut *self.read().await?).await?.into_iter().map(GameRow::from).collect())
    }
}
