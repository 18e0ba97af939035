//! Self-play and fitting as commands of their own, to go on from a network that already exists.

use super::{samples, selfplay};
use crate::files;
use anyhow::{Context, Result, ensure};
use dama_engine::Network;
use dama_rules::Variant;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct SelfPlayArgs {
    #[arg(long)]
    variant: Variant,
    /// The network that plays [default: the built-in one]
    #[arg(long)]
    network: Option<PathBuf>,
    /// For each move
    #[arg(long)]
    nodes: u64,
    /// Of 1,000 games each
    #[arg(long)]
    batches: u16,
    /// Give each run its own, or they play the same openings
    #[arg(long)]
    seed: u32,
    /// Where the games are kept
    folder: PathBuf,
}

#[derive(clap::Args)]
pub struct FitArgs {
    #[arg(long)]
    variant: Variant,
    #[arg(long, default_value_t = 10)]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to put the network
    #[arg(long)]
    output: PathBuf,
    /// Folders that `self-play` filled
    #[arg(required = true)]
    folders: Vec<PathBuf>,
}

pub fn self_play(args: &SelfPlayArgs) -> Result<()> {
    let network = args.network.as_deref().map_or_else(|| Ok(Network::built_in(args.variant)), files::read_network)?;
    ensure!(network.variant() == args.variant, "the network is for {}", network.variant());
    let file = |batch| args.folder.join(format!("{}-{}-{batch}.bin", args.variant, args.seed));
    let batches: Vec<PathBuf> = (0..args.batches).map(file).collect();
    selfplay::fill(&batches, &network, args.nodes, u64::from(args.seed) << 16)
}

pub fn fit(args: &FitArgs) -> Result<()> {
    let mut all = Vec::new();
    for folder in &args.folders {
        for file in batches_in(folder, args.variant)? {
            all.extend(samples::read(&file)?);
        }
    }
    ensure!(!all.is_empty(), "these folders hold no games of {}", args.variant);
    files::write_whole(&args.output, &Network::encode(args.variant, &super::fit::fit(all, args.epochs, args.seed)))
}

/// Sorted, so that the same folder always gives the same network.
fn batches_in(folder: &Path, variant: Variant) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut batches = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    batches.retain(|path| {
        let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".bin"));
        stem.and_then(|stem| stem.rsplitn(3, '-').nth(2)) == Some(&variant.to_string())
    });
    batches.sort();
    Ok(batches)
}
