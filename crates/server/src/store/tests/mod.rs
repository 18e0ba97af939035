//! One suite for both databases: SQLite, or the PostgreSQL that `DAMA_TEST_POSTGRES` names, as the `cluster` suite does.

mod durability;
mod erasure;
mod explorer;
mod fair_play;
mod history;
mod nicknames;
mod slow;
mod tournaments;
mod upgrades;

use std::env;

use dama_room::wire::*;
use futures_util::future::join_all;
use sqlx::AssertSqlSafe;
use tempfile::TempDir;

use super::sql::sql;
use super::*;
use crate::calendar::Calendar;
use crate::ids::{GameId, PlayerId, RoomCode};
use crate::names::Name;
use crate::random;
use crate::time::DAY;

const POOL: Pool =
    Pool { variant: Variant::Turkish, clock: TimeControl { initial_seconds: 60, increment_seconds: 0 }, rated: true };

async fn new_database() -> (Database, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let Ok(url) = env::var("DAMA_TEST_POSTGRES") else {
        return (Database::Sqlite(folder.path().join("a b?#%")), folder);
    };
    let schema = format!("test_{}", random::code(12).to_lowercase());
    let pools = Database::Postgres(url.clone()).connect().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE SCHEMA {schema}"))).execute(&pools.writers).await.unwrap();
    (Database::Postgres(format!("{url}?options=-csearch_path%3D{schema}")), folder)
}

/// Two nodes' view of one new database, with the players Ann, Bob, Cem and Dua, whose sessions are their names.
struct Site {
    nodes: [Store; 2],
    players: [PlayerId; 4],
    _folder: TempDir,
}

impl Site {
    async fn new() -> Self {
        let (database, _folder) = new_database().await;
        let calendar = Calendar::default();
        let open = async || Store::open(&database).await.unwrap().with_calendar(calendar.clone());
        let nodes = [open().await, open().await];
        let mut players = Vec::new();
        for name in ["Ann", "Bob", "Cem", "Dua"] {
            let (name, session) = (Name::parse(name).unwrap(), name.into());
            players.push(nodes[0].register(None, &name, "password", "code", &session, None).await.unwrap());
        }
        Self { nodes, players: players.try_into().unwrap(), _folder }
    }

    async fn room(&self, host: usize) -> RoomCode {
        let settings = RoomSettings { game: POOL.into(), color: None, spectators: true };
        self.nodes[0].create_room(&self.players[host], &settings).await.unwrap()
    }

    async fn start(&self, node: usize, white: usize, black: usize, claim: Claim<'_>) -> Result<Option<GameInfo>> {
        let players = Sides { white: self.players[white].clone(), black: self.players[black].clone() };
        Ok(self.nodes[node]
            .start_game(NewGame { settings: POOL.into(), days: None, players, claim })
            .await?
            .map(|row| row.info))
    }

    async fn game(&self, white: usize, black: usize) -> GameInfo {
        self.start(0, white, black, Claim::Seeks(&[])).await.unwrap().unwrap()
    }

    async fn seek(&self, player: usize, id: &str) -> Result<()> {
        let host = self.nodes[0].player_with_rating(&self.players[player], POOL.variant).await?;
        let terms = Challenge { id: id.into(), host, pool: POOL, color: None };
        self.nodes[0].put_seek(&Seek { terms, listed: false, node: "node".into(), since: wall() }).await
    }

    async fn append(&self, node: usize, game: &GameInfo, seq: u32, events: &[Event]) -> Option<Vec<Event>> {
        self.nodes[node].append(game, seq, events.into(), Vec::new).await.unwrap()
    }

    async fn rating(&self, player: usize) -> (i32, u32) {
        let store = &self.nodes[0];
        let rating = store.account(store.player(&self.players[player]).await.unwrap()).await.unwrap().ratings[0];
        (rating.rating, rating.games)
    }
}

fn said(text: &str) -> Event {
    Event::Said { by: Color::White, message: ChatMessage::Text { text: text.into() } }
}

fn white_wins() -> Event {
    Event::Ended {
        outcome: Outcome { winner: Some(Color::White), reason: EndReason::Timeout },
        clock: None,
        ratings: None,
    }
}

fn refusal<T>(result: Result<T>) -> ErrorCode {
    ApiError::from(result.err().unwrap()).code
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_writers_one_gets_each_event_number() {
    let site = Site::new().await;
    let game = site.game(0, 1).await;
    let attempts: Vec<_> =
        (0..80).map(|n| (n % 2, 1 + n as u32 / 40 * 2, [said(&format!("'{n}\0")), Event::Hidden])).collect();
    let stored = join_all(attempts.iter().map(|(node, seq, events)| site.append(*node, &game, *seq, events))).await;
    let stored: Vec<Event> = stored.into_iter().flatten().flatten().collect();
    let read = site.nodes[1].history_after(&GameId::of(&game), 0).await.unwrap();
    assert_eq!((stored.len(), read.into_iter().map(|(_, event)| event).collect()), (4, stored));
    assert_eq!(site.nodes[0].history_after(&GameId::of(&game), 2).await.unwrap().len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flag_that_falls_on_two_nodes_changes_the_ratings_once() {
    let site = Site::new().await;
    let (game, end) = (site.game(0, 1).await, [white_wins()]);
    let ends = join_all([0, 1, 0, 1].map(|node| site.append(node, &game, 1, &end))).await;
    assert_eq!(ends.iter().flatten().count(), 1);
    assert_eq!([site.rating(0).await, site.rating(1).await], [(1520, 1), (1480, 1)]);
    assert_eq!(site.nodes[1].page(&site.players[0], true, None, 10).await.unwrap().games.len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_end_together_each_see_the_others_change() {
    let site = Site::new().await;
    let (games, end) = ([site.game(0, 1).await, site.game(0, 2).await], [white_wins()]);
    join_all([0, 1].map(|node| site.append(node, &games[node], 1, &end))).await;
    assert_eq!(site.rating(0).await, (1539, 2));

    let store = &site.nodes[0];
    let first = store.page(&site.players[0], false, None, 1).await.unwrap();
    let second = store.page(&site.players[0], false, first.next.as_deref(), 1).await.unwrap();
    assert!(first.games[0].info.id != second.games[0].info.id && second.next.is_none());
    let profile = &store.profile(store.player(&site.players[0]).await.unwrap(), false).await.unwrap().variants[0];
    assert_eq!((profile.wins, profile.losses, profile.history.len()), (2, 0, 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_seek_a_room_and_a_rematch_each_start_one_game() {
    let site = Site::new().await;
    for (player, id) in ["a", "b", "c"].into_iter().enumerate() {
        site.seek(player, id).await.unwrap();
    }
    let one_of = async |a: Claim<'_>, b: Claim<'_>| {
        let (a, b) = tokio::join!(site.start(0, 0, 1, a), site.start(1, 2, 0, b));
        let (a, b) = (a.unwrap(), b.unwrap());
        assert!(a.is_some() != b.is_some());
        a.or(b).unwrap()
    };
    let game = one_of(Claim::Seeks(&["a".into(), "b".into()]), Claim::Seeks(&["c".into(), "a".into()])).await;
    assert_eq!(site.nodes[0].seeks(&"other".into(), 0).await.unwrap().len(), 1);
    assert_eq!(refusal(site.seek(0, "again").await), ErrorCode::NotNow);

    let code = site.room(0).await;
    one_of(Claim::Room { code: &code, spectators: true }, Claim::Room { code: &code, spectators: true }).await;
    let rematch = || Claim::Rematch { of: &game, room: None, seq: 1, events: &[] };
    one_of(rematch(), rematch()).await;
    assert_eq!(site.nodes[1].live_games_of(&site.players[0]).await.unwrap().len(), 3);
    assert_eq!(site.nodes[1].games_to_watch().await.unwrap().len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn blocked_banned_and_busy_players_get_no_game() {
    let site = Site::new().await;
    let (store, [ann, bob, cem, _]) = (&site.nodes[0], &site.players);
    store.block(bob, ann).await.unwrap();
    site.seek(0, "a").await.unwrap();
    assert!(store.blocks_of_seekers().await.unwrap().between(ann, bob));
    store.set_banned(Actor::Operator, cem, true).await.unwrap();
    for other in [1, 2] {
        assert_eq!(refusal(site.start(0, 0, other, Claim::Seeks(&["a".into()])).await), ErrorCode::OpponentUnavailable);
    }
    assert_eq!(store.seeks(&"node".into(), i64::MAX).await.unwrap().len(), 1, "a refused start is undone");
    store.unblock(bob, ann).await.unwrap();
    for _ in 0..10 {
        site.game(0, 1).await;
    }
    assert_eq!(refusal(store.ensure_free_to_play(ann, None).await), ErrorCode::TooManyGames);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_is_taken_once_and_is_free_again_90_days_after_its_erasure() {
    let site = Site::new().await;
    let (store, ann, name) = (&site.nodes[0], &site.players[0], Name::parse("ANN").unwrap());
    let guest = store.create_guest(&"guest".into()).await.unwrap();
    assert_eq!(refusal(store.register(Some(&guest), &name, "", "", &"guest".into(), None).await), ErrorCode::NameTaken);

    let game = site.game(0, 1).await;
    site.append(0, &game, 1, &[said("my address")]).await;
    site.append(0, &game, 2, &[white_wins()]).await;
    assert_eq!(store.messages_by(ann).await.unwrap().len(), 1);
    store.erase(ann).await.unwrap();
    assert_eq!(store.history_after(&GameId::of(&game), 0).await.unwrap()[0].1, Event::Hidden);
    assert_eq!(store.game(&GameId::of(&game)).await.unwrap().info.players.white, Player::deleted(ann.as_str()));
    assert_eq!(store.session(&"Ann".into()).await.unwrap(), None);
    store.sweep_erased(wall() + 89 * DAY).await.unwrap();
    assert_eq!(refusal(store.register(Some(&guest), &name, "", "", &"guest".into(), None).await), ErrorCode::NameTaken);
    store.sweep_erased(wall() + 90 * DAY).await.unwrap();
    assert_eq!(store.register(Some(&guest), &name, "", "", &"guest".into(), None).await.unwrap(), guest);
    assert_eq!(store.players_changed_after(0).await.unwrap().len(), 5);
}

#[tokio::test(flavor = "multi_thread")]
async fn reports_stay_open_until_closed() {
    let site = Site::new().await;
    let (store, report) =
        (&site.nodes[0], Report { player: site.players[1].to_string(), game: None, reason: ReportReason::Name });
    store.add_report(&site.players[0], &report, None).await.unwrap();
    let id = &store.open_reports().await.unwrap()[0].id;
    assert!(
        store.close_report(Actor::Operator, id).await.unwrap()
            && !store.close_report(Actor::Operator, id).await.unwrap()
    );
    assert_eq!(
        (store.open_reports().await.unwrap().len(), store.reports_by(&site.players[0]).await.unwrap()),
        (0, vec![report])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_forgotten_is_swept_and_the_rest_is_kept() {
    let site = Site::new().await;
    let (store, waiting, used) = (&site.nodes[0], site.room(0).await, site.room(0).await);
    let game = site.start(0, 0, 1, Claim::Room { code: &used, spectators: true }).await.unwrap().unwrap();
    let guest = store.create_guest(&"guest".into()).await.unwrap();
    site.seek(2, "c").await.unwrap();
    let sweep = async |now| {
        store.sweep_rooms(now).await.unwrap();
        store.sweep_seeks(now).await.unwrap();
        store.sweep_sessions(now).await.unwrap();
        let kept =
            [store.room(&waiting).await.is_ok(), store.room(&used).await.is_ok(), store.player(&guest).await.is_ok()];
        (kept, store.seeks(&"node".into(), 0).await.unwrap().len(), store.take_games_to_sweep(now).await.unwrap())
    };
    assert_eq!(sweep(wall()).await, ([true, true, true], 1, vec![]));
    let later = wall() + 2 * DAY;
    assert_eq!(sweep(later).await, ([false, true, true], 0, vec![GameId::of(&game)]));
    assert_eq!(sweep(later).await.2.len(), 0);
    site.append(0, &game, 1, &[white_wins()]).await;
    assert_eq!(sweep(wall() + 400 * DAY).await, ([false, false, false], 0, vec![]));
    assert_eq!(store.game(&GameId::of(&game)).await.unwrap().room, None);
    assert!(store.player(&site.players[2]).await.is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_made_up_id_matches_nothing() {
    let site = Site::new().await;
    for id in ["\0", "' OR ''='", "%"] {
        assert_eq!(refusal(site.nodes[0].game(&id.into()).await), ErrorCode::GameNotFound);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_from_a_newer_dama_is_left_alone() {
    let (database, _folder) = new_database().await;
    Store::open(&database).await.unwrap().change(sql!("UPDATE site SET version = 99")).await.unwrap();
    assert!(Store::open(&database).await.err().unwrap().to_string().contains("upgrade Dama"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_row_whose_json_is_damaged_is_called_so() {
    let site = Site::new().await;
    let (store, game) = (&site.nodes[0], site.game(0, 1).await);
    store.change(sql!("UPDATE games SET settings = '{'")).await.unwrap();
    let error = store.game(&GameId::of(&game)).await.err().unwrap();
    assert!(matches!(&error, StoreError::Unusable(why) if why.starts_with("a stored row is damaged")), "{error}");
}
