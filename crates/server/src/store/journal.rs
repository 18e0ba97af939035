//! The events of games. Whatever arrives during one commit shares the next.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dama_room::wire::{Event, GameInfo};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::sql::{Json, Sql, placeholders, sql, with_timeout};
use super::{Pools, Result, Store, StoreError};
use crate::ids::{GameId, PlayerId};
use crate::json::to_json;
use crate::time::wall;

const MAX_BATCH: usize = 2048;
/// Each length is a prepared statement of its own, and a connection keeps 100.
const ROWS_IN_STATEMENT: usize = 32;

/// The events of one action.
pub struct Entry {
    game: GameId,
    seq: u32,
    author: Option<PlayerId>,
    body: String,
}

impl Entry {
    pub fn new(info: &GameInfo, seq: u32, events: &[Event]) -> Self {
        let author = match events {
            [Event::Said { by, .. }] => Some(PlayerId::of(&info.players[*by])),
            _ => None,
        };
        Self { game: GameId::of(info), seq, author, body: to_json(&events) }
    }

    /// False if its number is taken.
    pub async fn insert(&self, db: &mut AnyConnection) -> Result<bool> {
        Ok(!insert(&[self], db).await?.is_empty())
    }
}

type Waiting = (Entry, oneshot::Sender<Result<bool>>);

pub struct Journal {
    /// Bounded by the number of games: each waits for its answer.
    queue: mpsc::UnboundedSender<Waiting>,
    commits: Arc<AtomicU64>,
}

impl Journal {
    pub(super) fn start(pools: Pools) -> Self {
        let (queue, waiting) = mpsc::unbounded_channel();
        let commits = Arc::default();
        tokio::spawn(write_batches(pools, waiting, Arc::clone(&commits)));
        Self { queue, commits }
    }
}

async fn write_batches(pools: Pools, mut waiting: mpsc::UnboundedReceiver<Waiting>, commits: Arc<AtomicU64>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
        // Nodes that take their locks in the same order cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.game.cmp(&b.game));
        let mut written = commit(&pools, batch.iter().map(|(entry, _)| entry).collect()).await;
        commits.fetch_add(written.is_ok().into(), Ordering::Relaxed);
        for (entry, answer) in batch.drain(..) {
            let key = (entry.game, entry.seq.into());
            answer.send(written.as_mut().map(|written| written.remove(&key)).map_err(|error| error.clone())).ok();
        }
    }
}

async fn commit(pools: &Pools, entries: Vec<&Entry>) -> Result<HashSet<(GameId, i64)>> {
    let mut db = pools.begin().await?;
    let mut written = HashSet::new();
    for chunk in entries.chunks(ROWS_IN_STATEMENT) {
        written.extend(insert(chunk, &mut db).await?);
    }
    with_timeout(db.commit()).await?;
    Ok(written)
}

async fn insert(entries: &[&Entry], db: &mut AnyConnection) -> Result<Vec<(GameId, i64)>> {
    let values = placeholders(entries.len(), 5);
    let text = format!(
        "INSERT INTO events (game, seq, at, author, body) VALUES {values} ON CONFLICT DO NOTHING RETURNING game, seq"
    );
    let (mut statement, at) = (Sql::new(AssertSqlSafe(text)), wall());
    for entry in entries {
        statement = statement.bind(&entry.game).bind(entry.seq).bind(at).bind(entry.author.as_ref()).bind(&entry.body);
    }
    statement.all(db).await
}

impl Store {
    /// Stores the events of one action, numbered from `seq`. Gives them back once they are on disk, an end with its
    /// rating changes, or `None` if another writer has taken that number. `moves` gives the game's moves so far.
    pub async fn append(
        &self,
        info: &GameInfo,
        seq: u32,
        events: Vec<Event>,
        moves: impl FnOnce() -> Vec<String>,
    ) -> Result<Option<Vec<Event>>> {
        if matches!(events.last(), Some(Event::Ended { .. })) {
            return Box::pin(self.end_game(info, seq, events, moves())).await;
        }
        let (answer, written) = oneshot::channel();
        self.journal.queue.send((Entry::new(info, seq, &events), answer)).ok();
        let written = written.await.map_err(|_| StoreError::Failed("the server is stopping".into()))??;
        Ok(written.then_some(events))
    }

    /// A game's events after event `seq`, each with its time.
    pub async fn events_after(&self, game: &GameId, seq: u32) -> Result<Vec<(i64, Event)>> {
        let statement = sql!("SELECT at, body FROM events WHERE game = $1 AND seq > $2 ORDER BY seq", game, seq);
        let rows = statement.all::<(i64, Json<Vec<Event>>)>(&mut *self.read().await?).await?;
        let mut events = Vec::new();
        for (at, Json(action)) in rows {
            events.extend(action.into_iter().map(|event| (at, event)));
        }
        Ok(events)
    }

    /// How many batches of events have been committed.
    pub fn commits(&self) -> u64 {
        self.journal.commits.load(Ordering::Relaxed)
    }
}
