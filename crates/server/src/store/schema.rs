//! Brings a database's tables up to date, with the files in `crates/server/migrations`.
//!
//! sqlx records what has run in `_sqlx_migrations`. `site.version`, which is all that the first release reads, is the
//! oldest schema whose code can still serve the database. A migration that only adds leaves it alone, so that older
//! nodes run and restart in a half-upgraded site; any other must raise it to its own number.

use sqlx::AnyConnection;
use sqlx::migrate::{MigrateError, Migrator};

use super::sql::sql;
use super::{Pools, Result, StoreError};

/// The last migration that the first release may have run, without sqlx recording it.
const LAST_UNRECORDED: i64 = 1;

/// All in one transaction, so that nobody sees half a schema, and a refused database is left as it was.
pub async fn migrate(pools: &Pools) -> Result<()> {
    let mut migrator = sqlx::migrate!();
    let known = migrator.iter().map(|migration| migration.version).max().unwrap_or(0);
    let mut db = pools.begin().await?;
    // sqlx's own lock would not keep out a node of the first release, and on SQLite it does nothing.
    migrator.set_locking(false);
    // Whether a later release's migrations keep this one out is for `site.version` to say.
    migrator.set_ignore_missing(true);
    if !pools.is_sqlite() {
        // Nodes may start together. The number is "dama" in ASCII.
        sql!("SELECT 1 FROM pg_advisory_xact_lock(1684106593)").run(&mut db).await?;
    }
    sql!("CREATE TABLE IF NOT EXISTS site (version BIGINT NOT NULL, probed_at BIGINT)").run(&mut db).await?;
    let version = sql!("SELECT version FROM site").number(&mut db).await?;
    if !(0..=known).contains(&version) {
        return Err(too_new(version, known));
    }
    if version == 0 {
        sql!("DELETE FROM site").run(&mut db).await?;
        sql!("INSERT INTO site (version) VALUES (1)").run(&mut db).await?;
    }
    run(&migrator, version.min(LAST_UNRECORDED), &mut db).await.map_err(|error| match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
        error => StoreError::Unusable(error.to_string()),
    })?;
    Ok(db.commit().await?)
}

/// The first migration that [`migrate`] would run on an SQLite site. A new database is no site yet.
pub async fn next_migration(pools: &Pools) -> Result<Option<i64>> {
    let db = &mut *pools.readers.acquire().await?;
    let tables: Vec<String> = sql!("SELECT name FROM sqlite_schema WHERE type = 'table'").column(db).await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if !has("site") {
        return Ok(None);
    }
    let mut done = vec![LAST_UNRECORDED];
    if has("_sqlx_migrations") {
        done.extend(sql!("SELECT version FROM _sqlx_migrations").column::<i64>(db).await?);
    }
    Ok(sqlx::migrate!().iter().map(|migration| migration.version).find(|version| !done.contains(version)))
}

/// Records the migrations up to `done` without running them, and runs the rest.
async fn run(migrator: &Migrator, done: i64, db: &mut AnyConnection) -> Result<(), MigrateError> {
    // These are `Migrator::skip` and `Migrator::run`, in the form that sqlx offers for futures that must be `Send`.
    migrator.run_direct(Some(done), db, true).await?;
    migrator.run_direct(None, db, false).await
}

fn too_new(version: i64, known: i64) -> StoreError {
    StoreError::Unusable(format!("its version is {version}, and this Dama knows {known}: upgrade Dama"))
}
