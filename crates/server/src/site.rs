//! Builds the parts of a running server, and hands each what it uses.

use std::sync::Arc;

use crate::announcer::Announcer;
use crate::bus::Bus;
use crate::config::Config;
use crate::connections::Connections;
use crate::games::Games;
use crate::https::CertificateStatus;
use crate::limiter::Limiter;
use crate::lobby::Lobby;
use crate::local_seeks::LocalSeeks;
use crate::metrics::Metrics;
use crate::online_players::OnlinePlayers;
use crate::push::{PushOptions, Pusher};
use crate::starter::{StartedGames, Starter};
use crate::store::Store;
use crate::time::wall;
use crate::tournaments::Tournaments;

/// The state of the routes and the background tasks. No part refers back to it.
pub struct Site {
    pub config: Config,
    pub certificate: CertificateStatus,
    pub store: Arc<Store>,
    pub bus: Arc<Bus>,
    pub metrics: Arc<Metrics>,
    pub connections: Arc<Connections>,
    pub online: OnlinePlayers,
    pub limiter: Limiter,
    pub announcer: Arc<Announcer>,
    pub starter: Arc<Starter>,
    pub games: Arc<Games>,
    pub lobby: Arc<Lobby>,
    pub pusher: Arc<Pusher>,
    pub tournaments: Tournaments,
    pub started_at: i64,
}

impl Site {
    pub fn new(config: Config, push: PushOptions, store: Store, bus: Bus) -> (Self, StartedGames) {
        let (store, bus, metrics) = (Arc::new(store), Arc::new(bus), Arc::new(Metrics::new()));
        let connections = Arc::new(Connections::new(config.max_connections, config.players_per_address));
        let online = OnlinePlayers::new(bus.clone(), connections.clone());
        let seeks = Arc::new(LocalSeeks::default());
        let limiter = Limiter::new(bus.clone(), metrics.clone(), config.players_per_address);
        let announcer = Arc::new(Announcer::new(bus.clone(), connections.clone(), seeks.clone()));
        let (starter, started) = Starter::new(store.clone(), bus.clone(), metrics.clone(), announcer.clone());
        let games = Games::new(store.clone(), bus.clone(), metrics.clone(), starter.clone());
        let lobby =
            Lobby::new(store.clone(), bus.clone(), connections.clone(), seeks, announcer.clone(), starter.clone());
        let pusher = Pusher::new(push, config.public_url.as_deref(), store.clone(), games.clone(), metrics.clone());
        let tournaments = Tournaments::new(store.clone(), starter.clone(), games.clone());
        let site = Self {
            config,
            certificate: CertificateStatus::default(),
            store,
            bus,
            metrics,
            connections,
            online,
            limiter,
            announcer,
            starter,
            games,
            lobby,
            pusher,
            tournaments,
            started_at: wall(),
        };
        (site, started)
    }
}
