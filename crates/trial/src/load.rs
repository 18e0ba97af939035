//! Many players on one release server, or on two nodes.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::{Instant, sleep};

use crate::audit::audit;
use crate::bot::Behaviour;
use crate::bots::{Bots, slow_pool};
use crate::idle;
use crate::node::Node;
use crate::services::{Postgres, Valkey, two_nodes};

const LATENCY_TARGET: Duration = Duration::from_millis(50);
const SEATING_TARGET: Duration = Duration::from_secs(60);
const MEMORY_TARGET_MB: f64 = 500.0;
/// A move in each game every 2 s, as in blitz.
const MOVES_A_SECOND_FOR_EACH_PLAYER: f64 = 0.25;
/// A little quicker than that, since a move's journey takes time too.
const THINK_MS: std::ops::Range<u64> = 1400..2400;

#[derive(clap::Args)]
pub struct Args {
    /// Connected players, two to a game
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(2..=19_000))]
    players: u32,
    /// How long to measure
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(5..=3600))]
    seconds: u64,
    /// Move so many times as often, as more players would. A system may allow too few open files for those players
    #[arg(long, default_value_t = 1.0)]
    pace: f64,
    /// Use two nodes on PostgreSQL and Valkey or Redis; only errors are then a miss
    #[arg(long)]
    cluster: bool,
}

impl Args {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}

pub async fn run(dama: &Path, args: &Args) -> Result<()> {
    if args.cluster {
        let (postgres, valkey) = (Postgres::start().await?, Valkey::start().await?);
        measure(&mut two_nodes(dama, &postgres, &valkey)?, args).await
    } else {
        let (node, _folder) = Node::on_sqlite(dama)?;
        measure(&mut [node], args).await?;
        idle::run(dama).await
    }
}

async fn measure(nodes: &mut [Node], args: &Args) -> Result<()> {
    for node in &mut *nodes {
        node.start().await?;
    }
    let memory_mb = |nodes: &[Node]| nodes.iter().map(|node| Ok(node.peak_memory()? as f64 / 1e6)).sum::<Result<f64>>();
    let cpu_time = |nodes: &[Node]| nodes.iter().map(Node::cpu_time).sum::<Result<Duration>>();
    let (players, idle_mb) = (args.players as usize / 2 * 2, memory_mb(nodes)?);

    ensure!((0.1..=100.0).contains(&args.pace), "the pace is from 0.1 to 100");
    let think_ms = |ms: u64| (ms as f64 / args.pace) as u64;
    eprintln!("Seating {players} players");
    let behaviour = |index| Behaviour {
        pool: slow_pool(index, false),
        think_ms: think_ms(THINK_MS.start)..think_ms(THINK_MS.end),
        resigns_once_in: u32::MAX,
        stalls: false,
    };
    let mut bots = Bots::start(nodes, players, behaviour).await?;
    let arrived_at = Instant::now();
    bots.until("every player is in a game", |shared| shared.seated.load(Relaxed) == players).await?;
    let seating = arrived_at.elapsed();
    bots.play(players / 2).await?;

    eprintln!("Measuring for {} s", args.seconds);
    let shared = &*bots.shared;
    shared.latencies.lock().unwrap().clear();
    let (began, moves_before, cpu_before) = (Instant::now(), shared.acknowledged.load(Relaxed), cpu_time(nodes)?);
    sleep(args.duration()).await;
    let moves = shared.acknowledged.load(Relaxed) - moves_before;
    let mut latencies = std::mem::take(&mut *shared.latencies.lock().unwrap());
    let (rate, cpu) = (moves as f64 / began.elapsed().as_secs_f64(), cpu_time(nodes)? - cpu_before);
    let (games, peak_mb) = (shared.seated.load(Relaxed) / 2, memory_mb(nodes)?);
    let errors = shared.broken_links.load(Relaxed) + shared.storage_refusals.load(Relaxed);

    ensure!(moves > 0 && !latencies.is_empty(), "no move was played");
    latencies.sort();
    let within = |percent: usize| latencies[(latencies.len() * percent).div_ceil(100) - 1];
    println!("Players           {players}, in {games} games at the end");
    println!("All seated        {seating:.1?} after the last one came");
    println!("Moves a second    {rate:.0}, each on disk before its acknowledgement");
    println!("To the opponent   {:.1?} median, {:.1?} for 99%, {:.1?} at worst", within(50), within(99), within(100));
    println!("Errors            {errors}");
    println!(
        "Server memory     {peak_mb:.0} MB at most, {:.1} kB for each player",
        (peak_mb - idle_mb) * 1e3 / players as f64
    );
    println!("Server CPU        {:.0?} for each move", cpu / moves as u32);

    println!("{}", audit(&bots.finish().await?, &nodes[0]).await?);
    nodes.iter().try_for_each(Node::ensure_no_panic)?;
    let least_rate = players as f64 * MOVES_A_SECOND_FOR_EACH_PLAYER * args.pace;
    let misses = [
        (errors > 0, "no errors".to_owned()),
        (!args.cluster && seating > SEATING_TARGET, format!("all seated within {SEATING_TARGET:?}")),
        (!args.cluster && rate < least_rate, format!("{least_rate} moves a second")),
        (!args.cluster && within(99) > LATENCY_TARGET, format!("99% within {LATENCY_TARGET:?}")),
        (!args.cluster && peak_mb >= MEMORY_TARGET_MB, format!("under {MEMORY_TARGET_MB} MB")),
    ];
    let missed: Vec<String> = misses.into_iter().filter_map(|(missed, target)| missed.then_some(target)).collect();
    ensure!(missed.is_empty(), "missed: {}", missed.join(", "));
    Ok(())
}
