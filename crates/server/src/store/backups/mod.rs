//! An SQLite site's backups: each night, before a migration, and when the operator asks. The files are the only record.

mod files;
mod rotation;
mod snapshot;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Database, Pools, Result, Store, StoreError, schema};
use crate::time::{DAY, MINUTE, wall};
use files::Kind;
use snapshot::Snapshot;

/// 02:00 UTC, which is night from Lisbon to Tehran.
const NIGHT_AT: i64 = 120 * MINUTE;
/// A server that is starting has its games to read first.
const FIRST_LOOK: Duration = Duration::from_secs(2);
/// No timer runs until the night: it would stand while the computer sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(3600);

/// Runs before a migration, which must not follow an error. Gives the folder of backups, if the database has one.
pub async fn before_migration(database: &Database, pools: &Pools) -> Result<Option<PathBuf>> {
    let Database::Sqlite(data) = database else { return Ok(None) };
    let folder = data.join(files::FOLDER);
    if let Some(migration) = schema::next_migration(pools).await? {
        back_up_before(migration, pools, &folder).await.map_err(|error| {
            let folder = folder.display();
            StoreError::Unusable(format!(
                "it must be upgraded, but was left as it is, since no backup could be made in {folder}: {error}"
            ))
        })?;
    }
    Ok(Some(folder))
}

async fn back_up_before(migration: i64, pools: &Pools, folder: &Path) -> Result<()> {
    let snapshot = Snapshot::take(pools, folder).await?;
    // Another process has migrated meanwhile, after its own backup. This one may hold the new schema.
    if schema::next_migration(pools).await? != Some(migration) {
        return Ok(());
    }
    let kind = Kind::BeforeMigration(migration);
    let file = snapshot.keep(kind, wall()).await?;
    tracing::info!(file = %file.display(), "backed up before upgrading the database");
    // A migration that fails is tried at every start.
    files::remove(
        files::list(folder).iter().filter(|backup| backup.kind == kind && backup.file.file_name() < file.file_name()),
    );
    Ok(())
}

impl Store {
    /// To a new file of the operator's choice.
    pub async fn back_up(&self, file: &Path) -> Result<()> {
        if !self.pools.is_sqlite() {
            return Err(StoreError::Unusable("back up PostgreSQL with pg_dump".into()));
        }
        Snapshot::save_as(&self.pools, file).await
    }

    /// When the newest nightly backup was made, in milliseconds since 1970. PostgreSQL has none.
    pub fn latest_backup(&self) -> Option<i64> {
        latest(self.backups.as_ref()?, wall())
    }

    /// For the one server that holds the data folder. A night that it has missed is made up for at once.
    pub async fn back_up_nightly(self: Arc<Self>) {
        let Some(folder) = &self.backups else { return };
        sleep(FIRST_LOOK).await;
        loop {
            if is_due(self.latest_backup(), wall())
                && let Err(error) = back_up_and_rotate(&self.pools, folder, wall()).await
            {
                tracing::error!(folder = %folder.display(), %error, "the nightly backup failed: trying again in an hour");
                sleep(RETRY_AFTER).await;
            }
            sleep(LOOK_EVERY).await;
        }
    }
}

/// One from the future, made under a wrong clock, must not stand in for all the nights until then.
fn latest(folder: &Path, now: i64) -> Option<i64> {
    let nightly = files::list(folder).into_iter().filter(|backup| backup.kind == Kind::Nightly);
    nightly.map(|backup| backup.at).filter(|&at| at <= now).max()
}

fn is_due(latest: Option<i64>, now: i64) -> bool {
    let night = |at: i64| (at - NIGHT_AT).div_euclid(DAY);
    latest.is_none_or(|latest| night(latest) < night(now))
}

async fn back_up_and_rotate(pools: &Pools, folder: &Path, now: i64) -> Result<()> {
    files::remove_unfinished(folder);
    let file = Snapshot::take(pools, folder).await?.keep(Kind::Nightly, now).await?;
    tracing::info!(file = %file.display(), "backed up");
    // Removing a large file takes a while.
    tokio::task::block_in_place(|| files::remove(rotation::expired(&files::list(folder), now)));
    Ok(())
}
