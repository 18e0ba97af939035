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
