//! The engine's workshop. Nothing here is shipped.

mod files;
mod progress;
mod training;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Train a network by self-play, generation after generation; run it again to resume
    Train(training::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => training::run(&args),
    }
}
