//! Mines puzzles from self-play, verifies them and rates them.

mod collection;
mod goal;
mod grade;
mod judge;
mod kind;
mod mine;
mod shot;
mod solution;
mod themes;
mod verify;

use crate::{casual, files, progress};
use anyhow::{Context, Result};
use collection::Collection;
use dama_engine::puzzle::{Puzzle, RatedPuzzle};
use dama_engine::{Engine, Network, Tables};
use dama_rules::Variant;
use goal::Goal;
use kind::Kind;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use verify::Finding;

/// An interruption costs the work on at most about this many puzzles.
const BATCH: usize = 10;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Rebuild the file from the first release's puzzles and from self-play; run it again to resume
    Mine {
        #[command(flatten)]
        set: Set,
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// Only make the batches of these kinds, so that several processes can share the work
        #[arg(long, value_delimiter = ',')]
        only: Vec<Kind>,
    },
    /// Rate the file's puzzles again, after a change to the scale or the network
    Grade(Set),
    /// Search the file's puzzles afresh: accept every move that wins, and drop a puzzle whose solution does not
    Verify {
        #[command(flatten)]
        set: Set,
        #[arg(long, default_value_t = verify::NODES)]
        nodes: u64,
    },
}

#[derive(clap::Args)]
pub struct Set {
    #[arg(long)]
    variant: Variant,
    /// [default: crates/engine/puzzles/VARIANT.tsv]
    #[arg(long)]
    file: Option<PathBuf>,
    /// [default: the built-in network]
    #[arg(long)]
    network: Option<PathBuf>,
    /// For the endgame tables and the finished batches. Empty it after a change to the engine
    #[arg(long, default_value = "target/puzzles")]
    work: PathBuf,
}

struct Engines {
    player: Engine,
    solver: Engine,
    verifier: Engine,
}

impl Set {
    fn path(&self) -> PathBuf {
        self.file.clone().unwrap_or_else(|| format!("crates/engine/puzzles/{}.tsv", self.variant).into())
    }

    fn network(&self) -> Result<Network> {
        self.network.as_deref().map_or_else(|| Ok(Network::built_in(self.variant)), files::read_network)
    }

    fn engines(&self) -> Result<Engines> {
        let build = || Tables::build(self.variant, |_| {}).to_bytes();
        let tables = Tables::from_bytes(&files::cached(&self.work.join(format!("{}.tables", self.variant)), build)?)?;
        let network = self.network()?;
        let [solver, verifier] = [2, Engine::DEFAULT_HASH_MEGABYTES].map(|megabytes| {
            let mut engine = Engine::new(network.clone());
            engine.set_hash_megabytes(megabytes);
            engine.set_tables(tables.clone());
            engine
        });
        Ok(Engines { player: casual::engine(network), solver, verifier })
    }

    fn parse(&self, bytes: Vec<u8>, path: &Path) -> Result<Vec<RatedPuzzle>> {
        RatedPuzzle::read_file(self.variant, &String::from_utf8(bytes)?).with_context(|| path.display().to_string())
    }

    fn read(&self, path: &Path) -> Result<Vec<RatedPuzzle>> {
        self.parse(files::read(path)?, path)
    }

    /// The batch from an earlier run, or else a new one.
    fn batch(&self, name: &str, make: impl FnOnce() -> Vec<RatedPuzzle>) -> Result<Vec<RatedPuzzle>> {
        let path = self.work.join(format!("{}-{name}.tsv", self.variant));
        self.parse(files::cached(&path, || RatedPuzzle::write_file(&make()).into_bytes())?, &path)
    }
}

pub fn run(command: &Command) -> Result<()> {
    let (set, puzzles) = match command {
        Command::Mine { set, seed, only } if only.is_empty() => (set, rebuild(set, *seed, &Kind::ALL)?),
        Command::Mine { set, seed, only } => return rebuild(set, *seed, only).map(drop),
        Command::Grade(set) => {
            let mut engine = casual::engine(set.network()?);
            (set, set.read(&set.path())?.iter().map(|old| grade::rate(&mut engine, old.puzzle().clone())).collect())
        }
        Command::Verify { set, nodes } => {
            let (mut engines, puzzles) = (set.engines()?, set.read(&set.path())?);
            let bar = progress::bar(format!("{} puzzles", set.variant), puzzles.len() as u64);
            (set, bar.wrap_iter(puzzles.iter()).filter_map(|old| revise(&mut engines, old.puzzle(), *nodes)).collect())
        }
    };
    let mut counts = BTreeMap::<String, usize>::new();
    for puzzle in puzzles.iter().map(RatedPuzzle::puzzle) {
        for label in puzzle.themes.iter().cloned().chain([format!("level {}", puzzle.level.number())]) {
            *counts.entry(label).or_default() += 1;
        }
    }
    println!("{} puzzles: {counts:?}", puzzles.len());
    files::write_whole(&set.path(), RatedPuzzle::write_file(&puzzles).as_bytes())
}

/// A puzzle that players may know stays for as long as its solution stands.
fn revise(engines: &mut Engines, old: &Puzzle, nodes: u64) -> Option<RatedPuzzle> {
    let puzzle = match verify::amend(&mut engines.verifier, old, nodes) {
        Finding::Clear => solution::puzzle(old.position, Goal::of(old), old.lines.clone()),
        Finding::Amended(puzzle) => puzzle,
        Finding::Refuted => {
            println!("Refuted: {old}");
            return None;
        }
    };
    Some(grade::rate(&mut engines.player, puzzle))
}

fn rebuild(set: &Set, seed: u32, kinds: &[Kind]) -> Result<Vec<RatedPuzzle>> {
    let (mut engines, mut collection) = (set.engines()?, Collection::default());
    let released = set.read(format!("crates/engine/tests/data/{}-puzzles-v1.tsv", set.variant).as_ref())?;
    let total = released.len() + kinds.iter().map(|kind| kind.count(set.variant)).sum::<usize>();
    let bar = progress::bar(format!("{} puzzles", set.variant), total as u64);
    for (number, batch) in released.chunks(BATCH).enumerate() {
        let revised = || batch.iter().filter_map(|old| revise(&mut engines, old.puzzle(), verify::NODES)).collect();
        set.batch(&format!("released-{number}"), revised)?.into_iter().for_each(|rated| collection.add(rated));
        bar.inc(batch.len() as u64);
    }
    // The kinds take turns, so that an unfinished run has some of each.
    let mut wanted: Vec<_> = kinds.iter().map(|&kind| (kind, kind.count(set.variant))).collect();
    for number in 0.. {
        for (kind, left) in wanted.iter_mut().filter(|(_, left)| *left > 0) {
            let mine = || {
                let found =
                    mine::mine(&mut engines, *kind, BATCH, u64::from(seed) << 32 | (*kind as u64) << 24 | number);
                found.into_iter().map(|puzzle| grade::rate(&mut engines.player, puzzle)).collect()
            };
            for rated in set.batch(&format!("{kind:?}-{seed}-{number}").to_lowercase(), mine)? {
                if *left > 0 && collection.is_new(rated.puzzle()) {
                    collection.add(rated);
                    *left -= 1;
                    bar.inc(1);
                }
            }
        }
        if wanted.iter().all(|&(_, left)| left == 0) {
            break;
        }
    }
    Ok(collection.puzzles)
}
