//! The games in memory. Each has a task of its own, its host, which takes commands in turn.
//!
//! Every node with a follower of a game has a host for it. None owns the game: whichever stores the next event number
//! has acted, and the others catch up.

mod acting;
mod audience;
mod host;
mod peers;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dama_room::wire::{Action, ApiError, ChatLevel, ErrorCode, GameInfo, PlayerKind};
use dama_room::{Millis, Viewer};
use tokio::sync::{mpsc, oneshot};

use crate::bus::GameNews;
use crate::site::Site;
use crate::socket::Outbox;
use crate::time::now;
use crate::{Locked, random};

type Reply<T> = oneshot::Sender<Result<T, ApiError>>;
/// Bounded by its senders: a connection waits for each answer.
type Inbox = mpsc::UnboundedReceiver<Command>;

pub struct Visitor {
    pub player: String,
    pub kind: PlayerKind,
    pub chat: ChatLevel,
    /// Parental controls allow private games alone.
    pub private_only: bool,
    pub code: Option<String>,
    pub outbox: Outbox,
}

enum Command {
    Follow(Box<Visitor>, Reply<Viewer>),
    Unfollow { connection: u64 },
    Act(Box<Act>, Reply<()>),
    Notice(Notice),
}

struct Act {
    viewer: Viewer,
    seen: u32,
    action: Action,
    /// The player is not charged for the server's queues.
    received_at: Millis,
}

#[derive(Clone)]
pub enum Notice {
    /// From this node.
    News(Arc<str>, Box<GameNews>),
    /// Events may have been missed.
    CatchUp,
    /// Any news may have been missed, in both directions.
    Rejoin,
    NodeLost(Arc<str>),
    /// Moves cannot be stored.
    Pause,
    /// This player has deleted their account.
    Erased(Arc<str>),
}

/// Keeps a game in memory.
#[derive(Clone)]
pub struct Game(mpsc::UnboundedSender<Command>);

impl Game {
    /// Sends the visitor a snapshot, and from then on every event.
    pub async fn follow(&self, visitor: Visitor) -> Result<Viewer, ApiError> {
        self.ask(|reply| Command::Follow(Box::new(visitor), reply)).await
    }

    pub fn unfollow(&self, connection: u64) {
        self.0.send(Command::Unfollow { connection }).ok();
    }

    /// Returns once the action's events are on disk and on their way to the followers.
    pub async fn act(&self, viewer: Viewer, seen: u32, action: Action) -> Result<(), ApiError> {
        self.ask(|reply| Command::Act(Box::new(Act { viewer, seen, action, received_at: now() }), reply)).await
    }

    async fn ask<T>(&self, command: impl FnOnce(Reply<T>) -> Command) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.0.send(command(reply)).ok();
        answer.await.unwrap_or_else(|_| Err(ErrorCode::StorageUnavailable.into()))
    }
}

#[derive(Default)]
pub struct Games(Mutex<HashMap<String, Game>>);

impl Games {
    pub fn count(&self) -> usize {
        self.0.locked().len()
    }

    /// Does nothing unless the game is in memory.
    pub fn tell(&self, game: &str, notice: Notice) {
        if let Some(game) = self.0.locked().get(game) {
            game.0.send(Command::Notice(notice)).ok();
        }
    }

    pub fn tell_all(&self, notice: &Notice) {
        for game in self.0.locked().values() {
            game.0.send(Command::Notice(notice.clone())).ok();
        }
    }

    /// Removes a game unless somebody holds it or has written to it. Both happen only under this lock.
    fn release(&self, game: &str, inbox: &Inbox) -> bool {
        let mut games = self.0.locked();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && games.remove(game).is_some()
    }
}

impl Site {
    /// Brings a game into memory. If there is no such game, what is asked of it fails.
    pub fn game(self: &Arc<Self>, id: &str) -> Game {
        let mut games = self.games.0.locked();
        if let Some(game) = games.get(id).filter(|game| !game.0.is_closed()) {
            return game.clone();
        }
        let (sender, inbox) = mpsc::unbounded_channel();
        games.insert(id.into(), Game(sender.clone()));
        tokio::spawn(host::run(Arc::clone(self), id.into(), inbox));
        Game(sender)
    }

    /// Acts for a player who need not be following the game.
    pub async fn act_for(self: &Arc<Self>, player: &str, info: &GameInfo, action: Action) -> Result<(), ApiError> {
        let viewer = Viewer { seat: info.seat_of(player), chat: ChatLevel::Off };
        match self.game(&info.id).act(viewer, 0, action).await {
            Err(error) if error.code != ErrorCode::GameOver => Err(error),
            _ => Ok(()),
        }
    }
}

/// A private game is for its players, and for those with its room's code if it allows spectators.
pub fn ensure_visible(
    info: &GameInfo,
    room: Option<&str>,
    player: Option<&str>,
    code: Option<&str>,
) -> Result<(), ErrorCode> {
    let seated = player.is_some_and(|player| info.seat_of(player).is_some());
    let invited = info.spectators && room.is_some() && code.map(random::tidy_code).as_deref() == room;
    if !info.private || seated || invited { Ok(()) } else { Err(ErrorCode::GameNotFound) }
}
