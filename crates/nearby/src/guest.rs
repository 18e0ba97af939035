//! The guest: connects, shakes hands, carries messages, and does it all again whenever the link breaks.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use crate::channel::{Channel, Envelope, KeyPair, MAX_TO_GUEST, Role, commit};
use crate::framing::{Joiner, MIN_PACKET, split};
use crate::messages::{Name, Problem, Report, SeatKey, State, ToGuest, ToHost};
use crate::radio::{Link, Radio};

/// Reading tells the host that we are in range, and makes up for a bell that was lost.
const READ_EVERY: Duration = Duration::from_secs(1);
const PACKET_PATIENCE: Duration = Duration::from_secs(8);
const CONNECT_PATIENCE: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Only until the guest has sat down. After that it never gives up.
const GIVE_UP_AFTER: Duration = Duration::from_secs(45);

pub struct Guest {
    pub name: Name,
    pub seat: Option<SeatKey>,
    pub requests: mpsc::Receiver<ToHost>,
    pub reports: mpsc::Sender<Report>,
}

/// How far a visit has come.
struct Progress {
    game: Option<String>,
    reached_at: Instant,
}

impl Guest {
    /// Ends with the reason, or with none once [`ToHost::Leave`] has been sent.
    pub async fn visit(mut self, radio: &impl Radio, address: &str) -> Option<Problem> {
        let mut progress = Progress { game: None, reached_at: Instant::now() };
        loop {
            let waiting = |game| State::Playing { game, connected: false, seat: self.seat.clone() };
            let state = progress.game.clone().map_or(State::Connecting, waiting);
            self.show(state).await;
            let problem = match within(CONNECT_PATIENCE, radio.connect(address)).await {
                Ok(link) => self.converse(Line::new(link), &mut progress).await.err()?,
                Err(problem) => problem,
            };
            match (problem, progress.game.is_some()) {
                // The seat was of another game, or was never granted. The link itself is sound.
                (Problem::GameGone, false) if self.seat.is_some() => {
                    self.seat = None;
                    continue;
                }
                (Problem::Unreachable, false) if progress.reached_at.elapsed() < GIVE_UP_AFTER => {}
                (_, false) | (Problem::GameGone | Problem::FriendLeft | Problem::SeatTaken, true) => {
                    return Some(problem);
                }
                (_, true) => {}
            }
            radio.disconnect(address).await;
            sleep(RETRY_AFTER).await;
        }
    }

    async fn converse(&mut self, mut line: Line<impl Link>, progress: &mut Progress) -> Result<(), Problem> {
        let mut channel = line.shake_hands(self.seat.as_ref()).await?;
        line.send(&channel.seal(&ToHost::Hello { name: self.name.clone() })).await?;
        if self.seat.replace(channel.seat.clone()).is_none() {
            self.show(State::Knocking { code: channel.code.clone() }).await;
        }
        loop {
            while let Some(envelope) = line.poll().await? {
                let Envelope::Sealed(bytes) = envelope else { return Err(Problem::Unreachable) };
                match channel.open(bytes)? {
                    Some(ToGuest::Seated { game }) => {
                        progress.game = Some(game.clone());
                        self.show(State::Playing { game, connected: true, seat: self.seat.clone() }).await;
                    }
                    Some(ToGuest::Game { message }) => _ = self.reports.send(Report::Game { message }).await,
                    Some(ToGuest::Leave) => return Err(Problem::FriendLeft),
                    None => {}
                }
            }
            progress.reached_at = Instant::now();
            tokio::select! {
                () = line.wait() => {}
                request = self.requests.recv() => {
                    let request = request.unwrap_or(ToHost::Leave);
                    line.send(&channel.seal(&request)).await?;
                    if request == ToHost::Leave {
                        return Ok(());
                    }
                }
            }
        }
    }

    async fn show(&self, state: State) {
        self.reports.send(Report::State { state }).await.ok();
    }
}

/// Whole messages over a link.
struct Line<L> {
    link: L,
    packet_size: usize,
    joiner: Joiner,
}

impl<L: Link> Line<L> {
    fn new(link: L) -> Self {
        Self { link, packet_size: MIN_PACKET, joiner: Joiner::new(MAX_TO_GUEST) }
    }

    async fn shake_hands(&mut self, seat: Option<&SeatKey>) -> Result<Channel, Problem> {
        let keys = KeyPair::generate();
        self.send(&Envelope::Open { returning: seat.is_some(), commitment: commit(&keys.public) }).await?;
        // The host has its answer ready before it confirms the write.
        let Some(Envelope::Key { packet_size, key }) = self.poll().await? else { return Err(Problem::Unreachable) };
        self.packet_size = packet_size.into();
        self.send(&Envelope::Reveal { key: keys.public }).await?;
        keys.agree(Role::Guest, &key, seat)
    }

    async fn send(&mut self, envelope: &Envelope) -> Result<(), Problem> {
        for packet in split(&envelope.encode(), self.packet_size) {
            within(PACKET_PATIENCE, self.link.write(&packet)).await?;
        }
        Ok(())
    }

    /// The host's next message, if it has one.
    async fn poll(&mut self) -> Result<Option<Envelope>, Problem> {
        loop {
            let packet = within(PACKET_PATIENCE, self.link.read()).await?;
            if packet.is_empty() {
                return Ok(None);
            }
            let Some(bytes) = self.joiner.push(&packet).map_err(|_| Problem::Unreachable)? else { continue };
            return match Envelope::decode(&bytes)? {
                Envelope::Refused(problem) => Err(problem),
                envelope => Ok(Some(envelope)),
            };
        }
    }

    async fn wait(&mut self) {
        timeout(READ_EVERY, self.link.bell()).await.ok();
    }
}

async fn within<T>(patience: Duration, step: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    let late = |_| {
        tracing::info!(?patience, "Bluetooth gave no answer");
        Err(Problem::Unreachable)
    };
    timeout(patience, step).await.unwrap_or_else(late)
}
