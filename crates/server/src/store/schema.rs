//! Brings a database's tables up to date.

use super::sql::sql;
use super::{Pools, Result, StoreError};

/// The schema's version is the number of these that have run. Add to the list; never edit one that was released.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

pub async fn migrate(pools: &Pools) -> Result<()> {
    let mut db = pools.begin().await?;
    if !pools.is_sqlite() {
        // Nodes may start together. The number is "dama" in ASCII.
        sql!("SELECT 1 FROM pg_advisory_xact_lock(1684106593)").run(&mut db).await?;
    }
    sql!("CREATE TABLE IF NOT EXISTS site (version BIGINT NOT NULL, probed_at BIGINT)").run(&mut db).await?;
    let version = sql!("SELECT version FROM site").number(&mut db).await?;
    let Some(missing) = usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..)) else {
        let known = MIGRATIONS.len();
        return Err(StoreError::Unusable(format!(
            "its version is {version}, and this Dama knows {known}: upgrade Dama"
        )));
    };
    if !missing.is_empty() {
        for migration in missing {
            sqlx::raw_sql(*migration).execute(&mut *db).await?;
        }
        sql!("DELETE FROM site").run(&mut db).await?;
        sql!("INSERT INTO site (version) VALUES ($1)", MIGRATIONS.len() as i64).run(&mut db).await?;
    }
    Ok(db.commit().await?)
}
