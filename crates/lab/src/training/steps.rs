//! Self-play and fitting as commands of their own, to go on from a network that already exists.

use super::model::Model;
use super::{samples, selfplay, targets};
use crate::files;
use anyhow::{Context, Result, ensure};
use dama_engine::layout::{BLOCK, MAX_HIDDEN, Shape};
use dama_engine::{Network, Tables};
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
    /// A file from `dama tables build`, which scores and ends games sooner [default: the tables for 3 pieces]
    #[arg(long)]
    tables: Option<PathBuf>,
    /// For each move, whose last iteration is the one that passes this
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
    /// The network to go on from [default: random weights]
    #[arg(long)]
    network: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Where to put the network
    #[arg(long)]
    output: PathBuf,
    /// Folders that `self-play` filled
    #[arg(required = true)]
    folders: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Settings {
    /// Hidden units for each side's view
    #[arg(long, default_value_t = HIDDEN)]
    pub hidden: usize,
    #[arg(long, default_value_t = 10)]
    pub epochs: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = RATE)]
    pub rate: f32,
    /// How much a position's target trusts the rest of its game, against its own score
    #[arg(long, default_value_t = LAMBDA)]
    pub lambda: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub const HIDDEN: usize = 256;
pub const RATE: f32 = 0.012;
pub const LAMBDA: f32 = 0.7;

pub fn self_play(args: &SelfPlayArgs) -> Result<()> {
    let network = args.network.as_deref().map_or_else(|| Ok(Network::built_in(args.variant)), files::read_network)?;
    ensure!(network.variant() == args.variant, "the network is for {}", network.variant());
    let file = |batch| args.folder.join(format!("{}-{}-{batch}.bin", args.variant, args.seed));
    let batches: Vec<PathBuf> = (0..args.batches).map(file).collect();
    let tables =
        args.tables.as_deref().map_or_else(|| Ok(Tables::built_in(args.variant)), |path| tables(path, args.variant))?;
    selfplay::fill(&batches, &selfplay::Player { network, tables, nodes: args.nodes }, u64::from(args.seed) << 16)
}

fn tables(path: &Path, variant: Variant) -> Result<Tables> {
    let tables = Tables::from_bytes(&files::read(path)?).with_context(|| path.display().to_string())?;
    ensure!(tables.variant() == variant, "the tables are for {}", tables.variant());
    Ok(tables)
}

pub fn fit(args: &FitArgs) -> Result<()> {
    let batches = args.folders.iter().map(|folder| batches_in(folder, args.variant)).collect::<Result<Vec<_>>>()?;
    files::write_whole(&args.output, &fitted(args.variant, &batches.concat(), args.network.as_deref(), &args.settings)?)
}

/// The file of a network that has learnt from these batches.
pub fn fitted(variant: Variant, batches: &[PathBuf], from: Option<&Path>, settings: &Settings) -> Result<Vec<u8>> {
    let Settings { hidden, epochs, rate, lambda, seed } = *settings;
    let is_possible = (BLOCK..=MAX_HIDDEN).contains(&hidden) && hidden.is_multiple_of(BLOCK);
    ensure!(is_possible, "hidden units come in multiples of {BLOCK}, up to {MAX_HIDDEN}");
    let (shape, mut random) = (Shape::new(hidden), fastrand::Rng::with_seed(seed));
    let model = match from {
        Some(path) => {
            let (its_variant, old, weights) =
                Network::decode(&files::read(path)?).with_context(|| path.display().to_string())?;
            ensure!(its_variant == variant, "the network is for {its_variant}");
            ensure!(old.hidden <= hidden, "{} has {} hidden units already", path.display(), old.hidden);
            Model::from_integers(old, &weights).widened(shape, &mut random)
        }
        None => Model::random(shape, &mut random),
    };
    let mut examples = Vec::new();
    for batch in batches {
        examples.extend(targets::examples(variant, &samples::read(batch)?, lambda));
    }
    ensure!(!examples.is_empty(), "these folders hold no games of {variant}");
    Ok(Network::encode(variant, &super::fit::fit(model, examples, epochs, rate, &mut random).to_integers()))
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
