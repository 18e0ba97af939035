//! The libFuzzer targets in `fuzz/`.

use std::fs;

use anyhow::Result;

use crate::shell::{Run, cargo, root, target_dir};
use crate::tools;

const MANIFEST: &str = "--manifest-path=fuzz/Cargo.toml";
const CARGO_FUZZ: &str = "0.13.2";

/// Without libFuzzer itself, which needs a C++ compiler.
pub fn check() -> Result<()> {
    tools::rust_linters()?;
    cargo().args(["fmt", MANIFEST, "--check"]).run()?;
    let mut clippy = cargo();
    clippy
        .args(["clippy", MANIFEST, "--locked", "--no-default-features", "--target-dir"])
        .arg(target_dir().join("fuzz"));
    clippy.args(["--", "--deny", "warnings"]).run()
}

pub fn run(targets: &[&str]) -> Result<()> {
    let cargo = || tools::cargo_with("cargo-fuzz", CARGO_FUZZ);
    let all = cargo()?.args(["fuzz", "list"]).read()?;
    for target in if targets.is_empty() { all.lines().collect() } else { targets.to_vec() } {
        let (corpus, seeds) = (root().join("fuzz/corpus").join(target), root().join("fuzz/seeds").join(target));
        fs::create_dir_all(&corpus)?;
        let mut fuzz = cargo()?;
        // The sanitizers need a nightly compiler.
        fuzz.args(["fuzz", "run", "--sanitizer=none", "--target-dir"]).arg(target_dir().join("fuzz"));
        fuzz.arg(target).arg(corpus).args(seeds.is_dir().then_some(seeds));
        fuzz.args(["--", "-max_total_time=60", "-timeout=20", "-verbosity=0", "-print_final_stats=1"]).run()?;
    }
    Ok(())
}
