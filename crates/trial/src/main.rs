//! Trials of a real `dama serve`, on loopback. `cargo xtask` builds what they need and runs them.

mod audit;
mod bot;
mod bots;
mod cluster;
mod crash;
mod crowds;
mod database;
mod freeze;
mod idle;
mod load;
mod node;
mod populated;
mod replica;
mod services;
mod shared_rules;
mod stalls;
mod upgrade;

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
    /// Kill a server 20 times during 100 games, fill its disk, and make it and its database stall
    Crash,
    /// Play 200 games on two nodes while a node, the bus and the database fail, and make a node and the database stall
    Cluster,
    /// Measure moves a second, latency and memory
    Load(load::Args),
    /// Measure long queues for a game, 1,000 spectators of one, and the start of a round of 500 players
    Crowds,
    /// Measure a server on which 100,000 slow games wait; `load` ends with this
    Idle,
    /// Upgrade a site in mid-game: one on SQLite, and one of two nodes, a node at a time
    Upgrade {
        /// The `dama` binary of an earlier release
        #[arg(long)]
        from: PathBuf,
    },
    /// Run a command that must use the new PostgreSQL whose URL is in DAMA_TEST_POSTGRES; DAMA_TEST_BUS names a bus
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
            Trial::Crash => tokio::try_join!(crash::run(&dama), stalls::on_sqlite(&dama)).map(drop),
            Trial::Cluster => tokio::try_join!(cluster::run(&dama), stalls::on_two_nodes(&dama)).map(drop),
            Trial::Load(args) => load::run(&dama, &args).await,
            Trial::Crowds => crowds::run(&dama).await,
            Trial::Idle => idle::run(&dama).await,
            Trial::Upgrade { from } => upgrade::run(&from, &dama).await,
            Trial::WithPostgres { program, arguments } => with_postgres(&program, &arguments).await,
        }
    };
    // Leaving `run` in any way ends the processes that it started.
    tokio::select! {
        result = tokio::time::timeout(limit, run) => result.context("the trial took too long")?,
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
    }
}

async fn with_postgres(program: &str, arguments: &[String]) -> Result<()> {
    let (postgres, valkey) = (services::Postgres::start().await?, services::Valkey::start().await?);
    let services = [("DAMA_TEST_POSTGRES", postgres.url()), ("DAMA_TEST_BUS", valkey.url())];
    let status = process::Command::new(program).args(arguments).envs(services).status()?;
    ensure!(status.success(), "{program} failed");
    // A filter that matches no test passes, and so do tests that overlook the variable.
    let tables = database::postgres_tables(&postgres.url()).await?;
    ensure!(tables > 0, "{program} made no table in PostgreSQL, so no test ran on it");
    Ok(())
}
