//! Tournaments: making, finding and ending them. Each change locks the tournament's row first.

pub(super) mod boards;
mod entrants;
mod progress;

use dama_room::wire::notices::NoticeKind;
use dama_room::wire::site::StaffAction;
use dama_room::wire::tournaments::{
    EntryStatus, NewTournament, TournamentNews, TournamentStage, TournamentSummary, TournamentTerms,
};
use dama_room::wire::{ApiError, ErrorCode, OnlineLevel, Player, Restrictions};
use sqlx::{AnyConnection, FromRow};

pub use boards::Board;
pub use entrants::Entrant;
pub(super) use entrants::erase_from_tournaments;
pub use progress::Step;

use super::accounts::{kind, lock_players};
use super::deadlines::{self, DeadlineKind};
use super::notices::NewNotice;
use super::sql::{Json, Sql, sql};
use super::staff::{Actor, ensure_outranks};
use super::{Result, Store, Write};
use crate::ids::{PlayerId, RoomCode, TournamentId};
use crate::json::to_json;
use crate::limits::{HOSTED_TOURNAMENTS, LISTED_TOURNAMENTS};
use crate::time::{DAY, MINUTE};

/// How long before a round that was set for a time of day its players are reminded.
const REMINDER: i64 = 5 * MINUTE;
const LISTED_AFTER_END: i64 = 7 * DAY;

/// A `SELECT` of [`TournamentRow`]s, from tournaments `t`, as player `$1` sees them.
macro_rules! select_tournaments {
    ($rest:expr) => {
        concat!(
            "SELECT t.id, t.host, h.name AS host_name, h.deleted_at AS host_deleted_at, t.name, t.terms, t.watch_code,
                t.created_at, t.round, t.next_round_at, t.reminder_due, t.ended_at, t.cancelled, t.revision,
                h.child AS host_child, (SELECT COUNT(*) FROM entrants e WHERE e.tournament = t.id AND ",
            entrants::is_in_field!(),
            ") AS players,
                (SELECT status FROM entrants WHERE tournament = t.id AND player = $1) AS you
             FROM tournaments t JOIN players h ON h.id = t.host ",
            $rest
        )
    };
}

#[derive(FromRow)]
pub struct TournamentRow {
    pub id: TournamentId,
    pub host: PlayerId,
    host_name: Option<String>,
    host_deleted_at: Option<i64>,
    host_child: Option<Json<Restrictions>>,
    name: Option<String>,
    terms: Json<TournamentTerms>,
    pub watch_code: Option<RoomCode>,
    created_at: i64,
    #[sqlx(try_from = "i64")]
    pub round: u32,
    pub next_round_at: Option<i64>,
    reminder_due: i64,
    ended_at: Option<i64>,
    cancelled: i64,
    #[sqlx(try_from = "i64")]
    pub revision: u32,
    #[sqlx(try_from = "i64")]
    players: u32,
    you: Option<Json<EntryStatus>>,
}

impl TournamentRow {
    pub fn terms(&self) -> TournamentTerms {
        self.terms.0
    }

    pub fn has_ended(&self) -> bool {
        self.ended_at.is_some()
    }

    pub fn summary(self, reads_text: bool) -> TournamentSummary {
        let stage = match (self.ended_at, self.round) {
            (Some(_), _) if self.cancelled != 0 => TournamentStage::Cancelled,
            (Some(_), _) => TournamentStage::Finished,
            (None, 0) => TournamentStage::Entering,
            (None, _) => TournamentStage::Running,
        };
        let kind = kind(self.host_name.as_deref(), self.host_deleted_at);
        TournamentSummary {
            id: self.id.into(),
            name: self.name.filter(|_| reads_text),
            host: Player { id: self.host.into(), kind, name: self.host_name, rating: None },
            terms: self.terms.0,
            stage,
            round: self.round,
            next_round_at: self.next_round_at,
            ended_at: self.ended_at,
            players: self.players,
            you: self.you.map(|Json(status)| status),
            revision: self.revision,
        }
    }

    fn ensure_unfinished(&self) -> Result<()> {
        if self.has_ended() { Err(ErrorCode::NotNow.because("the tournament is over").into()) } else { Ok(()) }
    }
}

/// A tournament with all that its standings and its next round follow from.
pub struct TournamentState {
    pub row: TournamentRow,
    /// In the order of the seeding.
    pub entrants: Vec<Entrant>,
    /// By round and number.
    pub boards: Vec<Board>,
}

async fn find(id: &TournamentId, viewer: Option<&PlayerId>, db: &mut AnyConnection) -> Result<TournamentRow> {
    let row = sql!(select_tournaments!("WHERE t.id = $2"), viewer, id).first(db).await?;
    row.ok_or_else(|| ErrorCode::NotFound.because("no tournament has that code").into())
}

async fn lock(id: &TournamentId, viewer: Option<&PlayerId>, db: &mut AnyConnection) -> Result<TournamentRow> {
    sql!("UPDATE tournaments SET revision = revision WHERE id = $1", id).run(db).await?;
    find(id, viewer, db).await
}

/// Tells readers that it has changed, and has it looked at again.
async fn mark_changed(id: &TournamentId, db: &mut AnyConnection) -> Result<()> {
    sql!("UPDATE tournaments SET revision = revision + 1 WHERE id = $1", id).run(db).await?;
    deadlines::set_due(DeadlineKind::Tournament, id.as_str(), db).await
}

async fn schedule(id: &TournamentId, at: i64, with_reminder: bool, db: &mut AnyConnection) -> Result<()> {
    let text = "UPDATE tournaments SET next_round_at = $2, reminder_due = $3 WHERE id = $1";
    sql!(text, id, at, with_reminder).run(db).await?;
    mark_changed(id, db).await
}

impl Store {
    pub async fn add_tournament(&self, host: &PlayerId, new: &NewTournament) -> Result<TournamentId> {
        let (mut db, id, now) = (self.write().await?, TournamentId::random(), self.now());
        lock_players([host], &mut db).await?;
        let hosted = sql!("SELECT COUNT(*) FROM tournaments WHERE host = $1 AND ended_at IS NULL", host);
        if hosted.number(&mut db).await? >= HOSTED_TOURNAMENTS {
            let message = format!("you host {HOSTED_TOURNAMENTS} tournaments: let one end, or cancel it");
            return Err(ApiError { message, ..ErrorCode::TooManyRooms.into() }.into());
        }
        let text =
            "INSERT INTO tournaments (id, host, name, terms, listed, watch_code, created_at, round, next_round_at,
            reminder_due, cancelled, revision) VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8, $9, 0, 0)";
        let (terms, code) = (to_json(&new.terms), (!new.terms.open).then(RoomCode::for_spectators));
        let reminder_due = new.starts_at.is_some_and(|at| at > now + REMINDER);
        sql!(
            text,
            &id,
            host,
            new.name.as_deref(),
            terms,
            new.terms.open,
            code.as_ref(),
            now,
            new.starts_at,
            reminder_due
        )
        .run(&mut db)
        .await?;
        mark_changed(&id, &mut db).await?;
        db.commit().await.map(|()| id)
    }

    pub async fn tournament(&self, id: &TournamentId, viewer: Option<&PlayerId>) -> Result<TournamentRow> {
        find(id, viewer, &mut *self.read().await?).await
    }

    /// Its entrants and boards may be newer than its row, but never older.
    pub async fn tournament_state(&self, id: &TournamentId) -> Result<TournamentState> {
        let db = &mut *self.read().await?;
        let row = find(id, None, db).await?;
        // Before the entrants, so that every player of a board is among them.
        let boards = boards::all(id, db).await?;
        Ok(TournamentState { entrants: entrants::all(&row, db).await?, row, boards })
    }

    /// Those that the player hosts or has entered, the unfinished ones first.
    pub async fn tournaments_of(&self, player: &PlayerId, limit: i64) -> Result<Vec<TournamentRow>> {
        let text = select_tournaments!(
            "WHERE t.id IN (SELECT tournament FROM entrants WHERE player = $1 UNION SELECT id FROM tournaments WHERE host = $1)
             ORDER BY t.ended_at IS NOT NULL, t.created_at DESC LIMIT $2"
        );
        self.tournaments(sql!(text, player, limit)).await
    }

    /// Without the viewer's own, and those of a host who is banned or whom a block keeps apart from the viewer.
    pub async fn open_tournaments(&self, viewer: &PlayerId) -> Result<Vec<TournamentRow>> {
        let text = select_tournaments!(concat!(
            "WHERE t.listed = 1 AND (t.ended_at IS NULL OR t.ended_at > $2) AND t.cancelled = 0 AND t.host <> $1
                AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = t.id AND player = $1)
                AND h.banned_at IS NULL AND ",
            super::consent::are_unblocked!("$1", "t.host"),
            " ORDER BY t.ended_at IS NOT NULL, t.created_at DESC LIMIT $3"
        ));
        let mut rows = self.tournaments(sql!(text, viewer, self.now() - LISTED_AFTER_END, LISTED_TOURNAMENTS)).await?;
        // A parent may have restricted the host since.
        rows.retain(|row| row.host_child.as_ref().is_none_or(|Json(child)| child.online == OnlineLevel::On));
        Ok(rows)
    }

    /// Brings the first round forward to `at`.
    pub async fn start_tournament(&self, id: &TournamentId, at: i64) -> Result<()> {
        let mut db = self.write().await?;
        let row = lock(id, None, &mut db).await?;
        row.ensure_unfinished()?;
        if row.players < 2 {
            return Err(ErrorCode::NotNow.because("a tournament needs two players").into());
        }
        if row.round == 0 && row.next_round_at.is_none_or(|planned| planned > at) {
            schedule(id, at, true, &mut db).await?;
        }
        db.commit().await
    }

    /// Games under way are played out. `staff` is set unless its host cancels it.
    pub async fn cancel_tournament(&self, id: &TournamentId, staff: Option<Actor<'_>>) -> Result<()> {
        let mut db = if staff.is_some() { self.write_as_staff().await? } else { self.write().await? };
        let row = lock(id, None, &mut db).await?;
        if let Some(actor) = staff {
            ensure_outranks(actor, &row.host, &mut db).await?;
            // Its name may be why.
            sql!("UPDATE tournaments SET name = NULL WHERE id = $1", id).run(&mut db).await?;
            mark_changed(id, &mut db).await?;
            self.log_action(actor, StaffAction::CancelledTournament, Some(&row.host), &mut db).await?;
        }
        if !row.has_ended() {
            self.end_tournament(&row, None, &mut db).await?;
        }
        db.commit().await
    }

    /// Does nothing if it has changed since `seen` was read. Without `places`, it is cancelled.
    pub async fn finish_tournament(&self, seen: &TournamentRow, places: Option<&[(PlayerId, u32)]>) -> Result<()> {
        let mut db = self.write().await?;
        if lock(&seen.id, None, &mut db).await?.revision == seen.revision {
            self.end_tournament(seen, places, &mut db).await?;
        }
        db.commit().await
    }

    async fn end_tournament(
        &self,
        row: &TournamentRow,
        places: Option<&[(PlayerId, u32)]>,
        db: &mut Write,
    ) -> Result<()> {
        let text = "UPDATE tournaments SET ended_at = $2, cancelled = $3, next_round_at = NULL WHERE id = $1";
        sql!(text, &row.id, self.now(), places.is_none()).run(db).await?;
        boards::remove_unstarted(&row.id, db).await?;
        mark_changed(&row.id, db).await?;
        let news = match places {
            Some(places) => {
                places.iter().map(|(to, place)| (to.clone(), TournamentNews::Finished { place: *place })).collect()
            }
            None => entrants::for_all_playing(&row.id, &TournamentNews::Cancelled, db).await?,
        };
        self.tell_entrants(row, news, db).await
    }

    /// Call it once, after the other writes: it locks inboxes.
    async fn tell_entrants(
        &self,
        row: &TournamentRow,
        mut news: Vec<(PlayerId, TournamentNews)>,
        db: &mut Write,
    ) -> Result<()> {
        news.sort_by(|a, b| a.0.cmp(&b.0));
        for (to, news) in news {
            let about = NoticeKind::Tournament { tournament: row.id.to_string(), news };
            self.notify(NewNotice { to: &to, from: None, private: !row.terms().open, about }, db).await?;
        }
        Ok(())
    }

    async fn tournaments(&self, statement: Sql) -> Result<Vec<TournamentRow>> {
        statement.all(&mut *self.read().await?).await
    }
}
