//! Moving SQLite's log into its file. Left to SQLite, this would stall whichever commit filled the log.

use std::io;
use std::path::PathBuf;

use tokio::fs::File;
use tokio::sync::OnceCell;

use super::folder::FILE_NAME;
use super::sql::sql;
use super::{Database, Result, Store};

const CHECKPOINT: &str = "PRAGMA wal_checkpoint(PASSIVE)";

pub struct DatabaseFile {
    path: PathBuf,
    /// Never closed: closing any descriptor of a file gives up every POSIX lock that the process holds on it.
    opened: OnceCell<&'static File>,
}

impl DatabaseFile {
    pub fn of(database: &Database) -> Option<Self> {
        let Database::Sqlite(folder) = database else { return None };
        Some(Self { path: folder.join(FILE_NAME), opened: OnceCell::new() })
    }

    async fn sync(&self) -> io::Result<()> {
        // Windows flushes only a file that is open for writing.
        let open = async || File::options().write(true).open(&self.path).await.map(|file| &*Box::leak(Box::new(file)));
        self.opened.get_or_try_init(open).await?.sync_data().await
    }
}

impl Store {
    pub async fn checkpoint(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        // The second pass takes what came during the first, and leaves the writer little to do.
        for _ in 0..2 {
            sql!(CHECKPOINT).run(&mut *self.read().await?).await?;
            // SQLite syncs the file only if the log has not grown meanwhile, so moves would wait for all of it below.
            file.sync().await.map_err(sqlx::Error::Io)?;
        }
        // Again on the writer's connection, so that nothing is added meanwhile and the log starts over.
        sql!(CHECKPOINT).run(&mut *self.pools.writers.acquire().await?).await?;
        Ok(())
    }
}
