//! What a tournament's deadline does: it takes in the results, and decides when to look again.
//!
//! The games are the record, and a game's end only makes the deadline due. So a result cannot be lost, and one that an
//! older node stored is found by the next look.

use dama_room::wire::tournaments::{BoardResult, EntryStatus, START_WITHIN_DAYS, TournamentNews};
use dama_room::wire::{Color, EndReason};
use sqlx::AnyConnection;

use super::boards::{self, Board};
use super::{REMINDER, TournamentRow, entrants, find, lock, mark_changed, schedule};
use crate::ids::{PlayerId, TournamentId};
use crate::json::to_json;
use crate::store::deadlines::{self, Deadline, DeadlineKind};
use crate::store::endings::Ending;
use crate::store::sql::{Json, sql};
use crate::store::{Result, Store, Write};
use crate::time::{DAY, MINUTE};

/// If the node that took a step dies, the step is offered again so soon.
const RETRY: i64 = 10_000;
const LOOK_AT_LIVE_ROUND_EVERY: i64 = MINUTE / 2;
const LOOK_AT_SLOW_ROUND_EVERY: i64 = 60 * MINUTE;

type News = Vec<(PlayerId, TournamentNews)>;

/// What is left to do outside the database's lock.
pub enum Step {
    Wait,
    /// The tournament is between rounds, and as of this revision its time has come: end it, set its pause, or pair.
    Proceed {
        revision: u32,
    },
    /// See that these boards have games, and that the games' timers run.
    Play(Box<TournamentRow>, Vec<Board>),
}

/// An aborted game is a forfeit by whoever did not make their first move.
fn result_of(ending: &Ending, black_came: bool) -> BoardResult {
    match (ending.outcome.reason, ending.outcome.winner) {
        (EndReason::Aborted, _) if !ending.moves.is_empty() => BoardResult::WhiteWinsByForfeit,
        (EndReason::Aborted, _) if black_came => BoardResult::BlackWinsByForfeit,
        (EndReason::Aborted, _) => BoardResult::DoubleForfeit,
        (_, Some(Color::White)) => BoardResult::WhiteWins,
        (_, Some(Color::Black)) => BoardResult::BlackWins,
        (_, None) => BoardResult::Draw,
    }
}

/// True if there was one.
async fn take_in_results(row: &TournamentRow, news: &mut News, db: &mut AnyConnection) -> Result<bool> {
    let text = "SELECT b.number, b.white, b.black, b.black_came, g.ending FROM boards b JOIN games g ON g.id = b.game
        WHERE b.tournament = $1 AND b.round = $2 AND b.result IS NULL AND g.ended_at IS NOT NULL";
    let ended = sql!(text, &row.id, row.round).all::<(i64, PlayerId, PlayerId, i64, Json<Ending>)>(db).await?;
    for (number, white, black, black_came, Json(ending)) in &ended {
        let result = result_of(ending, *black_came != 0);
        let text = "UPDATE boards SET result = $4 WHERE tournament = $1 AND round = $2 AND number = $3";
        sql!(text, &row.id, row.round, *number, to_json(&result)).run(db).await?;
        let absent: &[&PlayerId] = match result {
            BoardResult::WhiteWinsByForfeit => &[black],
            BoardResult::BlackWinsByForfeit => &[white],
            BoardResult::DoubleForfeit => &[white, black],
            BoardResult::WhiteWins | BoardResult::Draw | BoardResult::BlackWins => &[],
        };
        for &player in absent {
            if entrants::add_no_show(row, player, db).await? {
                news.push((player.clone(), TournamentNews::Withdrawn));
            }
        }
    }
    Ok(!ended.is_empty())
}

/// True if there was one.
async fn withdraw_ineligible(row: &TournamentRow, db: &mut AnyConnection) -> Result<bool> {
    let mut found = false;
    for entrant in entrants::all(row, db).await? {
        if entrant.status == EntryStatus::Playing && !entrant.may_play {
            found |= entrants::withdraw(row, &PlayerId::of(&entrant.player), EntryStatus::Left, db).await?;
        }
    }
    Ok(found)
}

impl Store {
    pub async fn review_tournament(&self, due: &Deadline) -> Result<Step> {
        let (mut db, id, mut news) = (self.write().await?, due.subject::<TournamentId>(), News::new());
        let row = lock(&id, None, &mut db).await?;
        if !due.take(&mut db).await? {
            return Ok(Step::Wait);
        }
        let has_results = take_in_results(&row, &mut news, &mut db).await?;
        if has_results | (!row.has_ended() && withdraw_ineligible(&row, &mut db).await?) {
            mark_changed(&id, &mut db).await?;
        }
        let pending = boards::pending(&row, &mut db).await?;
        let (step, look_at) = if !pending.is_empty() {
            let wait = match row.terms().days {
                _ if pending.iter().any(|board| board.game.is_none()) => RETRY,
                None => LOOK_AT_LIVE_ROUND_EVERY,
                Some(_) => LOOK_AT_SLOW_ROUND_EVERY,
            };
            // While results come in, the games' timers are running.
            let idle = pending.into_iter().filter(|board| board.game.is_none() || !has_results).collect();
            (Step::Play(Box::new(find(&id, None, &mut db).await?), idle), Some(self.now() + wait))
        } else if row.has_ended() {
            (Step::Wait, None)
        } else {
            match self.await_round(&row, &mut news, &mut db).await? {
                Some(at) => (Step::Wait, Some(at)),
                None => {
                    (Step::Proceed { revision: find(&id, None, &mut db).await?.revision }, Some(self.now() + RETRY))
                }
            }
        };
        match look_at {
            Some(at) => deadlines::set(DeadlineKind::Tournament, id.as_str(), at, &mut db).await?,
            None => deadlines::clear(id.as_str(), &mut db).await?,
        }
        self.tell_entrants(&row, news, &mut db).await?;
        db.commit().await.map(|()| step)
    }

    /// Between rounds: when to look again, or `None` if the time has come.
    async fn await_round(&self, row: &TournamentRow, news: &mut News, db: &mut Write) -> Result<Option<i64>> {
        let now = self.now();
        let Some(at) = row.next_round_at else {
            // After a round, the pause is set by whoever finds that another one follows.
            let expires_at = row.created_at + i64::from(START_WITHIN_DAYS) * DAY;
            return Ok((row.round == 0 && now < expires_at).then_some(expires_at));
        };
        if row.terms().days.is_none() && at <= now && self.downtime_after(at, db).await?.since(at) > 0 {
            // Nobody could be there on time, and they would all forfeit.
            schedule(&row.id, now + REMINDER, true, db).await?;
            return Ok(Some(now));
        }
        if row.reminder_due != 0 && now < at {
            if now < at - REMINDER {
                return Ok(Some(at - REMINDER));
            }
            sql!("UPDATE tournaments SET reminder_due = 0 WHERE id = $1", &row.id).run(db).await?;
            news.extend(entrants::for_all_playing(&row.id, &TournamentNews::StartsSoon, db).await?);
        }
        Ok((now < at).then_some(at))
    }

    /// Sets the pause before the next round, unless the tournament has changed since `seen` was read.
    pub async fn schedule_round(&self, seen: &TournamentRow) -> Result<()> {
        let (mut db, pause) = (self.write().await?, i64::from(seen.terms().pause_seconds) * 1000);
        if lock(&seen.id, None, &mut db).await?.revision == seen.revision {
            schedule(&seen.id, self.now() + pause, pause > 2 * REMINDER, &mut db).await?;
        }
        db.commit().await
    }
}
