//! One side of a match.

use super::external::External;
use crate::files;
use anyhow::{Context, Result, ensure};
use dama_engine::{Engine, Level, Limits, Network, Rating, Request, Score, Tables, Tuning};
use dama_rules::{Game, Move, Variant};
use std::time::{Duration, Instant};

/// A small hash table is quicker to clear, and ample for so few nodes.
const NODES_A_MEGABYTE: u64 = 30_000;
const NODES_A_MICROSECOND: u64 = 5;

enum Kind {
    Random(fastrand::Rng),
    Own(Box<Engine>),
    External(External),
}

pub struct Player {
    kind: Kind,
    request: Request,
    tuning: Tuning,
    used: Duration,
    moves: u32,
}

impl Player {
    /// `spec` is `random`, or settings such as `level=8,seconds=0.1`.
    pub fn new(spec: &str, variant: Variant, seed: u64) -> Result<Self> {
        let (mut limits, mut level, mut rating, mut tuning) =
            (Limits::default(), Level::MAX, None, Tuning::of(variant));
        let (mut threads, mut network, mut hub) = (1, None, None);
        for setting in spec.split(',').filter(|_| spec != "random") {
            let bad = || format!("bad setting `{setting}`");
            match setting.split_once('=').with_context(bad)? {
                ("level", value) => level = value.parse().ok().and_then(Level::new).with_context(bad)?,
                ("rating", value) => rating = Some(value.parse().ok().and_then(Rating::new).with_context(bad)?),
                ("seconds", value) => {
                    limits.time = Some(Duration::try_from_secs_f64(value.parse().with_context(bad)?)?)
                }
                ("nodes", value) => limits.nodes = Some(value.parse().with_context(bad)?),
                ("threads", value) => threads = value.parse().with_context(bad)?,
                ("network", path) => network = Some(files::read_network(path.as_ref())?),
                ("hub", command) => hub = Some(command),
                (name, value) => {
                    let (_, margin, _) =
                        tuning.values().into_iter().find(|margin| margin.0 == name).with_context(bad)?;
                    *margin = value.parse().with_context(bad)?;
                }
            }
        }
        let is_limited = level < Level::MAX || rating.is_some() || limits != Limits::default();
        ensure!(spec == "random" || is_limited, "`{spec}` needs seconds or nodes");
        let kind = if spec == "random" {
            Kind::Random(fastrand::Rng::with_seed(seed))
        } else if let Some(command) = hub {
            let (skill, rating) = (level.number().into(), rating.map_or(0, Rating::points).into());
            Kind::External(External::start(
                command,
                variant,
                [("threads", threads), ("skill", skill), ("rating", rating)],
            )?)
        } else {
            let mut engine = Engine::new(network.unwrap_or_else(|| Network::built_in(variant)));
            ensure!(engine.variant() == variant, "the network of `{spec}` is for {}", engine.variant());
            let nodes = limits.nodes.or(limits.time.map(|time| time.as_micros() as u64 * NODES_A_MICROSECOND));
            let megabytes = 1 + nodes.unwrap_or(0) / NODES_A_MEGABYTE;
            engine.set_hash_megabytes(megabytes.min(Engine::DEFAULT_HASH_MEGABYTES as u64) as usize);
            engine.set_threads(threads);
            engine.set_tables(Tables::built_in(variant));
            engine.set_tuning(tuning);
            engine.set_seed(seed);
            Kind::Own(Box::new(engine))
        };
        let request = rating.map_or_else(|| Request::play(level, limits), |rating| Request::play_at(rating, limits));
        Ok(Self { kind, request, tuning, used: Duration::ZERO, moves: 0 })
    }

    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        if let Kind::Own(engine) = &mut self.kind {
            engine.set_tuning(tuning);
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        match &mut self.kind {
            Kind::Random(_) => {}
            Kind::Own(engine) => engine.new_game(),
            Kind::External(engine) => engine.new_game()?,
        }
        Ok(())
    }

    /// Its move, and its score if it is our engine and has thought about a choice.
    pub fn choose(&mut self, game: &Game) -> Result<(Move, Option<i32>)> {
        let (began, moves) = (Instant::now(), game.position().legal_moves());
        let choice = match &mut self.kind {
            Kind::Random(random) => random.choice(moves.iter()).map(|&mv| (mv, None)),
            Kind::Own(engine) => {
                let analysis = engine.search(game, &self.request, |_| {});
                analysis.lines.first().map(|line| (line.moves[0], (moves.len() > 1).then(|| points(line.score))))
            }
            Kind::External(engine) => Some((engine.choose(game, self.request.limits)?, None)),
        };
        self.used += began.elapsed();
        self.moves += 1;
        choice.context("there is no move")
    }

    pub fn time_a_move(&self) -> Duration {
        self.used / self.moves.max(1)
    }
}

fn points(score: Score) -> i32 {
    match score {
        Score::Estimate(score) => score,
        Score::Win(_) => i32::MAX,
        Score::Loss(_) => -i32::MAX,
    }
}
