//! The open connections of this node.

mod outbox;

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use dama_room::wire::CloseReason;

pub use outbox::{Outbox, Outgoing};

use crate::ids::{ConnectionId, PlayerId};
use crate::limits::{CONNECTIONS_OF_ADDRESS, CONNECTIONS_OF_PLAYER};
use crate::lock::Locked;

/// One connection in so many is kept for players who come back to a game.
const RESERVED_ONE_IN: usize = 50;
/// With fewer, a slow server is not slow because of its players.
const CROWD: usize = 1000;

#[derive(Default)]
struct Open {
    by_player: HashMap<PlayerId, Vec<Outbox>>,
    by_address: HashMap<IpAddr, usize>,
    /// A bot is not online just because its owner is logged in to it.
    bot_owners: HashSet<ConnectionId>,
    count: usize,
    stopping: bool,
    is_slow: bool,
}

pub struct Connections {
    open: Mutex<Open>,
    limit: usize,
    limit_of_address: usize,
}

impl Connections {
    pub fn new(limit: usize, players_per_address: u32) -> Self {
        Self { open: Mutex::default(), limit, limit_of_address: CONNECTIONS_OF_ADDRESS * players_per_address as usize }
    }

    pub fn count(&self) -> usize {
        self.open.locked().count
    }

    /// Whether only those who are playing a game should be let in.
    pub fn is_full(&self) -> bool {
        let open = self.open.locked();
        open.count >= self.limit - self.limit / RESERVED_ONE_IN || open.is_slow && open.count >= CROWD
    }

    /// Tells whether moves have been slow for a while.
    pub fn set_slow(&self, is_slow: bool) {
        self.open.locked().is_slow = is_slow;
    }

    pub fn players(&self) -> usize {
        self.open.locked().by_player.len()
    }

    pub fn is_online(&self, player: &PlayerId) -> bool {
        let open = self.open.locked();
        open.by_player.get(player).into_iter().flatten().any(|outbox| !open.bot_owners.contains(&outbox.id()))
    }

    pub fn mark_bot_owner(&self, outbox: &Outbox) {
        self.open.locked().bot_owners.insert(outbox.id());
    }

    pub fn send(&self, player: &PlayerId, message: &Outgoing) {
        self.open.locked().by_player.get(player).into_iter().flatten().for_each(|outbox| outbox.push(message));
    }

    /// Asks every client to come back later, and returns when all have gone.
    pub async fn close_all(&self) {
        {
            let mut open = self.open.locked();
            open.stopping = true;
            open.by_player.values().flatten().for_each(|outbox| outbox.push(&Outgoing::Close(CloseReason::Restarting)));
        }
        while self.count() > 0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub fn add(&self, player: &PlayerId, address: IpAddr, outbox: &Outbox) -> Result<(), CloseReason> {
        let mut open = self.open.locked();
        if open.stopping {
            return Err(CloseReason::Restarting);
        }
        if open.count >= self.limit
            || open.by_player.get(player).is_some_and(|outboxes| outboxes.len() >= CONNECTIONS_OF_PLAYER)
            || open.by_address.get(&address).is_some_and(|&count| count >= self.limit_of_address)
        {
            return Err(CloseReason::TooManyConnections);
        }
        open.by_player.entry(player.clone()).or_default().push(outbox.clone());
        *open.by_address.entry(address).or_default() += 1;
        open.count += 1;
        Ok(())
    }

    pub fn remove(&self, player: &PlayerId, address: IpAddr, outbox: &Outbox) {
        let open = &mut *self.open.locked();
        open.count -= 1;
        open.bot_owners.remove(&outbox.id());
        if let Some(outboxes) = open.by_player.get_mut(player) {
            outboxes.retain(|other| other.id() != outbox.id());
            if outboxes.is_empty() {
                open.by_player.remove(player);
            }
        }
        if let Some(count) = open.by_address.get_mut(&address) {
            *count -= 1;
            if *count == 0 {
                open.by_address.remove(&address);
            }
        }
    }
}

#[test]
fn a_server_is_full_before_its_last_connections_and_when_a_crowd_slows_it() {
    let connections = Connections::new(2000, 1000);
    let fullness_at = |count: usize| {
        while connections.count() < count {
            connections.add(&PlayerId::random(), [127, 0, 0, 1].into(), &Outbox::new().0).unwrap();
        }
        [false, true].map(|is_slow| {
            connections.set_slow(is_slow);
            connections.is_full()
        })
    };
    assert_eq!(
        [999, 1000, 1959, 1960, 2000].map(fullness_at),
        [[false, false], [false, true], [false, true], [true; 2], [true; 2]]
    );
}
