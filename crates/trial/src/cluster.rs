//! A site that begins on SQLite, moves to two nodes on PostgreSQL in mid-game, and there loses each part in turn.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, ensure};
use dama_room::wire::TimeControl;

use crate::audit::audit;
use crate::bot::Behaviour;
use crate::bots::{Bots, slow_pool};
use crate::node::Node;
use crate::services::{Postgres, Valkey, two_nodes};
use crate::shared_rules;

const GAMES: usize = 200;
/// Some are always between two games.
const PLAYERS: usize = 2 * GAMES + 48;
const RATED_PLAYERS: usize = 100;
const STALLING_PLAYERS: usize = 12;

fn behaviour(index: usize) -> Behaviour {
    let (mut pool, stalls) = (slow_pool(index, index < RATED_PLAYERS), index < STALLING_PLAYERS);
    if stalls {
        pool.clock = TimeControl { initial_seconds: 2, increment_seconds: 0 };
    }
    Behaviour { pool, think_ms: 800..1800, resigns_once_in: 50, stalls }
}

pub async fn run(dama: &Path) -> Result<()> {
    let (mut postgres, mut valkey) = (Postgres::start().await?, Valkey::start().await?);
    let mut nodes = two_nodes(dama, &postgres, &valkey)?;
    let mut bots = begin_on_sqlite(dama, &postgres).await?;
    for node in &mut nodes {
        node.start().await?;
    }
    bots.shared.use_nodes(&nodes);
    bots.settle(GAMES).await?;
    println!("Moved {GAMES} live games from SQLite to two nodes on PostgreSQL");

    shared_rules::check(&nodes[0], &nodes[1], "").await?;
    println!("Chat, spectators, rate limits, parental controls and bans hold across nodes");

    valkey.crash();
    bots.play(2 * GAMES).await?;
    valkey.resume().await?;
    bots.settle(GAMES).await?;
    println!("Play went on without the bus, and with a new one");

    postgres.crash();
    let refused = bots.shared.storage_refusals.load(Relaxed);
    bots.until("moves are refused", |shared| shared.storage_refusals.load(Relaxed) >= refused + GAMES / 10).await?;
    postgres.resume().await?;
    bots.settle(GAMES).await?;
    println!("Play went on after the database crashed");

    // Last, since it leaves every player on one node.
    let (links, retries) = (bots.shared.broken_links.load(Relaxed), bots.shared.retries.load(Relaxed));
    nodes[0].kill();
    bots.until("players lose their node", |shared| shared.broken_links.load(Relaxed) >= links + GAMES / 2).await?;
    bots.until("every game has resumed", |shared| shared.interrupted.load(Relaxed) == 0).await?;
    let retries = bots.shared.retries.load(Relaxed) - retries;
    ensure!(retries == 0, "after a node's death, players had to try {retries} connections or requests again");
    println!("After a node was killed, every game went on at its players' first try on the other");
    nodes[0].start().await?;
    bots.play(GAMES).await?;

    let audit = audit(&bots.finish().await?, &nodes[0]).await?;
    println!("{audit}");
    ensure!(audit.lost_on_time > 0 && audit.rated > 0, "no flag fell, or no game was rated");
    nodes.iter().try_for_each(Node::ensure_no_panic)
}

async fn begin_on_sqlite(dama: &Path, postgres: &Postgres) -> Result<Bots> {
    let (mut node, _folder) = Node::on_sqlite(dama)?;
    node.start().await?;
    let mut bots = Bots::start(std::slice::from_ref(&node), PLAYERS, behaviour).await?;
    bots.settle(GAMES).await?;
    node.kill();
    node.admin(&["move-to", &postgres.url()])?;
    ensure!(node.admin(&["move-to", &postgres.url()]).is_err(), "a site was copied over another");
    Ok(bots)
}
