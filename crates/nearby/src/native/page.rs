//! The machine's own page. It may close and come back, and the latest one takes over.

use std::time::Duration;

use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::messages::{Command, Problem, Report, State};

/// Hosting, scanning or playing stops after this long without a page.
const ABANDONED_AFTER: Duration = Duration::from_secs(30 * 60);

pub struct Connection {
    pub commands: mpsc::Receiver<Command>,
    /// Each a [`Report`], as JSON.
    pub reports: mpsc::Sender<String>,
}

pub enum Input {
    Command(Command),
    /// The page has closed, or another has taken its place.
    Left,
}

pub struct Page {
    arrivals: mpsc::Receiver<Connection>,
    connection: Option<Connection>,
    alone_since: Option<Instant>,
    state: State,
}

impl Page {
    pub fn new(arrivals: mpsc::Receiver<Connection>) -> Self {
        Self { arrivals, connection: None, alone_since: None, state: State::Idle { problem: None } }
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Input {
        loop {
            let command = async { Some(self.connection.as_mut()?.commands.recv().await) };
            let abandoned = async {
                sleep_until(self.alone_since? + ABANDONED_AFTER).await;
                Some(())
            };
            tokio::select! {
                // A page's remaining commands are read before the next page takes over.
                biased;
                Some(command) = command => {
                    let Some(command) = command else {
                        (self.connection, self.alone_since) = (None, Some(Instant::now()));
                        return Input::Left;
                    };
                    return Input::Command(command);
                }
                Some(()) = abandoned => {
                    self.alone_since = None;
                    return Input::Command(Command::Leave);
                }
                Some(arrival) = self.arrivals.recv() => {
                    self.send(&Report::State { state: State::Idle { problem: Some(Problem::OtherPage) } });
                    let replaced = self.connection.replace(arrival).is_some();
                    self.alone_since = None;
                    self.send(&Report::State { state: self.state.clone() });
                    if replaced {
                        return Input::Left;
                    }
                }
                else => std::future::pending().await,
            }
        }
    }

    pub fn show(&mut self, state: State) {
        if self.state != state {
            self.state = state.clone();
            self.send(&Report::State { state });
        }
    }

    /// Goes idle, and tells this page why. A later page is not told the problem.
    pub fn set_idle(&mut self, problem: Option<Problem>) {
        self.state = State::Idle { problem: None };
        self.send(&Report::State { state: State::Idle { problem } });
    }

    pub fn send(&mut self, report: &impl Serialize) {
        let report = serde_json::to_string(report).expect("reports are plain data");
        // A page that has stopped reading is cut off, and catches up when it reconnects.
        if let Some(connection) = &mut self.connection
            && connection.reports.try_send(report).is_err()
        {
            connection.commands.close();
        }
    }
}
