//! Many bots at once, and what they count together.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use dama_room::wire::{Pool, TimeControl, Variant};
use dama_trial::{Client, PATIENCE};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::bot::{Behaviour, Bot};
use crate::node::Node;

const ENTERING_AT_ONCE: usize = 16;

/// Waits for a condition, which `what` names.
pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> Result<bool>) -> Result<()> {
    let deadline = Instant::now() + 2 * PATIENCE;
    while !holds().await? {
        ensure!(Instant::now() < deadline, "waited in vain until {what}");
        sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

/// Half an hour each, in the variant of the `index`th player's pair.
pub fn slow_pool(index: usize, rated: bool) -> Pool {
    let clock = TimeControl { initial_seconds: 1800, increment_seconds: 0 };
    Pool { variant: Variant::ALL[index / 2 % Variant::ALL.len()], clock, rated }
}

/// What the bots and their trial share.
#[derive(Default)]
pub struct Shared {
    nodes: Mutex<Vec<SocketAddr>>,
    /// Set when the site is one process, which cannot have timed a turn for longer than it has run.
    pub single_server_started: Mutex<Option<Instant>>,
    pub winding_down: watch::Sender<bool>,
    pub seated: AtomicUsize,
    pub acknowledged: AtomicUsize,
    pub broken_links: AtomicUsize,
    pub storage_refusals: AtomicUsize,
    pub clocks_checked: AtomicUsize,
    /// Bots whose connection broke, and whose game has not gone on since.
    pub interrupted: AtomicUsize,
    /// Connections that broke, and requests that failed, for bots that were already interrupted.
    pub retries: AtomicUsize,
    /// Each game's last move: its ply, and when it was sent.
    sent: Mutex<HashMap<String, (usize, Instant)>>,
    /// From sending each move to its arrival at the opponent.
    pub latencies: Mutex<Vec<Duration>>,
}

impl Shared {
    pub fn node(&self, index: usize) -> SocketAddr {
        let nodes = self.nodes.lock().unwrap();
        nodes[index % nodes.len()]
    }

    pub fn use_nodes(&self, nodes: &[Node]) {
        *self.nodes.lock().unwrap() = nodes.iter().map(|node| node.address).collect();
    }

    pub fn note_sent(&self, game: &str, ply: usize) {
        self.sent.lock().unwrap().insert(game.into(), (ply, Instant::now()));
    }

    pub fn note_arrived(&self, game: &str, ply: usize) {
        let sent = self.sent.lock().unwrap().get(game).copied().filter(|(sent, _)| *sent == ply);
        self.latencies.lock().unwrap().extend(sent.map(|(_, at)| at.elapsed()));
    }
}

pub struct Bots {
    pub shared: Arc<Shared>,
    tasks: JoinSet<Result<Bot>>,
}

impl Bots {
    /// Signs the players up, those of rated pools by name, and sets them going.
    pub async fn start(nodes: &[Node], players: usize, behaviour: impl Fn(usize) -> Behaviour) -> Result<Self> {
        let mut bots = Self { shared: Arc::default(), tasks: JoinSet::new() };
        let shared = Arc::clone(&bots.shared);
        shared.use_nodes(nodes);
        let enter = async |index| {
            let (mut client, behaviour) = (Client::new(shared.node(index)), behaviour(index));
            let account = match behaviour.pool.rated {
                true => client.register(&format!("bot{index}")).await?.account,
                false => client.enter_as_guest().await?,
            };
            anyhow::Ok(Bot::new(client, account.id, account.name, behaviour, Arc::clone(&shared), index))
        };
        let mut entering = stream::iter(0..players).map(&enter).buffer_unordered(ENTERING_AT_ONCE);
        while let Some(bot) = entering.try_next().await.context("cannot sign up")? {
            bots.tasks.spawn(bot.run());
        }
        Ok(bots)
    }

    /// Like [`until`], but it fails as soon as a bot has found a fault.
    pub async fn until(&mut self, what: &str, holds: impl Fn(&Shared) -> bool) -> Result<()> {
        let check = async || match self.tasks.try_join_next() {
            Some(left) => bail!(left?.err().context("a bot left early")?),
            None => Ok(holds(&self.shared)),
        };
        until(what, check).await
    }

    pub async fn play(&mut self, moves: usize) -> Result<()> {
        let goal = self.shared.acknowledged.load(Relaxed) + moves;
        self.until("more moves are played", |shared| shared.acknowledged.load(Relaxed) >= goal).await
    }

    /// After a fault: waits until every game has resumed, and `games` are being played.
    pub async fn settle(&mut self, games: usize) -> Result<()> {
        self.until("every game has resumed", |shared| shared.interrupted.load(Relaxed) == 0).await?;
        self.play(2 * games).await?;
        self.until("enough games are being played", |shared| shared.seated.load(Relaxed) >= 2 * games).await
    }

    /// Every bot resigns and leaves.
    pub async fn finish(mut self) -> Result<Vec<Bot>> {
        self.shared.winding_down.send_replace(true);
        let mut bots = Vec::new();
        while let Some(bot) =
            tokio::time::timeout(PATIENCE, self.tasks.join_next()).await.context("a game never ended")?
        {
            bots.push(bot??);
        }
        Ok(bots)
    }
}
