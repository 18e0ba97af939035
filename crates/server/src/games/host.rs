//! The task that holds one game: its followers, its timers, and when it leaves memory.

use std::collections::HashMap;
use std::sync::Arc;

use dama_room::wire::{ApiError, Color, ErrorCode, ServerMessage};
use dama_room::{Millis, Room, Viewer};

use super::audience::Audience;
use super::{Command, Inbox, Notice, Visitor, ensure_visible};
use crate::Locked;
use crate::bus::Presence;
use crate::site::Site;
use crate::time::{now, sleep_until};

/// How often the database is asked while news may be missing, and a failed write is tried again.
const POLL: Millis = 1_000;
/// A crowd that comes and goes is counted no oftener.
const SPECTATORS_EVERY: Millis = 1_000;
const LINGER: Millis = 15_000;
/// A game that nobody follows is left to the sweep if nothing can happen in it for so long. No clock is that long.
const FAR_OFF: Millis = 24 * 3_600_000;

pub(super) struct Host {
    pub site: Arc<Site>,
    pub room: Room,
    /// Of its private room.
    pub code: Option<String>,
    pub audience: Audience,
    /// The followers on other nodes.
    pub peers: HashMap<Arc<str>, Presence>,
    /// A write failed, and may have happened all the same; or a read failed.
    pub unsure: bool,
    pub polled_at: Millis,
    /// All the followers, as they were last told.
    pub shown: Presence,
    pub status_due: Option<Millis>,
    pub visited_at: Millis,
}

pub(super) async fn run(site: Arc<Site>, id: String, mut inbox: Inbox) {
    // The work is boxed so that a waiting game, as nearly all are, takes little memory.
    let (mut host, early) = match Box::pin(Host::load(&site, &id, &mut inbox)).await {
        Ok(loaded) => loaded,
        Err(error) => return Box::pin(refuse_all(&site, &id, inbox, error)).await,
    };
    for command in early {
        Box::pin(host.obey(command)).await;
    }
    loop {
        tokio::select! {
            // A move that has arrived comes before the flag.
            biased;
            Some(command) = inbox.recv() => Box::pin(host.obey(command)).await,
            () = sleep_until(host.next_duty()) => if Box::pin(host.do_duties(&inbox)).await { return },
        }
    }
}

async fn refuse_all(site: &Site, id: &str, mut inbox: Inbox, error: ApiError) {
    site.bus.leave(id).await;
    site.games.0.locked().remove(id);
    inbox.close();
    while let Some(command) = inbox.recv().await {
        match command {
            Command::Follow(_, reply) => drop(reply.send(Err(error.clone()))),
            Command::Act(_, reply) => drop(reply.send(Err(error.clone()))),
            Command::Unfollow { .. } | Command::Notice(_) => {}
        }
    }
}

impl Host {
    /// Also gives the commands that came meanwhile.
    async fn load(site: &Arc<Site>, id: &str, inbox: &mut Inbox) -> Result<(Self, Vec<Command>), ApiError> {
        let row = site.store.game(id).await?;
        // Listening begins before reading, so that no event falls between the two.
        site.bus.join(id).await;
        let mut host = Self {
            site: Arc::clone(site),
            room: site.store.restore(row.info).await?,
            code: row.room,
            audience: Audience::default(),
            peers: HashMap::new(),
            unsure: false,
            polled_at: now(),
            shown: Presence::default(),
            status_due: None,
            visited_at: now(),
        };
        let early = host.meet_peers(inbox).await;
        Ok((host, early))
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Follow(visitor, reply) => drop(reply.send(self.admit(*visitor).await)),
            Command::Unfollow { connection } => {
                self.audience.remove(connection);
                self.visited_at = now();
                self.count_followers();
                self.tell_state(false).await;
            }
            Command::Act(act, reply) => drop(reply.send(self.act(*act).await)),
            Command::Notice(Notice::News(node, news)) => self.hear(node, *news).await,
            Command::Notice(Notice::CatchUp) => drop(self.catch_up().await),
            Command::Notice(Notice::Rejoin) => self.rejoin().await,
            Command::Notice(Notice::NodeLost(node)) => self.lose_peer(&node).await,
            Command::Notice(Notice::Pause) => self.pause(now()).await,
            Command::Notice(Notice::Erased(player)) => {
                if self.room.info().seat_of(&player).is_some() {
                    self.room.erase(&player);
                    self.audience.send_each(|viewer| self.snapshot(viewer));
                }
            }
        }
    }

    async fn admit(&mut self, visitor: Visitor) -> Result<Viewer, ApiError> {
        let info = self.room.info();
        ensure_visible(info, self.code.as_deref(), Some(&visitor.player), visitor.code.as_deref())?;
        if visitor.private_only && !info.private {
            return Err(ErrorCode::Restricted.into());
        }
        // The visitor may have seen more through another node.
        if self.unsure || self.site.bus.is_shared() {
            self.catch_up().await?;
        }
        let viewer = self.room.viewer(&visitor.player, visitor.kind, visitor.chat);
        // The others hear of the visitor, who must hear nothing before the snapshot.
        self.audience.remove(visitor.outbox.id());
        let mut here = self.audience.presence();
        match viewer.seat {
            Some(color) => here.seats[color] = true,
            None => here.spectators += 1,
        }
        self.show_presence(here);
        visitor.outbox.send(&self.snapshot(viewer));
        self.audience.add(viewer, visitor.outbox);
        self.tell_state(false).await;
        Ok(viewer)
    }

    fn snapshot(&self, viewer: Viewer) -> ServerMessage {
        ServerMessage::Snapshot { snapshot: Box::new(self.room.snapshot(viewer, self.shown.spectators, now())) }
    }

    pub fn count_followers(&mut self) {
        self.show_presence(self.audience.presence());
    }

    fn show_presence(&mut self, here: Presence) {
        let all = self.peers.values().fold(here, Presence::and);
        let before = std::mem::replace(&mut self.shown, all);
        if all.seats != before.seats {
            Color::BOTH.into_iter().for_each(|color| self.room.set_present(color, all.seats[color], now()));
            self.send_status();
        } else if all != before {
            self.status_due.get_or_insert(now() + SPECTATORS_EVERY);
        }
    }

    pub fn send_status(&mut self) {
        self.status_due = None;
        let status = self.room.status(self.shown.spectators, now());
        self.audience.send_all(&ServerMessage::Status { game: self.room.info().id.clone(), status });
    }

    fn next_duty(&self) -> Millis {
        // While unsure, the poll comes first: it paces the retries.
        let deadline = self.room.deadline().filter(|_| !self.unsure);
        let poll = self.must_poll().then_some(self.polled_at + POLL);
        let leave = self.audience.is_empty().then_some(self.visited_at + LINGER);
        [deadline, poll, leave, self.status_due].into_iter().flatten().min().unwrap_or(now() + FAR_OFF)
    }

    /// True if the game has left memory.
    async fn do_duties(&mut self, inbox: &Inbox) -> bool {
        if self.must_poll() && self.polled_at + POLL <= now() {
            self.catch_up().await.ok();
        }
        if !self.unsure {
            self.keep_time().await;
        }
        if self.status_due.is_some_and(|due| due <= now()) {
            self.send_status();
        }
        if self.audience.is_empty() && self.visited_at + LINGER <= now() {
            self.visited_at = now();
            return self.try_to_leave(inbox).await;
        }
        false
    }

    async fn try_to_leave(&mut self, inbox: &Inbox) -> bool {
        let held_elsewhere = self.shown != Presence::default();
        if !held_elsewhere && self.room.deadline().is_some_and(|deadline| deadline < now() + FAR_OFF) {
            return false;
        }
        // In this order, or it could end the subscription of the game's next host.
        self.site.bus.leave(&self.room.info().id).await;
        let left = self.site.games.release(&self.room.info().id, inbox);
        if !left {
            self.rejoin().await;
        }
        left
    }
}
