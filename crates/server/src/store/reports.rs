//! Reports and their evidence.
//!
//! Evidence is read from the games. Only when the reported player deletes their account is their part of it copied.

use dama_room::wire::safety::RETENTION_DAYS;
use dama_room::wire::site::StaffAction;
use dama_room::wire::{ChatMessage, Event, PlayerKind, Report};
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, FromRow};

use super::accounts::find_player;
use super::history::StoredEvent;
use super::sql::{Json, sql};
use super::staff::{Actor, ensure_may_judge};
use super::{PlayerRow, Result, Store};
use crate::ids::{GameId, PlayerId, ReportId};
use crate::json::to_json;
use crate::time::{DAY, wall};

/// A report that names no game has what the two players said to each other in this time before it.
const RECENT: i64 = 30 * DAY;
const RECENT_LINES: i64 = 400;

/// A `SELECT` of the [`ReportRow`]s that are open, from reports `r`.
macro_rules! select_open_reports {
    ($rest:literal) => {
        concat!(
            "SELECT r.id, r.reporter, r.at, r.body, d.note, d.name, d.chat, d.kept_until
             FROM reports r LEFT JOIN report_details d ON d.report = r.id WHERE r.closed_at IS NULL ",
            $rest
        )
    };
}

#[derive(FromRow)]
pub struct ReportRow {
    pub id: ReportId,
    pub reporter: PlayerId,
    pub at: i64,
    pub body: Json<Report>,
    pub note: Option<String>,
    /// What the reported player was called, if they have deleted their account.
    pub name: Option<String>,
    chat: Option<Json<Vec<Line>>>,
    pub kept_until: Option<i64>,
}

/// A line of chat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    at: i64,
    game: GameId,
    seq: i64,
    pub by: PlayerId,
    pub message: ChatMessage,
}

/// Until when something of a deleted account is kept, counted from now.
pub fn retention_end() -> i64 {
    wall() + i64::from(RETENTION_DAYS) * DAY
}

/// The chat that bears on a report, as far as the games still have it.
async fn chat_in_games(report: &ReportRow, db: &mut AnyConnection) -> Result<Vec<Line>> {
    let Json(Report { player, game, .. }) = &report.body;
    let statement = match game {
        Some(game) => {
            sql!("SELECT at, game, seq, author, body FROM events WHERE game = $1 AND author IS NOT NULL", game)
        }
        None => sql!(
            "SELECT at, game, seq, author, body FROM events WHERE author IS NOT NULL AND at > $3 AND at <= $4
                AND game IN (SELECT id FROM games WHERE white = $1 AND black = $2
                    UNION ALL SELECT id FROM games WHERE white = $2 AND black = $1)
             ORDER BY at DESC, seq DESC LIMIT $5",
            player,
            &report.reporter,
            report.at - RECENT,
            report.at,
            RECENT_LINES,
        ),
    };
    let rows = statement.all::<(i64, GameId, i64, PlayerId, Json<Vec<StoredEvent>>)>(db).await?;
    let line = |(at, game, seq, by, Json::<Vec<StoredEvent>>(mut events))| match events.pop() {
        Some(StoredEvent(Event::Said { message, .. })) => Some(Line { at, game, seq, by, message }),
        _ => None,
    };
    Ok(rows.into_iter().filter_map(line).collect())
}

/// Copies the name and the lines of a player who is about to be erased into the open reports about them.
pub async fn keep_evidence(player: &PlayerRow, until: i64, db: &mut AnyConnection) -> Result<()> {
    let mentions = sql!(select_open_reports!("AND r.body LIKE $1"), format!("%{}%", player.id));
    for report in mentions.all::<ReportRow>(db).await? {
        if report.body.0.player == player.id.as_str() {
            let mut lines = chat_in_games(&report, db).await?;
            lines.retain(|line| line.by == player.id);
            // Of two deletions that cross, the second would find nothing left to copy.
            let text = "INSERT INTO report_details (report, name, chat, kept_until) VALUES ($1, $2, $3, $4)
                ON CONFLICT (report) DO UPDATE SET name = $2, chat = $3, kept_until = $4
                WHERE report_details.kept_until IS NULL";
            sql!(text, &report.id, player.name.as_deref(), to_json(&lines), until).run(db).await?;
        }
    }
    Ok(())
}

impl Store {
    pub async fn add_report(&self, reporter: &PlayerId, report: &Report, note: Option<&str>) -> Result<()> {
        let (mut db, id) = (self.write().await?, ReportId::random());
        let text = "INSERT INTO reports (id, reporter, at, body) VALUES ($1, $2, $3, $4)";
        sql!(text, &id, reporter, wall(), to_json(report)).run(&mut db).await?;
        if note.is_some() {
            let reported = find_player(&report.player.as_str().into(), &mut db).await?;
            let is_deleted = reported.is_none_or(|player| player.kind == PlayerKind::Deleted);
            let until = is_deleted.then(retention_end);
            let text = "INSERT INTO report_details (report, note, kept_until) VALUES ($1, $2, $3)";
            sql!(text, &id, note, until).run(&mut db).await?;
        }
        self.tell_staff_of_report(&report.player, &mut db).await?;
        db.commit().await
    }

    pub async fn reports_by(&self, reporter: &PlayerId) -> Result<Vec<Report>> {
        let statement = sql!("SELECT body FROM reports WHERE reporter = $1 ORDER BY at", reporter);
        Ok(statement.column(&mut *self.read().await?).await?.into_iter().map(|Json(report)| report).collect())
    }

    pub async fn report_notes_by(&self, reporter: &PlayerId) -> Result<Vec<String>> {
        let text = "SELECT d.note FROM reports r JOIN report_details d ON d.report = r.id
            WHERE r.reporter = $1 AND d.note IS NOT NULL ORDER BY r.at";
        sql!(text, reporter).column(&mut *self.read().await?).await
    }

    pub async fn open_reports(&self) -> Result<Vec<ReportRow>> {
        sql!(select_open_reports!("ORDER BY r.at")).all(&mut *self.read().await?).await
    }

    /// In the order in which it was said.
    pub async fn chat_of(&self, report: &ReportRow) -> Result<Vec<Line>> {
        let mut lines = chat_in_games(report, &mut *self.read().await?).await?;
        lines.extend(report.chat.iter().flat_map(|Json(kept)| kept).cloned());
        // Within one game the numbers are exact, where the clocks of two nodes are not.
        let in_one_game = report.body.0.game.is_some();
        lines.sort_by_key(|line| (if in_one_game { 0 } else { line.at }, line.seq));
        Ok(lines)
    }

    /// Its note and its copied evidence go with it. False if no open report has this id.
    pub async fn close_report(&self, actor: Actor<'_>, id: &ReportId) -> Result<bool> {
        let mut db = self.write_as_staff().await?;
        let close =
            sql!("UPDATE reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL RETURNING body", id, wall());
        let closed = close.column::<Json<Report>>(&mut db).await?.pop();
        if let Some(Json(report)) = &closed {
            let reported = report.player.as_str().into();
            ensure_may_judge(actor, &reported, &mut db).await?;
            self.log_action(actor, StaffAction::ClosedReport, Some(&reported), &mut db).await?;
        }
        sql!("DELETE FROM report_details WHERE report = $1", id).run(&mut db).await?;
        db.commit().await?;
        Ok(closed.is_some())
    }
}
