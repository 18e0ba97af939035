//! `dama hub`: the engine's end of the Hub protocol, on standard input and output.

mod settings;
mod thinking;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::Result;
use dama_engine::hub::{Message, read_game, read_limits};
use dama_engine::{Engine, Limits, Request};
use dama_rules::{Game, Position};

use crate::tables::Folder;
use settings::Settings;
use thinking::Thinking;

const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// A script that pipes in `go` and ends still gets the answer to a short search.
const WAIT_AT_EXIT: Duration = Duration::from_millis(500);

pub fn run(tables: Folder) -> Result<()> {
    let settings = Settings::new(tables);
    let game = Some(Game::new(Position::start(settings.variant)));
    let limits = Limits::time(DEFAULT_TIME);
    let mut session = Session { settings, engine: None, thinking: None, game, limits, limits_are_used: true };
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let message = Message::parse(&line);
        if message.command == "quit" {
            break;
        }
        session.handle(&message).unwrap_or_else(|cause| send_error(&cause));
    }
    session.thinking.map(|thinking| thinking.finish(WAIT_AT_EXIT));
    Ok(())
}

/// A client that has stopped reading will close the input too, which ends the engine.
fn send(lines: &str) {
    io::stdout().lock().write_all(format!("{lines}\n").as_bytes()).ok();
}

fn send_error(cause: &str) {
    send(&format!("error message=\"{}\"", cause.replace('"', "'")));
}

struct Session {
    settings: Settings,
    /// Made when first needed, and away while it thinks.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
    /// `None` after a refused `pos`, so that no move is ever given for the wrong position.
    game: Option<Game>,
    limits: Limits,
    /// `level` lines add up until a search uses them.
    limits_are_used: bool,
}

impl Session {
    fn handle(&mut self, message: &Message<'_>) -> Result<(), String> {
        match message.command {
            "hub" => {
                send(&format!("id name=Dama version={}\n{}\nwait", env!("CARGO_PKG_VERSION"), self.settings.describe()))
            }
            "init" => {
                self.engine = Some(self.take_engine());
                send("ready");
            }
            "ping" => send("pong"),
            "stop" => self.thinking.iter().for_each(Thinking::stop),
            "ponder-hit" => self.thinking.iter().for_each(Thinking::ponder_hit),
            "new-game" => {
                let engine = self.take_engine();
                self.engine.insert(engine).new_game();
            }
            "set-param" => self.set_parameter(message)?,
            "pos" => {
                self.game = None;
                self.game = Some(read_game(self.settings.variant, message)?);
            }
            "level" => {
                let earlier = if self.limits_are_used { Limits::default() } else { self.limits };
                if let Some(limits) = read_limits(message, earlier)? {
                    (self.limits, self.limits_are_used) = (limits, false);
                }
            }
            "go" => self.go(message).unwrap_or_else(|cause| {
                send_error(cause);
                send("done");
            }),
            _ => {}
        }
        Ok(())
    }

    fn take_engine(&mut self) -> Engine {
        let returned = self.thinking.take().and_then(|thinking| thinking.finish(Duration::MAX));
        returned.or_else(|| self.engine.take()).unwrap_or_else(|| self.settings.engine())
    }

    fn set_parameter(&mut self, message: &Message<'_>) -> Result<(), String> {
        let variant = self.settings.variant;
        if self.settings.set(message.get("name").unwrap_or(""), message.get("value").unwrap_or(""))? {
            self.thinking.take().map(|thinking| thinking.finish(Duration::MAX));
            self.engine = None;
        }
        if self.settings.variant != variant {
            self.game = Some(Game::new(Position::start(self.settings.variant)));
        }
        Ok(())
    }

    fn go(&mut self, message: &Message<'_>) -> Result<(), &'static str> {
        let game = self.game.clone().ok_or("the last position was refused")?;
        if game.position().legal_moves().is_empty() {
            return Err("the side to move has no move");
        }
        let analyses = message.get("analyze").is_some();
        let request = if analyses { Request::analysis(self.limits) } else { self.settings.play(self.limits) };
        request.signals.set_pondering(message.get("ponder").is_some());
        self.limits_are_used = true;
        self.thinking = Some(Thinking::start(self.take_engine(), game, request.with_lines(self.settings.lines)));
        Ok(())
    }
}
