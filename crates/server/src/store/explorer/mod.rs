//! The opening explorer: what was played from each position in finished public games.
//!
//! A row holds the sums for one move of one position, so an answer reads no more rows than the position has moves.

mod counting;
mod tally;

use std::cmp::Reverse;

use dama_room::wire::explorer::{ExplorerGame, ExplorerMove, ExplorerPosition};
use dama_rules::Position;
use sqlx::{AssertSqlSafe, FromRow};

use super::games::find_game;
use super::sql::sql;
use super::{GameRow, Result, Store, StoreError};
use tally::{Occurrence, Tally, position_key};

const SELECT_MOVES: &str = "SELECT position_key, notation, white_wins, draws, black_wins, recent FROM explorer_moves";

#[derive(FromRow)]
struct MoveColumns {
    position_key: i64,
    notation: String,
    white_wins: i64,
    draws: i64,
    black_wins: i64,
    recent: String,
}

impl MoveColumns {
    fn tally(&self) -> Tally {
        // A damaged list fills again with the next games.
        let recent = serde_json::from_str(&self.recent).unwrap_or_default();
        Tally { white_wins: self.white_wins, draws: self.draws, black_wins: self.black_wins, recent }
    }
}

impl Store {
    pub async fn explore(&self, position: Position) -> Result<ExplorerPosition> {
        let db = &mut *self.read().await?;
        let select = sql!(AssertSqlSafe(format!("{SELECT_MOVES} WHERE position_key = $1")), position_key(position));
        let rows = select.all::<MoveColumns>(db).await?;
        let mut tallies: Vec<_> = rows.into_iter().map(|row| (row.tally(), row.notation)).collect();
        tallies.sort_by_cached_key(|(tally, notation)| (Reverse(tally.games()), notation.clone()));

        let (mut moves, mut all) = (Vec::new(), Tally::default());
        for (tally, notation) in tallies {
            if !notation.is_empty() {
                let [white, draws, black] = [tally.white_wins, tally.draws, tally.black_wins].map(|count| count as u32);
                moves.push(ExplorerMove::new(notation, white, draws, black));
            }
            all.add(tally);
        }
        // Names are read from the accounts each time, so that none outlasts its own.
        let mut games = Vec::new();
        for Occurrence(_, id, ply) in all.recent {
            match find_game(&id, db).await {
                // One damaged game must not hide the position.
                Err(error @ StoreError::Unusable(_)) => error.log(),
                row => games.extend(row?.and_then(|row| listed(row, ply))),
            }
        }
        Ok(ExplorerPosition::new(moves, games))
    }
}

fn listed(row: GameRow, ply: u32) -> Option<ExplorerGame> {
    let (ended_at, ending) = row.ended?;
    Some(ExplorerGame::new(row.info.id, row.info.players, ending.outcome.winner, ended_at, ply))
}
