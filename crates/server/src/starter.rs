//! Starts a game, whether it comes from the lobby, a private room, a challenge, a tournament or a rematch.

use std::sync::Arc;

use dama_room::wire::{ApiError, ErrorCode, GameInfo};
use tokio::sync::mpsc;

use crate::announcer::Announcer;
use crate::bus::Bus;
use crate::ids::GameId;
use crate::metrics::Metrics;
use crate::store::{Claim, GameRow, NewGame, Store};

/// On SQLite, moves wait for a batch to be written.
const GAMES_IN_BATCH: usize = 8;

/// The games that this node starts, but for slow ones. Its reader never waits, so it stays short.
pub type StartedGames = mpsc::UnboundedReceiver<GameId>;

pub struct Starter {
    store: Arc<Store>,
    bus: Arc<Bus>,
    metrics: Arc<Metrics>,
    announcer: Arc<Announcer>,
    started: mpsc::UnboundedSender<GameId>,
}

impl Starter {
    pub fn new(
        store: Arc<Store>,
        bus: Arc<Bus>,
        metrics: Arc<Metrics>,
        announcer: Arc<Announcer>,
    ) -> (Arc<Self>, StartedGames) {
        let (started, receiver) = mpsc::unbounded_channel();
        (Arc::new(Self { store, bus, metrics, announcer, started }), receiver)
    }

    /// Stores the game and tells its players. `None` if what it claims is gone.
    pub async fn start(&self, new: NewGame<'_>) -> Result<Option<GameInfo>, ApiError> {
        self.ensure_every_node_can_host(&new)?;
        let Some(row) = Box::pin(self.store.start_game(new)).await? else { return Ok(None) };
        Ok(Some(self.announce(row).await))
    }

    /// For games that nobody is waiting on an answer about. Gives how many started: a failure has been logged.
    pub async fn start_all(&self, games: &[NewGame<'_>]) -> usize {
        let mut started = 0;
        for batch in games.chunks(GAMES_IN_BATCH) {
            if batch.iter().all(|new| self.ensure_every_node_can_host(new).is_ok()) {
                for result in self.store.start_games(batch).await {
                    if let Ok(Some(row)) = result.map_err(ApiError::from) {
                        self.announce(row).await;
                        started += 1;
                    }
                }
            }
        }
        started
    }

    /// An older node takes a slow game for an untimed one, and would abort it. It knows no tournament's rules either.
    fn ensure_every_node_can_host(&self, new: &NewGame<'_>) -> Result<(), ApiError> {
        if (new.days.is_some() || matches!(new.claim, Claim::Board { .. })) && self.bus.peers.any_lacks_slow_games() {
            return Err(ErrorCode::NotNow.because("slow games begin once the site's upgrade is finished"));
        }
        Ok(())
    }

    async fn announce(&self, row: GameRow) -> GameInfo {
        self.metrics.games_started.inc();
        // The players of a slow game have a notice. `started` would call them away from a live one.
        if row.days.is_none() {
            self.started.send(GameId::of(&row.info)).ok();
            self.announcer.announce_start(&row.info, row.room).await;
        }
        row.info
    }
}
