//! How the hosts of one game, on different nodes, stay in step.

use std::sync::Arc;
use std::time::Duration;

use super::host::Host;
use super::{Command, Inbox, Notice};
use crate::bus::{GameNews, Presence};
use crate::time::now;

const WAIT_FOR_PEERS: Duration = Duration::from_secs(1);

impl Host {
    /// True if anybody listens.
    pub async fn tell_peers(&self, news: &GameNews) -> bool {
        self.site.bus.tell_game(&self.room.info().id, news).await
    }

    pub async fn tell_state(&self, ask: bool) -> bool {
        let (seq, presence, timing) = (self.room.seq(), self.audience.presence(), self.room.timing(now()));
        self.tell_peers(&GameNews::State { seq, presence, timing, ask }).await
    }

    /// A game comes out of the database paused, as after a fault. If another node holds it there was none, and that
    /// node knows how long the turn has run. Gives the commands that came while waiting for its answer.
    pub async fn meet_peers(&mut self, inbox: &mut Inbox) -> Vec<Command> {
        let mut early = Vec::new();
        if self.tell_state(true).await {
            let until = tokio::time::Instant::now() + WAIT_FOR_PEERS;
            while let Ok(Some(command)) = tokio::time::timeout_at(until, inbox.recv()).await {
                let Command::Notice(Notice::News(node, news)) = command else {
                    early.push(command);
                    continue;
                };
                let timing = if let GameNews::State { timing, .. } = *news { Some(timing) } else { None };
                self.hear(node, *news).await;
                if let Some(timing) = timing {
                    self.room.adopt(timing, now());
                    break;
                }
            }
        }
        early
    }

    pub async fn hear(&mut self, node: Arc<str>, news: GameNews) {
        match news {
            GameNews::Events { seq, events } => {
                let next = self.room.seq() + 1;
                if seq > next || seq == next && events.iter().try_for_each(|event| self.apply(event)).is_err() {
                    self.catch_up().await.ok();
                }
            }
            GameNews::State { seq, presence, ask, .. } => {
                if seq > self.room.seq() {
                    self.catch_up().await.ok();
                }
                if presence == Presence::default() {
                    self.peers.remove(&node);
                } else {
                    self.peers.insert(node, presence);
                }
                self.count_followers();
                if ask {
                    self.tell_state(false).await;
                }
            }
            GameNews::Paused { timing } => {
                self.room.adopt(timing, now());
                self.send_status();
            }
        }
    }

    pub async fn rejoin(&mut self) {
        self.site.bus.join(&self.room.info().id).await;
        self.catch_up().await.ok();
        self.peers.clear();
        // If there are others, their answers bring the count, and nobody seems to leave for a moment.
        if !self.tell_state(true).await {
            self.count_followers();
        }
    }

    pub async fn lose_peer(&mut self, node: &str) {
        let Some(lost) = self.peers.remove(node) else { return };
        // It may have died between storing a move and telling of it.
        self.catch_up().await.ok();
        self.count_followers();
        let turn = self.room.turn();
        if lost.seats[turn] && !self.shown.seats[turn] {
            self.pause(now()).await;
        }
    }

    /// A player who seems away may be on a node that cannot reach the bus.
    pub fn must_poll(&self) -> bool {
        let bus = &self.site.bus;
        let missing_player = self.room.outcome().is_none() && !(self.shown.seats.white && self.shown.seats.black);
        self.unsure || !self.audience.is_empty() && (bus.is_shared() && missing_player || bus.is_down())
    }
}
