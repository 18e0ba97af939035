//! Drives a host: passes it what the radio and the page bring, and the time.

use std::pin::pin;
use std::time::Duration;

use dama_room::Millis;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::page::{Input, Page};
use super::{Clock, LEAVE_TIMEOUT};
use crate::host::Host;
use crate::messages::{Command, Problem, Report, State};
use crate::radio::{Access, Operation, Port, Radio};

const TICK: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub async fn host(radio: &impl Radio, page: &mut Page, mut host: Host) -> Option<Problem> {
    let name = &host.name().clone();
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
    let clock = Clock::start();
    loop {
        tokio::select! {
            problem = &mut advertising => match host.state() {
                State::Playing { .. } => advertising.set(advertise(RETRY_AFTER)),
                _ => return Some(problem),
            },
            Some(access) = accessed.recv() => serve(&mut host, access, clock.now()),
            _ = ticks.tick() => host.tick(clock.now()),
            input = page.next() => match input {
                Input::Command(Command::Leave) => break,
                Input::Command(command) => host.command(command, clock.now()),
                Input::Left => host.page_left(clock.now()),
            },
        }
        host.take_messages_for_page().into_iter().for_each(|message| page.send(&Report::Game { message }));
        page.show(host.state());
        if host.guest_has_left() {
            return Some(Problem::FriendLeft);
        }
        if host.take_notification(clock.now()) {
            notify.send_replace(());
        }
    }
    host.command(Command::Leave, clock.now());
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
