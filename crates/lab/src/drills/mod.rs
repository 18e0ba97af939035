//! Picks the starts of the app's endgame drills from the tables.

mod course;
mod script;
mod starts;
#[cfg(test)]
mod tests;

use crate::files;
use anyhow::{Context, Result, ensure};
use dama_engine::Tables;
use dama_engine::drill::Referee;
use dama_rules::Variant;
use rayon::prelude::*;
use std::path::PathBuf;

const STARTS_HEADER: &str = "dama-drill-starts\t1";
const SCRIPTS_HEADER: &str = "dama-drill-scripts\t1";

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A file of 4-piece tables from `dama tables build` [default: work them out]
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value = "web/src/features/drills/data")]
    folder: PathBuf,
}

pub fn run(Args { variant, seed, tables, folder }: &Args) -> Result<()> {
    let course = course::of(*variant);
    ensure!(!course.is_empty(), "{variant} has no course of its own");
    let tables = match tables {
        Some(path) => Tables::from_bytes(&files::read(path)?).with_context(|| path.display().to_string())?,
        None => Tables::build(*variant, |_| {}),
    };
    ensure!(tables.variant() == *variant && tables.pieces() >= 4, "these are not the 4-piece tables of {variant}");
    let referee = Referee::new(tables);
    let picked: Vec<_> = course.par_iter().map(|drill| starts::pick(&referee, *variant, drill, *seed)).collect();

    let (mut starts, mut scripts) = (format!("{STARTS_HEADER}\n"), format!("{SCRIPTS_HEADER}\n"));
    for (drill, positions) in course.iter().zip(picked) {
        ensure!(positions.len() == starts::wanted(drill), "only {} starts fit {}", positions.len(), drill.name);
        for position in positions {
            starts += &format!("{}\t{}\t{position}\n", drill.name, drill.goal);
            scripts.extend(script::rows(&referee, drill, position));
        }
    }
    println!("{} drills, {} starts", course.len(), starts.lines().count() - 1);
    files::write_whole(&folder.join(format!("{variant}.tsv")), starts.as_bytes())?;
    files::write_whole(&folder.join(format!("{variant}-scripts.tsv")), scripts.as_bytes())
}
