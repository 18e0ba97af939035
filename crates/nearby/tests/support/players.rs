//! Two pages that find each other through their own machines, and play.

use std::time::Duration;

use dama_nearby::messages::{Command, Play, Problem, Report, State};
use dama_room::wire::{
    Action, ChatLevel, ClientMessage, Color, Event, GameSettings, Outcome, Request, ServerMessage, Snapshot,
    TimeControl, Variant,
};
use dama_rules::{Game, Position};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Page {
    socket: WebSocketStream<TcpStream>,
    game: String,
}

impl Page {
    pub async fn open(port: u16) -> Self {
        let mut request = format!("ws://127.0.0.1:{port}/nearby").into_client_request().unwrap();
        request.headers_mut().insert("origin", format!("http://127.0.0.1:{port}").parse().unwrap());
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        Self { socket: client_async(request, stream).await.unwrap().0, game: String::new() }
    }

    pub async fn send(&mut self, command: Command) {
        self.socket.send(Message::text(serde_json::to_string(&command).unwrap())).await.unwrap();
    }

    /// Skips reports until one is picked. A problem or a refusal that is not picked fails the test.
    pub async fn until<T>(&mut self, what: &str, pick: impl Fn(Report) -> Option<T>) -> T {
        let search = async {
            loop {
                let message = self.socket.next().await.unwrap().unwrap();
                let report: Report = serde_json::from_str(message.to_text().unwrap()).unwrap();
                match (pick(report.clone()), report) {
                    (Some(picked), _) => return picked,
                    (_, report @ Report::State { state: State::Idle { problem: Some(_) } })
                    | (_, report @ Report::Game { message: ServerMessage::Error { .. } }) => {
                        panic!("waiting for {what}: {report:?}")
                    }
                    _ => {}
                }
            }
        };
        tokio::time::timeout(PATIENCE, search).await.unwrap_or_else(|_| panic!("waited in vain for {what}"))
    }

    pub async fn state<T>(&mut self, what: &str, pick: impl Fn(State) -> Option<T>) -> T {
        self.until(what, |report| if let Report::State { state } = report { pick(state) } else { None }).await
    }

    async fn message<T>(&mut self, what: &str, pick: impl Fn(ServerMessage) -> Option<T>) -> T {
        self.until(what, |report| if let Report::Game { message } = report { pick(message) } else { None }).await
    }

    async fn event<T>(&mut self, what: &str, pick: impl Fn(Event) -> Option<T>) -> T {
        self.message(what, |message| if let ServerMessage::Event { event, .. } = message { pick(event) } else { None })
            .await
    }

    pub async fn problem(&mut self) -> Problem {
        self.state("a problem", |state| if let State::Idle { problem } = state { problem } else { None }).await
    }

    async fn request(&mut self, request: Request) {
        self.send(Command::Play(Play { chat: ChatLevel::On, message: ClientMessage { id: None, request } })).await;
    }

    /// Waits for the seat, and then for the game.
    pub async fn follow(&mut self) -> Box<Snapshot> {
        let seated = |state| if let State::Playing { game, connected: true, .. } = state { Some(game) } else { None };
        self.game = self.state("the seat", seated).await;
        self.request(Request::Follow { game: self.game.clone(), code: None }).await;
        let snapshot = |message| if let ServerMessage::Snapshot { snapshot } = message { Some(snapshot) } else { None };
        self.message("a snapshot", snapshot).await
    }

    async fn play(&mut self, seen: usize, text: &str) {
        let action = Action::Move { text: text.into(), think_ms: None };
        self.request(Request::Act { game: self.game.clone(), seen: seen as u32, action }).await;
    }

    async fn sees_move(&mut self, expected: &str) {
        let moved = |event| if let Event::Moved { text, .. } = event { Some(text) } else { None };
        assert_eq!(self.event("a move", moved).await, expected);
    }

    async fn sees_pause(&mut self, paused: bool) {
        let changed = |message| matches!(message, ServerMessage::Status { status, .. } if status.paused == paused);
        self.message(if paused { "the pause" } else { "both players" }, |message| changed(message).then_some(())).await;
    }
}

pub fn hosting(variant: Variant) -> Command {
    let clock = Some(TimeControl { initial_seconds: 3600, increment_seconds: 0 });
    let settings = GameSettings { variant, clock, rated: false, fen: None };
    Command::Host { name: "Ayşe".to_owned().into(), settings, color: Some(Color::White) }
}

/// Finds the host by its name, and gives the code that the guest then shows.
pub async fn knock(guest: &mut Page) -> String {
    guest.send(Command::Scan).await;
    let find = |state| match state {
        State::Scanning { hosts } => hosts.into_iter().find(|host| host.name.as_str() == "Ayşe"),
        _ => None,
    };
    let address = guest.state("the host's name", find).await.address;
    guest.send(Command::Join { address, name: "Bora".to_owned().into(), seat: None }).await;
    guest.state("a code", |state| if let State::Knocking { code } = state { Some(code) } else { None }).await
}

pub async fn sit_down(host: &mut Page, guest: &mut Page, variant: Variant) {
    host.send(hosting(variant)).await;
    let code = knock(guest).await;
    let asks = |state| if let State::Hosting { mut knocks, .. } = state { knocks.pop() } else { None };
    let knock = host.state("a knock", asks).await;
    assert_eq!((knock.name.as_str(), &knock.code), ("Bora", &code));
    host.send(Command::Admit { code }).await;
    assert_eq!(host.follow().await.you, Some(Color::White));
    assert_eq!(guest.follow().await.you, Some(Color::Black));
}

/// The steps of walking away and back.
#[derive(PartialEq)]
pub enum Range {
    Silent,
    Disconnected,
    Back,
}

/// Plays from the start to the end. Half way the link is cut, and the host moves while it is down.
pub async fn play_whole_game(host: &mut Page, guest: &mut Page, variant: Variant, walk: impl Fn(Range)) -> usize {
    let (moves, outcome) = short_game(variant);
    sit_down(host, guest, variant).await;
    for (ply, text) in moves.iter().enumerate() {
        let is_cut = ply == moves.len() / 4 * 2;
        if is_cut {
            walk(Range::Silent);
            host.sees_pause(true).await;
            walk(Range::Disconnected);
            guest
                .state("the loss", |state| matches!(state, State::Playing { connected: false, .. }).then_some(()))
                .await;
        }
        if ply % 2 == 0 { &mut *host } else { &mut *guest }.play(ply, text).await;
        host.sees_move(text).await;
        if is_cut {
            walk(Range::Back);
            let caught_up = guest.follow().await;
            assert_eq!(caught_up.moves, moves[..=ply]);
            assert_eq!(caught_up.status.clock.unwrap().running, Some(Color::Black));
            host.sees_pause(false).await;
        } else {
            guest.sees_move(text).await;
        }
    }
    for page in [&mut *host, &mut *guest] {
        let ended = |event| if let Event::Ended { outcome, .. } = event { Some(outcome) } else { None };
        assert_eq!(page.event("the end", ended).await, outcome);
    }
    moves.len()
}

/// The shortest of some random games.
fn short_game(variant: Variant) -> (Vec<String>, Outcome) {
    let games = (0..20).map(|seed| {
        let (mut game, mut moves) = (Game::new(Position::start(variant.into())), Vec::new());
        let mut random = fastrand::Rng::with_seed(seed);
        loop {
            if let Some(outcome) = game.outcome() {
                return (moves, outcome.into());
            }
            let legal = game.position().legal_moves();
            let mv = legal[random.usize(..legal.len())];
            moves.push(game.position().notation(mv));
            game.play(mv).unwrap();
        }
    });
    games.min_by_key(|(moves, _)| moves.len()).unwrap()
}
