//! The end of a game: its last event, its result and the ratings, in one transaction.

use dama_room::wire::{Color, EndReason, Event, GameInfo, Outcome, RatingChange, Sides};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::deadlines::{self, DeadlineKind};
use super::journal::Entry;
use super::leaderboard::qualify;
use super::sql::sql;
use super::{Result, Store};
use crate::elo;
use crate::ids::PlayerId;
use crate::json::to_json;
use crate::time::wall;

#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub moves: Vec<String>,
    pub outcome: Outcome,
    pub ratings: Option<Sides<RatingChange>>,
}

/// 2 for a win, 1 for a draw.
fn points(outcome: Outcome, color: Color) -> i32 {
    outcome.winner.map_or(1, |winner| if winner == color { 2 } else { 0 })
}

/// Transactions that lock two players' rows do so in this order, and so cannot deadlock.
pub fn in_lock_order(players: &Sides<PlayerId>) -> [Color; 2] {
    if players.white < players.black { [Color::White, Color::Black] } else { [Color::Black, Color::White] }
}

impl Store {
    pub(super) async fn end_game(
        &self,
        info: &GameInfo,
        seq: u32,
        mut events: Vec<Event>,
        moves: Vec<String>,
    ) -> Result<Option<Vec<Event>>> {
        let mut db = self.write().await?;
        if !write_end(info, seq, &mut events, moves, &mut db).await? {
            return Ok(None);
        }
        db.commit().await?;
        Ok(Some(events))
    }
}

/// Fills in the end's ratings. False if the events' number is taken, and the transaction must be dropped.
pub async fn write_end(
    info: &GameInfo,
    seq: u32,
    events: &mut [Event],
    mut moves: Vec<String>,
    db: &mut AnyConnection,
) -> Result<bool> {
    for event in &mut *events {
        match event {
            Event::Moved { text, .. } => moves.push(text.clone()),
            Event::Ended { outcome, ratings, .. } => {
                *ratings = record(info, *outcome, std::mem::take(&mut moves), db).await?;
            }
            _ => {}
        }
    }
    Entry::new(info, seq, events).insert(db).await
}

async fn record(
    info: &GameInfo,
    outcome: Outcome,
    moves: Vec<String>,
    db: &mut AnyConnection,
) -> Result<Option<Sides<RatingChange>>> {
    let counts = outcome.reason != EndReason::Aborted;
    let (plies, variant) = (moves.len() as u32, info.settings.variant.name());
    let ratings = if counts && info.settings.rated { Some(rate(info, outcome, plies, db).await?) } else { None };
    let (at, ending) = (wall(), to_json(&Ending { moves, outcome, ratings }));
    let end =
        sql!("UPDATE games SET ended_at = $2, ending = $3 WHERE id = $1 RETURNING tournament", &info.id, at, ending);
    if let Some(Some(tournament)) = end.column::<Option<String>>(db).await?.pop() {
        deadlines::set_due(DeadlineKind::Tournament, &tournament, db).await?;
    }
    for color in Color::BOTH.into_iter().filter(|_| counts) {
        sql!(
            "INSERT INTO results (player, ended_at, game, variant, private, points, rating, opponent, plies)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
            &info.players[color].id,
            at,
            &info.id,
            variant,
            info.private,
            points(outcome, color),
            ratings.map(|ratings| ratings[color].after),
            ratings.map(|_| info.players[!color].id.as_str()),
            ratings.map(|_| plies.cast_signed()),
        )
        .run(db)
        .await?;
        if ratings.is_some() {
            qualify(&PlayerId::of(&info.players[color]), variant, db).await?;
        }
    }
    Ok(ratings)
}

/// The two players' latest rated games with each other.
async fn meetings(players: &Sides<PlayerId>, variant: &str, db: &mut AnyConnection) -> Result<Vec<elo::Meeting>> {
    let text = "SELECT ended_at, plies FROM results
        WHERE player = $1 AND ended_at > $2 AND opponent = $3 AND variant = $4";
    let now = wall();
    let rows = sql!(text, &players.white, now - elo::MEMORY, &players.black, variant).all::<(i64, i64)>(db).await?;
    Ok(rows.into_iter().map(|(at, plies)| elo::Meeting { age: now - at, plies: plies as u32 }).collect())
}

async fn rate(info: &GameInfo, outcome: Outcome, plies: u32, db: &mut AnyConnection) -> Result<Sides<RatingChange>> {
    let (players, variant) = (Sides::from_fn(|color| PlayerId::of(&info.players[color])), info.settings.variant.name());
    let mut before = Sides::<(i64, i64)>::default();
    for color in in_lock_order(&players) {
        // An upsert locks the row as it reads it: another game of this player's may be ending on another node.
        let counted = sql!(
            "INSERT INTO ratings (player, variant, rating, games) VALUES ($1, $2, $3, 1)
             ON CONFLICT (player, variant) DO UPDATE SET games = ratings.games + 1 RETURNING rating, games - 1",
            &players[color],
            variant,
            elo::START,
        );
        before[color] = counted.first(db).await?.ok_or(sqlx::Error::RowNotFound)?;
    }
    // Read under those locks, so that games which end together count each other.
    let weight = elo::weight(plies, &meetings(&players, variant, db).await?);
    let changes = Sides::from_fn(|color| {
        let ((own, games), (other, _)) = (before[color], before[!color]);
        let score = f64::from(points(outcome, color)) / 2.0;
        RatingChange { before: own as i32, after: elo::after(own as i32, games as u32, other as i32, score, weight) }
    });
    for color in Color::BOTH {
        let (player, rating) = (&players[color], changes[color].after);
        sql!("UPDATE ratings SET rating = $3 WHERE player = $1 AND variant = $2", player, variant, rating)
            .run(db)
            .await?;
    }
    Ok(changes)
}
