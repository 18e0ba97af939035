//! The task that holds one game: its followers, its timers, and when it leaves memory.

use std::collections::HashMap;
use std::sync::Arc;

use dama_room::wire::extras::ExtraMessage;
use dama_room::wire::{ApiError, ChatLevel, Color, ErrorCode, PlayerKind, ServerMessage, Sides, Snapshot};
use dama_room::{Millis, Room, Viewer};

use super::followers::Followers;
use super::{Command, Follower, Games, Inbox, Signal, ensure_visible};
use crate::bus::Presence;
use crate::connections::Outgoing;
use crate::ids::{ConnectionId, GameId, NodeId, PlayerId, RoomCode, TournamentId};
use crate::lock::Locked;
use crate::store::PlayerRow;
use crate::time::{Alarm, now};

/// How often the database is asked while bus messages may be missing, and a failed write is tried again.
const POLL: Millis = 1_000;
/// A change in the number of spectators is sent at most this often.
const SPECTATORS_EVERY: Millis = 1_000;
/// How long a game stays in memory without a follower.
const UNLOAD_AFTER: Millis = 15_000;
/// A game that nobody follows is left to the sweep if nothing can happen in it for so long. No clock is that long.
const TIMER_HORIZON: Millis = 24 * 3_600_000;

pub(super) struct Host {
    pub games: Arc<Games>,
    pub room: Room,
    /// The code of the game's private room.
    pub code: Option<RoomCode>,
    tournament: Option<TournamentId>,
    /// The players' names for those who read typed text, with guests' nicknames as they were when it was loaded.
    pub names: Sides<Option<String>>,
    pub followers: Followers,
    /// The followers on other nodes.
    pub peers: HashMap<NodeId, Presence>,
    /// Those of nodes that have been asked again and have not answered. One that has died never will.
    pub unconfirmed_peers: HashMap<NodeId, Presence>,
    /// A write failed, and may have happened all the same; or a read failed.
    pub may_be_stale: bool,
    pub polled_at: Millis,
    /// The followers on all nodes, as last counted.
    pub presence: Presence,
    /// Whether each player has followed the game and then left it, at any time.
    pub has_left: Sides<bool>,
    pub status_due: Option<Millis>,
    /// Whether a slow game's deadline may have changed, or a follower come, since it was last sent.
    pub deadline_unsent: bool,
    pub used_at: Millis,
}

pub(super) async fn run(games: Arc<Games>, id: GameId, mut inbox: Inbox) {
    // The work is boxed so that a waiting game, as nearly all are, takes little memory.
    let (mut host, early) = match Box::pin(Host::load(&games, &id, &mut inbox)).await {
        Ok(loaded) => loaded,
        Err(error) => return Box::pin(refuse_all(&games, &id, inbox, error)).await,
    };
    for command in early {
        Box::pin(host.handle(command)).await;
    }
    let mut alarm = Alarm::new();
    loop {
        if host.deadline_unsent && host.room.policy().days().is_some() {
            Box::pin(host.send_deadline()).await;
        }
        tokio::select! {
            // A move that has arrived is judged before the clock is checked.
            biased;
            Some(command) = inbox.recv() => match command {
                // Nearly all are, and this box is much the smaller.
                Command::Act(act, reply) => drop(reply.send(Box::pin(host.act(*act)).await)),
                other => Box::pin(host.handle(other)).await,
            },
            () = alarm.by(host.next_timer()) => if Box::pin(host.run_timers(&inbox)).await { return },
        }
    }
}

async fn refuse_all(games: &Games, id: &GameId, mut inbox: Inbox, error: ApiError) {
    games.bus.unsubscribe(id).await;
    games.loaded.locked().remove(id);
    inbox.close();
    while let Some(command) = inbox.recv().await {
        match command {
            Command::Follow(_, reply) => drop(reply.send(Err(error.clone()))),
            Command::Act(_, reply) | Command::EndIfOverdue(reply) => drop(reply.send(Err(error.clone()))),
            Command::IsFollowedBy(_, reply) => drop(reply.send(Err(error.clone()))),
            Command::Unfollow(_) | Command::Signal(_) => {}
        }
    }
}

impl Host {
    /// Also gives the commands that came meanwhile.
    async fn load(games: &Arc<Games>, id: &GameId, inbox: &mut Inbox) -> Result<(Self, Vec<Command>), ApiError> {
        let row = games.store.game(id).await?;
        let mut named = row.info.clone();
        games.store.add_nicknames(&mut named, ChatLevel::On).await?;
        // Subscribe before reading, so that no event falls between the two.
        games.bus.subscribe(id).await;
        let mut host = Self {
            games: Arc::clone(games),
            room: games.store.restore(&row, games.game_now()).await?,
            code: row.room,
            tournament: row.tournament,
            names: Sides { white: named.players.white.name, black: named.players.black.name },
            followers: Followers::default(),
            peers: HashMap::new(),
            unconfirmed_peers: HashMap::new(),
            may_be_stale: false,
            polled_at: now(),
            presence: Presence::default(),
            has_left: Sides::default(),
            status_due: None,
            deadline_unsent: false,
            used_at: now(),
        };
        for color in Color::BOTH {
            // Known even before the player comes. A device's own limits are learnt only when it follows the game.
            let player = &row.info.players[color];
            if player.kind == PlayerKind::Registered {
                let PlayerRow { child, muted, .. } = games.store.player(&PlayerId::of(player)).await?;
                host.room.set_presets_only(color, muted || child.is_some_and(|limits| limits.chat < ChatLevel::On));
            }
        }
        let early = host.sync_with_peers(inbox).await;
        Ok((host, early))
    }

    pub fn id(&self) -> GameId {
        GameId::of(self.room.info())
    }

    async fn handle(&mut self, command: Command) {
        match command {
            Command::Follow(follower, reply) => drop(reply.send(self.add_follower(*follower).await)),
            Command::Unfollow(connection) => self.remove_follower(connection).await,
            Command::Act(act, reply) => drop(reply.send(self.act(*act).await)),
            Command::EndIfOverdue(reply) => {
                let ended = self.end_if_overdue().await;
                self.may_be_stale |= ended.is_err();
                reply.send(ended).ok();
            }
            Command::IsFollowedBy(player, reply) => {
                let seat = self.room.info().seat_of(player.as_str());
                reply.send(Ok(seat.is_some_and(|seat| self.presence.seats[seat]))).ok();
            }
            Command::Signal(signal) => match *signal {
                Signal::Message(node, message) => self.handle_message(node, message).await,
                Signal::CatchUp => {
                    self.catch_up().await.ok();
                    self.send_status_if_somebody_is_away();
                }
                Signal::Resubscribe => self.resubscribe().await,
                Signal::NodeLost { node, heard_at } => self.handle_lost_node(&node, heard_at).await,
                Signal::Stalled => self.send_status(),
                Signal::Woke(stall) => self.wake(stall).await,
                Signal::Erased(player) => self.erase(&player),
            },
        }
    }

    fn erase(&mut self, player: &PlayerId) {
        let info = self.room.info();
        if info.seat_of(player.as_str()).is_some_and(|seat| info.players[seat].kind != PlayerKind::Deleted) {
            self.room.erase(player.as_str());
            self.followers.send_each(|viewer| self.snapshot(viewer));
        }
    }

    async fn add_follower(&mut self, follower: Follower) -> Result<Viewer, ApiError> {
        let info = self.room.info();
        ensure_visible(info, self.code.as_ref(), Some(&follower.player), follower.code.as_ref())?;
        if follower.private_only && !info.private {
            return Err(ErrorCode::Restricted.into());
        }
        // The follower may have seen more through another node.
        if self.may_be_stale || self.games.bus.is_shared() {
            self.catch_up().await?;
        }
        let viewer = self.room.viewer(follower.player.as_str(), follower.kind, follower.chat);
        if let Some(tournament) = &self.tournament
            && viewer.seat == Some(Color::Black)
            && self.room.moves().is_empty()
        {
            self.games.store.note_black_came(tournament, &self.id()).await?;
        }
        // The status goes out before the follower is added, whose first message must be the snapshot.
        self.followers.remove(follower.outbox.id());
        self.set_presence(self.followers.presence().and(&Presence::of(viewer)));
        follower.outbox.send(&self.snapshot(viewer));
        if let Some(tournament) = self.tournament.as_ref().filter(|_| viewer.seat.is_some() || self.code.is_none()) {
            let message = ExtraMessage::Tournament { game: self.id().into(), tournament: tournament.to_string() };
            follower.outbox.push(&Outgoing::extra(&message));
        }
        self.followers.add(viewer, follower.outbox);
        self.deadline_unsent = true;
        self.publish_state(false).await;
        Ok(viewer)
    }

    async fn remove_follower(&mut self, connection: ConnectionId) {
        let (before, had_mover) = (self.followers.presence().seats, self.has_mover());
        self.followers.remove(connection);
        self.used_at = now();
        self.update_presence();
        // If the player to move has gone to another node, that node times the turn now.
        self.publish_state(had_mover && !self.has_mover()).await;
        // A client gives up on a server that has stalled, and needs time to come back.
        if self.games.time().is_recovering(now()) {
            self.excuse(before, now()).await;
        }
    }

    fn snapshot(&self, viewer: Viewer) -> ServerMessage {
        let mut snapshot = self.room.snapshot(viewer, self.presence.spectators, self.games.game_now());
        for color in Color::BOTH {
            let player = &mut snapshot.info.players[color];
            if player.kind == PlayerKind::Guest && viewer.chat == ChatLevel::On {
                player.name.clone_from(&self.names[color]);
            }
        }
        ServerMessage::Snapshot { snapshot: Box::new(Snapshot { status: self.status(), ..snapshot }) }
    }

    pub fn update_presence(&mut self) {
        self.set_presence(self.followers.presence());
    }

    fn set_presence(&mut self, here: Presence) {
        let all = self.peers.values().fold(here, Presence::and);
        let before = std::mem::replace(&mut self.presence, all);
        self.has_left = Sides::from_fn(|color| self.has_left[color] || before.seats[color] && !all.seats[color]);
        if all.seats != before.seats {
            let at = self.games.game_now();
            Color::BOTH.into_iter().for_each(|color| self.room.set_present(color, all.seats[color], at));
            self.send_status();
        } else if all != before {
            self.status_due.get_or_insert(now() + SPECTATORS_EVERY);
        }
        self.update_chat_levels();
    }

    /// Tells a player who can type when their opponent stops, or starts, reading typed text.
    fn update_chat_levels(&mut self) {
        for color in Color::BOTH {
            if self.presence.seats[color] && self.room.set_presets_only(color, self.presence.presets_only[color]) {
                let opponent = Viewer { seat: Some(!color), chat: ChatLevel::On };
                self.followers.send_to(opponent, || self.snapshot(opponent));
            }
        }
    }

    fn next_timer(&self) -> Millis {
        // While the game may be stale, the poll comes first: it paces the retries.
        let deadline = self.next_tick().filter(|_| !self.may_be_stale);
        let poll = self.must_poll().then_some(self.polled_at + POLL);
        let unload = self.followers.is_empty().then_some(self.used_at + UNLOAD_AFTER);
        [deadline, poll, unload, self.status_due].into_iter().flatten().min().unwrap_or(now() + TIMER_HORIZON)
    }

    /// True if the game has left memory.
    async fn run_timers(&mut self, inbox: &Inbox) -> bool {
        if self.must_poll() && self.polled_at + POLL <= now() {
            self.catch_up().await.ok();
        }
        if !self.may_be_stale {
            self.tick().await;
        }
        if self.status_due.is_some_and(|due| due <= now()) {
            self.send_status();
        }
        if self.followers.is_empty() && self.used_at + UNLOAD_AFTER <= now() {
            self.used_at = now();
            return self.try_to_unload(inbox).await;
        }
        false
    }

    async fn try_to_unload(&mut self, inbox: &Inbox) -> bool {
        let held_elsewhere = self.presence != Presence::default();
        if !held_elsewhere && self.next_tick().is_some_and(|tick| tick < now() + TIMER_HORIZON) {
            return false;
        }
        // Unsubscribe before unloading, or it could end the subscription of the game's next host.
        self.games.bus.unsubscribe(&self.id()).await;
        let unloaded = self.games.unload(&self.id(), inbox);
        if !unloaded {
            self.resubscribe().await;
        }
        unloaded
    }
}
