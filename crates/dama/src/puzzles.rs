//! `dama puzzles`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use dama_engine::puzzle::Puzzle;
use dama_rules::Variant;

#[derive(clap::Args)]
pub struct Args {
    /// turkish, dameo or dameo-diagonal
    #[arg(long)]
    variant: Variant,
    /// Add each puzzle's level, its themes and its equally good lines, each after a tab
    #[arg(long)]
    details: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in Puzzle::built_in(args.variant) {
        if args.details { writeln!(out, "{puzzle:#}") } else { writeln!(out, "{puzzle}") }?;
    }
    Ok(out.flush()?)
}
