//! A game's state, and how each event changes it.

use dama_rules::Game;

use crate::chat::Chat;
use crate::clock::Clock;
use crate::cost::has_many_routes;
use crate::offers::Offers;
use crate::timers::Pause;
use crate::wire::{
    ApiError, ChatLine, ClockReading, Color, ErrorCode, Event, GameInfo, Outcome, Player, RatingChange, Sides,
};
use crate::{Millis, Policy};

/// The clocks start, and aborting ends, once both sides have moved.
pub(crate) const OPENING_PLIES: usize = 2;

#[derive(Debug, Clone)]
pub(crate) struct Ply {
    pub seq: u32,
    pub by: Color,
    pub text: Box<str>,
    /// What a takeback restores.
    pub clocks_before: Sides<u32>,
}

#[derive(Debug, Clone)]
pub struct Room {
    pub(crate) info: GameInfo,
    pub(crate) policy: Policy,
    pub(crate) seq: u32,
    pub(crate) game: Game,
    pub(crate) plies: Vec<Ply>,
    /// The event that made the present position.
    pub(crate) position_seq: u32,
    pub(crate) position_at: Millis,
    pub(crate) clock: Option<Clock>,
    pub(crate) offers: Offers,
    pub(crate) chat: Chat,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) ratings: Option<Sides<RatingChange>>,
    pub(crate) ended_at: Option<Millis>,
    pub(crate) rematch: Option<String>,
    pub(crate) away_since: Sides<Option<Millis>>,
    /// For a player whom a fault has cut off: how long their turn waits for them.
    pub(crate) excused_until: Sides<Option<Millis>>,
    pub(crate) paused: Option<Pause>,
    /// The start of the present turn or the end of the last pause, whichever is later.
    pub(crate) waiting_since: Millis,
}

impl Room {
    /// A game with no events yet, and neither player present.
    pub fn new(info: GameInfo, now: Millis) -> Result<Self, ApiError> {
        Ok(Self {
            game: Game::new(info.settings.start()?),
            clock: info.settings.clock.map(Clock::new),
            policy: Policy::of(&info, None),
            info,
            seq: 0,
            plies: Vec::new(),
            position_seq: 0,
            position_at: now,
            offers: Offers::default(),
            chat: Chat::default(),
            outcome: None,
            ratings: None,
            ended_at: None,
            rematch: None,
            away_since: Sides::from_fn(|_| Some(now)),
            excused_until: Sides::default(),
            paused: None,
            waiting_since: now,
        })
    }

    /// The room after its stored events, each with its time. Nobody pays for the time since: if the
    /// game is under way, it is paused.
    pub fn restore(info: GameInfo, events: &[(Millis, Event)], now: Millis) -> Result<Self, ApiError> {
        let policy = Policy::of(&info, None);
        let mut room = Self::replay(info, policy, events, now)?;
        room.forgive_interruption(now);
        Ok(room)
    }

    /// The room as its stored events leave it, with the present turn running since the last of them.
    #[doc(hidden)]
    pub fn replay(info: GameInfo, policy: Policy, events: &[(Millis, Event)], now: Millis) -> Result<Self, ApiError> {
        let started_at = info.started_at.try_into().unwrap_or(now);
        let mut room = Self { policy, ..Self::new(info, started_at)? };
        for (at, event) in events {
            room.apply(event, *at)?;
        }
        Ok(room)
    }

    /// After a [replay](Room::replay): no clock is charged for the time since the last move, nor anybody's absence.
    #[doc(hidden)]
    pub fn forgive_interruption(&mut self, now: Millis) {
        if let Some(clock) = &mut self.clock {
            clock.pause(self.position_at);
        }
        self.away_since = Sides::from_fn(|_| Some(now));
        self.waiting_since = now;
        if self.is_under_way() {
            self.pause(now);
        }
    }

    #[doc(hidden)]
    pub fn policy(&self) -> Policy {
        self.policy
    }

    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// The number of the last event.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn moves(&self) -> Vec<String> {
        self.plies.iter().map(|ply| ply.text.to_string()).collect()
    }

    /// Whether judging the next move may take long: captures can branch by the thousand.
    pub fn may_be_costly(&self) -> bool {
        has_many_routes(self.game.position())
    }

    /// Makes the next event happen. It fails, changing nothing, only for an event that this room did not decide.
    pub fn apply(&mut self, event: &Event, now: Millis) -> Result<(), ApiError> {
        let seq = self.seq + 1;
        match event {
            Event::Moved { by, text, clock } => {
                self.play(text)?;
                let clocks_before = self.clock.as_ref().map(Clock::at_start_of_turn).unwrap_or_default();
                self.plies.push(Ply { seq, by: *by, text: text.as_str().into(), clocks_before });
                self.begin_turn(seq, *clock, now);
            }
            Event::TookBack { plies, clock } => {
                self.plies.truncate(*plies as usize);
                while self.game.moves().len() > self.plies.len() {
                    self.game.undo();
                }
                self.begin_turn(seq, *clock, now);
            }
            Event::Offers { offers, .. } => self.offers.replace(offers, seq, self.plies.len()),
            Event::Ended { outcome, clock, ratings } => {
                (self.outcome, self.ratings, self.ended_at) = (Some(*outcome), *ratings, Some(now));
                self.offers.close();
                self.begin_turn(seq, *clock, now);
            }
            Event::Said { by, message } => self.chat.add(ChatLine { seq, by: *by, message: message.clone() }, now),
            Event::Muted { by, muted } => self.chat.muted[*by] = *muted,
            Event::Rematch { game } => {
                self.rematch = Some(game.clone());
                self.offers.close();
            }
            Event::Hidden => {}
        }
        self.seq = seq;
        Ok(())
    }

    /// Forgets the name and the chat of a player who has deleted their account.
    pub fn erase(&mut self, player: &str) {
        if let Some(color) = self.info.seat_of(player) {
            self.info.players[color] = Player::deleted(player);
            self.chat.lines.retain(|line| line.by != color);
        }
    }

    pub fn turn(&self) -> Color {
        self.game.position().turn().into()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.outcome.is_none() && self.plies.len() >= OPENING_PLIES
    }

    /// Plays on the board alone.
    pub(crate) fn play(&mut self, text: &str) -> Result<(), ApiError> {
        let mv = self.game.position().parse_move(text).map_err(|error| ErrorCode::IllegalMove.because(error))?;
        self.game.play(mv).map_err(|error| ErrorCode::IllegalMove.because(error))
    }

    fn begin_turn(&mut self, seq: u32, reading: Option<ClockReading>, now: Millis) {
        (self.position_seq, self.position_at, self.waiting_since) = (seq, now, now);
        if let (Some(clock), Some(reading)) = (&mut self.clock, reading) {
            clock.set(reading, now);
        }
        if self.paused.take() == Some(Pause::UntilResumed) {
            self.suspend(now);
        }
        self.wait_if_excused(now);
    }
}
