//! Databases that another version made, or shares.

use super::*;
use crate::secrets;

const FIRST_MIGRATION: &str = include_str!("../../../migrations/1_site.sql");

/// What a node of the first release does as it starts.
async fn start_first_release(pools: &Pools) {
    let mut db = pools.begin().await.unwrap();
    if !pools.is_sqlite() {
        sql!("SELECT 1 FROM pg_advisory_xact_lock(1684106593)").run(&mut db).await.unwrap();
    }
    sql!("CREATE TABLE IF NOT EXISTS site (version BIGINT NOT NULL, probed_at BIGINT)").run(&mut db).await.unwrap();
    let version = sql!("SELECT version FROM site").number(&mut db).await.unwrap();
    assert!(version <= 1, "the first release refuses version {version}");
    if version == 0 {
        sqlx::raw_sql(FIRST_MIGRATION).execute(&mut *db).await.unwrap();
        sql!("INSERT INTO site (version) VALUES (1)").run(&mut db).await.unwrap();
    }
    db.commit().await.unwrap();
}

/// The rows of `site`, and the migrations that sqlx has recorded.
async fn versions(pools: &Pools) -> [Vec<i64>; 2] {
    let db = &mut *pools.readers.acquire().await.unwrap();
    let site = sql!("SELECT version FROM site").column(db).await.unwrap();
    [site, sql!("SELECT version FROM _sqlx_migrations ORDER BY version").column(db).await.unwrap()]
}

#[test]
fn a_released_migration_is_never_edited() {
    // Even a changed comment would make sqlx refuse every existing database.
    assert_eq!(secrets::digest(FIRST_MIGRATION), "7645c20016a882ab03e181681e5d64ac5a39fcf40e74b693c0d084d3b2a93b93");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_of_the_first_release_opens_whole_and_that_release_can_go_on_using_it() {
    let (database, _folder) = new_database().await;
    let old = database.connect().await.unwrap();
    start_first_release(&old).await;
    let add_player = sql!("INSERT INTO players (id, created_at) VALUES ('ann', 7)");
    add_player.run(&mut old.writers.acquire().await.unwrap()).await.unwrap();
    for _ in 0..2 {
        assert_eq!(Store::open(&database).await.unwrap().player(&"ann".into()).await.unwrap().created_at, 7);
        start_first_release(&old).await;
        assert_eq!(versions(&old).await, [vec![1], vec![1, 2, 3, 4, 5, 6, 7]]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_release_starts_on_a_new_database() {
    let (database, _folder) = new_database().await;
    let store = Store::open(&database).await.unwrap();
    start_first_release(&store.pools).await;
    assert_eq!(versions(&store.pools).await, [vec![1], vec![1, 2, 3, 4, 5, 6, 7]]);
}

#[tokio::test(flavor = "multi_thread")]
async fn old_and_new_nodes_may_start_together_on_an_empty_database() {
    let (database, _folder) = new_database().await;
    let mut nodes = Vec::new();
    for _ in 0..6 {
        nodes.push(database.connect().await.unwrap());
    }
    let start = async |(index, pools)| {
        if index % 3 == 2 { start_first_release(pools).await } else { schema::migrate(pools).await.unwrap() }
    };
    join_all(nodes.iter().enumerate().map(start)).await;
    assert_eq!(versions(&nodes[0]).await, [vec![1], vec![1, 2, 3, 4, 5, 6, 7]]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_later_migration_keeps_this_dama_out_only_if_it_says_so() {
    let (database, _folder) = new_database().await;
    let store = Store::open(&database).await.unwrap();
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 99, description, success, checksum, execution_time FROM _sqlx_migrations WHERE version = 1";
    store.change(sql!(later)).await.unwrap();
    Store::open(&database).await.unwrap();
    assert_eq!(versions(&store.pools).await, [vec![1], vec![1, 2, 3, 4, 5, 6, 7, 99]]);

    store.change(sql!("UPDATE site SET version = 99")).await.unwrap();
    let error = Store::open(&database).await.err().unwrap().to_string();
    assert_eq!(error, "its version is 99, and this Dama knows 7: upgrade Dama");
}

/// Copies the fixture of a version into a new database, and gives that with the tables that got rows.
async fn move_fixture(version: u32) -> (Store, String, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let fixture = format!("{}/tests/fixtures/site-{version}.sqlite", env!("CARGO_MANIFEST_DIR"));
    std::fs::copy(fixture, folder.path().join("dama.sqlite")).unwrap();
    let source = Store::open(&Database::Sqlite(folder.path().into())).await.unwrap();
    let (database, new_folder) = new_database().await;
    let target = Store::open(&database).await.unwrap();
    let copied = source.copy_into(&target).await.unwrap();
    let tables: Vec<&str> = copied.iter().filter(|(_, rows)| *rows > 0).map(|(table, _)| table.as_str()).collect();

    let ann = target.player_named("Ann").await.unwrap().unwrap().id;
    let games = target.page(&ann, true, None, 10).await.unwrap().games;
    assert_eq!(games[0].moves, ["a3-a4", "h6-h5"]);
    assert_eq!(games, source.page(&ann, true, None, 10).await.unwrap().games);
    (target, tables.join(" "), new_folder)
}

const FIRST_TABLES: &str = "players sessions ratings games events results rooms blocks reports";

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_first_release_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(1).await;
    assert_eq!(tables, FIRST_TABLES);
    let completed = sql!("SELECT COUNT(*) FROM results WHERE plies = 2 AND opponent <> player");
    assert_eq!(completed.number(&mut store.read().await.unwrap()).await.unwrap(), 2);
}

/// It asks the store, since a server would sweep away whatever has expired since the fixture was made.
#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_second_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(2).await;
    assert_eq!(tables, format!("{FIRST_TABLES} qualified walkouts pin_recovery report_details held_names"));
    assert_eq!(store.leaderboard(Variant::Turkish).await.unwrap()[0].name, "Cem");
    let report = store.open_reports().await.unwrap().pop().unwrap();
    assert_eq!((report.name.as_deref(), report.note.as_deref()), (Some("Rude"), Some("Hakaret etti")));
    assert_eq!(store.chat_of(&report).await.unwrap()[0].message, ChatMessage::Text { text: "rude words".into() });
    let name = Name::parse("Rude").unwrap();
    assert_eq!(refusal(store.register(None, &name, "", "", &"new".into(), None).await), ErrorCode::NameTaken);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_third_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(3).await;
    assert!(tables.ends_with("held_names nicknames restricted_players"), "{tables}");
    let guest: Vec<PlayerId> =
        sql!("SELECT player FROM restricted_players").column(&mut store.read().await.unwrap()).await.unwrap();
    assert_eq!(store.nickname(&guest[0]).await.unwrap().as_deref(), Some("Ayşe"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_fourth_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(4).await;
    assert!(tables.ends_with("restricted_players deadlines uptime inboxes notices challenges"), "{tables}");
    let jan = store.player_named("Jan").await.unwrap().unwrap().id;
    let game = store.running_games(&jan).await.unwrap().remove(0);
    assert_eq!((game.days, game.turn, game.deadline.is_some()), (Some(3), Color::White, true));
    assert_eq!(store.notices(&jan, 0, false).await.unwrap().notices.len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_fifth_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(5).await;
    assert!(tables.ends_with("friends privacy bots sync_copies sync_items push_key push_kinds"), "{tables}");
    let kim = store.player_named("Kim").await.unwrap().unwrap().id;
    assert_eq!(store.friends_of(&kim).await.unwrap()[0].0.name.as_deref(), Some("Leo"));
    assert_eq!(store.synced_items(&kim).await.unwrap()[0].key, "lessons/all");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_sixth_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(6).await;
    assert!(
        tables.ends_with("tournaments entrants boards site_settings roles mutes invitations audit_log"),
        "{tables}"
    );
    let olga = store.player_named("Olga").await.unwrap().unwrap().id;
    let id = &store.tournaments_of(&olga, 1).await.unwrap()[0].id;
    let state = store.tournament_state(id).await.unwrap();
    assert_eq!((state.entrants.len(), state.boards.len(), store.has_owner().await.unwrap()), (2, 1, true));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_of_the_seventh_version_moves_whole_into_a_new_database() {
    let (store, tables, _folder) = move_fixture(7).await;
    assert!(tables.ends_with("audit_log explorer_moves"), "{tables}");
    store.count_games_for_explorer().await.unwrap();
    let start = store.explore(dama_rules::Position::start(dama_rules::Variant::Turkish)).await.unwrap();
    assert_eq!((start.moves[0].text.as_str(), start.moves[0].white_wins, start.games.len()), ("a3-a4", 6, 5));
}
