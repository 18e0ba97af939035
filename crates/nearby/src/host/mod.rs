//! The host: who may sit down, and the game once somebody has. No I/O; time is passed in.

mod saved;
mod table;
#[cfg(test)]
mod tests;
mod visitor;

use dama_room::Millis;
use dama_room::wire::{Color, GameSettings, ServerMessage};

use self::table::Table;
use self::visitor::{Stage, Visitor};
use crate::Random;
use crate::channel::{Envelope, KeyPair, Role, commit, random_bytes};
use crate::framing::packet_size;
use crate::messages::{Command, Knock, Name, Play, Problem, SeatKey, State, ToGuest, ToHost};

/// A guest reads every second or two. This much silence pauses the game.
const OUT_OF_RANGE_AFTER: Millis = 5_000;
const FORGET_AFTER: Millis = 30_000;
/// Slows down somebody who tries handshakes until one gives the code on a friend's screen.
const BETWEEN_NEW_GUESTS: Millis = 1_000;
const MAX_VISITORS: usize = 8;
/// A notification is also sent with nothing to read, since it wakes a browser whose timers sleep.
const NOTIFY_EVERY: Millis = 2_000;

pub struct Host {
    name: Name,
    settings: GameSettings,
    color: Color,
    visitors: Vec<Visitor>,
    next_new_guest_at: Millis,
    game: Option<(SeatKey, Table)>,
    guest_has_left: bool,
    notified_at: Millis,
    random: Random,
}

impl Host {
    pub fn new(name: Name, settings: GameSettings, color: Option<Color>, random: Random) -> Result<Self, Problem> {
        let settings = GameSettings { rated: false, ..settings }.checked().map_err(|_| Problem::BadRequest)?;
        let color = color.unwrap_or_else(|| Color::BOTH[usize::from(random_bytes::<1>(random)[0] % 2)]);
        Ok(Self::new_unchecked(name, settings, color, random))
    }

    fn new_unchecked(name: Name, settings: GameSettings, color: Color, random: Random) -> Self {
        Self {
            name,
            settings,
            color,
            visitors: Vec::new(),
            next_new_guest_at: 0,
            game: None,
            guest_has_left: false,
            notified_at: 0,
            random,
        }
    }

    pub fn state(&self) -> State {
        let knock = |visitor: &Visitor| match &visitor.stage {
            Stage::Knocking { channel, name } => Some(Knock { name: name.clone(), code: channel.code.clone() }),
            _ => None,
        };
        match &self.game {
            Some((_, table)) => State::Playing { game: table.game().into(), connected: true, seat: None },
            None => {
                State::Hosting { name: self.name.clone(), knocks: self.visitors.iter().filter_map(knock).collect() }
            }
        }
    }

    pub fn guest_has_left(&self) -> bool {
        self.guest_has_left
    }

    pub fn has_unread(&self) -> bool {
        self.visitors.iter().any(Visitor::has_unread)
    }

    /// Whether the guests should be sent a notification now.
    pub fn take_notification(&mut self, now: Millis) -> bool {
        let is_overdue = now >= self.notified_at + NOTIFY_EVERY;
        let is_due = self
            .visitors
            .iter_mut()
            .fold(is_overdue, |due, visitor| due | std::mem::take(&mut visitor.needs_notification));
        if is_due {
            self.notified_at = now;
        }
        is_due
    }

    pub fn take_messages_for_page(&mut self) -> Vec<ServerMessage> {
        self.game.as_mut().map(|(_, table)| table.take_messages(Role::Host)).unwrap_or_default()
    }

    /// Does what the page asks, if that concerns a host.
    pub fn command(&mut self, command: Command, now: Millis) {
        match command {
            Command::Admit { code } => self.admit(&code, now),
            Command::TurnAway { code } => self.turn_away(&code),
            Command::Play(play) => self.play(play, now),
            Command::Leave => self.leave(),
            Command::Host { .. } | Command::Scan | Command::Join { .. } => {}
        }
    }

    fn play(&mut self, play: Play, now: Millis) {
        self.notice_silence(now);
        self.at_table(|table| table.play(Role::Host, play, now));
    }

    pub fn page_left(&mut self, now: Millis) {
        self.notice_silence(now);
        self.at_table(|table| table.unfollow(Role::Host, now));
    }

    fn admit(&mut self, code: &str, now: Millis) {
        let Some(index) = self.knocking_with(code) else { return };
        let Stage::Knocking { channel, name } = std::mem::take(&mut self.visitors[index].stage) else { return };
        let Ok(table) = Table::new(self.settings.clone(), [&self.name, &name], self.color, self.random, now) else {
            return;
        };
        self.game = Some((channel.seat.clone(), table));
        self.visitors[index].stage = Stage::Seated { channel };
        self.visitors.iter_mut().filter(|other| !other.is_seated()).for_each(|other| other.refuse(Problem::SeatTaken));
        self.announce_game();
    }

    fn turn_away(&mut self, code: &str) {
        if let Some(index) = self.knocking_with(code) {
            self.visitors[index].refuse(Problem::Declined);
        }
    }

    fn leave(&mut self) {
        for visitor in &mut self.visitors {
            if visitor.is_seated() {
                visitor.tell(&ToGuest::Leave);
            } else {
                visitor.refuse(Problem::Declined);
            }
        }
    }

    pub fn tick(&mut self, now: Millis) {
        self.notice_silence(now);
        self.visitors.retain(|visitor| now < visitor.heard_at + FORGET_AFTER);
        self.unfollow_if_guest_is_gone(now);
        self.at_table(|table| table.tick(now));
    }

    /// A device reads its next packet.
    pub fn read(&mut self, address: &str, offset: usize, now: Millis) -> Vec<u8> {
        let index = self.mark_heard(address, now);
        let visitor = &mut self.visitors[index];
        // The device has been forgotten, and must repeat the handshake.
        if matches!(visitor.stage, Stage::Outside) && !visitor.has_unread() {
            visitor.refuse(Problem::Unreachable);
        }
        let has_read_all = visitor.is_seated() && offset == 0 && !visitor.has_unread();
        let packet = visitor.read(offset);
        if has_read_all {
            self.at_table(Table::guest_has_read_all);
        }
        packet
    }

    /// A device writes a packet.
    pub fn write(&mut self, address: &str, mtu: u16, packet: &[u8], now: Millis) {
        let index = self.mark_heard(address, now);
        self.visitors[index].packet_size = packet_size(mtu);
        let result = match self.visitors[index].joiner.push(packet) {
            Ok(None) => Ok(()),
            Ok(Some(bytes)) => Envelope::decode(&bytes).and_then(|envelope| self.receive(index, envelope, now)),
            Err(_) => Err(Problem::Unreachable),
        };
        if let Err(problem) = result {
            self.visitors[index].refuse(problem);
        }
        self.unfollow_if_guest_is_gone(now);
    }

    /// Comes before every input, since a page that was suspended meets its queued input before its next tick.
    fn notice_silence(&mut self, now: Millis) {
        if let Some(heard_at) = self.seated().map(|guest| guest.heard_at).filter(|at| at + OUT_OF_RANGE_AFTER <= now) {
            self.at_table(|table| table.set_guest_in_range(false, heard_at));
        }
    }

    fn unfollow_if_guest_is_gone(&mut self, now: Millis) {
        if self.seated().is_none() {
            self.at_table(|table| table.unfollow(Role::Guest, now));
        }
    }

    fn receive(&mut self, index: usize, envelope: Envelope, now: Millis) -> Result<(), Problem> {
        match (std::mem::take(&mut self.visitors[index].stage), envelope) {
            (_, Envelope::Open { returning, commitment }) => {
                if self.seat_for(returning)?.is_none() {
                    if now < self.next_new_guest_at {
                        return Err(Problem::Unreachable);
                    }
                    self.next_new_guest_at = now + BETWEEN_NEW_GUESTS;
                }
                let (visitor, keys) = (&mut self.visitors[index], KeyPair::generate(self.random));
                let answer = Envelope::Key { packet_size: visitor.packet_size as u16, key: keys.public };
                visitor.restart(Stage::Opened { keys, commitment, returning }, &answer);
            }
            (Stage::Opened { keys, commitment, returning }, Envelope::Reveal { key }) if commit(&key) == commitment => {
                let channel = keys.agree(Role::Host, &key, self.seat_for(returning)?)?;
                self.visitors[index].stage = Stage::Keyed { channel, returning };
            }
            (Stage::Keyed { mut channel, returning }, Envelope::Sealed(bytes)) => {
                let Ok(Some(ToHost::Hello { name })) = channel.open(bytes) else {
                    return Err(if returning { Problem::GameGone } else { Problem::Unreachable });
                };
                if self.seat_for(returning)?.is_none() {
                    self.visitors[index].stage = Stage::Knocking { channel, name };
                    return Ok(());
                }
                // A phone may come back under another address.
                self.seated().into_iter().for_each(|earlier| earlier.refuse(Problem::SeatTaken));
                self.unfollow_if_guest_is_gone(now);
                self.visitors[index].stage = Stage::Seated { channel };
                self.announce_game();
            }
            (Stage::Seated { mut channel }, Envelope::Sealed(bytes)) => {
                let message = channel.open(bytes)?;
                self.visitors[index].stage = Stage::Seated { channel };
                match message {
                    Some(ToHost::Play(play)) => self.at_table(|table| table.play(Role::Guest, play, now)),
                    Some(ToHost::Leave) => self.guest_has_left = true,
                    Some(ToHost::Hello { .. }) | None => {}
                }
            }
            // Among these is the goodbye of a guest who is still knocking.
            _ => return Err(Problem::Unreachable),
        }
        Ok(())
    }

    /// The key that a visitor must prove that it has; none while the seat is free.
    fn seat_for(&self, returning: bool) -> Result<Option<&SeatKey>, Problem> {
        match (&self.game, returning) {
            (None, false) => Ok(None),
            (None, true) => Err(Problem::GameGone),
            (Some(_), false) => Err(Problem::SeatTaken),
            (Some((seat, _)), true) => Ok(Some(seat)),
        }
    }

    /// Finds or makes the device's entry. Strangers can crowd out each other, but never the seated guest.
    fn mark_heard(&mut self, address: &str, now: Millis) -> usize {
        self.notice_silence(now);
        if self.visitors.iter().all(|visitor| visitor.address != address) {
            if self.visitors.len() == MAX_VISITORS {
                self.visitors.sort_by_key(|visitor| (visitor.is_seated(), visitor.heard_at));
                self.visitors.remove(0);
            }
            self.visitors.push(Visitor::new(address, now));
        }
        let index = self.visitors.iter().take_while(|visitor| visitor.address != address).count();
        self.visitors[index].heard_at = now;
        if self.visitors[index].is_seated() {
            self.at_table(|table| table.set_guest_in_range(true, now));
        }
        index
    }

    /// Does something at the table, if there is one, and sends the guest the messages that result.
    fn at_table(&mut self, act: impl FnOnce(&mut Table)) {
        let Some((_, table)) = &mut self.game else { return };
        let before = table.game().to_owned();
        act(table);
        let (is_rematch, messages) = (table.game() != before, table.take_messages(Role::Guest));
        if let Some(guest) = self.seated() {
            messages.into_iter().for_each(|message| guest.tell(&ToGuest::Game { message }));
        }
        if is_rematch {
            self.announce_game();
        }
    }

    fn announce_game(&mut self) {
        let game = self.game.as_ref().map(|(_, table)| table.game().to_owned());
        if let (Some(game), Some(guest)) = (game, self.seated()) {
            guest.tell(&ToGuest::Seated { game });
        }
    }

    fn seated(&mut self) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.is_seated())
    }

    fn knocking_with(&self, code: &str) -> Option<usize> {
        let shows_code =
            |visitor: &Visitor| matches!(&visitor.stage, Stage::Knocking { channel, .. } if channel.code == code);
        self.visitors.iter().position(shows_code)
    }
}
