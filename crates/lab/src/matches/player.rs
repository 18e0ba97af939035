//! One side of a match.

use super::external::External;
use crate::files;
use anyhow::{Context, Result, bail, ensure};
use dama_engine::{Engine, Level, Limits, Network, Request, Tables};
use dama_rules::{Game, Move, Variant};
use std::time::{Duration, Instant};

enum Kind {
    Random(fastrand::Rng),
    Own(Box<Engine>, Level),
    External(External),
}

pub struct Player {
    kind: Kind,
    limits: Limits,
    used: Duration,
    moves: u32,
}

impl Player {
    /// `spec` is `random`, or settings such as `level=8,seconds=0.1`.
    pub fn new(spec: &str, variant: Variant, seed: u64) -> Result<Self> {
        let (mut limits, mut level, mut threads, mut network, mut hub) = (Limits::default(), Level::MAX, 1, None, None);
        for setting in spec.split(',').filter(|_| spec != "random") {
            let bad = || format!("bad setting `{setting}`");
            match setting.split_once('=').with_context(bad)? {
                ("level", value) => level = value.parse().ok().and_then(Level::new).with_context(bad)?,
                ("seconds", value) => {
                    limits.time = Some(Duration::try_from_secs_f64(value.parse().with_context(bad)?)?)
                }
                ("nodes", value) => limits.nodes = Some(value.parse().with_context(bad)?),
                ("threads", value) => threads = value.parse().with_context(bad)?,
                ("network", path) => network = Some(files::read_network(path.as_ref())?),
                ("hub", command) => hub = Some(command),
                _ => bail!(bad()),
            }
        }
        ensure!(
            spec == "random" || level < Level::MAX || limits != Limits::default(),
            "`{spec}` needs seconds or nodes"
        );
        let kind = if spec == "random" {
            Kind::Random(fastrand::Rng::with_seed(seed))
        } else if let Some(command) = hub {
            Kind::External(External::start(command, variant, threads)?)
        } else {
            let mut engine = Engine::new(network.unwrap_or_else(|| Network::built_in(variant)));
            ensure!(engine.variant() == variant, "the network of `{spec}` is for {}", engine.variant());
            engine.set_threads(threads);
            engine.set_tables(Tables::built_in(variant));
            engine.set_seed(seed);
            Kind::Own(Box::new(engine), level)
        };
        Ok(Self { kind, limits, used: Duration::ZERO, moves: 0 })
    }

    pub fn new_game(&mut self) -> Result<()> {
        match &mut self.kind {
            Kind::Random(_) => {}
            Kind::Own(engine, _) => engine.new_game(),
            Kind::External(engine) => engine.new_game()?,
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        let began = Instant::now();
        let mv = match &mut self.kind {
            Kind::Random(random) => random.choice(game.position().legal_moves().iter()).copied(),
            Kind::Own(engine, level) => engine.search(game, &Request::play(*level, self.limits), |_| {}).best_move(),
            Kind::External(engine) => Some(engine.choose(game, self.limits)?),
        };
        self.used += began.elapsed();
        self.moves += 1;
        mv.context("there is no move")
    }

    pub fn time_a_move(&self) -> Duration {
        self.used / self.moves.max(1)
    }
}
