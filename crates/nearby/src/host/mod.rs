//! The host: who may sit down, and the game once somebody has. No I/O; time is passed in.

mod game;
mod peer;
mod saved;
#[cfg(test)]
mod tests;

use dama_room::Millis;
use dama_room::wire::{Color, GameSettings, ServerMessage};

use self::game::HostedGame;
use self::peer::{Peer, PeerState};
use crate::Random;
use crate::channel::{Envelope, KeyPair, Role, commit, random_bytes};
use crate::framing::packet_size;
use crate::messages::{Command, Knock, Name, Play, Problem, SeatKey, State, ToGuest, ToHost};

/// A guest reads every second or two. This much silence pauses the game.
const OUT_OF_RANGE_AFTER: Millis = 5_000;
const FORGET_AFTER: Millis = 30_000;
/// Slows down somebody who tries handshakes until one gives the code on a friend's screen.
const BETWEEN_NEW_GUESTS: Millis = 1_000;
const MAX_PEERS: usize = 8;
/// A notification is also sent with nothing to read, since it wakes a browser whose timers sleep.
const NOTIFY_EVERY: Millis = 2_000;

pub struct Host {
    name: Name,
    settings: GameSettings,
    color: Color,
    peers: Vec<Peer>,
    next_new_guest_at: Millis,
    game: Option<(SeatKey, HostedGame)>,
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
            peers: Vec::new(),
            next_new_guest_at: 0,
            game: None,
            guest_has_left: false,
            notified_at: 0,
            random,
        }
    }

    pub fn state(&self) -> State {
        let knock = |peer: &Peer| match &peer.state {
            PeerState::Knocking { channel, name } => Some(Knock { name: name.clone(), code: channel.code.clone() }),
            _ => None,
        };
        match &self.game {
            Some((_, hosted)) => State::Playing { game: hosted.id().into(), connected: true, seat: None },
            None => State::Hosting { name: self.name.clone(), knocks: self.peers.iter().filter_map(knock).collect() },
        }
    }

    pub fn guest_has_left(&self) -> bool {
        self.guest_has_left
    }

    pub fn has_unread(&self) -> bool {
        self.peers.iter().any(Peer::has_unread)
    }

    /// Whether the guests should be sent a notification now.
    pub fn take_notification(&mut self, now: Millis) -> bool {
        let is_overdue = now >= self.notified_at + NOTIFY_EVERY;
        let is_due =
            self.peers.iter_mut().fold(is_overdue, |due, peer| due | std::mem::take(&mut peer.needs_notification));
        if is_due {
            self.notified_at = now;
        }
        is_due
    }

    pub fn take_messages_for_page(&mut self) -> Vec<ServerMessage> {
        self.game.as_mut().map(|(_, hosted)| hosted.take_messages(Role::Host)).unwrap_or_default()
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
        self.with_game(|hosted| hosted.play(Role::Host, play, now));
    }

    pub fn page_left(&mut self, now: Millis) {
        self.notice_silence(now);
        self.with_game(|hosted| hosted.unfollow(Role::Host, now));
    }

    fn admit(&mut self, code: &str, now: Millis) {
        let Some(index) = self.knocking_with(code) else { return };
        let PeerState::Knocking { channel, name } = std::mem::take(&mut self.peers[index].state) else { return };
        let Ok(hosted) = HostedGame::new(self.settings.clone(), [&self.name, &name], self.color, self.random, now)
        else {
            return;
        };
        self.game = Some((channel.seat.clone(), hosted));
        self.peers[index].state = PeerState::Seated { channel };
        self.peers.iter_mut().filter(|other| !other.is_seated()).for_each(|other| other.refuse(Problem::SeatTaken));
        self.announce_game();
    }

    fn turn_away(&mut self, code: &str) {
        if let Some(index) = self.knocking_with(code) {
            self.peers[index].refuse(Problem::Declined);
        }
    }

    fn leave(&mut self) {
        for peer in &mut self.peers {
            if peer.is_seated() {
                peer.tell(&ToGuest::Leave);
            } else {
                peer.refuse(Problem::Declined);
            }
        }
    }

    pub fn tick(&mut self, now: Millis) {
        self.notice_silence(now);
        self.peers.retain(|peer| now < peer.heard_at + FORGET_AFTER);
        self.unfollow_if_guest_is_gone(now);
        self.with_game(|hosted| hosted.tick(now));
    }

    /// A device reads its next packet.
    pub fn read(&mut self, address: &str, offset: usize, now: Millis) -> Vec<u8> {
        let index = self.mark_heard(address, now);
        let peer = &mut self.peers[index];
        // The device has been forgotten, and must repeat the handshake.
        if matches!(peer.state, PeerState::Outside) && !peer.has_unread() {
            peer.refuse(Problem::Unreachable);
        }
        let has_read_all = peer.is_seated() && offset == 0 && !peer.has_unread();
        let packet = peer.read(offset);
        if has_read_all {
            self.with_game(HostedGame::guest_has_read_all);
        }
        packet
    }

    /// A device writes a packet.
    pub fn write(&mut self, address: &str, mtu: u16, packet: &[u8], now: Millis) {
        let index = self.mark_heard(address, now);
        self.peers[index].packet_size = packet_size(mtu);
        let result = match self.peers[index].joiner.push(packet) {
            Ok(None) => Ok(()),
            Ok(Some(bytes)) => Envelope::decode(&bytes).and_then(|envelope| self.receive(index, envelope, now)),
            Err(_) => Err(Problem::Unreachable),
        };
        if let Err(problem) = result {
            self.peers[index].refuse(problem);
        }
        self.unfollow_if_guest_is_gone(now);
    }

    /// Comes before every input, since a page that was suspended meets its queued input before its next tick.
    fn notice_silence(&mut self, now: Millis) {
        if let Some(heard_at) = self.seated().map(|guest| guest.heard_at).filter(|at| at + OUT_OF_RANGE_AFTER <= now) {
            self.with_game(|hosted| hosted.set_guest_in_range(false, heard_at));
        }
    }

    fn unfollow_if_guest_is_gone(&mut self, now: Millis) {
        if self.seated().is_none() {
            self.with_game(|hosted| hosted.unfollow(Role::Guest, now));
        }
    }

    fn receive(&mut self, index: usize, envelope: Envelope, now: Millis) -> Result<(), Problem> {
        match (std::mem::take(&mut self.peers[index].state), envelope) {
            (_, Envelope::Open { returning, commitment }) => {
                if self.seat_for(returning)?.is_none() {
                    if now < self.next_new_guest_at {
                        return Err(Problem::Unreachable);
                    }
                    self.next_new_guest_at = now + BETWEEN_NEW_GUESTS;
                }
                let (peer, keys) = (&mut self.peers[index], KeyPair::generate(self.random));
                let answer = Envelope::Key { packet_size: peer.packet_size as u16, key: keys.public };
                peer.restart(PeerState::Opened { keys, commitment, returning }, &answer);
            }
            (PeerState::Opened { keys, commitment, returning }, Envelope::Reveal { key })
                if commit(&key) == commitment =>
            {
                let channel = keys.agree(Role::Host, &key, self.seat_for(returning)?)?;
                self.peers[index].state = PeerState::Keyed { channel, returning };
            }
            (PeerState::Keyed { mut channel, returning }, Envelope::Sealed(bytes)) => {
                let Ok(Some(ToHost::Hello { name })) = channel.open(bytes) else {
                    return Err(if returning { Problem::GameGone } else { Problem::Unreachable });
                };
                if self.seat_for(returning)?.is_none() {
                    self.peers[index].state = PeerState::Knocking { channel, name };
                    return Ok(());
                }
                // A phone may come back under another address.
                self.seated().into_iter().for_each(|earlier| earlier.refuse(Problem::SeatTaken));
                self.unfollow_if_guest_is_gone(now);
                self.peers[index].state = PeerState::Seated { channel };
                self.announce_game();
            }
            (PeerState::Seated { mut channel }, Envelope::Sealed(bytes)) => {
                let message = channel.open(bytes)?;
                self.peers[index].state = PeerState::Seated { channel };
                match message {
                    Some(ToHost::Play(play)) => self.with_game(|hosted| hosted.play(Role::Guest, play, now)),
                    Some(ToHost::Leave) => self.guest_has_left = true,
                    Some(ToHost::Hello { .. }) | None => {}
                }
            }
            // Among these is the goodbye of a guest who is still knocking.
            _ => return Err(Problem::Unreachable),
        }
        Ok(())
    }

    /// The key that a peer must prove that it has; none while the seat is free.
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
        if self.peers.iter().all(|peer| peer.address != address) {
            if self.peers.len() == MAX_PEERS {
                self.peers.sort_by_key(|peer| (peer.is_seated(), peer.heard_at));
                self.peers.remove(0);
            }
            self.peers.push(Peer::new(address, now));
        }
        let index = self.peers.iter().take_while(|peer| peer.address != address).count();
        self.peers[index].heard_at = now;
        if self.peers[index].is_seated() {
            self.with_game(|hosted| hosted.set_guest_in_range(true, now));
        }
        index
    }

    /// Does something to the game, if there is one, and sends the guest the messages that result.
    fn with_game(&mut self, act: impl FnOnce(&mut HostedGame)) {
        let Some((_, hosted)) = &mut self.game else { return };
        let before = hosted.id().to_owned();
        act(hosted);
        let (is_rematch, messages) = (hosted.id() != before, hosted.take_messages(Role::Guest));
        if let Some(guest) = self.seated() {
            messages.into_iter().for_each(|message| guest.tell(&ToGuest::Game { message }));
        }
        if is_rematch {
            self.announce_game();
        }
    }

    fn announce_game(&mut self) {
        let game = self.game.as_ref().map(|(_, hosted)| hosted.id().to_owned());
        if let (Some(game), Some(guest)) = (game, self.seated()) {
            guest.tell(&ToGuest::Seated { game });
        }
    }

    fn seated(&mut self) -> Option<&mut Peer> {
        self.peers.iter_mut().find(|peer| peer.is_seated())
    }

    fn knocking_with(&self, code: &str) -> Option<usize> {
        let shows_code =
            |peer: &Peer| matches!(&peer.state, PeerState::Knocking { channel, .. } if channel.code == code);
        self.peers.iter().position(shows_code)
    }
}
