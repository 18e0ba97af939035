//! Tools that train, measure and tune the engine. Nothing here is shipped.

mod book;
mod casual;
mod curve;
mod drills;
mod files;
mod matches;
mod progress;
mod puzzles;
mod training;
mod tune;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Train a network by self-play, generation after generation; run it again to resume
    Train(training::Args),
    /// Add batches of self-play games to a folder; run it again to resume
    SelfPlay(training::SelfPlayArgs),
    /// Fit a network to folders of self-play games
    Fit(training::FitArgs),
    /// Play a match, and print the first player's score and Elo
    Match(matches::Args),
    /// Tune the search's margins by SPSA, and print them as settings for `match`
    Tune(tune::Args),
    /// Mine, grade and verify puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Make the opening book from self-play; run it again to resume
    Book(book::Args),
    /// Pick the starts of the endgame drills from the tables
    Drills(drills::Args),
    /// Fit the curve from scores to winning chances to the results of self-play
    Curve(curve::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(args) => training::run(&args),
        Command::SelfPlay(args) => training::self_play(&args),
        Command::Fit(args) => training::fit(&args),
        Command::Match(args) => matches::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Puzzles(command) => puzzles::run(&command),
        Command::Book(args) => book::run(&args),
        Command::Drills(args) => drills::run(&args),
        Command::Curve(args) => curve::run(&args),
    }
}
