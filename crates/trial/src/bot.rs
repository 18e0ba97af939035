//! A player who seeks games, plays random legal moves, and comes back after every fault as the protocol says.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use dama_room::wire::{Action, ErrorCode, Event, GameInfo, Pool, Request, ServerMessage};
use dama_trial::{Client, Socket};
use tokio::time::{Instant, sleep, sleep_until};

use crate::bots::Shared;
use crate::replica::Replica;

const RETRY_MS: Range<u64> = 100..400;
/// Rounding, in a clock that counts whole milliseconds.
const CLOCK_SLACK_MS: u128 = 5;

#[derive(Clone)]
pub struct Behaviour {
    pub pool: Pool,
    pub think_ms: Range<u64>,
    /// It resigns, on average, once in so many turns.
    pub resigns_once_in: u32,
    /// It lets its flag fall.
    pub stalls: bool,
}

pub struct Bot {
    pub client: Client,
    pub id: String,
    pub name: Option<String>,
    pub finished: Vec<Replica>,
    behaviour: Behaviour,
    shared: Arc<Shared>,
    node: usize,
    replica: Option<Replica>,
    /// A move that has been sent and not seen played: the ply, the event seen, and the text.
    unplayed: Option<(usize, u32, String)>,
    /// The request whose answer it waits for.
    asked: Option<(u32, Request)>,
    /// When it next does something unprompted.
    due: Option<Instant>,
    /// When the server that it talks to was started, at the earliest.
    server_started: Option<Instant>,
    following: bool,
    /// Its connection broke in a game, which has not gone on since.
    interrupted: bool,
    /// It has withdrawn its last seek, and leaves unless a game has begun after all.
    leaving: bool,
}

fn after(ms: &Range<u64>) -> Option<Instant> {
    Some(Instant::now() + Duration::from_millis(fastrand::u64(ms.clone())))
}

impl Bot {
    pub fn new(
        client: Client,
        id: String,
        name: Option<String>,
        behaviour: Behaviour,
        shared: Arc<Shared>,
        node: usize,
    ) -> Self {
        let (finished, replica, unplayed, asked, due, server_started) = Default::default();
        let (following, interrupted, leaving) = Default::default();
        Self {
            client,
            id,
            name,
            finished,
            behaviour,
            shared,
            node,
            replica,
            unplayed,
            asked,
            due,
            server_started,
            following,
            interrupted,
            leaving,
        }
    }

    /// Plays until the trial winds down. An error is a fault of the server's.
    pub async fn run(mut self) -> Result<Self> {
        loop {
            self.client.address = self.shared.node(self.node);
            self.server_started = *self.shared.single_server_started.lock().unwrap();
            if let Ok(socket) = self.client.connect().await {
                let was_leaving = self.leaving;
                if self.run_connection(socket).await? {
                    return Ok(self);
                } else if self.leaving && !was_leaving {
                    continue;
                }
            }
            self.shared.broken_links.fetch_add(1, Relaxed);
            self.shared.retries.fetch_add(self.interrupted.into(), Relaxed);
            if self.replica.is_some() && !self.behaviour.stalls && !std::mem::replace(&mut self.interrupted, true) {
                self.shared.interrupted.fetch_add(1, Relaxed);
            }
            self.node += 1;
            sleep(Duration::from_millis(fastrand::u64(RETRY_MS))).await;
        }
    }

    /// True if it has finished for good; false if it must connect again.
    async fn run_connection(&mut self, mut socket: Socket) -> Result<bool> {
        (self.asked, self.due, self.following) = (None, None, false);
        let Ok(ServerMessage::Welcome { games, .. }) = socket.receive().await else { return Ok(false) };
        // With a game in hand, `games` may lack it, but can hold no other.
        games.into_iter().try_for_each(|info| self.join_game(info))?;
        if self.leaving && self.replica.is_none() {
            return Ok(true);
        }
        self.due = Some(Instant::now());
        let mut winding_down = self.shared.winding_down.subscribe();
        while !(self.leaving && self.replica.is_none()) {
            tokio::select! {
                message = socket.receive() => match message {
                    Ok(message) => self.handle(message)?,
                    Err(_) => break,
                },
                () = sleep_until(self.due.unwrap_or_else(Instant::now)), if self.due.is_some() && self.asked.is_none() => {
                    self.due = None;
                    let Some(request) = self.next_request() else { continue };
                    let Ok(id) = socket.send(request.clone()).await else { break };
                    self.asked = Some((id, request));
                }
                _ = winding_down.changed() => self.due = after(&self.behaviour.think_ms),
            }
        }
        Ok(false)
    }

    fn next_request(&mut self) -> Option<Request> {
        let winding_down = *self.shared.winding_down.borrow();
        let Some(replica) = &self.replica else {
            return Some(if winding_down { Request::Cancel } else { Request::Seek { pool: self.behaviour.pool } });
        };
        let (game, ply) = (replica.info.id.clone(), replica.moves.len());
        if !self.following {
            return Some(Request::Follow { game, code: None });
        }
        let resigns = replica.is_my_turn() && ply >= 2 && fastrand::u32(..self.behaviour.resigns_once_in) == 0;
        if self.unplayed.is_none() {
            if winding_down || resigns {
                return Some(Request::Act { game, seen: replica.seq, action: Action::Resign });
            } else if !replica.is_my_turn() || self.behaviour.stalls && ply >= 2 {
                return None;
            }
            self.unplayed = Some((ply, replica.seq, replica.random_move()?));
            self.shared.note_sent(&game, ply);
        }
        let (_, seen, text) = self.unplayed.clone()?;
        Some(Request::Act { game, seen, action: Action::Move { text, think_ms: None } })
    }

    fn handle(&mut self, message: ServerMessage) -> Result<()> {
        let replica = self.replica.as_mut();
        match message {
            ServerMessage::Started { info, .. } => self.join_game(info)?,
            ServerMessage::Cancelled if replica.is_none() => self.due = after(&RETRY_MS),
            ServerMessage::Snapshot { snapshot } => {
                let Some(replica) = replica else { bail!("a snapshot came unasked") };
                if let Some((charged, started)) = replica.take_snapshot(*snapshot)?.zip(self.server_started) {
                    let up = started.elapsed().as_millis();
                    ensure!(u128::from(charged) <= up + CLOCK_SLACK_MS, "charged {charged} ms by a server {up} ms old");
                    self.shared.clocks_checked.fetch_add(1, Relaxed);
                }
                let is_over = replica.end.is_some();
                self.following = true;
                // It has had its time to think while it was away.
                self.due = Some(Instant::now());
                self.after_change(is_over);
            }
            ServerMessage::Event { game, seq, event } => {
                let Some(replica) = replica.filter(|replica| replica.info.id == game) else {
                    bail!("an event after the end of {game}")
                };
                replica.take_event(seq, &event)?;
                if matches!(event, Event::Moved { by, .. } if by != replica.you) {
                    self.shared.note_arrived(&game, replica.moves.len() - 1);
                    self.due = after(&self.behaviour.think_ms);
                }
                self.after_change(true);
            }
            ServerMessage::Ok { id } => self.take_answer(Some(id), None)?,
            ServerMessage::Error { id, error } => self.take_answer(id, Some(error.code))?,
            _ => {}
        }
        Ok(())
    }

    fn join_game(&mut self, info: GameInfo) -> Result<()> {
        if let Some(replica) = &self.replica {
            ensure!(replica.info.id == info.id, "paired twice: in {} and in {}", replica.info.id, info.id);
        } else if self.finished.iter().all(|replica| replica.info.id != info.id) {
            (self.replica, self.following, self.leaving) = (Some(Replica::new(info, &self.id)?), false, false);
            self.due = Some(Instant::now());
            self.shared.seated.fetch_add(1, Relaxed);
        }
        Ok(())
    }

    /// After the game has changed. `live` if that shows play to be going on.
    fn after_change(&mut self, live: bool) {
        if live && std::mem::take(&mut self.interrupted) {
            self.shared.interrupted.fetch_sub(1, Relaxed);
        }
        if let Some(replica) = self.replica.take_if(|replica| replica.end.is_some()) {
            self.finished.push(replica);
            (self.unplayed, self.due) = (None, Some(Instant::now()));
            self.shared.seated.fetch_sub(1, Relaxed);
        }
    }

    fn take_answer(&mut self, id: Option<u32>, refusal: Option<ErrorCode>) -> Result<()> {
        let Some((_, request)) = self.asked.take().filter(|(asked, _)| Some(*asked) == id) else {
            bail!("an answer came unasked: {refusal:?}")
        };
        match (request, refusal) {
            (_, Some(ErrorCode::StorageUnavailable)) => {
                self.shared.storage_refusals.fetch_add(1, Relaxed);
                self.shared.retries.fetch_add(self.interrupted.into(), Relaxed);
                self.due = after(&(500..1000));
            }
            (Request::Act { game, action: Action::Move { text, .. }, .. }, None) => {
                let replica = self.replica.iter().chain(&self.finished).find(|replica| replica.info.id == game);
                if let Some(((ply, ..), replica)) = self.unplayed.take().zip(replica) {
                    ensure!(
                        replica.moves.get(ply) == Some(&text),
                        "{text} in {game} was acknowledged, and is not there"
                    );
                    // A move that was sent again may have been answered long ago.
                    if replica.is_my_turn() {
                        self.due = self.due.or(Some(Instant::now()));
                    }
                }
                self.shared.acknowledged.fetch_add(1, Relaxed);
            }
            (Request::Cancel, None) => self.leaving = self.replica.is_none(),
            // The end, or the start, is on its way.
            (Request::Act { .. }, Some(ErrorCode::GameOver))
            | (Request::Seek { .. }, Some(ErrorCode::NotNow))
            | (_, None) => {}
            (request, Some(refusal)) => bail!("{request:?} was refused: {refusal}"),
        }
        Ok(())
    }
}
