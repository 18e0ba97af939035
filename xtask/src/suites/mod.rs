//! `cargo xtask test`. To add a suite, write a function and list it in [`SUITES`].

mod bluetooth;
mod browsers;
mod install;
mod licences;
mod phones;
pub mod releases;

use std::time::Instant;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, cargo};
use crate::{bundle, fuzz, tools, trials, wasm};

struct Suite {
    name: &'static str,
    about: &'static str,
    run: fn() -> Result<()>,
}

const SUITES: &[Suite] = &[
    Suite { name: "bundle", about: "the committed bundle is whole, and built from these sources", run: bundle::check },
    Suite { name: "lint", about: "rustfmt, clippy, oxlint and tsc", run: lint },
    Suite { name: "fuzz", about: "the fuzz targets compile, and pass the linters", run: fuzz::check },
    Suite { name: "licences", about: "every crate and npm package has a licence that we can use", run: licences::run },
    Suite { name: "rust", about: "unit, property, integration and doc tests of every crate", run: rust },
    Suite { name: "web", about: "unit tests of the app", run: web },
    Suite { name: "e2e", about: "the app in Chromium, served by the binary", run: e2e },
    Suite { name: "phones", about: "nearby games between phones, by QR codes and by Bluetooth", run: phones::run },
    Suite { name: "browsers", about: "the app in Firefox and WebKit, and in older browsers", run: browsers::run },
    Suite { name: "hub", about: "pydraughts' HubEngine drives `dama hub`", run: hub },
    Suite { name: "crash", about: "no move is lost when a server is killed or its disk is full", run: trials::crash },
    Suite { name: "cluster", about: "the store on PostgreSQL, and two nodes through faults", run: trials::cluster },
    Suite { name: "people", about: "slow games, friends, push, sync and bots, as days pass", run: trials::people },
    Suite { name: "https", about: "`--domain` gets and renews a certificate from Pebble", run: https },
    Suite { name: "releases", about: "release 1's programs, clients and data still work", run: releases::run },
    Suite { name: "bluetooth", about: "two `dama` processes play over BlueZ, in QEMU", run: bluetooth::run },
    Suite { name: "install", about: "installs from git and from packages serve the same app", run: install::run },
];

/// These mostly wait, for a timer or a virtual machine. In a run of every suite they go on beside [`ALSO_WAITING`].
const WAITING: [&str; 5] = ["crash", "cluster", "people", "https", "bluetooth"];
const ALSO_WAITING: [&str; 4] = ["phones", "browsers", "hub", "releases"];

/// Part of the others, so it runs only when named.
const QUICK: Suite = Suite { name: "quick", about: "lint and unit tests only, for use while working", run: quick };

/// Runs the named suites, or all. A failure does not stop the later ones.
pub fn run(names: &[&str]) -> Result<()> {
    if names == ["--list"] {
        println!("{}", list());
        return Ok(());
    }
    let find = |name: &&str| {
        let suite = SUITES.iter().chain([&QUICK]).find(|suite| suite.name == *name);
        suite.with_context(|| format!("there is no suite `{name}`. The suites:\n{}", list()))
    };
    let failures = tools::failures_file();
    fs::write(&failures, "").with_context(|| format!("cannot write {}", failures.display()))?;
    let reports =
        if names.is_empty() { run_all() } else { run_in_turn(names.iter().map(find).collect::<Result<Vec<_>>>()?) };

    eprintln!("\n{}", fs::read_to_string(&failures)?);
    for Report { name, seconds, result } in &reports {
        let verdict = result.as_ref().map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".to_owned());
        eprintln!("{name:<10}{seconds:>5} s  {verdict}");
    }
    let failed: Vec<_> = reports.iter().filter(|report| report.result.is_err()).map(|report| report.name).collect();
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

struct Report {
    name: &'static str,
    seconds: u64,
    result: Result<()>,
}

fn run_all() -> Vec<Report> {
    let waits = |suite: &Suite| WAITING.contains(&suite.name) || ALSO_WAITING.contains(&suite.name);
    let run_group = |group: &'static [Suite]| {
        let (waiting, others): (Vec<_>, Vec<_>) = group.iter().partition(|suite| WAITING.contains(&suite.name));
        let beside = thread::spawn(|| run_in_turn(waiting));
        run_in_turn(others).into_iter().chain(beside.join().expect("a suite panicked"))
    };
    SUITES.chunk_by(|one, next| waits(one) && waits(next)).flat_map(run_group).collect()
}

fn run_in_turn(suites: Vec<&Suite>) -> Vec<Report> {
    let run = |suite: &Suite| {
        eprintln!("\n== {}: {}", suite.name, suite.about);
        let started = Instant::now();
        let result = (suite.run)();
        Report { name: suite.name, seconds: started.elapsed().as_secs(), result }
    };
    suites.into_iter().map(run).collect()
}

fn list() -> String {
    SUITES
        .iter()
        .chain([&QUICK])
        .map(|suite| format!("  {:<10}{}", suite.name, suite.about))
        .collect::<Vec<_>>()
        .join("\n")
}

fn lint() -> Result<()> {
    tools::rust_linters()?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]).run()?;
    // The app's types include the generated bindings.
    wasm::build()?;
    npm_run("lint")?;
    npm_run_in_phone("lint")?;
    npm_run("typecheck")
}

fn quick() -> Result<()> {
    lint()?;
    cargo().args(["test", "--workspace", "--locked", "--lib", "--bins"]).run()?;
    web()
}

fn rust() -> Result<()> {
    cargo().args(["test", "--workspace", "--locked", "--no-fail-fast"]).run()
}

fn web() -> Result<()> {
    wasm::build()?;
    npm_run("test")?;
    npm_run_in_phone("test")
}

fn e2e() -> Result<()> {
    bundle::check()?;
    tools::chromium()?;
    tools::example("simulated")?;
    tools::npm()?.args(["run", "e2e"]).env("DAMA_BIN", tools::dama()?).run()
}

fn hub() -> Result<()> {
    tools::python_with("pydraughts", "pydraughts==0.6.7")?.arg("xtask/hub_client.py").arg(tools::dama()?).run()
}

fn https() -> Result<()> {
    tools::programs(&[("pebble-challtestsrv", "pebble")])?;
    // They wait for timers, so more run at once than there are cores.
    let flags = ["--include-ignored", "--test-threads=8"];
    cargo().args(["test", "--workspace", "--locked", "--test", "https", "--"]).args(flags).run()
}

/// These scripts need only the packages of `web/`.
fn npm_run_in_phone(script: &str) -> Result<()> {
    tools::npm()?.args(["--prefix", "../phone", "run", script]).run()
}

fn npm_run(script: &str) -> Result<()> {
    tools::npm()?.args(["run", script]).run()
}
