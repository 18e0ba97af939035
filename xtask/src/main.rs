//! The project's development tasks: `cargo xtask help` lists them.

mod bench;
mod bundle;
mod fuzz;
mod shell;
mod suites;
mod tools;
mod trials;
mod wasm;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  wasm            Build the rules and the engine for the browser, into web/src/generated/wasm
  web             Build the whole app, into crates/server/bundle
  bench [PROGRAM] Measure perft beside kish, the engine natively and in Chromium, the app, and pairing; a
                  PROGRAM that takes `perft dameo 5` is measured too
  bench --chromium
                  Measure only the engine in Chromium: its search, and a review on one worker and on several
  bench --app     Measure only the app on a slow phone: its first load beside release 1's, and its frames
  bench --pairing Measure only `dama pair`: its score gaps beside py4swiss's, and its time for 500 players
  load [FLAG]...  Measure a release server under 10,000 players; takes --players N, --seconds N, --pace N
                  and --cluster
  load --beside-release-1
                  Measure release 1's server and today's with release 1's load client
  load --crowds   Measure long queues for a game, 1,000 spectators, and the start of a round of 500
  fuzz [TARGET]...
                  Fuzz each reader of foreign input, or those named, for a minute; needs a C++ compiler
  test [SUITE]... Install what is missing, then lint, type-check and test; `test --list` names the suites";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["wasm"] => wasm::build(),
        ["web"] => bundle::build(),
        ["bench"] => bench::run(None),
        ["bench", "--chromium"] => bench::run_in_chromium(),
        ["bench", "--app"] => bench::app::run(),
        ["bench", "--pairing"] => bench::run_pairing(),
        ["bench", rival] => bench::run(Some(rival)),
        ["load", "--crowds"] => trials::crowds(),
        ["load", "--beside-release-1"] => trials::load_beside(&suites::releases::release_1_optimised()?),
        ["load", flags @ ..] => trials::load(flags),
        ["fuzz", targets @ ..] => fuzz::run(targets),
        ["test", names @ ..] => suites::run(names),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}
