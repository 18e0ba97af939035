//! An SQLite site's data folder: one server at a time, and a file that is made whole or not at all, and never replaced.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{self, Path};

use sqlx::any::AnyConnectOptions;
use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;
use sqlx::{AnyConnection, ConnectOptions, Connection};

use super::{Result, StoreError};
use crate::private_files::create_folder;

pub const FILE_NAME: &str = "dama.sqlite";
pub const ADVICE: &str = "With Dama stopped, move it out of the folder, together with any dama.sqlite-wal and \
    dama.sqlite-shm. Then put a backup in its place, such as the newest in backups/, or start Dama without one for a \
    new, empty site";
const LOCK_NAME: &str = "dama.lock";
/// SQLite's smallest page. It would take some shorter files for new ones.
const SMALLEST_BYTES: u64 = 512;
/// Reading all of a larger file would hold up every start. Damage deep inside it is logged when it is met.
const CHECKED_WHOLE_BYTES: u64 = 256 << 20;

/// Keeps other servers out for as long as the file is open. The system closes it however the process ends.
pub fn lock(folder: &Path) -> Result<File> {
    let open = || File::options().write(true).create(true).truncate(false).open(folder.join(LOCK_NAME));
    let file = create_folder(folder).and_then(|()| open()).map_err(sqlx::Error::Io)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            let advice = "use that one, stop it, or give this one a folder of its own with --data-dir";
            return Err(StoreError::Unusable(format!("another Dama server is already using this folder: {advice}")));
        }
        Err(TryLockError::Error(error)) => tracing::warn!(%error, "cannot lock the data folder: run only one server"),
    }
    Ok(file)
}

/// Checks the folder's database, or makes one if there is none. Gives the way to open it.
pub async fn prepare(folder: &Path) -> Result<AnyConnectOptions> {
    let file = folder.join(FILE_NAME);
    match fs::metadata(&file) {
        Ok(found) => check(&file, found.len()).await?,
        // A link to a disk that is not mounted is not a missing file.
        Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => create(folder).await?,
        Err(error) => return Err(sqlx::Error::Io(error).into()),
    }
    Ok(options(&file, "rw")?)
}

/// SQLite's own words, if it has found the file damaged.
pub fn damage_in(error: &sqlx::Error) -> Option<&str> {
    const CORRUPT: u32 = 11;
    const NOT_A_DATABASE: u32 = 26;
    let error = error.as_database_error()?.try_downcast_ref::<SqliteError>()?;
    let extended_code: u32 = error.code()?.parse().ok()?;
    matches!(extended_code & 0xff, CORRUPT | NOT_A_DATABASE).then(|| error.message())
}

async fn check(file: &Path, bytes: u64) -> Result<()> {
    let fault = match bytes {
        0 => Some("is empty (0 bytes)".into()),
        1..SMALLEST_BYTES => Some("is damaged (too short, so not a database)".into()),
        // Other errors are left to the connection that writes: it may get past them, by undoing a cut-off transaction.
        _ => find_fault(file, bytes <= CHECKED_WHOLE_BYTES)
            .await
            .unwrap_or_else(|error| damage_in(&error).map(|cause| format!("is damaged ({cause})"))),
    };
    fault
        .map_or(Ok(()), |fault| Err(StoreError::Unusable(format!("the file {fault}, and was left as it is. {ADVICE}"))))
}

/// Only reads, since even closing a connection that may write changes the file.
async fn find_fault(file: &Path, whole: bool) -> sqlx::Result<Option<String>> {
    let mut db = AnyConnection::connect_with(&options(file, "ro")?).await?;
    let fault = async {
        let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema").fetch_all(&mut db).await?;
        if !tables.is_empty() && !tables.iter().any(|table| table == "site") {
            return Ok(Some("is another program's database".into()));
        }
        if !whole {
            return Ok(None);
        }
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut db).await?;
        Ok(verdict.lines().last().filter(|&line| line != "ok").map(|cause| format!("is damaged ({cause})")))
    }
    .await;
    db.close().await.ok();
    fault
}

/// Under another name at first, so that a start that is killed leaves no empty file.
async fn create(folder: &Path) -> sqlx::Result<()> {
    create_folder(folder)?;
    let named = |suffix: &str| folder.join(format!("{FILE_NAME}{suffix}"));
    // SQLite would apply the log of a database that is gone to the new one.
    if fs::metadata(named("-wal")).is_ok_and(|log| log.len() > 0) {
        let kept = named(&format!("-wal.{}", crate::time::wall()));
        fs::rename(named("-wal"), &kept)?;
        tracing::warn!(kept = %kept.display(), "{FILE_NAME} is gone but its log was there: starting a new site");
    }
    for leftover in [".new", ".new-journal", ".new-wal", ".new-shm"] {
        fs::remove_file(named(leftover)).ok();
    }
    let mut db = AnyConnection::connect_with(&options(&named(".new"), "rwc")?).await?;
    // This writes the file's header.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut db).await?;
    db.close().await?;
    Ok(fs::rename(named(".new"), named(""))?)
}

pub fn options(file: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let file = path::absolute(file)?;
    let escaped: String = file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    Ok(format!("sqlite:{escaped}?mode={mode}").parse::<AnyConnectOptions>()?.disable_statement_logging())
}
