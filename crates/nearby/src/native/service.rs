//! Does what the page asks for, one thing at a time: host, scan or join.

use std::pin::pin;

use tokio::sync::watch;

use super::hosting::host;
use super::joining::join;
use super::page::{Input, Page};
use super::system_random;
use crate::host::Host;
use crate::messages::{Command, Problem, State};
use crate::radio::Radio;

pub async fn run(radio: impl Radio, mut page: Page) {
    let mut pending = None;
    loop {
        let input = match pending.take() {
            Some(command) => Input::Command(command),
            None => page.next().await,
        };
        let problem = match input {
            Input::Command(Command::Host { name, settings, color }) => {
                match Host::new(name, settings, color, system_random) {
                    Ok(game) => host(&radio, &mut page, game).await,
                    Err(problem) => Some(problem),
                }
            }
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
