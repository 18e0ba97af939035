//! Trials of a real `dama serve`, on loopback. `cargo xtask` builds what they need and runs them.

mod audit;
mod bot;
mod cluster;
mod crash;
mod crowd;
mod load;
mod node;
mod services;
mod shared_rules;
mod table;

use std::path::PathBuf;
use std::process;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// No trial goes on for longer, beyond the time that a load is asked to last.
const LONGEST: Duration = Duration::from_secs(900);

#[derive(Parser)]
#[command(about)]
struct Cli {
    /// The `dama` binary
    #[arg(long)]
    dama: PathBuf,
    #[command(subcommand)]
    trial: Trial,
}

#[derive(clap::Subcommand)]
enum Trial {
    /// Kill a server 20 times during 100 games, and fill its disk
    Crash,
    /// Play 200 games on two nodes while a node, the bus and the database fail
    Cluster,
    /// Measure moves a second, latency and memory
    Load(load::Args),
    /// Run a command with the URL of a new PostgreSQL in DAMA_TEST_POSTGRES
    WithPostgres {
        program: String,
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

#[tokio::main]
async fn main() -> Result<()> {
    let Cli { dama, trial } = Cli::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let limit = LONGEST + if let Trial::Load(args) = &trial { args.duration() } else { Duration::ZERO };
    let run = async {
        match trial {
            Trial::Crash => crash::run(&dama).await,
            Trial::Cluster => cluster::run(&dama).await,
            Trial::Load(args) => load::run(&dama, &args).await,
            Trial::WithPostgres { program, arguments } => {
                let postgres = services::Postgres::start().await?;
                let status = process::Command::new(&program)
                    .args(arguments)
                    .env("DAMA_TEST_POSTGRES", postgres.url())
                    .status()?;
                ensure!(status.success(), "{program} failed");
                Ok(())
            }
        }
    };
    // Leaving `run` in any way ends the processes that it started.
    tokio::select! {
        result = tokio::time::timeout(limit, run) => result.context("the trial took too long")?,
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
    }
}
