//! Who plays in a tournament.

use dama_room::wire::tournaments::{
    EntryStatus, NO_SHOWS, ROUND_ROBIN_PLAYERS, SWISS_PLAYERS, TournamentFormat, TournamentNews,
};
use dama_room::wire::{ApiError, ErrorCode, Player, Restrictions};
use sqlx::{AnyConnection, FromRow};

use super::{TournamentRow, lock, mark_changed};
use crate::elo;
use crate::ids::{PlayerId, TournamentId};
use crate::json::to_json;
use crate::limits::ENTERED_TOURNAMENTS;
use crate::store::accounts::kind;
use crate::store::consent::has_blocked;
use crate::store::notices::retract;
use crate::store::profiles::player_with_rating;
use crate::store::sql::{Json, sql};
use crate::store::{Result, Store};

/// A condition on entrant `e`. One who was removed before being paired keeps a row only so as to stay out.
macro_rules! is_in_field {
    () => {
        r#"(e.status <> '"removed"'
            OR EXISTS (SELECT 1 FROM boards WHERE tournament = e.tournament AND e.player IN (white, black)))"#
    };
}
pub(super) use is_in_field;

pub struct Entrant {
    pub player: Player,
    pub status: EntryStatus,
    /// False if the account is banned or deleted, or its parental controls now forbid this tournament.
    pub may_play: bool,
}

#[derive(FromRow)]
struct EntrantColumns {
    id: String,
    name: Option<String>,
    deleted_at: Option<i64>,
    banned_at: Option<i64>,
    child: Option<Json<Restrictions>>,
    rating: i32,
    status: Json<EntryStatus>,
}

pub async fn all(tournament: &TournamentRow, db: &mut AnyConnection) -> Result<Vec<Entrant>> {
    let text = concat!(
        "SELECT p.id, p.name, p.deleted_at, p.banned_at, p.child, e.rating, e.status
         FROM entrants e JOIN players p ON p.id = e.player WHERE e.tournament = $1 AND ",
        is_in_field!(),
        " ORDER BY e.rating DESC, e.joined_at, p.id"
    );
    let (id, needed) = (&tournament.id, tournament.terms().online_level());
    let entrant = |row: EntrantColumns| {
        let is_allowed = row.child.is_none_or(|Json(child)| child.online >= needed);
        let (kind, rating) = (kind(row.name.as_deref(), row.deleted_at), row.name.is_some().then_some(row.rating));
        Entrant {
            player: Player { id: row.id, kind, name: row.name, rating },
            status: row.status.0,
            may_play: is_allowed && row.banned_at.is_none() && row.deleted_at.is_none(),
        }
    };
    Ok(sql!(text, id).all(db).await?.into_iter().map(entrant).collect())
}

/// The same news for each who has not withdrawn.
pub async fn for_all_playing(
    id: &TournamentId,
    news: &TournamentNews,
    db: &mut AnyConnection,
) -> Result<Vec<(PlayerId, TournamentNews)>> {
    let playing =
        sql!("SELECT player FROM entrants WHERE tournament = $1 AND status = $2", id, to_json(&EntryStatus::Playing));
    Ok(playing.column(db).await?.into_iter().map(|player| (player, news.clone())).collect())
}

/// Before the first round, one who leaves does so without trace. False if nothing has changed.
pub async fn withdraw(
    row: &TournamentRow,
    player: &PlayerId,
    why: EntryStatus,
    db: &mut AnyConnection,
) -> Result<bool> {
    let playing = to_json(&EntryStatus::Playing);
    let statement = if why == EntryStatus::Removed {
        let text = "UPDATE entrants SET status = $3 WHERE tournament = $1 AND player = $2 AND status <> $3";
        sql!(text, &row.id, player, to_json(&why))
    } else if row.round == 0 {
        sql!("DELETE FROM entrants WHERE tournament = $1 AND player = $2 AND status = $3", &row.id, player, playing)
    } else {
        let text = "UPDATE entrants SET status = $3 WHERE tournament = $1 AND player = $2 AND status = $4";
        sql!(text, &row.id, player, to_json(&why), playing)
    };
    Ok(statement.run(db).await? > 0)
}

/// True if it is one too many, and the player is now withdrawn.
pub async fn add_no_show(row: &TournamentRow, player: &PlayerId, db: &mut AnyConnection) -> Result<bool> {
    let text = "UPDATE entrants SET no_shows = no_shows + 1 WHERE tournament = $1 AND player = $2 RETURNING no_shows";
    let is_too_many = sql!(text, &row.id, player).number(db).await? >= NO_SHOWS.into();
    Ok(is_too_many && withdraw(row, player, EntryStatus::Absent, db).await?)
}

/// The player's results stay, under a nameless id, and the tournaments that they host go on without their names.
pub async fn erase_from_tournaments(player: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    let text =
        "SELECT tournament FROM entrants WHERE player = $1 UNION SELECT id FROM tournaments WHERE host = $1 ORDER BY 1";
    for id in sql!(text, player).column::<TournamentId>(db).await? {
        mark_changed(&id, db).await?;
    }
    sql!("UPDATE tournaments SET name = NULL WHERE host = $1", player).run(db).await.map(drop)
}

fn ensure_has_place(row: &TournamentRow) -> Result<(), ApiError> {
    let (most, takes_latecomers) = match row.terms().format {
        TournamentFormat::Swiss { rounds } => (SWISS_PLAYERS, row.round < rounds),
        TournamentFormat::RoundRobin | TournamentFormat::DoubleRoundRobin => (ROUND_ROBIN_PLAYERS, row.round == 0),
    };
    if !takes_latecomers {
        Err(ErrorCode::NotNow.because("it is too late to enter this tournament"))
    } else if row.players >= most {
        Err(ApiError { message: format!("this tournament is full, with {most} players"), ..ErrorCode::RoomFull.into() })
    } else {
        Ok(())
    }
}

impl Store {
    /// Enters a member, or brings back one who left.
    pub async fn enter_tournament(&self, id: &TournamentId, player: &PlayerId) -> Result<()> {
        let mut db = self.write().await?;
        let row = lock(id, Some(player), &mut db).await?;
        row.ensure_unfinished()?;
        match row.you {
            None => ensure_has_place(&row)?,
            Some(Json(EntryStatus::Playing)) => return Ok(()),
            Some(Json(EntryStatus::Left)) => {}
            Some(_) => return Err(ErrorCode::NotNow.because("you were withdrawn from this tournament").into()),
        }
        if has_blocked(&row.host, player, &mut db).await? {
            return Err(ErrorCode::OpponentUnavailable.into());
        }
        let playing = to_json(&EntryStatus::Playing);
        let entered = "SELECT COUNT(*) FROM entrants e JOIN tournaments t ON t.id = e.tournament
            WHERE e.player = $1 AND e.status = $2 AND t.ended_at IS NULL";
        if sql!(entered, player, &playing).number(&mut db).await? >= ENTERED_TOURNAMENTS {
            return Err(ErrorCode::TooManyGames
                .because(format_args!("at most {ENTERED_TOURNAMENTS} tournaments"))
                .into());
        }
        let rating = player_with_rating(player, row.terms().variant, &mut db).await?.rating.unwrap_or(elo::START);
        let text = "INSERT INTO entrants (tournament, player, rating, joined_at, status, no_shows)
            VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT (tournament, player) DO UPDATE SET status = $5";
        sql!(text, id, player, rating, self.now(), playing).run(&mut db).await?;
        mark_changed(id, &mut db).await?;
        db.commit().await
    }

    /// It holds from the next round: a game under way is still to be played.
    pub async fn withdraw_entrant(&self, id: &TournamentId, player: &PlayerId, why: EntryStatus) -> Result<()> {
        let mut db = self.write().await?;
        let row = lock(id, None, &mut db).await?;
        row.ensure_unfinished()?;
        if withdraw(&row, player, why, &mut db).await? {
            mark_changed(id, &mut db).await?;
            if why == EntryStatus::Removed {
                self.tell_entrants(&row, vec![(player.clone(), TournamentNews::Withdrawn)], &mut db).await?;
            } else {
                retract(player, id.as_str(), &mut db).await?;
            }
        }
        db.commit().await
    }
}
