//! The libraries' public items, compared by cargo-semver-checks.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::build::Release;
use crate::shell::{Run, cargo, command, root, target_dir, unless_stamped};
use crate::tools;

const PACKAGES: [&str; 5] = ["dama-rules", "dama-engine", "dama-room", "dama-server", "dama-nearby"];
const SEMVER_CHECKS: &str = "0.51.0";

pub fn check(release: &Release) -> Result<()> {
    let (before, now) = (release.folder.join("rustdoc"), target_dir().join("rustdoc"));
    // The JSON's format goes with the compiler.
    let compiler = command("rustc").arg("--version").read()?;
    unless_stamped(&release.folder.join("rustdoc.stamp"), compiler.as_bytes(), || {
        release.with_build_folder(|target| {
            describe(&release.source(), target)?;
            fs::remove_dir_all(&before).ok();
            Ok(fs::rename(target.join("doc"), &before)?)
        })
    })?;
    describe(root(), &now)?;

    let mut broken = Vec::new();
    for package in PACKAGES {
        let file = format!("{}.json", package.replace('-', "_"));
        let mut compare = tools::cargo_with("cargo-semver-checks", SEMVER_CHECKS)?;
        // Whatever the version numbers say, no release may break an earlier one.
        compare.args(["semver-checks", "--release-type", "minor"]);
        compare
            .arg("--baseline-rustdoc")
            .arg(before.join(&file))
            .arg("--current-rustdoc")
            .arg(now.join("doc").join(&file));
        broken.extend(compare.run().is_err().then_some(package));
    }
    ensure!(broken.is_empty(), "cargo-semver-checks refuses {}", broken.join(", "));
    Ok(())
}

/// Writes rustdoc's JSON as cargo-semver-checks would, but from the lock file, and with one build for all packages.
fn describe(workspace: &Path, target: &Path) -> Result<()> {
    let flags =
        "-Zunstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow";
    let mut doc = cargo();
    doc.current_dir(workspace).args(["doc", "--locked", "--no-deps", "--lib", "--target-dir"]).arg(target);
    doc.args(PACKAGES.map(|package| format!("--package={package}")));
    doc.env("RUSTC_BOOTSTRAP", "1").env("RUSTDOCFLAGS", flags).run()
}
