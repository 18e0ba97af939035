//! A real server on SQLite and loopback, used as a client would.

mod accounts;
mod backups;
mod data_folder;
mod explorer;
mod fair_play;
mod finding;
mod guards;
mod muting;
mod nicknames;
mod openapi;
mod operating;
mod parental;
mod phone_app;
mod playing;
mod previews;
mod safety;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use dama_room::wire::*;
use dama_server::{Config, Database, Server};
use dama_trial::{Client, Socket};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

const BLITZ: TimeControl = TimeControl { initial_seconds: 600, increment_seconds: 2 };
const CASUAL: Pool = Pool { variant: Variant::Turkish, clock: BLITZ, rated: false };
const RATED: Pool = Pool { rated: true, ..CASUAL };

struct Site {
    address: SocketAddr,
    metrics: Option<SocketAddr>,
    folder: Arc<TempDir>,
    stop: oneshot::Sender<()>,
    running: JoinHandle<()>,
}

struct User {
    id: String,
    client: Client,
    socket: Socket,
}

/// Both players follow it.
struct Game {
    id: String,
    code: Option<String>,
    white: User,
    black: User,
}

impl Site {
    async fn start() -> Result<Self> {
        Self::with(|_| {}).await
    }

    async fn with(configure: impl FnOnce(&mut Config)) -> Result<Self> {
        Self::in_folder(Arc::new(tempfile::tempdir()?), configure).await
    }

    async fn in_folder(folder: Arc<TempDir>, configure: impl FnOnce(&mut Config)) -> Result<Self> {
        let mut config = Config::new("127.0.0.1:0".parse()?, Database::Sqlite(folder.path().into()));
        configure(&mut config);
        let server = Server::open(config).await?;
        let (address, metrics, (stop, stopped)) = (server.address(), server.metrics_address(), oneshot::channel());
        Ok(Self {
            address,
            metrics,
            folder,
            stop,
            running: tokio::spawn(server.run(async { stopped.await.unwrap_or(()) })),
        })
    }

    async fn restart(self) -> Result<Self> {
        drop(self.stop);
        self.running.await?;
        Self::in_folder(self.folder, |_| {}).await
    }

    fn client(&self) -> Client {
        Client::new(self.address)
    }

    async fn guest(&self) -> Result<User> {
        User::connect(self.client()).await
    }

    async fn member(&self, name: &str) -> Result<User> {
        let mut client = self.client();
        client.register(name).await?;
        User::connect(client).await
    }

    /// Between Ann, as White, and Bob.
    async fn public_game(&self, pool: Pool) -> Result<Game> {
        Game::by_challenge(self.member("Ann").await?, self.member("Bob").await?, pool).await
    }

    /// Between two guests.
    async fn private_game(&self, game: GameSettings, spectators: bool) -> Result<Game> {
        let (mut white, mut black) = (self.guest().await?, self.guest().await?);
        let code = white.open_room(game, spectators).await?;
        black.client.call(&format!("POST /api/rooms/{code}/join")).await?.json::<GameInfo>()?;
        Game::followed(white, black, Some(code)).await
    }
}

impl User {
    async fn connect(mut client: Client) -> Result<Self> {
        let id = client.enter_as_guest().await?.id;
        let mut socket = client.connect().await?;
        socket.ask(Request::Ping).await?;
        Ok(Self { id, client, socket })
    }

    async fn open_room(&mut self, game: GameSettings, spectators: bool) -> Result<String> {
        let settings = RoomSettings { game, color: Some(Color::White), spectators };
        Ok(self.client.send("POST /api/rooms", &settings).await?.json::<PrivateRoom>()?.code)
    }

    /// Watches the lobby until it is as wanted.
    async fn lobby(&mut self, wanted: impl Fn(&Lobby) -> bool) -> Result<Lobby> {
        self.socket.backlog.retain(|message| !matches!(message, ServerMessage::Lobby { .. }));
        assert_eq!(self.socket.ask(Request::WatchLobby { watch: true }).await?, None);
        self.socket
            .wait_for(
                |m| if let ServerMessage::Lobby { lobby } = m { wanted(lobby).then(|| lobby.clone()) } else { None },
            )
            .await
    }

    async fn status(&mut self, wanted: impl Fn(&GameStatus) -> bool) -> Result<()> {
        self.socket
            .wait_for(|m| matches!(m, ServerMessage::Status { status, .. } if wanted(status)).then_some(()))
            .await
    }
}

impl Game {
    async fn by_challenge(mut white: User, mut black: User, pool: Pool) -> Result<Self> {
        white.socket.ask(Request::Challenge { pool, color: Some(Color::White) }).await?;
        let challenge = black.lobby(|lobby| !lobby.challenges.is_empty()).await?.challenges.remove(0).id;
        // Or a late view of this challenge could be taken for the player's next.
        black.socket.ask(Request::WatchLobby { watch: false }).await?;
        assert_eq!(black.socket.ask(Request::AcceptChallenge { challenge }).await?, None);
        Self::followed(white, black, None).await
    }

    async fn followed(mut white: User, mut black: User, code: Option<String>) -> Result<Self> {
        let id = white.socket.started().await?.id;
        assert_eq!(black.socket.started().await?.id, id);
        assert_eq!(white.socket.follow(&id, None).await?.you, Some(Color::White));
        black.socket.follow(&id, None).await?;
        Ok(Self { id, code, white, black })
    }

    async fn act(&mut self, by: Color, seen: u32, action: Action) -> Result<Option<ErrorCode>> {
        let user = if by == Color::White { &mut self.white } else { &mut self.black };
        user.socket.act(&self.id, seen, action).await
    }

    /// Events 1 and 2.
    async fn open(&mut self) -> Result<()> {
        assert_eq!(self.act(Color::White, 0, mv("a3-a4")).await?, None);
        assert_eq!(self.act(Color::Black, 1, mv("h6-h5")).await?, None);
        Ok(())
    }

    /// White wins a game that is just long enough for the leaderboard. Gives White and Black back.
    async fn win_in_full(mut self) -> Result<(User, User)> {
        let moves = "a3-a4 h6-h5 a4-b4 h5-g5 b4-c4 g5-f5 c4-d4 f5-e5 d4-c4 e5-f5 c4-b4 f5-g5";
        for (seen, text) in (0..).zip(moves.split(' ')) {
            assert_eq!(self.act(Color::BOTH[seen as usize % 2], seen, mv(text)).await?, None);
        }
        assert_eq!(self.act(Color::Black, 12, Action::Resign).await?, None);
        Ok((self.white, self.black))
    }
}

fn mv(text: &str) -> Action {
    Action::Move { text: text.into(), think_ms: None }
}

fn say(text: &str) -> Action {
    Action::Say { message: ChatMessage::Text { text: text.into() } }
}

fn hello() -> Action {
    Action::Say { message: ChatMessage::Preset { preset: Preset::Hello } }
}

fn credentials(name: &str, password: &str) -> Credentials {
    Credentials { name: name.into(), password: password.into() }
}
