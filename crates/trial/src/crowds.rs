//! Many players who do one thing at the same moment: seek a game, watch one, or begin a round.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use dama_room::wire::tournaments::{
    NewTournament, TournamentFormat, TournamentSummary, TournamentTerms, TournamentView,
};
use dama_room::wire::{Action, Request};
use dama_trial::{Client, Socket};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use crate::bots::slow_pool;
use crate::node::Node;
use crate::replica::Replica;

const QUEUES: [usize; 2] = [1_000, 8_000];
const SPECTATORS: usize = 1_000;
const WATCHED_MOVES: u32 = 30;
const ENTRANTS: usize = 500;

pub async fn run(dama: &Path) -> Result<()> {
    for seekers in QUEUES {
        on_new_server(dama, async |node| drain_queue(node, seekers).await).await?;
    }
    on_new_server(dama, watch_game).await?;
    on_new_server(dama, open_round).await
}

async fn on_new_server(dama: &Path, measure: impl AsyncFnOnce(&Node) -> Result<()>) -> Result<()> {
    let (mut node, _folder) = Node::on_sqlite(dama)?;
    node.start().await?;
    measure(&node).await?;
    node.ensure_no_panic()
}

async fn guests(node: &Node, count: usize) -> Result<Vec<(String, Socket)>> {
    let enter = async |_| {
        let mut client = Client::new(node.address);
        anyhow::Ok((client.enter_as_guest().await?.id, client))
    };
    let guests: Vec<_> = stream::iter(0..count).map(enter).buffer_unordered(16).try_collect().await?;
    // Last, since the server drops a socket that nobody reads for long.
    let connect = async |(id, client): (String, Client)| anyhow::Ok((id, welcomed(&client).await?));
    stream::iter(guests).map(connect).buffer_unordered(16).try_collect().await
}

async fn welcomed(client: &Client) -> Result<Socket> {
    let mut socket = client.connect().await?;
    socket.receive().await.map(|_| socket)
}

async fn join<T>(tasks: Vec<JoinHandle<Result<T>>>) -> Result<Vec<T>> {
    try_join_all(tasks).await?.into_iter().collect()
}

async fn drain_queue(node: &Node, seekers: usize) -> Result<()> {
    let (guests, began) = (guests(node, seekers).await?, Instant::now());
    let seek = |(index, (_, mut socket)): (usize, (String, Socket))| {
        tokio::spawn(async move {
            socket.send(Request::Seek { pool: slow_pool(index, false) }).await?;
            socket.started().await.map(|_| socket)
        })
    };
    join(guests.into_iter().enumerate().map(seek).collect()).await?;
    let (took, games) = (began.elapsed(), seekers / 2);
    println!("{seekers} seeks at once  {:.0} games a second, all in {took:.1?}", games as f64 / took.as_secs_f64());
    Ok(())
}

async fn watch_game(node: &Node) -> Result<()> {
    let mut sockets = guests(node, SPECTATORS + 2).await?;
    let mut players = sockets.split_off(SPECTATORS);
    for (_, socket) in &mut players {
        socket.send(Request::Seek { pool: slow_pool(0, false) }).await?;
    }
    let mut replicas = Vec::new();
    for (id, socket) in &mut players {
        let info = socket.started().await?;
        socket.follow(&info.id, None).await?;
        replicas.push(Replica::new(info, id)?);
    }
    let (game, mut watching) = (replicas[0].info.id.clone(), Vec::new());
    for (_, mut socket) in sockets {
        socket.follow(&game, None).await?;
        watching.push(tokio::spawn(async move {
            let mut arrivals = Vec::new();
            for seq in 1..=WATCHED_MOVES {
                arrivals.push(socket.event(seq).await.map(|_| Instant::now())?);
            }
            Ok((arrivals, socket))
        }));
    }
    // Until the last change in their number has gone out.
    sleep(Duration::from_secs(2)).await;
    let (mut sent, cpu_before) = (Vec::new(), node.cpu_time()?);
    for seq in 1..=WATCHED_MOVES {
        let mover = replicas.iter().position(Replica::is_my_turn).context("the game ended early")?;
        let action = Action::Move { text: replicas[mover].random_move().context("no move")?, think_ms: None };
        sent.push(Instant::now());
        ensure!(players[mover].1.act(&game, seq - 1, action).await?.is_none(), "a move was refused");
        for (replica, (_, socket)) in replicas.iter_mut().zip(&mut players) {
            replica.take_event(seq, &socket.event(seq).await?)?;
        }
        sleep(Duration::from_millis(300)).await;
    }
    let (cpu, watched) = ((node.cpu_time()? - cpu_before) / WATCHED_MOVES, join(watching).await?);
    let mut delays: Vec<Duration> =
        watched.iter().flat_map(|(arrivals, _)| arrivals.iter().zip(&sent).map(|(at, sent)| *at - *sent)).collect();
    delays.sort();
    let (median, slowest) = (delays[delays.len() / 2], delays[delays.len() * 99 / 100]);
    println!("{SPECTATORS} spectators     {median:.1?} median, {slowest:.1?} for 99%; {cpu:.0?} of CPU for each move");
    Ok(())
}

async fn open_round(node: &Node) -> Result<()> {
    let register = async |index| {
        let mut client = Client::new(node.address);
        client.register(&format!("player{index}")).await.map(|_| client)
    };
    let mut clients: Vec<Client> = stream::iter(0..ENTRANTS).map(register).buffer_unordered(4).try_collect().await?;
    let pool = slow_pool(0, true);
    let terms = TournamentTerms {
        variant: pool.variant,
        clock: Some(pool.clock),
        days: None,
        rated: true,
        format: TournamentFormat::Swiss { rounds: 9 },
        points_for_win: 1,
        pause_seconds: 60,
        open: true,
    };
    let made = clients[0].send("POST /api/tournaments", &NewTournament { name: None, terms, starts_at: None }).await?;
    let route = format!("/api/tournaments/{}", made.json::<TournamentSummary>()?.id);
    let mut waiting = Vec::new();
    for client in &mut clients {
        ensure!(client.call(&format!("PUT {route}/entry")).await?.refusal().is_none(), "an entry was refused");
        let mut socket = welcomed(client).await?;
        waiting.push(tokio::spawn(async move {
            let game = socket.started().await?.id;
            socket.follow(&game, None).await.map(|_| (Instant::now(), socket))
        }));
    }
    clients[0].call(&format!("POST {route}/start")).await?;
    let TournamentView { summary, now, .. } = clients[0].get(&route).await?;
    let due = Instant::now() + Duration::from_millis((summary.next_round_at.context("no start")? - now).try_into()?);
    let seated = join(waiting).await?;
    let after = seated.iter().map(|(at, _)| *at - due);
    let (first, last) = (after.clone().min().unwrap_or_default(), after.max().unwrap_or_default());
    println!("A round of {ENTRANTS}      at their boards from {first:.1?} to {last:.1?} after its time");
    Ok(())
}
