//! The engine's workshop. Nothing here is shipped.

mod files;
mod matches;
mod progress;
mod training;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Train a network by self-play, generation after generation; run it again to resume
    Train(training::Args),
    /// Play a match, and print the first player's score and Elo
    Match(matches::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => training::run(&args),
        Command::Match(args) => matches::run(&args),
    }
}
