//! The lobby as each watcher sees it.

use std::collections::{BTreeMap, HashMap};

use dama_room::wire::{Lobby, Pool, PoolCount, ServerMessage};

use crate::connections::{Outbox, Outgoing};
use crate::ids::PlayerId;
use crate::store::{Blocks, Seek};

const CHALLENGES: usize = 100;
const POOLS: usize = 100;

pub struct Watcher {
    player: PlayerId,
    outbox: Outbox,
    last: Option<Outgoing>,
}

impl Watcher {
    pub fn new(player: &PlayerId, outbox: &Outbox) -> Self {
        Self { player: player.clone(), outbox: outbox.clone(), last: None }
    }
}

pub struct View<'a> {
    listed: Vec<&'a Seek>,
    pools: BTreeMap<Pool, u32>,
    by_player: HashMap<PlayerId, &'a Seek>,
    blocks: &'a Blocks,
    online: u32,
    playing: u32,
}

impl<'a> View<'a> {
    pub fn new(seeks: &'a [Seek], blocks: &'a Blocks, online: u32, playing: u32) -> Self {
        let pools = count_by_pool(seeks.iter());
        let listed = seeks.iter().filter(|seek| seek.listed).collect();
        let by_player = seeks.iter().map(|seek| (seek.player(), seek)).collect();
        Self { listed, pools, by_player, blocks, online, playing }
    }

    /// Sends the lobby to the watchers for whom it has changed.
    pub fn show<'w>(&self, watchers: impl IntoIterator<Item = &'w mut Watcher>) {
        let common = self.seen_by(None);
        for watcher in watchers {
            let player = &watcher.player;
            let is_special = self.by_player.contains_key(player) || self.blocks.concern(player);
            let message = if is_special { self.seen_by(Some(player)) } else { common.clone() };
            if watcher.last.as_ref() != Some(&message) {
                watcher.outbox.push(&message);
                watcher.last = Some(message);
            }
        }
    }

    /// `None` stands for anybody who has no seek and no block.
    fn seen_by(&self, player: Option<&PlayerId>) -> Outgoing {
        let own = player.and_then(|player| self.by_player.get(player));
        let is_open =
            |host: &PlayerId| player.is_none_or(|player| host != player && !self.blocks.between(host, player));
        let others = self.listed.iter().filter(|seek| is_open(&seek.player())).take(CHALLENGES);
        let challenges = others.chain(own.filter(|seek| seek.listed)).map(|seek| seek.terms.clone()).collect();

        let blocked = player.into_iter().flat_map(|player| self.blocks.of(player));
        let unpairable = blocked.filter_map(|other| self.by_player.get(other)).chain(own);
        let unpairable = count_by_pool(unpairable.copied());
        let others_in =
            |(&pool, &all): (&Pool, &u32)| PoolCount { pool, waiting: all - unpairable.get(&pool).unwrap_or(&0) };
        let pools = self.pools.iter().map(others_in).filter(|count| count.waiting > 0).take(POOLS).collect();
        Outgoing::new(&ServerMessage::Lobby {
            lobby: Lobby { challenges, pools, online: self.online, playing: self.playing },
        })
    }
}

/// Those who wait for a quick pairing.
fn count_by_pool<'a>(seeks: impl Iterator<Item = &'a Seek>) -> BTreeMap<Pool, u32> {
    let mut pools = BTreeMap::new();
    seeks.filter(|seek| !seek.listed).for_each(|seek| *pools.entry(seek.terms.pool).or_default() += 1);
    pools
}
