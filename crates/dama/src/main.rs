//! The `dama` command: arguments and printing only.

// `println!` panics when the reader has gone. Use `writeln!` and pass the error up: `main` knows it.
#![warn(clippy::print_stdout)]

mod address;
mod admin;
mod analyse;
mod bench;
mod bot;
mod https;
mod hub;
mod input;
mod pair;
mod pdn;
mod position;
mod puzzles;
mod resources;
mod review;
mod serve;
mod storage;
mod tables;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  dama                                              Play in the browser
  dama serve --listen 0.0.0.0:8080                  Let phones on the home network join
  dama serve --domain dama.example                  Run a public site, with HTTPS
  dama analyse --variant dameo --seconds 5          Think about the first move
  dama moves --variant turkish 'W:Wd4:Bd5,e6,a7'    List the moves of a position
  dama tables probe --variant dameo W:WKc1,d2:BKa7  Look up an ending
  dama pdn club.pdn > clean.pdn                     Check and tidy a file of games
  dama pair club.trf                                Pair the next round of a tournament
  dama bot --server https://dama.example --token T  Play there as a bot
  source <(dama completions bash)                   Complete commands with Tab";

/// Under load, the system's allocator takes a tenth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Play Dameo and Turkish draughts.
///
/// With no command, starts the app on this computer and opens it in the browser.
#[derive(Parser)]
#[command(name = "dama", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app without opening a browser
    Serve(Box<serve::Args>),
    /// Look after a server: reports, bans, backups
    Admin(admin::Args),
    /// Read a file of games, and print them as clean PDN
    Pdn(pdn::Args),
    /// Read a tournament, and print its next round
    Pair(pair::Args),
    /// List the legal moves, each with the position after it
    Moves(position::MovesArgs),
    /// Count the move sequences of one length
    Perft(position::PerftArgs),
    /// Find the best move
    Analyse(analyse::Args),
    /// Mark the mistakes in a file of games, and print them as annotated PDN
    Review(review::Args),
    /// List the puzzles: a position, a tab, and the solution
    Puzzles(puzzles::Args),
    /// Be an engine that speaks the Hub protocol
    Hub(tables::Folder),
    /// Play on a server as a bot, with Dama's engine or any Hub engine
    Bot(bot::Args),
    /// Build and look up endgame tables
    #[command(subcommand)]
    Tables(tables::Command),
    /// Run a fixed search, and print its node count
    Bench(bench::Args),
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => serve::run_in_browser(cli.serve),
        Some(Command::Serve(args)) => serve::run(*args),
        Some(Command::Admin(args)) => admin::run(args),
        Some(Command::Pdn(args)) => pdn::run(args),
        Some(Command::Pair(args)) => match pair::run(&args) {
            Ok(status) => return status,
            Err(error) => Err(error),
        },
        Some(Command::Moves(args)) => position::moves(&args),
        Some(Command::Perft(args)) => position::perft(&args),
        Some(Command::Analyse(args)) => analyse::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Puzzles(args)) => puzzles::run(&args),
        Some(Command::Hub(tables)) => hub::run(tables),
        Some(Command::Bot(args)) => bot::run(&args),
        Some(Command::Tables(command)) => tables::run(&command),
        Some(Command::Bench(args)) => bench::run(&args),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_gone(&error) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "dama: {error:#}").ok();
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "dama", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// As in `dama pdn games.pdn | head`, which is no fault.
fn reader_has_gone(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

#[test]
fn every_command_is_well_formed() {
    Cli::command().debug_assert();
}
