//! A device that is connected to the host: its packets, and how far it has come.

use std::collections::VecDeque;

use dama_room::Millis;

use crate::channel::{Channel, Commitment, Envelope, KeyPair, MAX_TO_GUEST, MAX_TO_HOST};
use crate::framing::{Joiner, MIN_PACKET, split};
use crate::messages::{Name, Problem, ToGuest};

/// A device that asks for this much without reading it is dropped.
const MAX_UNREAD: usize = 2 * MAX_TO_GUEST;

#[derive(Default)]
pub enum PeerState {
    /// Before the handshake, or after a refusal.
    #[default]
    Outside,
    Opened {
        keys: KeyPair,
        commitment: Commitment,
        returning: bool,
    },
    Keyed {
        channel: Channel,
        returning: bool,
    },
    Knocking {
        channel: Channel,
        name: Name,
    },
    Seated {
        channel: Channel,
    },
}

pub struct Peer {
    pub address: String,
    pub state: PeerState,
    pub heard_at: Millis,
    pub packet_size: usize,
    pub joiner: Joiner,
    /// Packets have been queued for it since the last notification.
    pub needs_notification: bool,
    unread: VecDeque<Vec<u8>>,
    last_read: Vec<u8>,
}

impl Peer {
    pub fn new(address: &str, now: Millis) -> Self {
        Self {
            address: address.into(),
            state: PeerState::Outside,
            heard_at: now,
            packet_size: MIN_PACKET,
            joiner: Joiner::new(MAX_TO_HOST),
            needs_notification: false,
            unread: VecDeque::new(),
            last_read: Vec::new(),
        }
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.state, PeerState::Seated { .. })
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Forgets what was meant for an earlier connection.
    pub fn restart(&mut self, state: PeerState, first: &Envelope) {
        (self.state, self.needs_notification) = (state, true);
        self.unread = split(&first.encode(), self.packet_size).collect();
    }

    pub fn refuse(&mut self, problem: Problem) {
        self.restart(PeerState::Outside, &Envelope::Refused(problem));
    }

    pub fn tell(&mut self, message: &ToGuest) {
        let PeerState::Seated { channel } = &mut self.state else { return };
        self.needs_notification = true;
        self.unread.extend(split(&channel.seal(message).encode(), self.packet_size));
        if self.unread.len() * self.packet_size > MAX_UNREAD {
            self.refuse(Problem::Unreachable);
        }
    }

    /// The next packet, or nothing. Some systems ask for the rest of the last one, by an offset.
    pub fn read(&mut self, offset: usize) -> Vec<u8> {
        if offset == 0 {
            self.last_read = self.unread.pop_front().unwrap_or_default();
        }
        self.last_read.get(offset..).unwrap_or_default().to_vec()
    }
}
