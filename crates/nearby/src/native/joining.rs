//! Drives a guest: carries out its steps on a radio, and passes it what the page asks.

use std::pin::pin;
use std::time::Duration;

use dama_room::wire::{ChatLevel, ClientMessage, Request};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::page::{Input, Page};
use super::{Clock, LEAVE_TIMEOUT, system_random};
use crate::guest::{Guest, GuestReport, Step};
use crate::messages::{Command, Name, Play, Problem, SeatKey};
use crate::radio::{Link, Radio};

pub async fn join(
    radio: &impl Radio,
    page: &mut Page,
    address: &str,
    name: Name,
    seat: Option<SeatKey>,
) -> Option<Problem> {
    let clock = Clock::start();
    let mut guest = Guest::new(name, seat, system_random, clock.now());
    let (mut link, mut result, mut leave_by) = (None, Ok(Vec::new()), None);
    let problem = 'steps: loop {
        let step = guest.next(result, clock.now());
        for report in guest.take_reports() {
            match report {
                GuestReport::State { state } => page.show(state),
                report => page.send(&report),
            }
        }
        if let Step::Stop { problem } = step {
            break problem;
        }
        let mut running = pin!(carry_out(&step, radio, address, &mut link));
        result = loop {
            tokio::select! {
                result = &mut running => break result,
                () = sleep_until(leave_by.unwrap_or_else(Instant::now)), if leave_by.is_some() => break 'steps None,
                input = page.next(), if leave_by.is_none() => match input {
                    Input::Command(Command::Leave) if guest.leave() => leave_by = Some(Instant::now() + LEAVE_TIMEOUT),
                    Input::Command(Command::Leave) => break 'steps None,
                    Input::Command(Command::Play(play)) => guest.play(play),
                    Input::Command(_) => {}
                    Input::Left => unfollow(&mut guest),
                },
            }
            if matches!(step, Step::Wait { .. }) {
                break Ok(Vec::new());
            }
        };
    };
    drop(link);
    radio.disconnect(address).await;
    problem
}

/// Stops the clocks while there is no page.
fn unfollow(guest: &mut Guest) {
    if let Some(game) = guest.game() {
        let message = ClientMessage { id: None, request: Request::Unfollow { game: game.into() } };
        guest.play(Play { chat: ChatLevel::Off, message });
    }
}

/// Gives the packet that was read, if any.
async fn carry_out<R: Radio>(
    step: &Step,
    radio: &R,
    address: &str,
    link: &mut Option<R::Link>,
) -> Result<Vec<u8>, Problem> {
    let span = |ms: &u32| Duration::from_millis((*ms).into());
    match (step, &mut *link) {
        (Step::Connect { limit_ms }, _) => {
            *link = None;
            *link = Some(within(span(limit_ms), radio.connect(address)).await?);
        }
        (Step::Write { packet, limit_ms }, Some(link)) => within(span(limit_ms), link.write(packet)).await?,
        (Step::Read { limit_ms }, Some(link)) => return within(span(limit_ms), link.read()).await,
        (Step::Wait { ms }, Some(link)) => _ = timeout(span(ms), link.bell()).await,
        (Step::Disconnect { pause_ms }, _) => {
            *link = None;
            radio.disconnect(address).await;
            sleep(span(pause_ms)).await;
        }
        _ => return Err(Problem::Unreachable),
    }
    Ok(Vec::new())
}

async fn within<T>(limit: Duration, step: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    timeout(limit, step).await.unwrap_or_else(|_| {
        tracing::info!(?limit, "Bluetooth gave no answer");
        Err(Problem::Unreachable)
    })
}
