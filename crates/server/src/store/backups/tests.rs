use std::fs;

use tempfile::TempDir;

use super::files::Backup;
use super::*;
use crate::store::sql::sql;

const HOUR: i64 = 60 * MINUTE;
/// 2026-01-01, at 00:00 UTC.
const NEW_YEAR: i64 = 1_767_225_600_000;
const FIRST_RELEASE: &[u8] = include_bytes!("../../../tests/fixtures/site-1.sqlite");

async fn new_site() -> (Store, PathBuf, TempDir) {
    let data = tempfile::tempdir().unwrap();
    let store = Store::open(&Database::Sqlite(data.path().into())).await.unwrap();
    (store, data.path().join("backups"), data)
}

fn old_site() -> (Database, PathBuf, TempDir) {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("dama.sqlite"), FIRST_RELEASE).unwrap();
    (Database::Sqlite(data.path().into()), data.path().join("backups"), data)
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

async fn run(pools: &Pools, statements: &'static str) {
    sqlx::raw_sql(statements).execute(&pools.writers).await.unwrap();
}

#[test]
fn one_is_due_each_night_whenever_the_server_runs() {
    let times_made = |looks: &mut dyn Iterator<Item = i64>| {
        let mut made: Vec<i64> = Vec::new();
        for hour in looks {
            if is_due(made.last().map(|hour| NEW_YEAR + hour * HOUR), NEW_YEAR + hour * HOUR) {
                made.push(hour);
            }
        }
        made
    };
    assert_eq!(times_made(&mut (0..72)), [0, 2, 26, 50]);
    assert_eq!(times_made(&mut (0..72).filter(|hour| (18..22).contains(&(hour % 24)))), [18, 42, 66]);
    assert_eq!(times_made(&mut [12, 13, 1000, 1001].into_iter()), [12, 1000]);
}

#[test]
fn a_year_of_nights_keeps_the_last_seven_and_four_weeks_before_them() {
    let backup = |kind, at| Backup { kind, at, file: PathBuf::new() };
    let mut backups = vec![backup(Kind::BeforeMigration(6), NEW_YEAR)];
    for day in 0..365 {
        let now = NEW_YEAR + day * DAY + NIGHT_AT;
        backups.push(backup(Kind::Nightly, now));
        let expired: Vec<i64> = rotation::expired(&backups, now).iter().map(|backup| backup.at).collect();
        backups.retain(|backup| !expired.contains(&backup.at));
        assert_eq!(backups[0].kind != Kind::Nightly, day < 35);
        let ages: Vec<i64> = backups.iter().rev().map(|backup| (now - backup.at) / DAY).collect();
        if day >= 35 {
            assert_eq!(ages[..7], [0, 1, 2, 3, 4, 5, 6]);
            assert_eq!(ages[7..], [0, 7, 14, 21].map(|days| ages[7] + days));
            assert!(ages[10] < 35, "{ages:?}");
        }
    }
    assert!(rotation::expired(&backups, NEW_YEAR + 1000 * DAY).is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn rotation_touches_only_our_own_files_and_a_future_one_does_not_count() {
    let (store, folder, _data) = new_site().await;
    assert!(!folder.exists() && store.latest_backup().is_none(), "a new site has nothing to back up");
    fs::create_dir(&folder).unwrap();
    let kept = ["mine.sqlite", "nightly_2020-01-01T020000Z.sqlite.gz", "nightly_2999-01-01T020000Z.sqlite"];
    let nights = (0..8).map(|day| files::name(Kind::Nightly, NEW_YEAR + day * DAY));
    for name in nights.chain(kept.map(String::from)).chain([files::unfinished_name()]) {
        fs::write(folder.join(name), "").unwrap();
    }
    let now = NEW_YEAR + 8 * DAY + NIGHT_AT;
    assert_eq!(latest(&folder, now), Some(NEW_YEAR + 7 * DAY));
    back_up_and_rotate(&store.pools, &folder, now).await.unwrap();
    assert_eq!(latest(&folder, now), Some(now));

    let mut expected = Vec::from([1, 3, 4, 5, 6, 7, 8].map(|day| format!("nightly_2026-01-0{day}T000000Z.sqlite")));
    expected.extend(kept.into_iter().chain(["nightly_2026-01-09T020000Z.sqlite"]).map(String::from));
    expected.sort();
    assert_eq!(names(&folder), expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_copy_that_fails_its_check_does_not_count_and_removes_nothing() {
    let (store, folder, _data) = new_site().await;
    fs::create_dir(&folder).unwrap();
    (0..20).for_each(|day| fs::write(folder.join(files::name(Kind::Nightly, NEW_YEAR + day * DAY)), "").unwrap());
    let before = names(&folder);
    // SQLite copies this row as it is, and only its check objects.
    let damage = "CREATE TABLE broken (value TEXT); INSERT INTO broken VALUES (NULL); PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = 'CREATE TABLE broken (value TEXT NOT NULL)' WHERE name = 'broken';
        PRAGMA writable_schema = RESET; CREATE TABLE makes_the_readers_look_again (value TEXT)";
    run(&store.pools, damage).await;
    let error = back_up_and_rotate(&store.pools, &folder, NEW_YEAR + 20 * DAY).await.unwrap_err().to_string();
    assert!(error.contains("integrity check") && error.contains("broken"), "{error}");
    assert_eq!(names(&folder), before);
}

#[test]
fn a_backup_leaves_room_for_the_site() {
    assert!(snapshot::ensure_room(5_000_000, 10_000_000).is_ok());
    assert!(snapshot::ensure_room(10_000_000_000, 10_300_000_000).is_ok());
    let error = snapshot::ensure_room(5_000_000, 9_000_000).unwrap_err().to_string();
    assert_eq!(error, "the disk is too full: a backup needs 10 MB, and 9 MB are free");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_does_not_need_the_writer_and_holds_only_what_was_committed() {
    let (store, folder, _data) = new_site().await;
    run(&store.pools, "INSERT INTO players (id, created_at) VALUES ('ann', 7)").await;
    let mut writing = store.write().await.unwrap();
    sql!("INSERT INTO players (id, created_at) VALUES ('bob', 8)").run(&mut writing).await.unwrap();
    back_up_and_rotate(&store.pools, &folder, NEW_YEAR).await.unwrap();
    writing.commit().await.unwrap();
    assert_eq!(store.latest_backup(), Some(NEW_YEAR));

    let (database, _, restored) = old_site();
    fs::copy(&files::list(&folder)[0].file, restored.path().join("dama.sqlite")).unwrap();
    let restored = Store::open(&database).await.unwrap();
    let players = sql!("SELECT id FROM players").column::<String>(&mut restored.read().await.unwrap()).await;
    assert_eq!(players.unwrap(), ["ann"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_migration_is_preceded_by_one_backup_of_the_old_schema() {
    let (database, folder, _data) = old_site();
    assert_eq!(Store::open(&database).await.unwrap().latest_backup(), None);
    let made = names(&folder);
    assert!(matches!(&made[..], [name] if name.starts_with("before-migration-2_")), "{made:?}");
    Store::open(&database).await.unwrap();
    assert_eq!(names(&folder), made);

    let (database, _, restored) = old_site();
    fs::copy(folder.join(&made[0]), restored.path().join("dama.sqlite")).unwrap();
    assert_eq!(schema::next_migration(&database.connect().await.unwrap()).await.unwrap(), Some(2));
}

#[tokio::test(flavor = "multi_thread")]
async fn without_a_backup_nothing_is_migrated() {
    let (database, folder, _data) = old_site();
    fs::write(&folder, "in the folder's way").unwrap();
    let error = Store::open(&database).await.err().unwrap().to_string();
    assert!(error.contains("no backup could be made") && error.contains(folder.to_str().unwrap()), "{error}");
    assert_eq!(schema::next_migration(&database.connect().await.unwrap()).await.unwrap(), Some(2));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_migration_that_fails_at_every_start_does_not_fill_the_disk() {
    let (database, folder, _data) = old_site();
    run(&database.connect().await.unwrap(), "CREATE TABLE push_key (in_the_way TEXT)").await;
    fs::create_dir(&folder).unwrap();
    let earlier = files::name(Kind::BeforeMigration(2), NEW_YEAR);
    fs::write(folder.join(&earlier), "").unwrap();
    assert!(Store::open(&database).await.is_err());
    assert!(matches!(&names(&folder)[..], [name] if *name != earlier));
}
