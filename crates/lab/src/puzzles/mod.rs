//! Mines puzzles from self-play, and grades them.

mod collection;
mod grade;
mod mine;
mod shot;
mod solution;
mod themes;

use crate::{casual, files, progress};
use anyhow::{Context, Result};
use dama_engine::Network;
use dama_engine::puzzle::Puzzle;
use dama_rules::Variant;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find puzzles in self-play, and write them to the file
    Mine {
        #[command(flatten)]
        set: Set,
        #[arg(long, default_value_t = 520)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Grade the file's puzzles again, after a change to the levels or the network
    Grade(Set),
    /// Search the file's puzzles afresh, and drop those that no longer have one clearly winning move
    Verify {
        #[command(flatten)]
        set: Set,
        #[arg(long, default_value_t = 1_000_000)]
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
}

impl Set {
    fn path(&self) -> PathBuf {
        self.file.clone().unwrap_or_else(|| format!("crates/engine/puzzles/{}.tsv", self.variant).into())
    }

    fn network(&self) -> Result<Network> {
        self.network.as_deref().map_or_else(|| Ok(Network::built_in(self.variant)), files::read_network)
    }

    fn read(&self) -> Result<Vec<Puzzle>> {
        let text = String::from_utf8(files::read(&self.path())?)?;
        Puzzle::read_file(self.variant, &text).with_context(|| self.path().display().to_string())
    }
}

pub fn run(command: &Command) -> Result<()> {
    let (set, mut puzzles) = match command {
        Command::Mine { set, count, seed } => (set, mine::mine(&set.network()?, *count, *seed)),
        Command::Grade(set) => (set, set.read()?),
        Command::Verify { set, nodes } => {
            let (mut solver, puzzles) = (solution::Solver::new(set.network()?), set.read()?);
            let bar = progress::bar(format!("{} puzzles", set.variant), puzzles.len() as u64);
            (set, bar.wrap_iter(puzzles.into_iter()).filter(|puzzle| solver.confirms(puzzle, *nodes)).collect())
        }
    };
    let mut engine = casual::engine(set.network()?);
    let mut counts = BTreeMap::<String, usize>::new();
    for puzzle in &mut puzzles {
        puzzle.level = grade::lowest_level(&mut engine, puzzle);
        for label in puzzle.themes.iter().cloned().chain([format!("level {}", puzzle.level.number())]) {
            *counts.entry(label).or_default() += 1;
        }
    }
    println!("{} puzzles: {counts:?}", puzzles.len());
    files::write_whole(&set.path(), Puzzle::write_file(&puzzles).as_bytes())
}
