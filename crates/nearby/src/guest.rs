//! The guest: connects, shakes hands, carries messages, and does it all again whenever the link breaks.
//!
//! No I/O; time is passed in. Its driver asks for the [next](Guest::next) step, carries it out, and asks again.

use std::collections::VecDeque;

use dama_room::Millis;
use serde::Serialize;
use serde_json::Value;

use crate::Random;
use crate::channel::{Channel, Envelope, KeyPair, MAX_TO_GUEST, Role, commit};
use crate::framing::{Joiner, MIN_PACKET, split};
use crate::messages::{Name, Play, Problem, SeatKey, State, ToGuest, ToHost};

/// Reading tells the host that we are in range, and makes up for a lost notification.
const READ_EVERY_MS: u32 = 1_000;
const PACKET_TIMEOUT_MS: u32 = 8_000;
const CONNECT_TIMEOUT_MS: u32 = 20_000;
const RETRY_AFTER_MS: u32 = 1_000;
/// How long a guest without a seat keeps reconnecting. A seated one never gives up.
const GIVE_UP_AFTER: Millis = 45_000;

/// What a guest's driver must do next. A step that outlasts its limit has failed as `unreachable`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Step {
    Connect {
        limit_ms: u32,
    },
    Write {
        packet: Vec<u8>,
        limit_ms: u32,
    },
    Read {
        limit_ms: u32,
    },
    /// Until a notification or a command comes, for this long at most.
    Wait {
        ms: u32,
    },
    /// Drop the link, and then pause.
    Disconnect {
        pause_ms: u32,
    },
    /// Drop the link for good. There is no problem if the player chose to leave.
    Stop {
        problem: Option<Problem>,
    },
}

/// The JSON of a [`Report`](crate::messages::Report), with the host's message as it came.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GuestReport {
    State { state: State },
    Game { message: Value },
}

pub struct Guest {
    name: Name,
    seat: Option<SeatKey>,
    game: Option<String>,
    reached_at: Millis,
    random: Random,
    /// `None` between two connections.
    connection: Option<Connection>,
    is_leaving: bool,
    reports: Vec<GuestReport>,
}

struct Connection {
    stage: Stage,
    packet_size: usize,
    unwritten: VecDeque<Vec<u8>>,
    joiner: Joiner,
    /// The step under way is a read.
    is_reading: bool,
}

enum Stage {
    /// The host's key is awaited.
    Opened(KeyPair),
    Secure {
        channel: Channel,
        is_seated: bool,
    },
}

impl Guest {
    pub fn new(name: Name, seat: Option<SeatKey>, random: Random, now: Millis) -> Self {
        let (game, connection, is_leaving, reports) = Default::default();
        Self { name, seat, game, reached_at: now, random, connection, is_leaving, reports }
    }

    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    pub fn take_reports(&mut self) -> Vec<GuestReport> {
        std::mem::take(&mut self.reports)
    }

    /// Dropped unless the guest is seated and connected: the page asks again once it is.
    pub fn play(&mut self, play: Play) {
        if let Some(connection @ Connection { stage: Stage::Secure { is_seated: true, .. }, .. }) = &mut self.connection
        {
            connection.seal(&ToHost::Play(play));
        }
    }

    /// True if there is a goodbye to deliver, which the next steps do. If not, the driver may stop at once.
    pub fn leave(&mut self) -> bool {
        self.is_leaving = true;
        self.connection.as_mut().is_some_and(|connection| connection.seal(&ToHost::Leave))
    }

    /// Takes the result of the last step: the packet if it was a read, or else nothing, as before the first.
    pub fn next(&mut self, result: Result<Vec<u8>, Problem>, now: Millis) -> Step {
        result.and_then(|packet| self.advance(&packet, now)).unwrap_or_else(|problem| self.recover(problem, now))
    }

    fn advance(&mut self, packet: &[u8], now: Millis) -> Result<Step, Problem> {
        let Some(mut connection) = self.connection.take() else { return Ok(self.connect()) };
        let was_reading = std::mem::take(&mut connection.is_reading);
        let is_drained = was_reading && packet.is_empty();
        if is_drained {
            // The host has its key ready before it confirms the write that asks for it.
            let Stage::Secure { .. } = connection.stage else { return Err(Problem::Unreachable) };
            self.reached_at = now;
        } else if was_reading
            && !self.is_leaving
            && let Some(bytes) = connection.joiner.push(packet).map_err(|_| Problem::Unreachable)?
        {
            connection = self.receive(connection, Envelope::decode(&bytes)?)?;
        }
        let step = match connection.unwritten.pop_front() {
            Some(packet) => Step::Write { packet, limit_ms: PACKET_TIMEOUT_MS },
            None if self.is_leaving => Step::Stop { problem: None },
            None if is_drained => Step::Wait { ms: READ_EVERY_MS },
            None => Step::Read { limit_ms: PACKET_TIMEOUT_MS },
        };
        connection.is_reading = matches!(step, Step::Read { .. });
        self.connection = Some(connection);
        Ok(step)
    }

    fn connect(&mut self) -> Step {
        if self.is_leaving {
            return Step::Stop { problem: None };
        }
        let keys = KeyPair::generate(self.random);
        let open = Envelope::Open { returning: self.seat.is_some(), commitment: commit(&keys.public) };
        let (unwritten, joiner) = (split(&open.encode(), MIN_PACKET).collect(), Joiner::new(MAX_TO_GUEST));
        self.connection = Some(Connection {
            stage: Stage::Opened(keys),
            packet_size: MIN_PACKET,
            unwritten,
            joiner,
            is_reading: false,
        });
        self.report_link(false);
        Step::Connect { limit_ms: CONNECT_TIMEOUT_MS }
    }

    fn receive(&mut self, mut connection: Connection, envelope: Envelope) -> Result<Connection, Problem> {
        match (connection.stage, envelope) {
            (_, Envelope::Refused(problem)) => return Err(problem),
            (Stage::Opened(keys), Envelope::Key { packet_size, key }) => {
                connection.packet_size = packet_size.into();
                connection
                    .unwritten
                    .extend(split(&Envelope::Reveal { key: keys.public }.encode(), connection.packet_size));
                let channel = keys.agree(Role::Guest, &key, self.seat.as_ref())?;
                if self.seat.replace(channel.seat.clone()).is_none() {
                    self.reports.push(GuestReport::State { state: State::Knocking { code: channel.code.clone() } });
                }
                connection.stage = Stage::Secure { channel, is_seated: false };
                connection.seal(&ToHost::Hello { name: self.name.clone() });
            }
            (Stage::Secure { mut channel, mut is_seated }, Envelope::Sealed(bytes)) => {
                match channel.open(bytes)? {
                    Some(ToGuest::Seated { game }) => {
                        (self.game, is_seated) = (Some(game), true);
                        self.report_link(true);
                    }
                    Some(ToGuest::Game { message }) => self.reports.push(GuestReport::Game { message }),
                    Some(ToGuest::Leave) => return Err(Problem::FriendLeft),
                    // A later version's.
                    None => {}
                }
                connection.stage = Stage::Secure { channel, is_seated };
            }
            _ => return Err(Problem::Unreachable),
        }
        Ok(connection)
    }

    fn recover(&mut self, problem: Problem, now: Millis) -> Step {
        self.connection = None;
        match (problem, self.game.is_some()) {
            _ if self.is_leaving => return Step::Stop { problem: None },
            // The seat was of another game, or was never granted. The link itself is sound.
            (Problem::GameGone, false) if self.seat.is_some() => {
                self.seat = None;
                return self.connect();
            }
            (Problem::Unreachable, false) if now < self.reached_at + GIVE_UP_AFTER => {}
            (_, false) | (Problem::GameGone | Problem::FriendLeft | Problem::SeatTaken, true) => {
                return Step::Stop { problem: Some(problem) };
            }
            (_, true) => {}
        }
        self.report_link(false);
        Step::Disconnect { pause_ms: RETRY_AFTER_MS }
    }

    fn report_link(&mut self, connected: bool) {
        let playing = |game| State::Playing { game, connected, seat: self.seat.clone() };
        self.reports.push(GuestReport::State { state: self.game.clone().map_or(State::Connecting, playing) });
    }
}

impl Connection {
    /// Queues a message. False before the handshake is over.
    fn seal(&mut self, message: &ToHost) -> bool {
        let Stage::Secure { channel, .. } = &mut self.stage else { return false };
        self.unwritten.extend(split(&channel.seal(message).encode(), self.packet_size));
        true
    }
}
