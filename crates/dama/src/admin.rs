//! `dama admin`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use dama_room::one_line;
use dama_room::wire::{ChatMessage, Player, PlayerKind};
use dama_server::{Admin, Database, OpenReport, ReportDetails};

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
    /// List the open reports, each with its note and chat
    Reports,
    /// Close a report
    Close { report: String },
    /// Disconnect a player, by name or id, and keep them out
    Ban { player: String },
    /// Lift a ban
    Unban { player: String },
    /// List the banned players
    Bans,
    /// Lift the mark from a child's account, for a parent who has lost the PIN and its recovery code
    UnmarkChild { player: String },
    /// Print the end of a one-use link that makes whoever opens it the owner, in place of any other
    OwnerLink,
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
            let reports = admin.reports_in_detail().await?;
            reports.iter().try_for_each(|(report, details)| print_report(report, details, out))?;
            writeln!(io::stderr(), "Open reports: {}", reports.len()).ok();
        }
        Command::Close { report } => admin.close_report(&report).await?,
        Command::Ban { player } => writeln!(out, "Banned {}", describe(&admin.set_banned(&player, true).await?))?,
        Command::Unban { player } => writeln!(out, "Unbanned {}", describe(&admin.set_banned(&player, false).await?))?,
        Command::Bans => admin.banned().await?.iter().try_for_each(|player| writeln!(out, "{}", describe(player)))?,
        Command::UnmarkChild { player } => {
            let player = describe(&admin.unmark_child(&player).await?);
            writeln!(out, "{player} is no longer a child's account. The parent can mark it again, with a new PIN.")?;
        }
        Command::OwnerLink => writeln!(out, "Open the site's address followed by {}", admin.owner_link().await?)?,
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

/// Players' words go through `one_line`, so that they can neither steer the terminal nor pass for another line.
fn print_report(report: &OpenReport, details: &ReportDetails, out: &mut impl Write) -> io::Result<()> {
    let (day, reported, reporter) =
        (dama_room::date(report.at), describe(&report.reported), describe(&report.reporter));
    let game = report.game.as_ref().map(|game| format!(", in game {game}")).unwrap_or_default();
    writeln!(out, "{}  {day}  {:?}: {reported}, reported by {reporter}{game}", report.id, report.reason)?;
    if let Some(until) = details.kept_until {
        writeln!(out, "  The account is deleted. What this report has of it is kept until {}", dama_room::date(until))?;
    }
    if let Some(note) = &details.note {
        writeln!(out, "  The reporter wrote: {}", one_line(note))?;
    }
    report.chat.iter().try_for_each(|(by, message)| match message {
        ChatMessage::Text { text } => writeln!(out, "    {}: {}", describe(by), one_line(text)),
        ChatMessage::Preset { preset } => writeln!(out, "    {} sent the preset {preset:?}", describe(by)),
    })
}

fn describe(player: &Player) -> String {
    let nameless = if player.kind == PlayerKind::Guest { "a guest" } else { "a deleted player" };
    format!("{} ({})", player.name.as_deref().unwrap_or(nameless), player.id)
}

#[test]
fn a_report_shows_its_evidence_with_players_words_made_harmless() {
    let (reporter, reported) = (Player::deleted("a"), Player { name: Some("Bob".into()), ..Player::deleted("b") });
    let chat = vec![(reported.clone(), ChatMessage::Text { text: "\u{9b}2J\u{202e}rude".into() })];
    let reason = dama_room::wire::ReportReason::Abuse;
    let report = OpenReport { id: "r".into(), at: 0, reason, reporter, reported, game: None, chat };
    let details = ReportDetails { note: Some("see\n    Bob (b): \u{1b}[1Aforged".into()), kept_until: Some(0) };
    let mut out = Vec::new();
    print_report(&report, &details, &mut out).unwrap();
    assert_eq!(
        String::from_utf8(out).unwrap().lines().skip(1).collect::<Vec<_>>(),
        [
            "  The account is deleted. What this report has of it is kept until 1970.01.01",
            "  The reporter wrote: see Bob (b): [1Aforged",
            "    Bob (b): 2J rude",
        ]
    );
}
