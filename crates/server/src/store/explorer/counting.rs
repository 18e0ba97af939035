//! Adds finished public games to the explorer, a few at a time.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::tally::{self, Tallies, Tally};
use super::{MoveColumns, SELECT_MOVES};
use crate::ids::GameId;
use crate::json::to_json;
use crate::store::sql::{Sql, placeholders, sql};
use crate::store::{Result, Store, StoreError};

/// On SQLite, a move may wait for one such transaction.
const GAMES_IN_BATCH: u32 = 8;
/// Each length is a prepared statement of its own.
const ROWS_IN_STATEMENT: usize = 16;

/// Its JSON is read game by game, or a damaged one would hold up all the others.
#[derive(FromRow)]
struct FinishedGame {
    id: GameId,
    ended_at: i64,
    settings: String,
    ending: Option<String>,
}

impl FinishedGame {
    fn tallies(&self) -> Option<Tallies> {
        let settings = serde_json::from_str(&self.settings).ok()?;
        let ending = serde_json::from_str(self.ending.as_deref()?).ok()?;
        tally::of_game(&self.id, self.ended_at, &settings, &ending)
    }
}

impl Store {
    /// Counts one batch, the latest games first, and tells whether to go on. A game is marked in the transaction that
    /// counts it, so it counts once, whichever nodes try and whenever they die.
    pub async fn count_games_for_explorer(&self) -> Result<bool> {
        let waiting = "SELECT id, ended_at, settings, ending FROM games
            WHERE private = 0 AND ended_at IS NOT NULL AND in_explorer IS NULL ORDER BY ended_at DESC LIMIT $1";
        let games = sql!(waiting, GAMES_IN_BATCH).all::<FinishedGame>(&mut *self.read().await?).await?;
        if games.is_empty() {
            return Ok(false);
        }
        let is_full = games.len() == GAMES_IN_BATCH as usize;
        let replay = move || games.into_iter().map(|game| (game.tallies(), game.id)).collect::<Vec<_>>();
        let games = tokio::task::spawn_blocking(replay).await.map_err(|error| StoreError::Failed(error.to_string()))?;

        let mut db = self.write().await?;
        // Rows are read, added to and written back, so one node counts at a time. Such a lock spans every schema of a
        // database, so its key is the table's own.
        let lock = "SELECT COUNT(*) WHERE pg_try_advisory_xact_lock('explorer_moves'::regclass::oid::bigint)";
        if !self.pools.is_sqlite() && sql!(lock).number(&mut db).await? == 0 {
            return Ok(false);
        }
        let mut sum = Tallies::new();
        for (tallies, id) in games {
            let mark = "UPDATE games SET in_explorer = $2 WHERE id = $1 AND in_explorer IS NULL";
            if sql!(mark, &id, tallies.is_some()).run(&mut db).await? > 0 {
                tallies.into_iter().flatten().for_each(|(key, tally)| sum.entry(key).or_default().add(tally));
            }
        }
        for rows in Vec::from_iter(sum).chunks_mut(ROWS_IN_STATEMENT) {
            add_to_stored(rows, &mut db).await?;
        }
        db.commit().await?;
        Ok(is_full)
    }
}

async fn add_to_stored(rows: &mut [((i64, String), Tally)], db: &mut AnyConnection) -> Result<()> {
    let text = format!("{SELECT_MOVES} WHERE position_key IN {}", placeholders(1, ROWS_IN_STATEMENT));
    let keys = rows.iter().map(|((key, _), _)| *key).cycle().take(ROWS_IN_STATEMENT);
    let select = keys.fold(Sql::new(AssertSqlSafe(text)), Sql::bind);
    for stored in select.all::<MoveColumns>(db).await? {
        let is_same = |key: i64, notation: &str| key == stored.position_key && notation == stored.notation;
        if let Some((_, tally)) = rows.iter_mut().find(|((key, notation), _)| is_same(*key, notation)) {
            tally.add(stored.tally());
        }
    }
    let text = format!(
        "INSERT INTO explorer_moves (position_key, notation, white_wins, draws, black_wins, recent) VALUES {}
         ON CONFLICT (position_key, notation) DO UPDATE SET white_wins = excluded.white_wins, draws = excluded.draws,
            black_wins = excluded.black_wins, recent = excluded.recent",
        placeholders(rows.len(), 6)
    );
    let mut upsert = Sql::new(AssertSqlSafe(text));
    for ((key, notation), Tally { white_wins, draws, black_wins, recent }) in &*rows {
        upsert =
            upsert.bind(*key).bind(notation).bind(*white_wins).bind(*draws).bind(*black_wins).bind(to_json(recent));
    }
    upsert.run(db).await.map(drop)
}
