//! A copy of the database, which has a backup's name only once it is whole and on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{AnyConnection, Connection};

use super::files::{self, Kind};
use crate::private_files;
use crate::store::sql::sql;
use crate::store::{Pools, Result, StoreError, folder};

/// A backup must leave the site room to go on: as much again as it takes, up to this.
const SPARE_BYTES: u64 = 256 << 20;
const FLUSH_EVERY: Duration = Duration::from_millis(50);

/// Dropping it removes the copy, unless that was kept.
pub struct Snapshot {
    unfinished: PathBuf,
}

impl Snapshot {
    /// A checked copy in the folder of automatic backups.
    pub async fn take(pools: &Pools, folder: &Path) -> Result<Self> {
        private_files::create_folder(folder).map_err(unusable)?;
        give_to_owner_of_parent(folder);
        let size = sql!(
            "SELECT (page_count - freelist_count) * page_size
                FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
        );
        let size = size.number(&mut *pools.readers.acquire().await?).await?;
        // Some file systems do not say.
        ensure_room(size.unsigned_abs(), fs4::available_space(folder).unwrap_or(u64::MAX))?;

        let unfinished = std::path::absolute(folder.join(files::unfinished_name())).map_err(unusable)?;
        let snapshot = Self { unfinished };
        let file = private_files::create(&snapshot.unfinished).map_err(unusable)?;
        give_to_owner_of_parent(&snapshot.unfinished);
        snapshot.fill(pools, file, unusable).await?;
        check(&snapshot.unfinished).await?;
        Ok(snapshot)
    }

    pub async fn keep(self, kind: Kind, at: i64) -> Result<PathBuf> {
        let file = self.unfinished.with_file_name(files::name(kind, at));
        self.rename(&file).await.map_err(unusable)?;
        Ok(file)
    }

    /// Never replaces a file. The copy is not checked, since an operator may want one of a damaged site.
    pub async fn save_as(pools: &Pools, file: &Path) -> Result<()> {
        let cannot_write = |error: io::Error| StoreError::Unusable(format!("cannot write {}: {error}", file.display()));
        let file = std::path::absolute(file).map_err(cannot_write)?;
        // Tried first, so that a name in use costs no copy.
        private_files::create(&file).and_then(|_| fs::remove_file(&file)).map_err(cannot_write)?;
        let snapshot = Self { unfinished: file.with_added_extension("partial") };
        fs::remove_file(&snapshot.unfinished).ok();
        let created = private_files::create(&snapshot.unfinished).map_err(cannot_write)?;
        snapshot.fill(pools, created, cannot_write).await?;
        snapshot.rename(&file).await.map_err(cannot_write)
    }

    /// `file` is the unfinished one, still empty. It only reads the database, so moves go on meanwhile.
    async fn fill(&self, pools: &Pools, file: File, explain: impl Fn(io::Error) -> StoreError) -> Result<()> {
        let file = tokio::fs::File::from_std(file);
        tokio::select! {
            copied = pools.copy_to(&self.unfinished) => copied?,
            Err(error) = keep_flushing(&file) => return Err(explain(error)),
        }
        file.sync_all().await.map_err(explain)
    }

    async fn rename(self, file: &Path) -> io::Result<()> {
        tokio::fs::rename(&self.unfinished, file).await?;
        // The name must be on disk before an older backup goes. Windows cannot open a folder.
        if let Some(folder) = file.parent().and_then(|folder| File::open(folder).ok()) {
            tokio::fs::File::from_std(folder).sync_all().await.ok();
        }
        Ok(())
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        fs::remove_file(&self.unfinished).ok();
    }
}

pub fn ensure_room(size: u64, free: u64) -> Result<()> {
    let needed = size + size.min(SPARE_BYTES);
    if free >= needed {
        return Ok(());
    }
    let (needed, free) = (needed.div_ceil(1_000_000), free / 1_000_000);
    Err(StoreError::Unusable(format!("the disk is too full: a backup needs {needed} MB, and {free} MB are free")))
}

/// A move's commit would wait behind one large flush at the end.
async fn keep_flushing(file: &tokio::fs::File) -> io::Result<()> {
    loop {
        tokio::time::sleep(FLUSH_EVERY).await;
        file.sync_data().await?;
    }
}

async fn check(file: &Path) -> Result<()> {
    let verdict = async {
        let mut db = AnyConnection::connect_with(&folder::options(file, "ro")?).await?;
        let verdict = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(&mut db).await;
        db.close().await.and(verdict)
    };
    match verdict.await.unwrap_or_else(|error| error.to_string()) {
        verdict if verdict == "ok" => Ok(()),
        fault => Err(StoreError::Unusable(format!("the copy failed its integrity check ({fault})"))),
    }
}

/// What `sudo dama admin` makes must not shut out the server's own user. For anybody but root it changes nothing.
#[cfg_attr(not(unix), allow(unused_variables))]
fn give_to_owner_of_parent(path: &Path) {
    #[cfg(unix)]
    if let Some(parent) = path.parent().and_then(|parent| parent.metadata().ok()) {
        use std::os::unix::fs::{MetadataExt, lchown};
        if parent.uid() != 0 {
            lchown(path, Some(parent.uid()), Some(parent.gid())).ok();
        }
    }
}

fn unusable(error: io::Error) -> StoreError {
    StoreError::Unusable(error.to_string())
}
