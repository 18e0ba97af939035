//! The engine: its settings, its memory between moves, and the threads of a search.

use crate::bench::Instructions;
use crate::eval::{Baseline, Network, Scalar};
use crate::search::{self, HashTable, Job, MainThread, Memory, Timer, Tuning};
use crate::style::Style;
use crate::{Analysis, Limits, Request, Score, Tables};
use dama_rules::{Color, Game, Variant, with_rules};
use std::sync::atomic::Ordering::Relaxed;

const DRAW_OFFER_NODES: u64 = 100_000;
/// The computer takes a draw when it stands this badly, or no better than level in a game that has run its course.
const CLEARLY_WORSE: i32 = -80;
const LEVEL: i32 = 25;

/// A player and analyst for one variant.
pub struct Engine {
    network: Network,
    tables: Option<Tables>,
    hash: HashTable,
    /// One for each thread.
    memories: Vec<Memory>,
    random: fastrand::Rng,
    tuning: Tuning,
    /// Whether the last search was below full strength.
    was_weakened: bool,
    pub(crate) instructions: Instructions,
}

impl Engine {
    /// The size of a new engine's hash table.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;

    /// An engine for the network's variant, with one thread and the built-in tables.
    pub fn new(network: Network) -> Self {
        Self {
            memories: vec![Memory::new(network.clone())],
            tuning: Tuning::of(network.variant()),
            network,
            tables: None,
            was_weakened: false,
            hash: HashTable::new(Self::DEFAULT_HASH_MEGABYTES),
            random: fastrand::Rng::with_seed(0),
            instructions: Instructions::Best,
        }
    }

    /// The variant that it plays.
    pub fn variant(&self) -> Variant {
        self.network.variant()
    }

    /// Replaces the hash table with an empty one of this size, from 1 MB to 2 GB on a 32-bit system or 64 GB.
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        self.hash = HashTable::new(megabytes.min(if usize::BITS > 32 { 65_536 } else { 2_047 }));
    }

    /// The size of the hash table, which is less than was set if the memory could not be had.
    pub fn hash_megabytes(&self) -> usize {
        self.hash.megabytes()
    }

    /// Sets the threads of a full-strength search, up to as many as the machine runs at once: more would only starve
    /// the one that keeps the time. WebAssembly and the levels below 8 always use one.
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, std::thread::available_parallelism().map_or(1, usize::from));
        self.memories.resize_with(threads, || Memory::new(self.network.clone()));
    }

    /// The threads of a full-strength search.
    pub fn threads(&self) -> usize {
        self.memories.len()
    }

    /// Uses these tables instead of the built-in ones, which the first search that needs them works out. Tables of
    /// another variant are not used.
    pub fn set_tables(&mut self, tables: Tables) {
        self.tables = Some(tables).filter(|tables| tables.variant() == self.variant());
    }

    /// Seeds the choices that vary the play. Engines with the same seed and history play the same moves.
    pub fn set_seed(&mut self, seed: u64) {
        self.random.seed(seed);
    }

    /// Replaces the search's margins, so that they can be tuned.
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets what earlier searches found.
    pub fn new_game(&mut self) {
        self.hash.clear();
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// Searches the game's current position, and calls `report` after each iteration.
    ///
    /// A game of another variant than the engine's is searched by its own rules, with material as the evaluation.
    pub fn search(&mut self, game: &Game, request: &Request, mut report: impl FnMut(&Analysis)) -> Analysis {
        self.search_reporting(game, request, &mut report)
    }

    /// Whether the computer, playing `side`, takes a draw offered now.
    pub fn accepts_draw(&mut self, game: &Game, side: Color) -> bool {
        let analysis = self.search(game, &Request::analysis(Limits::nodes(DRAW_OFFER_NODES)), |_| {});
        let position = game.position();
        let sign = if position.turn() == side { 1 } else { -1 };
        let score = match analysis.lines.first().map_or(Score::Loss(0), |line| line.score) {
            Score::Estimate(score) => score * sign,
            Score::Win(_) => i32::MAX * sign,
            Score::Loss(_) => -i32::MAX * sign,
        };
        let few_pieces = position.count(Color::White) + position.count(Color::Black) <= 10;
        let has_run_its_course = few_pieces || game.moves().len() >= 60 || game.plies_without_progress() >= 16;
        score <= if has_run_its_course { LEVEL } else { CLEARLY_WORSE }
    }

    fn search_reporting(&mut self, game: &Game, request: &Request, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let variant = game.position().variant();
        if variant != self.variant() {
            return Self::new(Network::untrained(variant)).search_reporting(game, request, report);
        }
        let style = Style::of(request, game, &mut self.random);
        let full_strength = style.nodes == Style::FULL.nodes;
        // A level must not profit from what a hint or an analysis has found, nor they trust what it has.
        if std::mem::replace(&mut self.was_weakened, !full_strength) || !full_strength {
            self.new_game();
        }
        self.hash.begin_search();
        let tables = style.uses_tables.then(|| &*self.tables.get_or_insert_with(|| Tables::built_in(variant)));
        let (seed, hash, instructions) = (self.random.u64(..), &self.hash, self.instructions);
        let job = &Job {
            game,
            request,
            style,
            tuning: self.tuning,
            seed,
            hash,
            tables,
            finished: false.into(),
            helper_nodes: 0.into(),
        };
        let main_thread = Some(MainThread { timer: Timer::start(&request.limits), report });
        let (own, helpers) = self.memories.split_at_mut(1);
        if helpers.is_empty() || !full_strength {
            return run(instructions, job, &mut own[0], main_thread);
        }
        std::thread::scope(|scope| {
            for memory in helpers {
                // A thread that the system refuses only makes the search slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || run(instructions, job, memory, None));
            }
            let analysis = run(instructions, job, &mut own[0], main_thread);
            job.finished.store(true, Relaxed);
            analysis
        })
    }
}

fn run(
    instructions: Instructions,
    job: &Job<'_>,
    memory: &mut Memory,
    main_thread: Option<MainThread<'_>>,
) -> Analysis {
    // Rebuilt so that its borrow is as short as the others.
    let main_thread = main_thread.map(|MainThread { timer, report }| MainThread { timer, report });
    with_rules!(job.game.position().variant(), R => {
        if instructions == Instructions::Scalar && !cfg!(target_family = "wasm") {
            return search::run::<R, _>(Scalar::default(), job, memory, main_thread);
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = dama_rules::kernel::Avx2::detect() {
            return search::run::<R, _>(avx2, job, memory, main_thread);
        }
        search::run::<R, _>(Baseline::default(), job, memory, main_thread)
    })
}
