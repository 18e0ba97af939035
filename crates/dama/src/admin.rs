//! `dama admin`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use dama_room::wire::{ChatMessage, Player, PlayerKind};
use dama_server::{Admin, Database, OpenReport};

use crate::storage::Storage;

#[derive(clap::Args)]
#[command(mut_arg("data_dir", |arg| arg.global(true)), mut_arg("database_url", |arg| arg.global(true)))]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    storage: Storage,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the open reports, each with its game's chat
    Reports,
    /// Close a report
    Close { report: String },
    /// Disconnect a player, by name or id, and keep them out
    Ban { player: String },
    /// Lift a ban
    Unban { player: String },
    /// List the banned players
    Bans,
    /// Write a consistent copy of an SQLite site to a new file, even while it is served
    Backup { file: PathBuf },
    /// Copy an SQLite site, whole, into an empty PostgreSQL database; stop the server first
    MoveTo {
        /// postgres://USER:PASSWORD@HOST/NAME
        url: String,
    },
}

pub fn run(args: Args) -> Result<()> {
    tokio::runtime::Runtime::new().context("cannot start threads")?.block_on(async {
        let admin = Admin::open(&args.storage.database()?).await?;
        let done = execute(&admin, args.command, &mut io::stdout()).await;
        admin.close().await;
        done
    })
}

async fn execute(admin: &Admin, command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Reports => {
            let reports = admin.reports().await?;
            reports.iter().try_for_each(|report| print_report(report, out))?;
            writeln!(io::stderr(), "Open reports: {}", reports.len()).ok();
        }
        Command::Close { report } => admin.close_report(&report).await?,
        Command::Ban { player } => writeln!(out, "Banned {}", describe(&admin.set_banned(&player, true).await?))?,
        Command::Unban { player } => writeln!(out, "Unbanned {}", describe(&admin.set_banned(&player, false).await?))?,
        Command::Bans => admin.banned().await?.iter().try_for_each(|player| writeln!(out, "{}", describe(player)))?,
        Command::Backup { file } => {
            admin.back_up(&file).await?;
            writeln!(out, "Wrote {}", file.display())?;
        }
        Command::MoveTo { url } => {
            for (table, rows) in admin.copy_into(&Database::Postgres(url)).await? {
                writeln!(out, "{rows:>10} {table}")?;
            }
            writeln!(out, "Copied. Serve it with --database-url; the SQLite file is unchanged.")?;
        }
    }
    Ok(())
}

fn print_report(report: &OpenReport, out: &mut impl Write) -> io::Result<()> {
    let (day, reported, reporter) =
        (dama_room::date(report.at), describe(&report.reported), describe(&report.reporter));
    let game = report.game.as_ref().map(|game| format!(", in game {game}")).unwrap_or_default();
    writeln!(out, "{}  {day}  {:?}: {reported}, reported by {reporter}{game}", report.id, report.reason)?;
    report.chat.iter().try_for_each(|(by, message)| match message {
        ChatMessage::Text { text } => writeln!(out, "    {}: {text}", describe(by)),
        ChatMessage::Preset { preset } => writeln!(out, "    {} sent the preset {preset:?}", describe(by)),
    })
}

fn describe(player: &Player) -> String {
    let nameless = if player.kind == PlayerKind::Guest { "a guest" } else { "a deleted player" };
    format!("{} ({})", player.name.as_deref().unwrap_or(nameless), player.id)
}
