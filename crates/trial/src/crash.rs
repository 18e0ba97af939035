//! One server on SQLite, killed again and again, and then left with a full disk.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::{Instant, sleep};

use crate::audit::audit;
use crate::bot::Behaviour;
use crate::bots::{Bots, slow_pool};
use crate::node::Node;

const GAMES: usize = 100;
/// Some are always between two games.
const PLAYERS: usize = 2 * GAMES + 40;
const KILLS: usize = 20;
/// Long enough to show on a clock, if it were charged.
const DOWNTIME: Duration = Duration::from_millis(200);

pub async fn run(dama: &Path) -> Result<()> {
    let (mut node, _folder) = Node::on_sqlite(dama)?;
    node.start().await?;
    let behaviour = |index| Behaviour {
        pool: slow_pool(index, index < GAMES),
        think_ms: 300..1200,
        resigns_once_in: 40,
        stalls: false,
    };
    let mut bots = Bots::start(std::slice::from_ref(&node), PLAYERS, behaviour).await?;

    for _ in 0..KILLS {
        bots.play(fastrand::usize(GAMES / 2..2 * GAMES)).await?;
        bots.until("enough games are being played", |shared| shared.seated.load(Relaxed) >= 2 * GAMES).await?;
        node.kill();
        sleep(DOWNTIME).await;
        *bots.shared.single_server_started.lock().unwrap() = Some(Instant::now());
        node.start().await?;
    }
    bots.until("every game has resumed", |shared| shared.interrupted.load(Relaxed) == 0).await?;
    let clocks = bots.shared.clocks_checked.load(Relaxed);
    ensure!(clocks >= GAMES, "only {clocks} clocks could be checked");
    println!("Killed the server {KILLS} times during {GAMES} games; none of {clocks} clocks was charged for it");

    ensure!(bots.shared.storage_refusals.load(Relaxed) == 0, "storage failed while the disk had room");
    node.fill_disk(true)?;
    bots.until("moves are refused", |shared| shared.storage_refusals.load(Relaxed) >= 2 * GAMES).await?;
    node.fill_disk(false)?;
    bots.play(2 * GAMES).await?;
    println!("A full disk refused {} requests, and play went on after it", bots.shared.storage_refusals.load(Relaxed));

    let bots = bots.finish().await?;
    // Nothing that is audited may have been in memory alone.
    node.kill();
    node.start().await?;
    let audit = audit(&bots, &node).await?;
    ensure!(audit.rated >= GAMES / 2, "too few rated games were played");
    println!("{audit}");
    node.ensure_no_panic()
}
