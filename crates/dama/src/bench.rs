//! `dama bench`.

use std::io::{self, Write};

use anyhow::Result;
use dama_engine::{Instructions, Network, bench};
use dama_rules::Variant;

#[derive(clap::Args)]
pub struct Args {
    /// Use no SIMD; the count must stay the same
    #[arg(long)]
    scalar: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let instructions = if args.scalar { Instructions::Scalar } else { Instructions::Best };
    let mut total = 0;
    for variant in Variant::ALL {
        let result = bench(Network::built_in(variant), instructions);
        let speed = result.nodes as f64 / result.elapsed.as_secs_f64();
        writeln!(io::stderr(), "{variant:<14} {:>9} nodes {speed:>9.0} a second", result.nodes).ok();
        total += result.nodes;
    }
    Ok(writeln!(io::stdout(), "{total}")?)
}
