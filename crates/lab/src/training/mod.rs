//! Generations of self-play, each played with the network fitted to the games before it.

mod fit;
mod model;
mod samples;
mod selfplay;
mod steps;
mod targets;

pub use steps::{FitArgs, SelfPlayArgs, fit, self_play};

use crate::files;
use anyhow::Result;
use dama_engine::Network;
use dama_rules::Variant;
use std::path::PathBuf;
use steps::{HIDDEN, LAMBDA, RATE, Settings};

struct Generation {
    /// Of `selfplay::GAMES_IN_BATCH` games each.
    batches: u64,
    /// For each move.
    nodes: u64,
    /// The oldest generation whose games are still worth learning from.
    learns_from: usize,
    epochs: u32,
}

const RECIPE: [Generation; 5] = [
    Generation { batches: 20, nodes: 300, learns_from: 0, epochs: 4 },
    Generation { batches: 40, nodes: 300, learns_from: 1, epochs: 5 },
    Generation { batches: 70, nodes: 300, learns_from: 1, epochs: 5 },
    Generation { batches: 80, nodes: 300, learns_from: 2, epochs: 6 },
    Generation { batches: 140, nodes: 400, learns_from: 3, epochs: 8 },
];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    /// Where games and each generation's network are kept
    #[arg(long, default_value = "target/lab")]
    work: PathBuf,
    /// Where to put the last network
    #[arg(long)]
    output: Option<PathBuf>,
    /// Stop after this many generations
    #[arg(long, default_value_t = RECIPE.len())]
    generations: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = args.work.join(format!("{}-seed-{}", args.variant, args.seed));
    let batch_files = |generation: usize| -> Vec<PathBuf> {
        (0..RECIPE[generation].batches).map(|batch| folder.join(format!("games-{generation}-{batch}.bin"))).collect()
    };
    let mut newest: Option<PathBuf> = None;
    for (number, generation) in RECIPE.iter().enumerate().take(args.generations) {
        let path = folder.join(format!("network-{number}.bin"));
        if !path.exists() {
            let player = newest.as_deref().map_or_else(|| Ok(Network::untrained(args.variant)), files::read_network)?;
            let seed = args.seed << 32 | (number as u64) << 16;
            selfplay::fill(
                &batch_files(number),
                &selfplay::Player {
                    network: player,
                    tables: dama_engine::Tables::built_in(args.variant),
                    nodes: generation.nodes,
                },
                seed,
            )?;
            let kept: Vec<_> = (generation.learns_from..=number).flat_map(batch_files).collect();
            let settings = Settings { hidden: HIDDEN, epochs: generation.epochs, rate: RATE, lambda: LAMBDA, seed };
            files::write_whole(&path, &steps::fitted(args.variant, &kept, newest.as_deref(), &settings)?)?;
        }
        newest = Some(path);
    }
    if let (Some(output), Some(newest)) = (&args.output, newest) {
        files::write_whole(output, &files::read(&newest)?)?;
    }
    Ok(())
}
