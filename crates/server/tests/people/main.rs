//! Play between people who are seldom online together, and their clubs: real servers on loopback, and a calendar that the test moves.
//!
//! The site is on SQLite, or on the PostgreSQL that `DAMA_TEST_POSTGRES` names, as in the `people` suite.

mod bots;
mod challenges;
mod friends;
mod nodes;
mod push;
mod slow_games;
mod staff;
mod sync;
mod tournaments;

use std::env;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result};
use dama_room::wire::challenges::*;
use dama_room::wire::extras::ExtraMessage;
use dama_room::wire::friends::*;
use dama_room::wire::notices::*;
use dama_room::wire::slow::RunningGame;
use dama_room::wire::*;
use dama_server::{Calendar, Config, Database, PushOptions, Server};
use dama_trial::{Client, Socket};
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;
const CLOCK: Option<TimeControl> = Some(TimeControl { initial_seconds: 600, increment_seconds: 5 });

/// What outlasts a node.
struct Site {
    database: Database,
    bus_url: Option<String>,
    calendar: Calendar,
    _folder: TempDir,
}

struct Node {
    address: SocketAddr,
    metrics: SocketAddr,
    stop: oneshot::Sender<()>,
    running: JoinHandle<()>,
}

impl Site {
    async fn new() -> Result<Self> {
        static SITES: AtomicU32 = AtomicU32::new(0);
        let _folder = tempfile::tempdir()?;
        let mut database = Database::Sqlite(_folder.path().into());
        if let Ok(url) = env::var("DAMA_TEST_POSTGRES") {
            let schema = format!("test_{}_{}", std::process::id(), SITES.fetch_add(1, Ordering::Relaxed));
            let create = sqlx::raw_sql(AssertSqlSafe(format!("CREATE SCHEMA {schema}")));
            create.execute(&mut PgConnection::connect(&url).await?).await?;
            database = Database::Postgres(format!("{url}?options=-csearch_path%3D{schema}"));
        }
        Ok(Self { database, bus_url: None, calendar: Calendar::default(), _folder })
    }

    async fn start(&self) -> Result<Node> {
        self.start_with(PushOptions::default()).await
    }

    async fn start_with(&self, push: PushOptions) -> Result<Node> {
        let mut config = Config::new("127.0.0.1:0".parse()?, self.database.clone());
        (config.bus_url, config.metrics_listen) = (self.bus_url.clone(), Some(config.listen));
        let server = Server::open_with(config, push, self.calendar.clone()).await?;
        let (address, metrics) = (server.address(), server.metrics_address().context("no metrics")?);
        let (stop, stopped) = oneshot::channel();
        let running = tokio::spawn(server.run(async { stopped.await.unwrap_or(()) }));
        Ok(Node { address, metrics, stop, running })
    }

    async fn restart(&self, node: Node, downtime: i64) -> Result<Node> {
        drop(node.stop);
        node.running.await?;
        self.calendar.skip_downtime(downtime);
        self.start().await
    }

    /// To the nearest.
    fn hours_until(&self, moment: i64) -> i64 {
        (moment - self.calendar.now() + HOUR / 2).div_euclid(HOUR)
    }
}

impl Node {
    /// A device that asks for the extra messages.
    fn device(&self) -> Client {
        Client { query: "extras=true".into(), ..Client::new(self.address) }
    }

    async fn member(&self, name: &str) -> Result<Client> {
        let mut client = self.device();
        client.register(name).await?;
        Ok(client)
    }

    async fn log_in(&self, name: &str) -> Result<Client> {
        let (mut client, credentials) =
            (self.device(), Credentials { name: name.into(), password: Client::PASSWORD.into() });
        client.send("POST /api/login", &credentials).await?.json::<Account>()?;
        Ok(client)
    }

    /// Ann, who is White and the host, Bob, and their game.
    async fn slow_game(&self, days: u32) -> Result<(Client, Client, String)> {
        let (mut ann, mut bob) = (self.member("Ann").await?, self.member("Bob").await?);
        let game = start_game(&mut ann, &mut bob, slow(days), named("Bob")).await?;
        Ok((ann, bob, game))
    }
}

/// Rated, with the host as White.
fn slow(days: u32) -> ChallengeTerms {
    let game = GameSettings { variant: Variant::Turkish, clock: None, rated: true, fen: None };
    ChallengeTerms { game, days: Some(days), color: Some(Color::White), spectators: false }
}

fn casual(mut terms: ChallengeTerms) -> ChallengeTerms {
    terms.game.rated = false;
    terms
}

fn named(name: &str) -> Audience {
    Audience::Player { name: name.into() }
}

async fn challenge(host: &mut Client, terms: ChallengeTerms, to: Audience) -> Result<WaitingChallenge> {
    host.send("POST /api/challenges", &NewChallenge { terms, to }).await?.json()
}

async fn start_game(host: &mut Client, guest: &mut Client, terms: ChallengeTerms, to: Audience) -> Result<String> {
    let id = challenge(host, terms, to).await?.id;
    Ok(guest.call(&format!("POST /api/challenges/{id}/accept")).await?.json::<GameInfo>()?.id)
}

fn live() -> ChallengeTerms {
    let terms = slow(1);
    ChallengeTerms { game: GameSettings { clock: CLOCK, ..terms.game }, days: None, ..terms }
}

async fn refusal(host: &mut Client, terms: ChallengeTerms, to: Audience) -> Result<Option<ErrorCode>> {
    Ok(host.send("POST /api/challenges", &NewChallenge { terms, to }).await?.refusal())
}

async fn answer(device: &mut Client, challenge: &WaitingChallenge, verb: &str) -> Result<Option<ErrorCode>> {
    Ok(device.call(&format!("POST /api/challenges/{}/{verb}", challenge.id)).await?.refusal())
}

async fn own(device: &mut Client) -> Result<OwnChallenges> {
    device.get("/api/me/challenges").await
}

async fn id_of(device: &mut Client) -> Result<String> {
    Ok(device.get::<Account>("/api/me").await?.id)
}

/// Asks, or accepts. The PIN is that of [`restrict`], and other accounts ignore it.
async fn befriend(device: &mut Client, other: &mut Client) -> Result<Friendship> {
    let route = format!("PUT /api/me/friends/{}", id_of(other).await?);
    Ok(device.send(&route, &json!({"parentPin": "1234"})).await?.json::<Relation>()?.friendship)
}

async fn make_friends(one: &mut Client, other: &mut Client) -> Result<()> {
    befriend(one, other).await?;
    assert_eq!(befriend(other, one).await?, Friendship::Friends);
    Ok(())
}

async fn friends(device: &mut Client) -> Result<Friends> {
    device.get("/api/me/friends").await
}

async fn delete_account(device: &mut Client) -> Result<()> {
    assert_eq!(device.send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?.refusal(), None);
    Ok(())
}

/// Makes it a child's account.
async fn restrict(device: &mut Client, online: OnlineLevel) -> Result<()> {
    let restrictions = Some(Restrictions { online, ..Restrictions::default() });
    let child = ChildSettings { parent_pin: "1234".into(), restrictions };
    device.send("PUT /api/me/child", &child).await?.json::<Account>().map(drop)
}

/// Connects, acts, and leaves.
async fn visit(device: &Client, game: &str, action: Action) -> Result<Option<ErrorCode>> {
    let mut socket = device.connect().await?;
    let seen = socket.follow(game, None).await?.seq;
    socket.act(game, seen, action).await
}

async fn play(device: &Client, game: &str, text: &str) -> Result<()> {
    assert_eq!(visit(device, game, mv(text)).await?, None, "{text}");
    Ok(())
}

fn mv(text: &str) -> Action {
    Action::Move { text: text.into(), think_ms: None }
}

async fn running(device: &mut Client) -> Result<Vec<RunningGame>> {
    device.get("/api/me/running-games").await
}

async fn notices(device: &mut Client) -> Result<Vec<NoticeKind>> {
    Ok(device.get::<Notices>("/api/me/notices").await?.notices.into_iter().map(|notice| notice.about).collect())
}

async fn inbox(socket: &mut Socket, wanted: impl Fn(Inbox) -> bool) -> Result<Inbox> {
    let pick = |extra| if let ExtraMessage::Inbox { inbox } = extra { wanted(inbox).then_some(inbox) } else { None };
    socket.wait_for_extra(pick).await
}

/// Waits for it as an app would, following no game: it reads by cursor whenever the socket says to look.
async fn wait_for_notice(device: &mut Client, wanted: NoticeKind) -> Result<Notice> {
    let (mut socket, mut after) = (device.connect().await?, 0);
    loop {
        inbox(&mut socket, |inbox| inbox.latest > after).await.with_context(|| format!("no {wanted:?}"))?;
        let page: Notices = device.get(&format!("/api/me/notices?after={after}")).await?;
        after = page.inbox.latest;
        if let Some(notice) = page.notices.into_iter().find(|notice| notice.about == wanted) {
            return Ok(notice);
        }
    }
}

fn ended(game: &str, you: Color, winner: Option<Color>, reason: EndReason) -> NoticeKind {
    NoticeKind::GameEnded { game: game.into(), outcome: Outcome { winner, reason }, you }
}

async fn rating(device: &mut Client) -> Result<(i32, u32)> {
    let rating = device.get::<Account>("/api/me").await?.ratings[0];
    Ok((rating.rating, rating.games))
}
