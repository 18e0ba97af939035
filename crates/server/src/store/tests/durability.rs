//! The settings that put a commit on disk. Killing a server does not test them, since the page cache survives.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn every_connection_waits_for_the_disk() {
    let (database, _folder) = new_database().await;
    let Store { pools, .. } = Store::open(&database).await.unwrap();
    // All at once, so that no pool hands out a connection twice. SQLite's readers write its checkpoints.
    let (mut writers, mut readers) = (Vec::new(), Vec::new());
    for _ in 0..pools.writers.options().get_max_connections() {
        writers.push(pools.begin().await.unwrap());
    }
    for _ in 0..pools.readers.options().get_max_connections() {
        readers.push(pools.readers.acquire().await.unwrap());
    }
    for db in writers.iter_mut().map(|db| &mut **db).chain(readers.iter_mut().map(|db| &mut **db)) {
        if pools.is_sqlite() {
            assert_eq!(sql!("PRAGMA journal_mode").column::<String>(db).await.unwrap(), ["wal"]);
            assert_eq!(sql!("PRAGMA synchronous").number(db).await.unwrap(), 2, "synchronous must be FULL");
            assert_eq!(sql!("PRAGMA fullfsync").number(db).await.unwrap(), 1, "macOS needs fullfsync");
        } else {
            assert_eq!(sql!("SHOW synchronous_commit").column::<String>(db).await.unwrap(), ["on"]);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_checkpoint_lets_the_log_start_over() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Database::Sqlite(folder.path().into())).await.unwrap();
    let log_bytes = || folder.path().join("dama.sqlite-wal").metadata().unwrap().len();
    let before = log_bytes();
    store.checkpoint().await.unwrap();
    store.change(sql!("UPDATE site SET probed_at = 7")).await.unwrap();
    assert_eq!(log_bytes(), before);
}

/// Without its lock, `dama admin` would take itself for the last user, and delete the log.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_checkpoint_leaves_sqlite_its_lock() {
    use std::fs;

    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Database::Sqlite(folder.path().into())).await.unwrap();
    store.checkpoint().await.unwrap();
    let file = folder.path().join("dama.sqlite").canonicalize().unwrap();
    let descriptors = fs::read_dir("/proc/self/fd").unwrap().flatten();
    let mut details = descriptors
        .filter(|descriptor| fs::read_link(descriptor.path()).is_ok_and(|target| target == file))
        .map(|descriptor| fs::read_to_string(format!("/proc/self/fdinfo/{}", descriptor.file_name().display())));
    assert!(details.any(|text| text.is_ok_and(|text| text.contains("POSIX"))));
}
