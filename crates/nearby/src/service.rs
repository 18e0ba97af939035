//! Does what the page asks for, one thing at a time: host, scan or join.

use std::pin::pin;
use std::time::{Duration, SystemTime};

use dama_room::Millis;
use dama_room::wire::{ChatLevel, ClientMessage, Request};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use crate::guest::Guest;
use crate::host::Host;
use crate::messages::{Command, Name, Play, Problem, Report, SeatKey, State, ToHost};
use crate::page::{Input, Page};
use crate::radio::{Access, Operation, Port, Radio};

const TICK: Duration = Duration::from_millis(100);
/// A notification is also sent with nothing to read, since it wakes a browser whose timers sleep.
const NOTIFY_EVERY: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// How long a `Leave` may take to reach the other side.
const LEAVE_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn run(radio: impl Radio, mut page: Page) {
    let mut pending = None;
    loop {
        let input = match pending.take() {
            Some(command) => Input::Command(command),
            None => page.next().await,
        };
        let problem = match input {
            Input::Command(Command::Host { name, settings, color }) => match Host::new(name.clone(), settings, color) {
                Ok(game) => host(&radio, &mut page, &name, game).await,
                Err(problem) => Some(problem),
            },
            Input::Command(Command::Scan) => match scan(&radio, &mut page).await {
                Ok(Input::Command(command @ (Command::Host { .. } | Command::Join { .. } | Command::Scan))) => {
                    pending = Some(command);
                    continue;
                }
                ended => ended.err(),
            },
            Input::Command(Command::Join { address, name, seat }) => {
                join(&radio, &mut page, &address, name, seat).await
            }
            _ => continue,
        };
        page.set_idle(problem);
    }
}

/// Until the page does anything else.
async fn scan(radio: &impl Radio, page: &mut Page) -> Result<Input, Problem> {
    let (found, mut hosts) = watch::channel(Vec::new());
    let mut scanning = pin!(radio.scan(found));
    page.show(State::Scanning { hosts: Vec::new() });
    loop {
        tokio::select! {
            problem = &mut scanning => return Err(problem),
            Ok(()) = hosts.changed() => page.show(State::Scanning { hosts: hosts.borrow().clone() }),
            input = page.next() => return Ok(input),
        }
    }
}

async fn host(radio: &impl Radio, page: &mut Page, name: &Name, mut host: Host) -> Option<Problem> {
    let (accesses, mut accessed) = mpsc::channel(16);
    let (notify, notifications) = watch::channel(());
    let port = Port { accesses, notifications };
    let advertise = |delay| {
        let port = port.clone();
        async move {
            sleep(delay).await;
            radio.advertise(name, port).await
        }
    };
    let mut advertising = pin!(advertise(Duration::ZERO));
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (clock, mut notified_at) = (Clock::start(), Instant::now());
    loop {
        tokio::select! {
            problem = &mut advertising => match host.state() {
                State::Playing { .. } => advertising.set(advertise(RETRY_AFTER)),
                _ => return Some(problem),
            },
            Some(access) = accessed.recv() => serve(&mut host, access, clock.now()),
            _ = ticks.tick() => host.tick(clock.now()),
            input = page.next() => match input {
                Input::Command(Command::Admit { code }) => host.admit(&code, clock.now()),
                Input::Command(Command::TurnAway { code }) => host.turn_away(&code),
                Input::Command(Command::Play(play)) => host.play(play, clock.now()),
                Input::Command(Command::Leave) => break,
                Input::Command(_) => {}
                Input::Left => host.page_left(clock.now()),
            },
        }
        host.take_messages_for_page().into_iter().for_each(|message| page.send(Report::Game { message }));
        page.show(host.state());
        if host.guest_has_left() {
            return Some(Problem::FriendLeft);
        }
        if host.take_notification() || notified_at.elapsed() >= NOTIFY_EVERY {
            notify.send_replace(());
            notified_at = Instant::now();
        }
    }
    host.leave();
    notify.send_replace(());
    let deliver_leave = async {
        while host.has_unread() {
            tokio::select! {
                _ = &mut advertising => return,
                Some(access) = accessed.recv() => serve(&mut host, access, clock.now()),
            }
        }
        // The last answer is still on its way through the system.
        timeout(5 * TICK, advertising).await.ok();
    };
    timeout(LEAVE_TIMEOUT, deliver_leave).await.ok();
    None
}

fn serve(host: &mut Host, Access { address, operation, answer }: Access, now: Millis) {
    let value = match operation {
        Operation::Read { offset } => host.read(&address, offset.into(), now),
        Operation::Write { mtu, packet } => {
            host.write(&address, mtu, &packet, now);
            Vec::new()
        }
    };
    answer.send(value).ok();
}

async fn join(
    radio: &impl Radio,
    page: &mut Page,
    address: &str,
    name: Name,
    seat: Option<SeatKey>,
) -> Option<Problem> {
    let (requests, requested) = mpsc::channel(64);
    let (reports, mut reported) = mpsc::channel(64);
    let mut guest = Box::pin(Guest { name, seat, requests: requested, reports }.run(radio, address));
    let pass_on = |page: &mut Page, report| match report {
        Report::State { state } => page.show(state),
        report => page.send(report),
    };
    let problem = loop {
        tokio::select! {
            problem = &mut guest => break problem,
            Some(report) = reported.recv() => pass_on(page, report),
            input = page.next() => match (input, page.state()) {
                (Input::Command(Command::Leave), State::Connecting | State::Playing { connected: false, .. }) => break None,
                (Input::Command(Command::Leave), _) => {
                    requests.try_send(ToHost::Leave).ok();
                    timeout(LEAVE_TIMEOUT, &mut guest).await.ok();
                    break None;
                }
                (Input::Command(Command::Play(play)), State::Playing { connected: true, .. }) => {
                    requests.try_send(ToHost::Play(play)).ok();
                }
                (Input::Left, State::Playing { game, connected: true, .. }) => {
                    let message = ClientMessage { id: None, request: Request::Unfollow { game: game.clone() } };
                    requests.try_send(ToHost::Play(Play { chat: ChatLevel::Off, message })).ok();
                }
                _ => {}
            },
        }
    };
    drop(guest);
    // The end of the game may have come just before the `Leave`.
    while let Ok(report) = reported.try_recv() {
        pass_on(page, report);
    }
    radio.disconnect(address).await;
    problem
}

/// The time of day, from a clock that never goes back.
struct Clock {
    started: Instant,
    epoch: Duration,
}

impl Clock {
    fn start() -> Self {
        Self { started: Instant::now(), epoch: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() }
    }

    fn now(&self) -> Millis {
        (self.epoch + self.started.elapsed()).as_millis() as Millis
    }
}
