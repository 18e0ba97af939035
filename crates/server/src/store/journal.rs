//! The events of games. Whatever arrives during one commit shares the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dama_room::wire::{Event, GameInfo};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::sql::{Sql, placeholders, with_timeout};
use super::{Pools, Result, Store, StoreError};
use crate::ids::{GameId, PlayerId};
use crate::json::to_json;
use crate::time::wall;

const MAX_BATCH: usize = 2048;
/// On a busy server, commits begin no more often. A commit costs far more than a row in it, so a move waits a few
/// milliseconds for company. On a quiet one, it is written at once.
const COMMIT_EVERY: Duration = Duration::from_millis(16);
/// Each length is a prepared statement of its own, and binding one takes time by the square of its length.
const ROWS_IN_STATEMENT: usize = 24;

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
        Ok(insert(&[self], db).await? > 0)
    }

    fn key(&self) -> (&GameId, u32) {
        (&self.game, self.seq)
    }
}

/// Without an entry, it only waits for a commit.
type Waiting = (Option<Entry>, oneshot::Sender<Result<bool>>);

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

    async fn write(&self, entry: Option<Entry>) -> Result<bool> {
        let (answer, written) = oneshot::channel();
        self.queue.send((entry, answer)).ok();
        written.await.map_err(|_| StoreError::Failed("the server is stopping".into()))?
    }
}

async fn write_batches(pools: Pools, mut waiting: mpsc::UnboundedReceiver<Waiting>, commits: Arc<AtomicU64>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let began = Instant::now();
        // Nodes that take their locks in the same order cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.as_ref().map(Entry::key).cmp(&b.as_ref().map(Entry::key)));
        let entries: Vec<&Entry> = batch.iter().filter_map(|(entry, _)| entry.as_ref()).collect();
        let mut written = commit(&pools, &entries).await.map(Vec::into_iter);
        let is_busy = entries.len() + waiting.len() > 1;
        commits.fetch_add((written.is_ok() && !entries.is_empty()).into(), Ordering::Relaxed);
        for (entry, answer) in batch.drain(..) {
            let is_new = written.as_mut().map(|written| entry.is_some() && written.next() == Some(true));
            answer.send(is_new.map_err(|error| error.clone())).ok();
        }
        if is_busy {
            sleep_until(began + COMMIT_EVERY).await;
        }
    }
}

/// Tells of each entry whether its number was free.
async fn commit(pools: &Pools, entries: &[&Entry]) -> Result<Vec<bool>> {
    let (mut db, mut inserted) = (pools.begin().await?, 0);
    for chunk in entries.chunks(ROWS_IN_STATEMENT) {
        inserted += insert(chunk, &mut db).await?;
    }
    let mut written = vec![inserted > 0; entries.len()];
    // It is rare that only some were free, and asking the database which would slow every commit.
    if (1..entries.len()).contains(&inserted) {
        with_timeout(db.rollback()).await?;
        db = pools.begin().await?;
        for (entry, is_written) in entries.iter().zip(&mut written) {
            *is_written = entry.insert(&mut db).await?;
        }
    }
    with_timeout(db.commit()).await?;
    Ok(written)
}

/// Gives how many had a free number.
async fn insert(entries: &[&Entry], db: &mut AnyConnection) -> Result<usize> {
    let values = placeholders(entries.len(), 5);
    let text = format!("INSERT INTO events (game, seq, at, author, body) VALUES {values} ON CONFLICT DO NOTHING");
    let (mut statement, at) = (Sql::new(AssertSqlSafe(text)), wall());
    for entry in entries {
        statement = statement.bind(&entry.game).bind(entry.seq).bind(at).bind(entry.author.as_ref()).bind(&entry.body);
    }
    Ok(statement.run(db).await? as usize)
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
        Ok(self.journal.write(Some(Entry::new(info, seq, &events))).await?.then_some(events))
    }

    /// Goes the way of a move, and waits for whatever a move would, but writes nothing.
    pub async fn ping(&self) -> Result<()> {
        self.journal.write(None).await.map(drop)
    }

    /// How many batches of events have been committed.
    pub fn commits(&self) -> u64 {
        self.journal.commits.load(Ordering::Relaxed)
    }
}
