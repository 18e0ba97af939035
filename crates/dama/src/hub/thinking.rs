//! A search on its own thread, so that commands are still read.

use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, Thread};
use std::time::Duration;

use dama_engine::hub::write_move;
use dama_engine::{Analysis, Engine, Request, Score, Signals};
use dama_rules::Game;

use super::send;

/// Shallow iterations pass in microseconds, and are not worth a line each.
const QUIET_START: Duration = Duration::from_millis(50);

pub struct Thinking {
    signals: Signals,
    has_limits: bool,
    thread: Thread,
    engine: Receiver<Engine>,
}

impl Thinking {
    pub fn start(mut engine: Engine, game: Game, request: Request) -> Self {
        let (signals, has_limits) = (request.signals.clone(), request.limits != Default::default());
        let (give_back, receiver) = channel();
        let thread = thread::spawn(move || {
            let analysis = engine.search(&game, &request, |analysis| {
                if analysis.elapsed >= QUIET_START {
                    send(&info(analysis));
                }
            });
            // The answer to a ponder search is due only once the opponent has moved.
            while request.signals.is_pondering() && !request.signals.is_stopped() {
                thread::park();
            }
            send(&format!("{}\n{}", info(&analysis), done(&analysis)));
            give_back.send(engine).ok();
        });
        Self { signals, has_limits, thread: thread.thread().clone(), engine: receiver }
    }

    pub fn stop(&self) {
        self.signals.stop();
        self.thread.unpark();
    }

    pub fn ponder_hit(&self) {
        self.signals.set_pondering(false);
        self.thread.unpark();
    }

    /// Lets a search that will end by itself go on for up to `timeout`, and stops any other.
    pub fn finish(self, timeout: Duration) -> Option<Engine> {
        let ends_by_itself = self.has_limits && !self.signals.is_pondering();
        self.engine.recv_timeout(if ends_by_itself { timeout } else { Duration::ZERO }).ok().or_else(|| {
            self.stop();
            self.engine.recv().ok()
        })
    }
}

fn info(analysis: &Analysis) -> String {
    let Analysis { depth, nodes, .. } = analysis;
    let seconds = analysis.elapsed.as_secs_f64();
    let speed = *nodes as f64 / seconds.max(1e-6) / 1e6;
    // The best line comes last, as a client that knows of only one keeps the last.
    let lines = analysis.lines.iter().enumerate().rev().map(|(i, line)| {
        let hundredths = match line.score {
            Score::Estimate(score) => score.clamp(-8_900, 8_900),
            Score::Win(plies) => 10_000 - i32::from(plies),
            Score::Loss(plies) => i32::from(plies) - 10_000,
        };
        let score = f64::from(hundredths) / 100.0;
        let rank = if analysis.lines.len() > 1 { format!(" multi-pv={}", i + 1) } else { String::new() };
        let moves = line.moves.iter().map(|&mv| write_move(mv)).collect::<Vec<_>>().join(" ");
        format!(
            "info depth={depth}{rank} score={score:.2} nodes={nodes} time={seconds:.3} nps={speed:.1} pv=\"{moves}\""
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn done(analysis: &Analysis) -> String {
    let moves = analysis.lines.iter().take(1).flat_map(|line| &line.moves);
    ["move", "ponder"]
        .iter()
        .zip(moves)
        .fold("done".to_owned(), |text, (name, &mv)| format!("{text} {name}={}", write_move(mv)))
}
