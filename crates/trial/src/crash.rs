//! One server on SQLite, killed again and again, and then left with a full disk.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::{Instant, sleep};

use crate::audit::audit;
use crate::bot::Habits;
use crate::crowd::{Crowd, slow_pool};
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
    let habits =
        |index| Habits { pool: slow_pool(index, index < GAMES), think_ms: 300..1200, stamina: 40, stalls: false };
    let mut crowd = Crowd::gather(std::slice::from_ref(&node), PLAYERS, habits).await?;

    for _ in 0..KILLS {
        crowd.play(fastrand::usize(GAMES / 2..2 * GAMES)).await?;
        crowd.until("enough games are being played", |stage| stage.seated.load(Relaxed) >= 2 * GAMES).await?;
        node.kill();
        sleep(DOWNTIME).await;
        *crowd.stage.lone_server_born.lock().unwrap() = Some(Instant::now());
        node.start().await?;
    }
    crowd.until("every game has resumed", |stage| stage.interrupted.load(Relaxed) == 0).await?;
    let clocks = crowd.stage.clocks_checked.load(Relaxed);
    ensure!(clocks >= GAMES, "only {clocks} clocks could be checked");
    println!("Killed the server {KILLS} times during {GAMES} games; none of {clocks} clocks was charged for it");

    ensure!(crowd.stage.storage_refusals.load(Relaxed) == 0, "storage failed while the disk had room");
    node.fill_disk(true)?;
    crowd.until("moves are refused", |stage| stage.storage_refusals.load(Relaxed) >= 2 * GAMES).await?;
    node.fill_disk(false)?;
    crowd.play(2 * GAMES).await?;
    println!("A full disk refused {} requests, and play went on after it", crowd.stage.storage_refusals.load(Relaxed));

    let bots = crowd.disperse().await?;
    // Nothing that is audited may have been in memory alone.
    node.kill();
    node.start().await?;
    let audit = audit(&bots, node.address).await?;
    ensure!(audit.rated >= GAMES / 2, "too few rated games were played");
    println!("{audit}");
    node.ensure_no_panic()
}
