//! The engine's workshop. Nothing here is shipped.

mod casual;
mod curve;
mod files;
mod matches;
mod progress;
mod puzzles;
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
    /// Mine, grade and verify puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Fit the curve from scores to winning chances to the results of self-play
    Curve(curve::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => training::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Puzzles(command) => puzzles::run(&command),
        Command::Curve(args) => curve::run(&args),
    }
}
