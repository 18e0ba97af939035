//! `dama pair`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use dama_rules::pdn::{decode, is_binary, with_encoding_rs};
use dama_tournament::trf::{self, MAX_FILE_SIZE};
use dama_tournament::{Pairing, Round, System};

use crate::input::read_bounded;

/// The exit status for a round that breaks a rule, which a script should not take unawares. 2 is for bad arguments.
const RULES_BROKEN: u8 = 3;

#[derive(clap::Args)]
#[command(after_help = "Prints the number of pairs, then WHITE BLACK for each board, with 0 for the bye.\n\
    If no round keeps every rule, prints the least bad, names the broken rules, and exits with status 3.")]
pub struct Args {
    /// The tournament in TRF16, or - for standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let name = args.file.display();
    let bytes = read_bounded(&args.file, MAX_FILE_SIZE).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MAX_FILE_SIZE, "{name} is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20);
    let text = decode(&bytes, None, with_encoding_rs);
    ensure!(!is_binary(&text), "{name} is not a text file: export the tournament as TRF16");
    let tournament = trf::read(&text).with_context(|| name.to_string())?;
    let Pairing { round, violations, .. } = tournament.pair().with_context(|| name.to_string())?;

    print(&round)?;
    if violations.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let verdict = match tournament.system {
        System::Swiss => "no round keeps every rule, and this is the least bad",
        _ => "the earlier rounds do not follow the Berger table",
    };
    let list: String = violations.iter().map(|violation| format!("\n  {violation}")).collect();
    writeln!(io::stderr(), "dama: {name}: {verdict}:{list}").ok();
    Ok(ExitCode::from(RULES_BROKEN))
}

fn print(round: &Round) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", round.games.len() + round.byes.len())?;
    round.games.iter().try_for_each(|game| writeln!(out, "{} {}", game.white, game.black))?;
    round.byes.iter().try_for_each(|player| writeln!(out, "{player} 0"))?;
    out.flush()
}
