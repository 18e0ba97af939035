//! What is shown of a player: ratings and record.

use dama_room::wire::{
    Account, ErrorCode, Event, Player, PlayerKind, Profile, Rating, RatingPoint, SentMessage, Variant, VariantProfile,
};
use sqlx::{AnyConnection, FromRow};

use super::accounts::find_player;
use super::history::StoredEvent;
use super::sql::{Json, sql};
use super::{PlayerRow, Result, Store};
use crate::elo;
use crate::ids::PlayerId;

#[derive(FromRow)]
struct RatingColumns {
    variant: String,
    rating: i32,
    #[sqlx(try_from = "i64")]
    games: u32,
}

#[derive(FromRow)]
struct ResultCount {
    variant: String,
    points: i64,
    #[sqlx(try_from = "i64")]
    games: u32,
}

/// One for each variant; none for a guest.
async fn ratings(player: &PlayerRow, db: &mut AnyConnection) -> Result<Vec<Rating>> {
    if player.kind != PlayerKind::Registered {
        return Ok(Vec::new());
    }
    let statement = sql!("SELECT variant, rating, games FROM ratings WHERE player = $1", &player.id);
    let rows = statement.all::<RatingColumns>(db).await?;
    let rating = |variant: Variant| match rows.iter().find(|row| row.variant == variant.name()) {
        Some(row) => Rating { variant, rating: row.rating, games: row.games },
        None => Rating { variant, rating: elo::START, games: 0 },
    };
    Ok(Variant::ALL.map(rating).into())
}

pub async fn player_with_rating(id: &PlayerId, variant: Variant, db: &mut AnyConnection) -> Result<Player> {
    let row = find_player(id, db).await?.ok_or(ErrorCode::OpponentUnavailable)?;
    let rating = ratings(&row, db).await?.iter().find(|rating| rating.variant == variant).map(|found| found.rating);
    Ok(Player { rating, ..row.into() })
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        Self { id: row.id.into(), kind: row.kind, name: row.name, rating: None }
    }
}

impl Store {
    pub async fn account(&self, player: PlayerRow) -> Result<Account> {
        let ratings = ratings(&player, &mut *self.read().await?).await?;
        Ok(Account { id: player.id.into(), kind: player.kind, name: player.name, ratings, child: player.child })
    }

    /// The player as an opponent in this variant sees them.
    pub async fn player_with_rating(&self, id: &PlayerId, variant: Variant) -> Result<Player> {
        player_with_rating(id, variant, &mut *self.read().await?).await
    }

    pub async fn profile(&self, player: PlayerRow, private_too: bool) -> Result<Profile> {
        let db = &mut *self.read().await?;
        let scores = "SELECT variant, points, COUNT(*) AS games FROM results
            WHERE player = $1 AND (private <= $2 OR rating IS NOT NULL) GROUP BY variant, points";
        let scores = sql!(scores, &player.id, private_too).all::<ResultCount>(db).await?;
        let mut variants = Vec::new();
        for rating in ratings(&player, db).await? {
            let variant = rating.variant.name();
            let count = |points| {
                scores.iter().find(|row| row.variant == variant && row.points == points).map_or(0, |row| row.games)
            };
            let latest = "SELECT ended_at, rating FROM results
                WHERE player = $1 AND variant = $2 AND rating IS NOT NULL ORDER BY ended_at DESC LIMIT 1000";
            let latest = sql!(latest, &player.id, variant).all::<(i64, i64)>(db).await?;
            let history =
                latest.into_iter().rev().map(|(at, rating)| RatingPoint { at, rating: rating as i32 }).collect();
            variants.push(VariantProfile { rating, wins: count(2), draws: count(1), losses: count(0), history });
        }
        Ok(Profile {
            id: player.id.into(),
            name: player.name.unwrap_or_default(),
            created_at: player.created_at,
            variants,
        })
    }

    pub async fn messages_by(&self, player: &PlayerId) -> Result<Vec<SentMessage>> {
        let statement = sql!("SELECT game, body FROM events WHERE author = $1 ORDER BY at, seq", player);
        let rows = statement.all::<(String, Json<Vec<StoredEvent>>)>(&mut *self.read().await?).await?;
        let mut messages = Vec::new();
        for (game, Json(mut events)) in rows {
            if let Some(StoredEvent(Event::Said { message, .. })) = events.pop() {
                messages.push(SentMessage { game, message });
            }
        }
        Ok(messages)
    }
}
