//! Reaching a database.

use std::fmt;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection};

use super::folder::{self, FILE_NAME};
use super::sql::with_timeout;
use super::{Pools, Result, StoreError};

const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 8;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

/// `fullfsync` matters on macOS alone. The automatic checkpoint is a backstop: see `Store::checkpoint`.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA wal_autocheckpoint = 50000; PRAGMA journal_size_limit = 134217728; PRAGMA cache_size = -16000; \
    PRAGMA secure_delete = FAST";

/// Where a site keeps its data.
#[derive(Clone)]
pub enum Database {
    /// A folder, which is made if need be.
    Sqlite(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

/// Never shows a URL, which may hold a password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(folder) => folder.join(FILE_NAME).display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

impl Database {
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Sqlite(folder) if !folder.join(FILE_NAME).exists())
    }

    /// For a server to hold. Two on one folder would not hear of each other's moves; nodes on PostgreSQL have the bus.
    pub(crate) fn lock(&self) -> Result<Option<File>> {
        if let Self::Sqlite(folder) = self { folder::lock(folder).map(Some) } else { Ok(None) }
    }

    pub(super) async fn connect(&self) -> Result<Pools> {
        sqlx::any::install_default_drivers();
        let options: AnyConnectOptions = match self {
            Self::Sqlite(folder) => folder::prepare(folder).await?,
            Self::Postgres(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => url.parse()?,
            Self::Postgres(_) => return Err(StoreError::Unusable("the URL must begin with postgres://".into())),
        };
        let options = options.disable_statement_logging();
        let settings = if matches!(self, Self::Sqlite(_)) { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        // A pool would try again and again, and then report only that it timed out.
        let mut first = with_timeout(AnyConnection::connect_with(&options)).await?;
        with_timeout(sqlx::raw_sql(settings).execute(&mut first)).await?;
        first.close().await?;
        Ok(match self {
            Self::Sqlite(_) => Pools {
                writers: pool(&options, 1, settings, false),
                readers: pool(&options, SQLITE_READERS, settings, false),
                write_queue: Some(Arc::default()),
            },
            Self::Postgres(_) => Pools {
                writers: pool(&options, POSTGRES_CONNECTIONS, settings, true),
                readers: pool(&options, POSTGRES_CONNECTIONS, settings, true),
                write_queue: None,
            },
        })
    }
}

/// A node that dies in a transaction must not keep its locks.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '20s'";

fn pool(options: &AnyConnectOptions, size: u32, settings: &'static str, is_remote: bool) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(is_remote)
        .after_connect(move |db, _| Box::pin(async move { sqlx::raw_sql(settings).execute(db).await.map(drop) }))
        .connect_lazy_with(options.clone())
}
