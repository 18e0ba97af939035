//! The host's room, and what each of its two players is told.

use dama_room::wire::{
    Action, ApiError, ChatLevel, Color, ErrorCode, Event, GameInfo, GameSettings, GameStatus, Link, Player, PlayerKind,
    Request, ServerMessage, Sides,
};
use dama_room::{Decision, Millis, Room, Viewer};

use crate::Random;
use crate::channel::{Role, random_bytes};
use crate::messages::{Name, Play};

#[derive(Default)]
struct Seat {
    /// Set while the player follows the game.
    chat: Option<ChatLevel>,
    inbox: Vec<ServerMessage>,
}

pub struct HostedGame {
    pub(super) room: Room,
    /// The room's events with their times, from which it can be restored.
    pub(super) events: Vec<(Millis, Event)>,
    pub(super) host_color: Color,
    /// The host's, then the guest's.
    seats: [Seat; 2],
    guest_in_range: bool,
    /// The game is over, and the guest has read that.
    pub(super) is_settled: bool,
    /// How long the present turn had run when the clocks last stopped.
    pub(super) spent_ms: u32,
    /// Counts the changes of `events` and `spent_ms`.
    pub(super) revision: u32,
    random: Random,
}

impl HostedGame {
    pub fn new(
        settings: GameSettings,
        names: [&Name; 2],
        host_color: Color,
        random: Random,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let players = Sides::from_fn(|color| {
            let (id, name) = if color == host_color { ("host", names[0]) } else { ("guest", names[1]) };
            Player { id: id.into(), kind: PlayerKind::Guest, name: Some(name.as_str().into()), rating: None }
        });
        Self::restore(new_game(settings, players, random, now), Vec::new(), 0, host_color, random, now)
    }

    /// The clocks stand `spent_ms` after the last move, until both players follow the game.
    pub fn restore(
        info: GameInfo,
        events: Vec<(Millis, Event)>,
        spent_ms: u32,
        host_color: Color,
        random: Random,
        now: Millis,
    ) -> Result<Self, ApiError> {
        let mut room = Room::restore(info, &events, now)?;
        room.resume(now);
        room.suspend(now + Millis::from(spent_ms));
        Ok(Self {
            room,
            events,
            host_color,
            seats: Default::default(),
            guest_in_range: true,
            is_settled: false,
            spent_ms,
            revision: 0,
            random,
        })
    }

    pub fn id(&self) -> &str {
        &self.room.info().id
    }

    pub fn take_messages(&mut self, role: Role) -> Vec<ServerMessage> {
        std::mem::take(&mut self.seats[role as usize].inbox)
    }

    pub fn play(&mut self, role: Role, Play { chat, message }: Play, now: Millis) {
        let answer = match message.request {
            Request::Ping => Ok(Some(ServerMessage::Pong)),
            request => self.serve(role, chat, request, now).map(|()| message.id.map(|id| ServerMessage::Ok { id })),
        };
        let answer = answer.unwrap_or_else(|error| Some(ServerMessage::Error { id: message.id, error }));
        self.seats[role as usize].inbox.extend(answer);
    }

    pub fn unfollow(&mut self, role: Role, now: Millis) {
        if self.seats[role as usize].chat.take().is_some() {
            self.update_presence(now);
        }
    }

    /// `since` may lie in the past, so that a guest does not pay for the silence by which the host noticed.
    pub fn set_guest_in_range(&mut self, in_range: bool, since: Millis) {
        if std::mem::replace(&mut self.guest_in_range, in_range) != in_range {
            self.update_presence(since);
        }
    }

    pub fn guest_has_read_all(&mut self) {
        self.is_settled |= self.room.outcome().is_some() && self.is_present(Role::Guest);
    }

    pub fn tick(&mut self, now: Millis) {
        if let Some(end) = self.room.tick(now) {
            self.publish(vec![end], now).ok();
        }
    }

    fn serve(&mut self, role: Role, chat: ChatLevel, request: Request, now: Millis) -> Result<(), ApiError> {
        match request {
            Request::Follow { game, .. } | Request::Act { game, .. } if game != self.id() => {
                return Err(ErrorCode::GameNotFound.into());
            }
            Request::Follow { .. } => {
                self.seats[role as usize].chat = Some(chat);
                let before = self.seats[role as usize].inbox.len();
                self.update_presence(now);
                self.note_chat_level(role, chat, now);
                let snapshot = self.snapshot(role, chat, now);
                let inbox = &mut self.seats[role as usize].inbox;
                // The snapshot holds the status that `update_presence` has just added.
                inbox.truncate(before);
                inbox.push(snapshot);
            }
            Request::Unfollow { game } if game == self.id() => self.unfollow(role, now),
            Request::Unfollow { .. } => {}
            Request::Act { action: Action::Claim { .. }, .. } => return Err(ErrorCode::NotNow.into()),
            Request::Act { seen, action, .. } => {
                *self.seats[role as usize].chat.as_mut().ok_or(ErrorCode::NotFollowing)? = chat;
                match self.room.decide(self.viewer(role, chat), seen, action, now)? {
                    Decision::Events(events) => self.publish(events, now)?,
                    Decision::TooLate(end) => {
                        self.publish(vec![end], now)?;
                        return Err(ErrorCode::GameOver.into());
                    }
                    Decision::Rematch => self.rematch(now)?,
                }
            }
            _ => return Err(ErrorCode::BadRequest.because("a nearby game has no lobby")),
        }
        Ok(())
    }

    fn snapshot(&self, role: Role, chat: ChatLevel, now: Millis) -> ServerMessage {
        let mut snapshot = self.room.snapshot(self.viewer(role, chat), 0, now);
        snapshot.status = self.status(now);
        ServerMessage::Snapshot { snapshot: Box::new(snapshot) }
    }

    /// Tells the other player when typed text would stop, or start, being read.
    fn note_chat_level(&mut self, role: Role, chat: ChatLevel, now: Millis) {
        let other = if role == Role::Host { Role::Guest } else { Role::Host };
        let is_news = self.room.set_presets_only(self.color(role), chat < ChatLevel::On);
        if is_news && self.seats[other as usize].chat == Some(ChatLevel::On) {
            let snapshot = self.snapshot(other, ChatLevel::On, now);
            self.seats[other as usize].inbox.push(snapshot);
        }
    }

    fn rematch(&mut self, now: Millis) -> Result<(), ApiError> {
        let GameInfo { settings, players, .. } = self.room.info();
        let info = new_game(settings.clone(), Sides::from_fn(|color| players[!color].clone()), self.random, now);
        let events = self.room.rematch_events().into_iter().map(|event| (now, event)).collect();
        let next = Self::restore(info, events, 0, !self.host_color, self.random, now)?;
        self.publish(vec![Event::Rematch { game: next.id().into() }], now)?;
        (self.room, self.events, self.host_color) = (next.room, next.events, next.host_color);
        (self.is_settled, self.spent_ms) = (false, 0);
        self.seats.iter_mut().for_each(|seat| seat.chat = None);
        Ok(())
    }

    fn publish(&mut self, events: Vec<Event>, now: Millis) -> Result<(), ApiError> {
        for event in events {
            self.room.apply(&event, now)?;
            self.tell(|hosted, viewer| {
                let event = if hosted.room.shows(viewer, &event) { event.clone() } else { Event::Hidden };
                ServerMessage::Event { game: hosted.id().into(), seq: hosted.room.seq(), event }
            });
            if matches!(event, Event::Moved { .. } | Event::TookBack { .. }) {
                self.spent_ms = 0;
            }
            self.events.push((now, event));
            self.revision += 1;
        }
        // A move's event says that the next clock runs.
        if self.room.is_paused() {
            self.update_presence(now);
        }
        Ok(())
    }

    /// Runs the clocks only while both players are there.
    fn update_presence(&mut self, now: Millis) {
        for role in [Role::Host, Role::Guest] {
            self.room.set_present(self.color(role), self.is_present(role), now);
        }
        if self.is_present(Role::Host) && self.is_present(Role::Guest) {
            self.room.resume(now);
        } else {
            self.room.suspend(now);
            self.note_spent_time(now);
        }
        self.tell(|hosted, _| ServerMessage::Status { game: hosted.id().into(), status: hosted.status(now) });
    }

    /// Keeps the turn's time with the saved game, so that reloading the host's page does not give it back.
    fn note_spent_time(&mut self, now: Millis) {
        let at_start = self.events.iter().rev().find_map(|(_, event)| match event {
            Event::Moved { clock, .. } | Event::TookBack { clock, .. } => *clock,
            _ => None,
        });
        let (Some(start), Some(left)) = (at_start, self.room.status(0, now).clock) else { return };
        let spent_ms = start.white_ms.saturating_sub(left.white_ms).max(start.black_ms.saturating_sub(left.black_ms));
        self.revision += u32::from(std::mem::replace(&mut self.spent_ms, spent_ms) != spent_ms);
    }

    /// Nobody can claim against a friend who is out of range.
    fn status(&self, now: Millis) -> GameStatus {
        let status = self.room.status(0, now);
        let link =
            |color| if status.links[color] == Link::Online { Link::Online } else { Link::Away { claim_in_ms: None } };
        GameStatus { links: Sides::from_fn(link), ..status }
    }

    fn tell(&mut self, message: impl Fn(&Self, Viewer) -> ServerMessage) {
        for role in [Role::Host, Role::Guest] {
            if let Some(chat) = self.seats[role as usize].chat {
                let message = message(self, self.viewer(role, chat));
                self.seats[role as usize].inbox.push(message);
            }
        }
    }

    fn is_present(&self, role: Role) -> bool {
        self.seats[role as usize].chat.is_some() && (role == Role::Host || self.guest_in_range)
    }

    fn color(&self, role: Role) -> Color {
        if role == Role::Host { self.host_color } else { !self.host_color }
    }

    fn viewer(&self, role: Role, chat: ChatLevel) -> Viewer {
        Viewer { seat: Some(self.color(role)), chat }
    }
}

fn new_game(settings: GameSettings, players: Sides<Player>, random: Random, now: Millis) -> GameInfo {
    let id = hex::encode(random_bytes::<8>(random));
    GameInfo { id, settings, players, private: true, spectators: false, started_at: now.cast_signed() }
}
