//! The open connections of this node.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use dama_room::wire::CloseReason;

use super::{Outbox, Outgoing};
use crate::limits::{CONNECTIONS_OF_ADDRESS, CONNECTIONS_OF_PLAYER};
use crate::{Config, Locked};

#[derive(Default)]
struct Open {
    by_player: HashMap<String, Vec<Outbox>>,
    by_address: HashMap<IpAddr, usize>,
    count: usize,
    stopping: bool,
}

#[derive(Default)]
pub struct Connections(Mutex<Open>);

impl Connections {
    pub fn count(&self) -> usize {
        self.0.locked().count
    }

    pub fn players(&self) -> usize {
        self.0.locked().by_player.len()
    }

    pub fn tell(&self, player: &str, message: &Outgoing) {
        self.0.locked().by_player.get(player).into_iter().flatten().for_each(|outbox| outbox.push(message));
    }

    /// Asks every client to come back later, and returns when all have gone.
    pub async fn close_all(&self) {
        {
            let mut open = self.0.locked();
            open.stopping = true;
            open.by_player.values().flatten().for_each(|outbox| outbox.push(&Outgoing::Close(CloseReason::Restarting)));
        }
        while self.count() > 0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub(super) fn add(
        &self,
        player: &str,
        address: IpAddr,
        outbox: &Outbox,
        config: &Config,
    ) -> Result<(), CloseReason> {
        let mut open = self.0.locked();
        if open.stopping {
            return Err(CloseReason::Restarting);
        }
        let most_of_address = CONNECTIONS_OF_ADDRESS * config.players_per_address as usize;
        if open.count >= config.max_connections
            || open.by_player.get(player).is_some_and(|outboxes| outboxes.len() >= CONNECTIONS_OF_PLAYER)
            || open.by_address.get(&address).is_some_and(|&count| count >= most_of_address)
        {
            return Err(CloseReason::TooManyConnections);
        }
        open.by_player.entry(player.into()).or_default().push(outbox.clone());
        *open.by_address.entry(address).or_default() += 1;
        open.count += 1;
        Ok(())
    }

    pub(super) fn remove(&self, player: &str, address: IpAddr, outbox: &Outbox) {
        let open = &mut *self.0.locked();
        open.count -= 1;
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
