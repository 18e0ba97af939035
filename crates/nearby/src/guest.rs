//! The guest: connects, shakes hands, carries messages, and does it all again whenever the link breaks.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use crate::channel::{Channel, Envelope, KeyPair, MAX_TO_GUEST, Role, commit};
use crate::framing::{Joiner, MIN_PACKET, split};
use crate::messages::{Name, Problem, Report, SeatKey, State, ToGuest, ToHost};
use crate::radio::{Link, Radio};

/// Reading tells the host that we are in range, and makes up for a lost notification.
const READ_EVERY: Duration = Duration::from_secs(1);
const PACKET_TIMEOUT: Duration = Duration::from_secs(8);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How long a guest without a seat keeps reconnecting. A seated one never gives up.
const GIVE_UP_AFTER: Duration = Duration::from_secs(45);

pub struct Guest {
    pub name: Name,
    pub seat: Option<SeatKey>,
    pub requests: mpsc::Receiver<ToHost>,
    pub reports: mpsc::Sender<Report>,
}

/// What a guest remembers from one connection to the next.
struct Progress {
    game: Option<String>,
    reached_at: Instant,
}

impl Guest {
    /// Ends with the reason, or with none once [`ToHost::Leave`] has been sent.
    pub async fn run(mut self, radio: &impl Radio, address: &str) -> Option<Problem> {
        let mut progress = Progress { game: None, reached_at: Instant::now() };
        loop {
            let waiting = |game| State::Playing { game, connected: false, seat: self.seat.clone() };
            let state = progress.game.clone().map_or(State::Connecting, waiting);
            self.show(state).await;
            let problem = match with_timeout(CONNECT_TIMEOUT, radio.connect(address)).await {
                Ok(link) => self.exchange_messages(MessageLink::new(link), &mut progress).await.err()?,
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

    async fn exchange_messages(
        &mut self,
        mut link: MessageLink<impl Link>,
        progress: &mut Progress,
    ) -> Result<(), Problem> {
        let mut channel = link.handshake(self.seat.as_ref()).await?;
        link.send(&channel.seal(&ToHost::Hello { name: self.name.clone() })).await?;
        if self.seat.replace(channel.seat.clone()).is_none() {
            self.show(State::Knocking { code: channel.code.clone() }).await;
        }
        loop {
            while let Some(envelope) = link.poll().await? {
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
                () = link.wait() => {}
                request = self.requests.recv() => {
                    let request = request.unwrap_or(ToHost::Leave);
                    link.send(&channel.seal(&request)).await?;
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
struct MessageLink<L> {
    link: L,
    packet_size: usize,
    joiner: Joiner,
}

impl<L: Link> MessageLink<L> {
    fn new(link: L) -> Self {
        Self { link, packet_size: MIN_PACKET, joiner: Joiner::new(MAX_TO_GUEST) }
    }

    async fn handshake(&mut self, seat: Option<&SeatKey>) -> Result<Channel, Problem> {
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
            with_timeout(PACKET_TIMEOUT, self.link.write(&packet)).await?;
        }
        Ok(())
    }

    /// The host's next message, if it has one.
    async fn poll(&mut self) -> Result<Option<Envelope>, Problem> {
        loop {
            let packet = with_timeout(PACKET_TIMEOUT, self.link.read()).await?;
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

async fn with_timeout<T>(limit: Duration, step: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    let late = |_| {
        tracing::info!(patience = ?limit, "Bluetooth gave no answer");
        Err(Problem::Unreachable)
    };
    timeout(limit, step).await.unwrap_or_else(late)
}
