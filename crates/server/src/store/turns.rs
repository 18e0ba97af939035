//! The turns of slow games. A move, its deadlines and its notice are one transaction.

use dama_room::wire::notices::NoticeKind;
use dama_room::wire::slow::SlowGame;
use dama_room::wire::{Color, EndReason, Event, GameInfo, Offer, OfferKind, Outcome, Sides};
use sqlx::AnyConnection;

use super::consent::takes_challenge;
use super::deadlines::{self, Deadline, DeadlineKind};
use super::downtime::Downtime;
use super::endings::{in_lock_order, write_end};
use super::games::find_game;
use super::journal::Entry;
use super::notices::{NewNotice, offers_in, retract};
use super::sql::sql;
use super::{GameRow, Result, Store, Write};
use crate::ids::{GameId, PlayerId};
use crate::time::DAY;

/// The present turn of a running slow game.
#[derive(Clone, Copy)]
pub struct Turn {
    pub mover: Color,
    pub days: u32,
    pub began_at: i64,
}

impl Turn {
    pub(super) fn deadline(self, downtime: &Downtime) -> i64 {
        self.began_at + self.length() + downtime.since(self.began_at)
    }

    /// With a quarter of the time left, or a day if that is less.
    fn reminder(self, downtime: &Downtime) -> i64 {
        self.deadline(downtime) - (self.length() / 4).min(DAY)
    }

    fn length(self) -> i64 {
        i64::from(self.days) * DAY
    }
}

fn players(info: &GameInfo) -> Sides<PlayerId> {
    Sides::from_fn(|color| PlayerId::of(&info.players[color]))
}

/// Who is to move after so many moves.
fn mover_after(info: &GameInfo, plies: u32) -> Result<Color> {
    let first = Color::from(info.settings.start()?.turn());
    Ok(if plies.is_multiple_of(2) { first } else { !first })
}

/// A tournament's aborted game is won by forfeit, and its notice names the winner. Call it once the end is written.
async fn with_forfeit(info: &GameInfo, outcome: Outcome, db: &mut AnyConnection) -> Result<Outcome> {
    if outcome.reason != EndReason::Aborted {
        return Ok(outcome);
    }
    let Some(GameRow { tournament: Some(_), ended: Some((_, ending)), .. }) = find_game(&GameId::of(info), db).await?
    else {
        return Ok(outcome);
    };
    Ok(Outcome { winner: Some(!mover_after(info, ending.moves.len() as u32)?), ..outcome })
}

/// Outages only put a deadline off, so its row is a time to look again.
async fn begin_turn(info: &GameInfo, turn: Turn, db: &mut AnyConnection) -> Result<()> {
    let text = "UPDATE games SET mover = $2, turn_began_at = $3 WHERE id = $1";
    sql!(text, &info.id, &info.players[turn.mover].id, turn.began_at).run(db).await?;
    deadlines::set(DeadlineKind::Reminder, &info.id, turn.reminder(&Downtime::default()), db).await?;
    deadlines::set(DeadlineKind::Turn, &info.id, turn.deadline(&Downtime::default()), db).await
}

/// For a clock that has been put back. Any row may have been set while it was ahead, so each is looked at again.
pub async fn rewind_turns(now: i64, db: &mut AnyConnection) -> Result<()> {
    sql!("UPDATE games SET turn_began_at = $1 WHERE ended_at IS NULL AND turn_began_at > $1", now).run(db).await?;
    deadlines::bring_forward(DeadlineKind::Reminder, now, db).await?;
    deadlines::bring_forward(DeadlineKind::Turn, now, db).await
}

impl Store {
    pub(super) async fn begin_slow_game(&self, info: &GameInfo, days: u32, db: &mut Write) -> Result<Turn> {
        let turn = Turn { mover: mover_after(info, 0)?, days, began_at: self.calendar.now() };
        begin_turn(info, turn, db).await?;
        let about = |color| {
            let game = info.id.clone();
            Some(if color == turn.mover { NoticeKind::YourMove { game } } else { NoticeKind::GameStarted { game } })
        };
        self.notify_players(info, Sides::from_fn(about), db).await?;
        Ok(turn)
    }

    /// [`Store::append`] for a slow game.
    pub async fn append_slow(
        &self,
        info: &GameInfo,
        days: u32,
        seq: u32,
        mut events: Vec<Event>,
        moves: impl FnOnce() -> Vec<String>,
    ) -> Result<Option<Vec<Event>>> {
        let game = info.id.clone();
        if let Some(&Event::Ended { outcome, .. }) = events.last() {
            let mut db = self.write().await?;
            if !write_end(info, seq, &mut events, moves(), &mut db).await? {
                return Ok(None);
            }
            deadlines::clear(&game, &mut db).await?;
            let outcome = with_forfeit(info, outcome, &mut db).await?;
            let about = Sides::from_fn(|you| Some(NoticeKind::GameEnded { game: game.clone(), outcome, you }));
            self.notify_players(info, about, &mut db).await?;
            return db.commit().await.map(|()| Some(events));
        }
        let mover = match events.first() {
            Some(Event::Moved { by, .. }) => !*by,
            Some(Event::TookBack { plies, .. }) => mover_after(info, *plies)?,
            Some(Event::Offers { offers, declined }) => {
                let stored = self.append_offers(info, seq, &events, offers, declined.is_some()).await?;
                return Ok(stored.then_some(events));
            }
            _ => return self.append(info, seq, events, moves).await,
        };
        let mut db = self.write().await?;
        // The game's row before the event's, as in an ending, so that the two cannot deadlock.
        begin_turn(info, Turn { mover, days, began_at: self.calendar.now() }, &mut db).await?;
        if !Entry::new(info, seq, &events).insert(&mut db).await? {
            return Ok(None);
        }
        let about = Sides::from_fn(|color| (color == mover).then(|| NoticeKind::YourMove { game: game.clone() }));
        self.notify_players(info, about, &mut db).await?;
        db.commit().await.map(|()| Some(events))
    }

    /// Tells each player of the opponent's latest offer. False if the events' number is taken.
    async fn append_offers(
        &self,
        info: &GameInfo,
        seq: u32,
        events: &[Event],
        offers: &[Offer],
        is_refusal: bool,
    ) -> Result<bool> {
        let (mut db, players) = (self.write().await?, players(info));
        if !Entry::new(info, seq, events).insert(&mut db).await? {
            return Ok(false);
        }
        for color in in_lock_order(&players) {
            let (to, from) = (&players[color], Some(&players[!color]));
            if offers.iter().all(|offer| offer.by == color) {
                retract(to, &offers_in(&info.id), &mut db).await?;
            } else if let Some(offer) = offers.last().filter(|offer| offer.by != color && !is_refusal) {
                // It can come at any time after the game, and so is a challenge in all but name.
                if offer.kind == OfferKind::Rematch && !takes_challenge(&players[!color], to, &mut db).await? {
                    continue;
                }
                let about = NoticeKind::Offered { game: info.id.clone(), kind: offer.kind };
                self.notify(NewNotice { to, from, private: info.private, about }, &mut db).await?;
            }
        }
        db.commit().await.map(|()| true)
    }

    /// When the side to move runs out of time. `None` unless it is a running slow game.
    pub async fn turn_deadline(&self, game: &GameId) -> Result<Option<i64>> {
        let db = &mut *self.read().await?;
        let Some(turn) = find_game(game, db).await?.and_then(|row| row.turn) else { return Ok(None) };
        Ok(Some(turn.deadline(&self.downtime_after(turn.began_at, db).await?)))
    }

    pub async fn is_overdue(&self, game: &GameId) -> Result<bool> {
        // Taken first: an outage during the reading must not count against the player.
        let now = self.calendar.now();
        Ok(self.turn_deadline(game).await?.is_some_and(|deadline| deadline <= now))
    }

    /// Sends a reminder, or puts off a deadline that an outage has moved. True if the time is up: the row then stays
    /// until the game's end removes it.
    pub async fn review_turn(&self, due: &Deadline) -> Result<bool> {
        let (now, game) = (self.calendar.now(), due.subject::<GameId>());
        let mut db = self.write().await?;
        if !due.take(&mut db).await? {
            return Ok(false);
        }
        if let Some(GameRow { info, turn: Some(turn), .. }) = find_game(&game, &mut db).await? {
            let downtime = self.downtime_after(turn.began_at, &mut db).await?;
            let due_at =
                if due.kind == DeadlineKind::Turn { turn.deadline(&downtime) } else { turn.reminder(&downtime) };
            if now < due_at {
                deadlines::set(due.kind, &info.id, due_at, &mut db).await?;
            } else if due.kind == DeadlineKind::Turn {
                return Ok(true);
            } else if now < turn.deadline(&downtime) {
                let (players, about) = (players(&info), NoticeKind::DeadlineNear { game: game.into() });
                let (to, from) = (&players[turn.mover], Some(&players[!turn.mover]));
                self.notify(NewNotice { to, from, private: info.private, about }, &mut db).await?;
            }
        }
        db.commit().await.map(|()| false)
    }

    /// Running or finished.
    pub async fn slow_games_of(&self, player: &PlayerId) -> Result<Vec<SlowGame>> {
        let text =
            "SELECT id, days FROM games WHERE (white = $1 OR black = $1) AND days IS NOT NULL ORDER BY started_at";
        let rows = sql!(text, player).all::<(String, i64)>(&mut *self.read().await?).await?;
        Ok(rows.into_iter().map(|(game, days)| SlowGame { game, days: days as u32 }).collect())
    }

    /// A player who gets no new notice loses their old one about the game. Both lose those of its offers.
    async fn notify_players(
        &self,
        info: &GameInfo,
        mut about: Sides<Option<NoticeKind>>,
        db: &mut Write,
    ) -> Result<()> {
        let players = players(info);
        for color in in_lock_order(&players) {
            let (to, from) = (&players[color], Some(&players[!color]));
            match about[color].take() {
                Some(about) => self.notify(NewNotice { to, from, private: info.private, about }, db).await?,
                None => retract(to, &info.id, db).await?,
            }
            retract(to, &offers_in(&info.id), db).await?;
        }
        Ok(())
    }
}
