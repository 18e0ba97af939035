//! The server's trials, which `crates/trial` carries out: load, crashes, a cluster and upgrades.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, target_dir, which};
use crate::tools::{self, apt_install, dama_and_trial, python_with};
use crate::{bundle, wasm};

pub fn crash() -> Result<()> {
    trial("debug")?.arg("crash").run()
}

pub fn cluster() -> Result<()> {
    let path = path_with_services()?;
    // With the packages that the `rust` suite names, so that nothing is built again.
    let store_tests = ["cargo", "test", "--workspace", "--locked", "--lib", "store::tests"];
    trial("debug")?.env("PATH", &path).arg("with-postgres").args(store_tests).run()?;
    trial("debug")?.env("PATH", &path).arg("cluster").run()
}

/// The server's and the bots' tests on SQLite, and again on PostgreSQL with those that need two nodes. Then sync, in browsers.
pub fn people() -> Result<()> {
    let tests = ["cargo", "test", "--workspace", "--locked", "--test", "people", "--", "--include-ignored"];
    let (for_push, for_bot) =
        (python_with("http-ece", "http-ece==1.2.1")?, python_with("websockets", "websockets==15.0.1")?);
    let pythons = [("DAMA_TEST_HTTP_ECE", for_push.get_program()), ("DAMA_TEST_PYTHON", for_bot.get_program())];
    command(tests[0]).args(&tests[1..]).args(["--skip", "two_nodes"]).envs(pythons).run()?;
    trial("debug")?.env("PATH", path_with_services()?).envs(pythons).arg("with-postgres").args(tests).run()?;

    bundle::check()?;
    // The tests' helpers ask the rules for legal moves.
    wasm::build()?;
    tools::chromium()?;
    tools::npm()?.args(["run", "e2e:people"]).env("DAMA_BIN", tools::dama()?).run()
}

/// `old` is the binary of an earlier release.
pub fn upgrade(old: &Path) -> Result<()> {
    trial("debug")?.env("PATH", path_with_services()?).args(["upgrade", "--from"]).arg(old).run()
}

pub fn load(flags: &[&str]) -> Result<()> {
    let mut trial = trial("release")?;
    if flags.contains(&"--cluster") {
        trial.env("PATH", path_with_services()?);
    }
    trial.arg("load").args(flags).run()
}

pub fn crowds() -> Result<()> {
    trial("release")?.arg("crowds").run()
}

/// An earlier release's load client, on its own server and then on today's. `old` is the folder of its programs.
pub fn load_beside(old: &Path) -> Result<()> {
    let (dama, _) = dama_and_trial("release")?;
    let cpu_for_move = |server: &Path, players: &str| -> Result<f64> {
        let mut load = command(old.join("dama-trial"));
        // It fails when it misses a target, as the old server may, but prints its figures first.
        let output =
            load.arg("--dama").arg(server).args(["load", "--players", players]).stderr(Stdio::inherit()).output()?;
        let report = String::from_utf8(output.stdout)?;
        println!("{}\n{report}", server.display());
        ensure!(output.status.success() || server != dama, "today's server missed a target with {players} players");
        let figure = report.lines().find_map(|line| line.strip_prefix("Server CPU")?.split_once("µs"));
        Ok(figure.context("the report has no CPU time in µs")?.0.trim().parse()?)
    };
    let before = cpu_for_move(&old.join("dama"), "10000")?;
    let share = cpu_for_move(&dama, "10000")? / before;
    println!("CPU for each move: {share:.2} of the earlier release's\n");
    cpu_for_move(&dama, "19000")?;
    ensure!(share <= 0.5, "missed: half of the earlier release's CPU for each move");
    Ok(())
}

fn trial(profile: &str) -> Result<Command> {
    let (dama, trial) = dama_and_trial(profile)?;
    let mut trial = command(trial);
    trial.arg("--dama").arg(dama);
    Ok(trial)
}

/// `PATH`, with PostgreSQL and Valkey or Redis on it.
fn path_with_services() -> Result<OsString> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(env::split_paths(&inherited).chain([postgres()?]).chain(bus()?))?)
}

/// The folder of PostgreSQL's programs, which Debian keeps off `PATH`.
fn postgres() -> Result<PathBuf> {
    let find = || {
        let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let debian = debian.map(|version| version.path().join("bin/initdb")).filter(|path| path.is_file()).max();
        Some(which("initdb").or(debian)?.canonicalize().ok()?.parent()?.to_owned())
    };
    if find().is_none() {
        apt_install(&["postgresql"]).context("cannot install PostgreSQL: put its programs on PATH")?;
    }
    find().context("PostgreSQL was installed, but its initdb is nowhere")
}

/// The folder of Valkey, unless it or Redis is on `PATH`.
fn bus() -> Result<Option<PathBuf>> {
    let folder = target_dir().join("valkey");
    if which("valkey-server").or_else(|| which("redis-server")).is_some() {
        return Ok(None);
    }
    if which("micromamba").is_none() {
        return apt_install(&["redis-server"]).map(|()| None).context("cannot install Redis: put it or Valkey on PATH");
    }
    if !folder.join("bin/valkey-server").is_file() {
        let create = ["create", "--yes", "--quiet", "--channel", "conda-forge", "valkey-server", "--prefix"];
        command("micromamba").args(create).arg(&folder).run()?;
    }
    Ok(Some(folder.join("bin")))
}
