//! A node or a database that stops for longer than a player's clock, and then goes on.
//!
//! Each has a site of its own, so that it can run beside another trial. The one measure is that a turn costs no more
//! than the time for which the site worked, which a slow machine only lengthens.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use dama_room::wire::*;
use dama_trial::{Client, Socket};
use tokio::time::{Instant, sleep};
use tokio::try_join;

use crate::bots::until;
use crate::database;
use crate::node::Node;
use crate::services::{Postgres, Valkey, two_nodes};
use crate::shared_rules::{following, play};

/// Longer than the short clock and its lag quota together.
const STALL: Duration = Duration::from_secs(4);
const SHORT_SECONDS: u32 = 2;
const LONG_SECONDS: u32 = 1_800;
/// What the server may take for being busy.
const SLACK: Duration = Duration::from_secs(1);

pub async fn on_sqlite(dama: &Path) -> Result<()> {
    let (mut node, _folder) = Node::on_sqlite(dama)?;
    node.start().await?;
    stall(&node, &node, async || node.freeze()).await.context("with the server stopped")?;
    node.wait_for_log("the server stalled").await?;
    stall(&node, &node, async || database::hold_write_lock(&node.database_url).await)
        .await
        .context("with SQLite locked")?;
    node.wait_for_log("after a stall").await?;
    println!("No clock was charged for a stopped server or a locked SQLite, and flags fell afterwards");
    node.ensure_no_panic()
}

pub async fn on_two_nodes(dama: &Path) -> Result<()> {
    let (postgres, valkey) = (Postgres::start().await?, Valkey::start().await?);
    let mut nodes = two_nodes(dama, &postgres, &valkey)?;
    for node in &mut nodes {
        node.start().await?;
    }
    let (a, b) = (&nodes[0], &nodes[1]);
    stall(a, b, async || postgres.freeze()).await.context("with PostgreSQL stopped")?;
    try_join!(a.wait_for_log("after a stall"), b.wait_for_log("after a stall"))?;

    stall(a, b, async || a.freeze()).await.context("with a node stopped")?;
    a.wait_for_log("the server stalled").await?;
    leave_stopped_node(a, b).await.context("for a player who left a stopped node")?;
    println!("No clock was charged for a stopped node or a stopped PostgreSQL, and flags fell afterwards");
    nodes.iter().try_for_each(Node::ensure_no_panic)
}

/// The node that wakes must not flag White, who has gone on thinking on the other.
async fn leave_stopped_node(stopped: &Node, other: &Node) -> Result<()> {
    let mut game = Game::start(stopped, other, SHORT_SECONDS).await?;
    game.start_clock().await?;
    let (frozen, since) = (stopped.freeze()?, Instant::now());
    game.black_sees(|status| status.links.white != Link::Online).await?;
    let missed = since.elapsed();
    (game.white, _) = following(&game.white_client.at(other.address), &game.id, None).await?;
    drop(frozen);
    game.flag_falls(missed).await
}

/// White is to move in three games. The stall lasts until what `begin` gives is dropped.
async fn stall<T>(white: &Node, black: &Node, begin: impl AsyncFnOnce() -> Result<T>) -> Result<()> {
    let start = |seconds| Game::start(white, black, seconds);
    let (mut moving, mut idle, mut thinking) =
        try_join!(start(SHORT_SECONDS), start(SHORT_SECONDS), start(LONG_SECONDS))?;
    try_join!(moving.start_clock(), idle.start_clock(), thinking.start_clock())?;

    let (stalled, since) = (begin().await?, Instant::now());
    moving.white.send(Request::Act { game: moving.id.clone(), seen: 2, action: play("b3-b4") }).await?;
    sleep(STALL).await;
    let missed = since.elapsed();
    drop(stalled);
    try_join!(moving.move_is_played(missed), idle.flag_falls(missed), thinking.clocks_run_on(missed)).map(drop)
}

struct Game {
    id: String,
    clock_ms: u32,
    white_client: Client,
    white: Socket,
    black: Socket,
    /// White's clock has run since then at the earliest.
    turn_began: Instant,
}

impl Game {
    /// White has moved, and each node knows of the other's player.
    async fn start(white_node: &Node, black_node: &Node, initial_seconds: u32) -> Result<Self> {
        let (mut white_client, mut black_client) = (Client::new(white_node.address), Client::new(black_node.address));
        try_join!(white_client.enter_as_guest(), black_client.enter_as_guest())?;
        let clock = Some(TimeControl { initial_seconds, increment_seconds: 0 });
        let game = GameSettings { variant: Variant::Turkish, clock, rated: false, fen: None };
        let settings = RoomSettings { game, color: Some(Color::White), spectators: false };
        let code = white_client.send("POST /api/rooms", &settings).await?.json::<PrivateRoom>()?.code;
        let id = black_client.call(&format!("POST /api/rooms/{code}/join")).await?.json::<GameInfo>()?.id;
        let (mut white, mut black) = try_join!(white_client.connect(), black_client.connect())?;
        until("the players see each other", async || {
            let (one, other) = try_join!(white.follow(&id, None), black.follow(&id, None))?;
            Ok(one.status.links.black == Link::Online && other.status.links.white == Link::Online)
        })
        .await?;
        ensure!(white.act(&id, 0, play("a3-a4")).await?.is_none(), "the first move was refused");
        black.event(1).await?;
        Ok(Self { id, clock_ms: initial_seconds * 1000, white_client, white, black, turn_began: Instant::now() })
    }

    async fn start_clock(&mut self) -> Result<()> {
        self.turn_began = Instant::now();
        ensure!(self.black.act(&self.id, 1, play("h6-h5")).await?.is_none(), "the second move was refused");
        self.black.backlog.clear();
        self.white.event(2).await.map(drop)
    }

    fn ensure_fair(&self, left_ms: u32, missed: Duration) -> Result<()> {
        let charged = Duration::from_millis((self.clock_ms - left_ms).into());
        let worked = self.turn_began.elapsed() - missed;
        ensure!(charged <= worked + SLACK, "White was charged {charged:?}, and the site had worked for {worked:?}");
        Ok(())
    }

    async fn black_sees(&mut self, wanted: impl Fn(&GameStatus) -> bool) -> Result<()> {
        self.black.wait_for(|m| matches!(m, ServerMessage::Status { status, .. } if wanted(status)).then_some(())).await
    }

    async fn move_is_played(&mut self, missed: Duration) -> Result<()> {
        // As a client does, in case the first try failed.
        let send_again =
            async || Ok(self.white.act(&self.id, 2, play("b3-b4")).await? != Some(ErrorCode::StorageUnavailable));
        until("the move is answered", send_again).await?;
        match self.black.event(3).await? {
            Event::Moved { clock: Some(clock), .. } => self.ensure_fair(clock.white_ms, missed),
            _ => self.ensure_fair(0, missed),
        }
    }

    async fn flag_falls(&mut self, missed: Duration) -> Result<()> {
        match self.black.event(3).await? {
            Event::Ended { outcome, .. } if outcome.reason == EndReason::Timeout => self.ensure_fair(0, missed),
            other => bail!("in place of a flag came {other:?}"),
        }
    }

    /// Black is told unasked, and both nodes come to show a fair clock.
    async fn clocks_run_on(&mut self, missed: Duration) -> Result<()> {
        self.black_sees(|status| !status.paused).await?;
        until("both players see a fair clock that runs", async || {
            let (one, other) = try_join!(self.white.follow(&self.id, None), self.black.follow(&self.id, None))?;
            let is_fair =
                |clock: ClockReading| clock.running.is_some() && self.ensure_fair(clock.white_ms, missed).is_ok();
            Ok([one, other].iter().all(|snapshot| snapshot.status.clock.is_some_and(is_fair)))
        })
        .await
    }
}
