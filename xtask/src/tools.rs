//! Finds the programs that the other tasks need, and installs those that are missing.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};

use crate::shell::{
    Run, cache_dir, cargo, command, path_starting_with, read_file, root, target_dir, unless_stamped, which,
};

/// `npm` in `web/`, with the packages of the lock file installed.
pub fn npm() -> Result<Command> {
    let program = which("npm").context("npm is not on PATH: install Node.js 20.19 or later")?;
    let web = root().join("web");
    let npm = || {
        let mut npm = command(&program);
        npm.current_dir(&web).env("DAMA_FAILURES", failures_file());
        npm
    };
    let lock = read_file(&web.join("package-lock.json"))?;
    unless_stamped(&web.join("node_modules/.xtask-stamp"), &lock, || {
        npm().args(["install", "--no-save", "--no-audit", "--no-fund"]).run()
    })?;
    Ok(npm())
}

/// Where the browser tests note their failures, if `DAMA_FAILURES` names it.
pub fn failures_file() -> PathBuf {
    target_dir().join("failures.txt")
}

/// The `dama` binary, freshly built.
pub fn dama() -> Result<PathBuf> {
    debug_build("dama")
}

/// `dama` and the program that loads it and plays against it.
pub fn dama_and_trial(profile: &str) -> Result<(PathBuf, PathBuf)> {
    if profile == "debug" {
        return Ok((dama()?, built("debug/dama-trial")));
    }
    cargo().args(["build", "--release", "--package", "dama", "--package", "dama-trial"]).run()?;
    Ok((built("release/dama"), built("release/dama-trial")))
}

/// An example of any crate.
pub fn example(name: &str) -> Result<PathBuf> {
    debug_build(&format!("examples/{name}"))
}

/// Building every program has the features of `cargo test`, and so reuses its work.
fn debug_build(program: &str) -> Result<PathBuf> {
    cargo().args(["build", "--workspace", "--bins", "--examples"]).run()?;
    Ok(built(&format!("debug/{program}")))
}

pub fn built(program: &str) -> PathBuf {
    target_dir().join(format!("{program}{}", env::consts::EXE_SUFFIX))
}

pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cargo().args([subcommand, "--version"]).read().is_err() {
            command("rustup").args(["component", "add", component]).run()?;
        }
    }
    Ok(())
}

/// A `cargo` that has the subcommand of this package. It is built when missing, unoptimised, which saves minutes.
pub fn cargo_with(package: &str, version: &str) -> Result<Command> {
    let folder = cache_dir()?.join(format!("{package}-{version}"));
    let bin = folder.join("bin");
    if !bin.join(format!("{package}{}", env::consts::EXE_SUFFIX)).is_file() {
        let mut install = cargo();
        install.args(["install", "--locked", "--debug", package, "--version", version, "--root"]).arg(&folder);
        install.env("CARGO_PROFILE_DEV_DEBUG", "false").env_remove("CARGO_TARGET_DIR").run()?;
    }
    let mut cargo = cargo();
    cargo.env("PATH", path_starting_with(&bin)?);
    Ok(cargo)
}

pub fn chromium() -> Result<()> {
    let on_path = ["chromium", "chromium-browser", "google-chrome"].iter().any(|name| which(name).is_some());
    if on_path || env::var_os("DAMA_CHROMIUM").is_some() {
        return Ok(());
    }
    // Most tests are quicker in it, and all run without it. Ubuntu has none.
    apt_install(&["chromium-headless-shell"]).ok();
    apt_install(&["chromium"]).context("cannot install Chromium: put it on PATH, or name it in DAMA_CHROMIUM")
}

/// Takes pairs of a program and Debian's package of it, and installs those whose program is not on `PATH`.
pub fn programs(wanted: &[(&str, &str)]) -> Result<()> {
    let missing = wanted.iter().filter(|(program, _)| which(program).is_none());
    let packages: Vec<&str> = missing.map(|&(_, package)| package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    apt_install(&packages).with_context(|| format!("cannot install Debian's {}", packages.join(", ")))
}

pub fn is_root() -> Result<bool> {
    Ok(command("id").arg("-u").read()? == "0")
}

pub fn apt_install(packages: &[&str]) -> Result<()> {
    let _turn = update_apt()?;
    apt()?.args(["install", "--no-install-recommends"]).args(packages).run()
}

/// Fetches the lists of packages. Suites that run side by side must take turns with apt: hold the result until done.
pub fn update_apt() -> Result<MutexGuard<'static, ()>> {
    static APT: Mutex<()> = Mutex::new(());
    let turn = APT.lock().unwrap_or_else(PoisonError::into_inner);
    apt()?.arg("update").run()?;
    Ok(turn)
}

/// `apt-get`, through `sudo` unless we are root.
fn apt() -> Result<Command> {
    ensure!(which("apt-get").is_some(), "this system has no apt-get");
    let mut apt = command(if is_root()? { "env" } else { "sudo" });
    apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]);
    Ok(apt)
}

/// The Python of a virtual environment under `target/` that holds `requirement`.
pub fn python_with(name: &str, requirement: &str) -> Result<Command> {
    let folder = target_dir().join(name);
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    unless_stamped(&folder.join(".xtask-stamp"), requirement.as_bytes(), || {
        let system = which("python3").or_else(|| which("python")).context("Python 3 is not on PATH")?;
        command(system).args(["-m", "venv"]).arg(&folder).run()?;
        command(&python).args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement]).run()
    })?;
    Ok(command(python))
}
