//! Starts a game, whether it comes from the lobby, a private room or a rematch.

use std::sync::Arc;

use dama_room::wire::{ApiError, GameInfo};
use tokio::sync::mpsc;

use crate::announcer::Announcer;
use crate::ids::GameId;
use crate::metrics::Metrics;
use crate::store::{NewGame, Store};

/// The games that this node starts. Its reader never waits, so it stays short.
pub type StartedGames = mpsc::UnboundedReceiver<GameId>;

pub struct Starter {
    store: Arc<Store>,
    metrics: Arc<Metrics>,
    announcer: Arc<Announcer>,
    started: mpsc::UnboundedSender<GameId>,
}

impl Starter {
    pub fn new(store: Arc<Store>, metrics: Arc<Metrics>, announcer: Arc<Announcer>) -> (Arc<Self>, StartedGames) {
        let (started, receiver) = mpsc::unbounded_channel();
        (Arc::new(Self { store, metrics, announcer, started }), receiver)
    }

    /// Stores the game and tells its players. `None` if what it claims is gone.
    pub async fn start(&self, new: NewGame<'_>) -> Result<Option<GameInfo>, ApiError> {
        let Some(row) = Box::pin(self.store.start_game(new)).await? else { return Ok(None) };
        self.metrics.games_started.inc();
        self.started.send(GameId::of(&row.info)).ok();
        self.announcer.announce_start(&row.info, row.room).await;
        Ok(Some(row.info))
    }
}
