//! Everything that lasts, in SQLite or PostgreSQL. The SQL is the same for both.

mod accounts;
mod backups;
mod bots;
mod challenges;
mod checkpoint;
mod children;
mod connect;
mod consent;
mod deadlines;
mod downtime;
mod endings;
mod erasure;
mod explorer;
mod folder;
mod friends;
mod games;
mod history;
mod journal;
mod leaderboard;
mod membership;
mod moderation;
mod nicknames;
mod notices;
mod profiles;
mod push_queue;
mod reports;
mod rooms;
mod running;
mod schema;
mod search;
mod seeks;
mod sessions;
mod sql;
mod staff;
mod starts;
mod subscriptions;
mod sync;
#[cfg(test)]
mod tests;
mod tournaments;
mod transfer;
mod turns;
mod walkouts;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};

use dama_room::wire::{ApiError, ErrorCode};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Transaction};
use tokio::sync::{Mutex, OwnedMutexGuard, broadcast};

pub use accounts::PlayerRow;
pub use bots::{ensure_may_be_rated, ensure_private};
pub use challenges::{SeenChallenge, Target};
pub use connect::Database;
pub use deadlines::{Deadline, DeadlineKind};
pub use games::GameRow;
pub use notices::{InboxChange, subject};
pub use push_queue::QueuedPush;
pub use reports::Line;
pub use seeks::{Blocks, Seek};
pub use sql::Json;
pub use staff::{Actor, forbidden};
pub use starts::{Claim, NewGame};
pub use subscriptions::Subscription;
pub use tournaments::{Board, Entrant, Step, TournamentRow, TournamentState};

use crate::calendar::Calendar;
use crate::time::wall;
use checkpoint::DatabaseFile;
use journal::Journal;
use sql::{sql, with_timeout};

/// How many may wait to be announced. Any more are found in the database a second later.
const INBOX_CHANGES: usize = 1024;

/// Every failure of a database in this process.
static FAILURES: AtomicU64 = AtomicU64::new(0);

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Why the database did not do something.
#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    /// The database works, and the request is wrong.
    #[error(transparent)]
    Refused(#[from] ApiError),
    /// A write that fails so may still have happened.
    #[error("{0}")]
    Failed(String),
    #[error("{0}")]
    Unusable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        // The database works, so this is not counted as its failure.
        if let sqlx::Error::ColumnDecode { source, .. } = &error
            && source.is::<serde_json::Error>()
        {
            let is_newer = source.to_string().starts_with("unknown variant");
            let fault = if is_newer { "is from a newer Dama" } else { "is damaged" };
            return Self::Unusable(format!("a stored row {fault}: {source}"));
        }
        FAILURES.fetch_add(1, Ordering::Relaxed);
        if let Some(cause) = folder::damage_in(&error) {
            return Self::Failed(format!("{} is damaged ({cause}). {}", folder::FILE_NAME, folder::ADVICE));
        }
        Self::Failed(error.to_string())
    }
}

impl From<ErrorCode> for StoreError {
    fn from(code: ErrorCode) -> Self {
        Self::Refused(code.into())
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        if let StoreError::Refused(refusal) = error {
            return refusal;
        }
        error.log();
        ErrorCode::StorageUnavailable.into()
    }
}

impl StoreError {
    /// At most once a second: in an outage every request fails alike.
    pub(crate) fn log(&self) {
        static LOGGED_IN_SECOND: AtomicI64 = AtomicI64::new(0);
        let second = wall() / 1000;
        if LOGGED_IN_SECOND.swap(second, Ordering::Relaxed) != second {
            tracing::error!(error = %self, "the database failed");
        }
    }
}

#[derive(Clone)]
struct Pools {
    readers: AnyPool,
    writers: AnyPool,
    /// For SQLite alone, which has one writer. Every write but a move queues here first, so that a batch of moves
    /// never waits for more than one other write.
    write_queue: Option<Arc<Mutex<()>>>,
}

impl Pools {
    fn is_sqlite(&self) -> bool {
        self.write_queue.is_some()
    }

    async fn begin(&self) -> Result<Transaction<'static, Any>> {
        with_timeout(self.writers.begin_with(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" })).await
    }
}

pub struct Store {
    /// The folder of automatic backups, for SQLite alone.
    backups: Option<PathBuf>,
    /// For SQLite alone.
    file: Option<DatabaseFile>,
    pools: Pools,
    journal: Journal,
    calendar: Calendar,
    inbox_changes: broadcast::Sender<InboxChange>,
}

/// A transaction. Dropping it undoes it.
struct Write {
    transaction: Transaction<'static, Any>,
    _turn: Option<OwnedMutexGuard<()>>,
    /// Reported once it has committed.
    inboxes: Vec<InboxChange>,
    report_to: broadcast::Sender<InboxChange>,
}

impl Write {
    /// Returns once the changes are on disk.
    async fn commit(self) -> Result<()> {
        with_timeout(self.transaction.commit()).await?;
        self.inboxes.into_iter().for_each(|change| drop(self.report_to.send(change)));
        Ok(())
    }
}

impl Deref for Write {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.transaction
    }
}

impl DerefMut for Write {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }
}

impl Store {
    /// Connects, and creates or updates the tables.
    pub async fn open(database: &Database) -> Result<Self> {
        let pools = database.connect().await?;
        let backups = backups::before_migration(database, &pools).await?;
        schema::migrate(&pools).await?;
        let (calendar, inbox_changes) = (Calendar::default(), broadcast::Sender::new(INBOX_CHANGES));
        let (file, journal) = (DatabaseFile::of(database), Journal::start(pools.clone()));
        let store = Self { backups, file, journal, pools, calendar, inbox_changes };
        // The sweep tries again.
        store.complete_results().await.unwrap_or_else(|error| error.log());
        Ok(store)
    }

    pub fn with_calendar(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    /// By the calendar, as notices and deadlines are.
    pub fn now(&self) -> i64 {
        self.calendar.now()
    }

    pub async fn close(&self) {
        self.pools.readers.close().await;
        self.pools.writers.close().await;
    }

    pub fn failures() -> u64 {
        FAILURES.load(Ordering::Relaxed)
    }

    /// Finds out whether writing works.
    pub async fn probe(&self) -> Result<()> {
        self.change(sql!("UPDATE site SET probed_at = $1", wall())).await.map(drop)
    }

    async fn read(&self) -> Result<PoolConnection<Any>> {
        Ok(self.pools.readers.acquire().await?)
    }

    async fn write(&self) -> Result<Write> {
        let turn = match &self.pools.write_queue {
            Some(queue) => Some(Arc::clone(queue).lock_owned().await),
            None => None,
        };
        let (inboxes, report_to) = (Vec::new(), self.inbox_changes.clone());
        Ok(Write { transaction: self.pools.begin().await?, _turn: turn, inboxes, report_to })
    }

    /// Commits one statement, and tells whether it changed a row.
    async fn change(&self, statement: sql::Sql) -> Result<bool> {
        let mut db = self.write().await?;
        let changed = statement.run(&mut db).await?;
        db.commit().await?;
        Ok(changed > 0)
    }
}
