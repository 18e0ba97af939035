//! The pairings of a tournament's rounds.

use dama_room::wire::tournaments::{BoardResult, TournamentNews};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::{TournamentRow, lock, mark_changed};
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::json::to_json;
use crate::store::sql::{Json, Sql, placeholders, sql};
use crate::store::{Result, Store};

#[derive(FromRow)]
pub struct Board {
    #[sqlx(try_from = "i64")]
    pub round: u32,
    #[sqlx(try_from = "i64")]
    pub number: u32,
    pub white: PlayerId,
    /// `None` for a bye.
    pub black: Option<PlayerId>,
    pub game: Option<GameId>,
    pub result: Option<Json<BoardResult>>,
    /// 1 on each board of a round that breaks a rule of pairing.
    pub breaks_rules: i64,
}

/// A `SELECT` of the [`Board`]s of tournament `$1`.
macro_rules! select_boards {
    ($rest:literal) => {
        concat!(
            "SELECT round, number, white, black, game, result, breaks_rules FROM boards WHERE tournament = $1 ",
            $rest
        )
    };
}

pub async fn all(id: &TournamentId, db: &mut AnyConnection) -> Result<Vec<Board>> {
    sql!(select_boards!("ORDER BY round, number"), id).all(db).await
}

/// Those whose games have no result yet, or have not begun.
pub async fn pending(row: &TournamentRow, db: &mut AnyConnection) -> Result<Vec<Board>> {
    let text = select_boards!("AND round = $2 AND black IS NOT NULL AND result IS NULL ORDER BY number");
    sql!(text, &row.id, row.round).all(db).await
}

/// False if the board has its game, or is gone.
pub async fn claim(id: &TournamentId, round: u32, number: u32, game: &GameId, db: &mut AnyConnection) -> Result<bool> {
    sql!("UPDATE tournaments SET revision = revision + 1 WHERE id = $1", id).run(db).await?;
    let text = "UPDATE boards SET game = $4 WHERE tournament = $1 AND round = $2 AND number = $3 AND game IS NULL";
    Ok(sql!(text, id, round, number, game).run(db).await? > 0)
}

pub async fn remove_unstarted(id: &TournamentId, db: &mut AnyConnection) -> Result<()> {
    let text = "DELETE FROM boards WHERE tournament = $1 AND black IS NOT NULL AND game IS NULL AND result IS NULL";
    sql!(text, id).run(db).await.map(drop)
}

impl Store {
    /// Stores the next round. It does nothing if the tournament has changed since `seen` was read, so none is paired twice.
    pub async fn add_round(&self, seen: &TournamentRow, boards: &[Board]) -> Result<()> {
        let (mut db, id, round) = (self.write().await?, &seen.id, seen.round + 1);
        if lock(id, None, &mut db).await?.revision != seen.revision {
            return Ok(());
        }
        let columns = "tournament, round, number, white, black, black_came, result, breaks_rules";
        let text = format!("INSERT INTO boards ({columns}) VALUES {}", placeholders(boards.len(), 8));
        let mut insert = Sql::new(AssertSqlSafe(text));
        for board in boards {
            insert = insert.bind(id).bind(round).bind(board.number).bind(&board.white).bind(board.black.as_ref());
            let result = board.result.as_ref().map(|Json(result)| to_json(result));
            // In a slow game, Black has no reason to come before White has moved.
            insert = insert.bind(seen.terms().days.is_some()).bind(result).bind(board.breaks_rules);
        }
        insert.run(&mut db).await?;
        let text = "UPDATE tournaments SET round = $2, next_round_at = NULL, reminder_due = 0 WHERE id = $1";
        sql!(text, id, round).run(&mut db).await?;
        mark_changed(id, &mut db).await?;
        let playing = super::entrants::for_all_playing(id, &TournamentNews::Bye { round }, &mut db).await?;
        let has_bye = |player: &PlayerId| boards.iter().any(|board| board.black.is_none() && board.white == *player);
        self.tell_entrants(seen, playing.into_iter().filter(|(player, _)| has_bye(player)).collect(), &mut db).await?;
        db.commit().await
    }

    pub async fn note_black_came(&self, id: &TournamentId, game: &GameId) -> Result<()> {
        let text = "UPDATE boards SET black_came = 1 WHERE tournament = $1 AND game = $2 AND result IS NULL";
        self.change(sql!(text, id, game)).await.map(drop)
    }
}
