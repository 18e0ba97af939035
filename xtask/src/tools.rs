//! Finds the programs that the other tasks need, and installs those that are missing.

use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, command, read_file, root, unless_stamped, which};

/// `npm` in `web/`, with the packages of the lock file installed.
pub fn npm() -> Result<Command> {
    let program = which("npm").context("npm is not on PATH: install Node.js 20.19 or later")?;
    let web = root().join("web");
    let npm = || {
        let mut npm = command(&program);
        npm.current_dir(&web);
        npm
    };
    let lock = read_file(&web.join("package-lock.json"))?;
    unless_stamped(&web.join("node_modules/.xtask-stamp"), &lock, || {
        npm().args(["install", "--no-save", "--no-audit", "--no-fund"]).run()
    })?;
    Ok(npm())
}
