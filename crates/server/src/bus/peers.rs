//! Which other nodes have been heard lately. It only tells who is online: no right to write depends on it.

use std::collections::HashMap;
use std::sync::Mutex;

use dama_room::Millis;

use crate::Locked;
use crate::time::now;

const LOST_AFTER: Millis = 3_000;

struct Peer {
    heard_at: Millis,
    online: usize,
}

#[derive(Default)]
pub struct Peers(Mutex<HashMap<String, Peer>>);

impl Peers {
    /// True if the node is new.
    pub(super) fn hear(&self, node: &str) -> bool {
        let mut peers = self.0.locked();
        if let Some(peer) = peers.get_mut(node) {
            peer.heard_at = now();
            return false;
        }
        peers.insert(node.into(), Peer { heard_at: now(), online: 0 });
        true
    }

    /// After a time in which nobody could be heard.
    pub(super) fn excuse_silence(&self) {
        self.0.locked().values_mut().for_each(|peer| peer.heard_at = now());
    }

    pub fn set_online(&self, node: &str, online: usize) {
        if let Some(peer) = self.0.locked().get_mut(node) {
            peer.online = online;
        }
    }

    pub fn online(&self) -> usize {
        self.0.locked().values().map(|peer| peer.online).sum()
    }

    pub fn take_lost(&self) -> Vec<String> {
        self.0.locked().extract_if(|_, peer| peer.heard_at + LOST_AFTER < now()).map(|(node, _)| node).collect()
    }
}
