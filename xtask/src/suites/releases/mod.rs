//! Holds today's code to what release 1 promised, by running the two side by side.

mod api;
mod build;
mod commands;
mod legality;
mod shapes;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::shell::Run;
use crate::{bundle, tools, trials};
use build::Release;

const RELEASE_1: &str = "be9566ce608b2a2e956b5f88b1517ae33702fcc9";

pub fn release_1_binary() -> Result<PathBuf> {
    Release::export(RELEASE_1)?.binary()
}

pub fn release_1_optimised() -> Result<PathBuf> {
    Release::export(RELEASE_1)?.optimised()
}

/// A failure does not stop the later parts.
pub fn run() -> Result<()> {
    let release = Release::export(RELEASE_1)?;
    let old = release.binary()?;
    let parts = [
        ("Rust items", api::check(&release)),
        ("commands", commands::compare(&old, &tools::dama()?, &release.source())),
        ("upgrade", trials::upgrade(&old)),
        ("browser", in_browser(&release)),
    ];
    let faults: Vec<_> =
        parts.iter().filter_map(|(name, result)| Some(format!("{name}: {:#}", result.as_ref().err()?))).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn in_browser(release: &Release) -> Result<()> {
    bundle::check()?;
    tools::chromium()?;
    // The tests' helpers ask the rules for legal moves.
    crate::wasm::build()?;
    let mut tests = tools::npm()?;
    tests
        .args(["run", "e2e:releases"])
        .env("DAMA_BIN", tools::dama()?)
        .env("DAMA_RELEASE_1_BIN", release.binary()?)
        .run()
}
