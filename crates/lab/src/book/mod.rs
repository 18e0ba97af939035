//! Makes the opening book from self-play. `docs/openings.md` describes its files.

mod games;
mod table;

use crate::{files, progress};
use anyhow::{Context, Result};
use dama_rules::Variant;
use games::{Player, Record};
use std::path::PathBuf;

const GAMES_IN_BATCH: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    /// Of 100 games each
    #[arg(long, default_value_t = 40)]
    batches: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// For the finished batches. Empty it after a change to the engine
    #[arg(long, default_value = "target/book")]
    work: PathBuf,
    #[arg(long, default_value = "crates/engine/books")]
    out: PathBuf,
}

pub fn run(&Args { variant, batches, seed, ref work, ref out }: &Args) -> Result<()> {
    let (mut player, mut records) = (Player::new(variant), Vec::new());
    for number in progress::bar(format!("{variant} book"), batches.into()).wrap_iter(0..batches) {
        let path = work.join(format!("{variant}-{seed}-{number}.tsv"));
        let mut random = fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(number));
        let play =
            || (0..GAMES_IN_BATCH).flat_map(|_| format!("{}\n", player.play(&mut random)).into_bytes()).collect();
        for row in String::from_utf8(files::cached(&path, play)?)?.lines() {
            records.push(Record::read(variant, row).with_context(|| format!("{} is damaged", path.display()))?);
        }
    }
    let book = table::Book::of(&records);
    println!("{} games, {} positions", records.len(), book.positions.lines().count() - 1);
    files::write_whole(&out.join(format!("{variant}.tsv")), book.positions.as_bytes())?;
    files::write_whole(&out.join(format!("{variant}-games.tsv")), book.games.as_bytes())
}
