//! Sites that an earlier release began, upgraded in mid-game as `docs/upgrading.md` says.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::audit::audit;
use crate::bot::Behaviour;
use crate::bots::{Bots, slow_pool};
use crate::node::Node;
use crate::populated::Populated;
use crate::services::{Postgres, Valkey, two_nodes};
use crate::shared_rules;

const GAMES: usize = 20;
/// Some are always between two games.
const PLAYERS: usize = 2 * GAMES + 12;

fn behaviour(index: usize) -> Behaviour {
    Behaviour { pool: slow_pool(index, index < 12), think_ms: 100..400, resigns_once_in: 20, stalls: false }
}

pub async fn run(old: &Path, new: &Path) -> Result<()> {
    on_sqlite(old, new).await.context("on SQLite")?;
    rolling(old, new).await.context("on two nodes")
}

async fn on_sqlite(old: &Path, new: &Path) -> Result<()> {
    let (mut node, _folder) = Node::on_sqlite(old)?;
    node.start().await?;
    let site = Populated::create(&node).await?;
    let mut bots = Bots::start(std::slice::from_ref(&node), PLAYERS, behaviour).await?;
    bots.settle(GAMES).await?;

    node.upgrade(new).await?;
    bots.settle(GAMES).await?;
    site.check(&node).await?;
    println!("A site on SQLite opened whole, and its games went on");
    finish(bots, std::slice::from_ref(&node)).await
}

async fn rolling(old: &Path, new: &Path) -> Result<()> {
    let (postgres, valkey) = (Postgres::start().await?, Valkey::start().await?);
    let mut nodes = two_nodes(old, &postgres, &valkey)?;
    for node in &mut nodes {
        node.start().await?;
    }
    let site = Populated::create(&nodes[0]).await?;
    let mut bots = Bots::start(&nodes, PLAYERS, behaviour).await?;
    bots.settle(GAMES).await?;

    nodes[0].upgrade(new).await?;
    bots.settle(GAMES).await?;
    // The restart drove the bots to the old node, so these are the players who meet across the two.
    for (name, host, guest) in [("New", &nodes[0], &nodes[1]), ("Old", &nodes[1], &nodes[0])] {
        shared_rules::play_rated_game(host, guest, name).await.with_context(|| format!("{name} node first"))?;
        shared_rules::check(host, guest, name).await.with_context(|| format!("{name} node first"))?;
    }
    println!("An old and a new node shared one site, and their players played each other");

    nodes[1].upgrade(new).await?;
    bots.settle(GAMES).await?;
    site.check(&nodes[1]).await?;
    println!("A site on PostgreSQL opened whole, and its games went on");
    finish(bots, &nodes).await
}

async fn finish(bots: Bots, nodes: &[Node]) -> Result<()> {
    let audit = audit(&bots.finish().await?, &nodes[0]).await?;
    println!("{audit}");
    ensure!(audit.games >= GAMES && audit.rated > 0, "too few games were played");
    nodes.iter().try_for_each(Node::ensure_no_panic)
}
