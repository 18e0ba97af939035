//! Reads a site's database directly, so that a fault in the server's own reading cannot hide one in its writing.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use dama_room::wire::Event;
use sqlx::{AnyConnection, Connection};

async fn connect(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.with_context(|| format!("cannot open {url}"))
}

/// Every game's events, from number 1 and with no gap.
pub async fn events(url: &str) -> Result<HashMap<String, Vec<Event>>> {
    let query = sqlx::query_as("SELECT game, seq, body FROM events ORDER BY game, seq");
    let rows: Vec<(String, i64, String)> = query.fetch_all(&mut connect(url).await?).await?;
    let mut games: HashMap<String, Vec<Event>> = HashMap::new();
    for (game, seq, body) in rows {
        let events = games.entry(game.clone()).or_default();
        ensure!(seq == events.len() as i64 + 1, "in game {game}, stored event {seq} follows event {}", events.len());
        events.extend(serde_json::from_str::<Vec<Event>>(&body).with_context(|| format!("game {game} has {body}"))?);
    }
    Ok(games)
}

/// How many tables there are, beside PostgreSQL's own.
pub async fn postgres_tables(url: &str) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT count(*) FROM pg_stat_user_tables").fetch_one(&mut connect(url).await?).await?)
}

/// Keeps SQLite from writing until the connection is dropped.
pub async fn hold_write_lock(url: &str) -> Result<AnyConnection> {
    let mut db = connect(url).await?;
    sqlx::raw_sql("PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE").execute(&mut db).await?;
    Ok(db)
}
