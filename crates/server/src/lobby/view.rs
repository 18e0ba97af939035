//! The lobby as each watcher sees it.

use std::collections::{BTreeMap, HashMap};

use dama_room::wire::{ApiError, Lobby, Pool, PoolCount, ServerMessage};

use crate::site::Site;
use crate::socket::{Outbox, Outgoing};
use crate::store::{Blocks, Seek};

const CHALLENGES: usize = 100;
const POOLS: usize = 100;

pub struct Watcher {
    player: String,
    outbox: Outbox,
    last: Option<Outgoing>,
}

impl Watcher {
    pub fn new(player: &str, outbox: &Outbox) -> Self {
        Self { player: player.into(), outbox: outbox.clone(), last: None }
    }
}

pub struct View<'a> {
    listed: Vec<&'a Seek>,
    pools: BTreeMap<Pool, u32>,
    by_player: HashMap<&'a str, &'a Seek>,
    blocks: &'a Blocks,
    online: u32,
    playing: u32,
}

impl<'a> View<'a> {
    pub async fn read(site: &Site, seeks: &'a [Seek], blocks: &'a Blocks) -> Result<Self, ApiError> {
        let mut pools = BTreeMap::new();
        seeks.iter().filter(|seek| !seek.listed).for_each(|seek| *pools.entry(seek.terms.pool).or_default() += 1);
        let playing = site.store.count_live_games().await? as u32;
        Ok(Self {
            listed: seeks.iter().filter(|seek| seek.listed).collect(),
            pools,
            by_player: seeks.iter().map(|seek| (seek.terms.host.id.as_str(), seek)).collect(),
            blocks,
            online: (site.connections.players() + site.bus.peers.online()) as u32,
            playing,
        })
    }

    /// Sends it to those for whom it has changed.
    pub fn show<'w>(&self, watchers: impl IntoIterator<Item = &'w mut Watcher>) {
        let common = self.seen_by("");
        for watcher in watchers {
            let player = watcher.player.as_str();
            let is_special = self.by_player.contains_key(player) || self.blocks.concern(player);
            let message = if is_special { self.seen_by(player) } else { common.clone() };
            if watcher.last.as_ref() != Some(&message) {
                watcher.outbox.push(&message);
                watcher.last = Some(message);
            }
        }
    }

    fn seen_by(&self, player: &str) -> Outgoing {
        let own = self.by_player.get(player);
        let is_open = |host: &str| host != player && !self.blocks.between(host, player);
        let others = self.listed.iter().filter(|seek| is_open(&seek.terms.host.id)).take(CHALLENGES);
        let challenges = others.chain(own.filter(|seek| seek.listed)).map(|seek| seek.terms.clone()).collect();

        let own_pool = own.filter(|seek| !seek.listed).map(|seek| seek.terms.pool);
        let others_in =
            |(&pool, &all): (&Pool, &u32)| PoolCount { pool, waiting: all - u32::from(own_pool == Some(pool)) };
        let pools = self.pools.iter().map(others_in).filter(|count| count.waiting > 0).take(POOLS).collect();
        Outgoing::new(&ServerMessage::Lobby {
            lobby: Lobby { challenges, pools, online: self.online, playing: self.playing },
        })
    }
}
