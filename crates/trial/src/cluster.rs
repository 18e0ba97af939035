//! A site that begins on SQLite, moves to two nodes on PostgreSQL in mid-game, and there loses each part in turn.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
use dama_room::wire::TimeControl;
use tokio::time::Instant;

use crate::audit::audit;
use crate::bot::Habits;
use crate::crowd::{Crowd, slow_pool};
use crate::node::Node;
use crate::services::{Postgres, Valkey, two_nodes};
use crate::shared_rules;

const GAMES: usize = 200;
/// Some are always between two games.
const PLAYERS: usize = 2 * GAMES + 48;
const RATED_PLAYERS: usize = 100;
const STALLING_PLAYERS: usize = 12;
const RESUME_WITHIN: Duration = Duration::from_secs(5);

fn habits(index: usize) -> Habits {
    let (mut pool, stalls) = (slow_pool(index, index < RATED_PLAYERS), index < STALLING_PLAYERS);
    if stalls {
        pool.clock = TimeControl { initial_seconds: 2, increment_seconds: 0 };
    }
    Habits { pool, think_ms: 800..1800, stamina: 50, stalls }
}

pub async fn run(dama: &Path) -> Result<()> {
    let (mut postgres, mut valkey) = (Postgres::start().await?, Valkey::start().await?);
    let mut nodes = two_nodes(dama, &postgres, &valkey)?;
    let mut crowd = begin_on_sqlite(dama, &postgres).await?;
    for node in &mut nodes {
        node.start().await?;
    }
    crowd.stage.use_nodes(&nodes);
    settle(&mut crowd).await?;
    println!("Moved {GAMES} live games from SQLite to two nodes on PostgreSQL");

    shared_rules::check(&nodes[0], &nodes[1]).await?;
    println!("Chat, spectators, rate limits, parental controls and bans hold across nodes");

    valkey.crash();
    crowd.play(2 * GAMES).await?;
    valkey.resume().await?;
    settle(&mut crowd).await?;
    println!("Play went on without the bus, and with a new one");

    postgres.crash();
    let refused = crowd.stage.storage_refusals.load(Relaxed);
    crowd.until("moves are refused", |stage| stage.storage_refusals.load(Relaxed) >= refused + GAMES / 10).await?;
    postgres.resume().await?;
    settle(&mut crowd).await?;
    println!("Play went on after the database crashed");

    // Last, since it leaves every player on one node.
    let (links, killed_at) = (crowd.stage.broken_links.load(Relaxed), Instant::now());
    nodes[0].kill();
    crowd.until("players lose their node", |stage| stage.broken_links.load(Relaxed) >= links + GAMES / 2).await?;
    crowd.until("every game has resumed", |stage| stage.interrupted.load(Relaxed) == 0).await?;
    let resumed_in = killed_at.elapsed();
    println!("Every game had gone on {resumed_in:.1?} after a node was killed");
    nodes[0].start().await?;
    crowd.play(GAMES).await?;

    let audit = audit(&crowd.disperse().await?, nodes[0].address).await?;
    println!("{audit}");
    ensure!(audit.lost_on_time > 0 && audit.rated > 0, "no flag fell, or no game was rated");
    ensure!(resumed_in <= RESUME_WITHIN, "play must resume within {RESUME_WITHIN:?} of a node's death");
    nodes.iter().try_for_each(Node::ensure_no_panic)
}

async fn begin_on_sqlite(dama: &Path, postgres: &Postgres) -> Result<Crowd> {
    let (mut node, _folder) = Node::on_sqlite(dama)?;
    node.start().await?;
    let mut crowd = Crowd::gather(std::slice::from_ref(&node), PLAYERS, habits).await?;
    settle(&mut crowd).await?;
    node.kill();
    node.admin(&["move-to", &postgres.url()])?;
    ensure!(node.admin(&["move-to", &postgres.url()]).is_err(), "a site was copied over another");
    Ok(crowd)
}

async fn settle(crowd: &mut Crowd) -> Result<()> {
    crowd.until("every game has resumed", |stage| stage.interrupted.load(Relaxed) == 0).await?;
    crowd.play(2 * GAMES).await?;
    crowd.until("enough games are being played", |stage| stage.seated.load(Relaxed) >= 2 * GAMES).await
}
