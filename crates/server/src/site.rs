//! What all parts of a running server share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dama_room::Millis;
use dama_room::wire::{ApiError, GameInfo, ServerMessage};

use crate::bus::{Bus, SiteNews};
use crate::games::{Games, Notice};
use crate::limits::Counters;
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::socket::{Connections, Outgoing};
use crate::store::{NewGame, Store};
use crate::time::now;
use crate::{Config, Locked};

/// Longer than the database is searched back for missed news.
const REMEMBERED: Millis = 60_000;

pub struct Site {
    pub config: Config,
    pub store: Store,
    pub bus: Bus,
    pub connections: Connections,
    pub games: Games,
    pub lobby: Lobby,
    pub counters: Counters,
    pub metrics: Metrics,
    /// News comes by the bus and through the database, and is passed on once.
    passed_on: Mutex<HashMap<String, Millis>>,
}

impl Site {
    pub fn new(config: Config, store: Store, bus: Bus) -> Self {
        Self {
            config,
            store,
            bus,
            connections: Connections::default(),
            games: Games::default(),
            lobby: Lobby::default(),
            counters: Counters::default(),
            metrics: Metrics::default(),
            passed_on: Mutex::default(),
        }
    }

    /// Starts a game and tells its players. `None` if what it claims is gone.
    pub async fn start_game(self: &Arc<Self>, new: NewGame<'_>) -> Result<Option<GameInfo>, ApiError> {
        let Some(row) = Box::pin(self.store.start_game(new)).await? else { return Ok(None) };
        self.metrics.games_started.add(1);
        // Somebody must abort it if nobody comes.
        self.game(&row.info.id);
        self.announce(SiteNews::Started { info: Box::new(row.info.clone()), code: row.room }).await;
        Ok(Some(row.info))
    }

    /// Tells every node, this one first.
    pub async fn announce(&self, news: SiteNews) {
        self.hear(&self.bus.node, &news);
        self.bus.tell_site(&news).await;
    }

    pub fn hear(&self, node: &str, news: &SiteNews) {
        match news {
            SiteNews::Heartbeat { online } => self.bus.peers.set_online(node, *online),
            SiteNews::Started { info, code } => self.pass_on_start(info, code.as_deref()),
            SiteNews::Changed { player } => self.connections.tell(player, &Outgoing::Recheck),
            SiteNews::Erased { player } => {
                self.connections.tell(player, &Outgoing::Recheck);
                self.games.tell_all(&Notice::Erased(player.as_str().into()));
            }
        }
    }

    pub fn pass_on_start(&self, info: &GameInfo, code: Option<&str>) {
        if self.is_fresh(info.id.clone()) {
            let started = Outgoing::new(&ServerMessage::Started { info: info.clone(), code: code.map(str::to_owned) });
            for player in [&info.players.white.id, &info.players.black.id] {
                self.lobby.forget_seek_before(player, info.started_at);
                self.connections.tell(player, &started);
            }
        }
    }

    /// True the first time that it is asked about `news`.
    pub fn is_fresh(&self, news: String) -> bool {
        self.passed_on.locked().insert(news, now()).is_none()
    }

    pub fn forget_old_news(&self) {
        let now = now();
        self.passed_on.locked().retain(|_, at| *at + REMEMBERED > now);
    }
}
