//! What waiting slow games cost a server on which nobody plays.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use dama_room::wire::challenges::{Audience, ChallengeTerms, NewChallenge, WaitingChallenge};
use dama_room::wire::{GameInfo, GameSettings, Request, Variant};
use dama_trial::Client;
use tokio::time::{Instant, sleep, timeout};

use crate::bots::until;
use crate::database;
use crate::node::{Node, free_address};

const GAMES: i64 = 100_000;
/// A server that has just started is not idle: it compresses the app's files, once.
const START_UP: Duration = Duration::from_secs(5);
/// Long enough to hold one of the server's sweeps.
const MEASURE_FOR: Duration = Duration::from_secs(31);
const CPU_TARGET_PERCENT: f64 = 2.0;

pub async fn run(dama: &Path) -> Result<()> {
    let (mut node, folder) = Node::on_sqlite(dama)?;
    let metrics = free_address()?;
    node.set("DAMA_METRICS_LISTEN", metrics.to_string());
    node.start().await?;
    let game = start_slow_game(&node).await?;
    // Or today's backup would be made during the measure.
    let is_backup = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("nightly");
    let backups = || fs::read_dir(folder.path().join("backups")).into_iter().flatten().flatten();
    until("the server has backed up", async || Ok(backups().any(is_backup))).await?;
    node.kill();
    database::copy_slow_game(&node.database_url, &game.id, GAMES - 1).await?;
    node.start().await?;
    sleep(START_UP).await;

    // The lobby counts the games being played twice a second, but only while somebody looks.
    let mut visitor = Client::new(node.address);
    visitor.enter_as_guest().await?;
    let mut socket = visitor.connect().await?;
    socket.ask(Request::WatchLobby { watch: true }).await?;
    let (began, cpu_before) = (Instant::now(), node.cpu_time()?);
    let lost = timeout(MEASURE_FOR, socket.wait_for(|_| None::<()>)).await;
    ensure!(lost.is_err(), "the visitor lost the lobby: {lost:?}");
    let percent = 100.0 * (node.cpu_time()? - cpu_before).div_duration_f64(began.elapsed());
    let memory_mb = node.peak_memory()? as f64 / 1e6;
    println!("Idle              {percent:.1}% of a core and {memory_mb:.0} MB, with {GAMES} slow games waiting");

    node.ensure_no_panic()?;
    let report = Client::new(metrics).call("GET /metrics").await?.body;
    ensure!(report.contains("\ndama_games 0\n"), "missed: no waiting game in memory");
    ensure!(percent < CPU_TARGET_PERCENT, "missed: under {CPU_TARGET_PERCENT}% of a core while idle");
    Ok(())
}

async fn start_slow_game(node: &Node) -> Result<GameInfo> {
    let (mut host, mut guest) = (Client::new(node.address), Client::new(node.address));
    host.register("Host").await?;
    guest.enter_as_guest().await?;
    let game = GameSettings { variant: Variant::Dameo, clock: None, rated: false, fen: None };
    let new = NewChallenge {
        terms: ChallengeTerms { game, days: Some(3), color: None, spectators: false },
        to: Audience::Open,
    };
    let challenge: WaitingChallenge = host.send("POST /api/challenges", &new).await?.json()?;
    guest.call(&format!("POST /api/challenges/{}/accept", challenge.id)).await?.json()
}
