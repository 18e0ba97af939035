//! Builds the web app into the server crate, and tells whether the committed build is current.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use sha2::{Digest, Sha256};

use crate::shell::{Run, cargo, files_under, read_file, relative_name, root};
use crate::{tools, wasm};

pub const FOLDER: &str = "crates/server/bundle";
const INPUTS_FILE: &str = "inputs.sha256";
/// In the form that `sha256sum --check` reads.
const OUTPUTS_FILE: &str = "outputs.sha256";

pub fn build() -> Result<()> {
    wasm::build()?;
    let folder = root().join(FOLDER);
    tools::npm()?.args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(&folder).run()?;
    fs::write(folder.join(INPUTS_FILE), hash_inputs()?)?;
    record_outputs(&folder)
}

pub fn check() -> Result<()> {
    let recorded = fs::read_to_string(root().join(FOLDER).join(INPUTS_FILE)).unwrap_or_default();
    ensure!(recorded == hash_inputs()?, "{FOLDER} was not built from these sources: run `cargo xtask web`");
    check_outputs(&root().join(FOLDER))
}

fn record_outputs(folder: &Path) -> Result<()> {
    let lines: String = hash_outputs(folder)?.iter().map(|(name, hash)| format!("{hash}  {name}\n")).collect();
    Ok(fs::write(folder.join(OUTPUTS_FILE), lines)?)
}

fn check_outputs(folder: &Path) -> Result<()> {
    let recorded = String::from_utf8(read_file(&folder.join(OUTPUTS_FILE))?)?;
    let mut found = hash_outputs(folder)?;
    let mut faults = Vec::new();
    for (hash, name) in recorded.lines().filter_map(|line| line.split_once("  ")) {
        match found.remove(name) {
            None => faults.push(format!("{name} is missing")),
            Some(actual) if actual != hash => faults.push(format!("{name} was edited")),
            Some(_) => {}
        }
    }
    faults.extend(found.keys().map(|name| format!("{name} was added")));
    if !faults.is_empty() {
        bail!("in {FOLDER}, {}: run `cargo xtask web`", faults.join(", "));
    }
    Ok(())
}

fn hash_outputs(folder: &Path) -> Result<BTreeMap<String, String>> {
    let hash = |file: &PathBuf| Ok((relative_name(file, folder), format!("{:x}", Sha256::digest(read_file(file)?))));
    files_under(folder, &|path| path.ends_with(OUTPUTS_FILE))?.iter().map(hash).collect()
}

/// Covers the app's sources, those of our crates in the wasm modules, and the versions of the others.
fn hash_inputs() -> Result<String> {
    let mut hash = Sha256::new();
    let mut files = files_under(&root().join("web"), &is_not_an_input)?;
    files.push(root().join("xtask/src/wasm.rs"));
    for package in wasm_packages()? {
        match local_folder(&package) {
            Some(folder) => files.extend(files_under(&folder, &is_not_an_input)?),
            None => hash.update(package),
        }
    }
    let mut named: Vec<_> = files.iter().map(|file| (relative_name(file, root()), file)).collect();
    named.sort();
    for (name, file) in named {
        hash.update(name);
        hash.update(Sha256::digest(read_file(file)?));
    }
    Ok(format!("{:x}\n", hash.finalize()))
}

/// Lines such as `serde v1.0.0` and `dama-rules v0.1.0 (FOLDER)`.
fn wasm_packages() -> Result<Vec<String>> {
    let tree = cargo()
        .args(["tree", "--quiet", "--target", wasm::TARGET])
        .args(wasm::package_flags())
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
        .read()?;
    let mut packages: Vec<String> = tree.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect();
    packages.sort();
    packages.dedup();
    Ok(packages)
}

fn local_folder(package: &str) -> Option<PathBuf> {
    let folder = Path::new(package.split_once(" (")?.1.strip_suffix(')')?);
    folder.is_dir().then(|| folder.to_owned())
}

fn is_not_an_input(path: &Path) -> bool {
    const NAMES: [&str; 9] =
        ["node_modules", "dist", "e2e", "test-results", "playwright-report", "tests", "benches", "fuzz", "tests.rs"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    NAMES.contains(&&*name)
        || name.starts_with('.')
        || name.starts_with("playwright.")
        || name.starts_with("vitest.")
        || [".test.ts", ".test.tsx", ".fixture.json", ".md", ".tsbuildinfo"].iter().any(|ending| name.ends_with(ending))
        || path.ends_with(wasm::OUTPUT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_a_missing_and_an_added_output_are_each_named() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        fs::create_dir(file("assets")).unwrap();
        for name in ["index.html", "assets/a.js", "assets/b.js"] {
            fs::write(file(name), name).unwrap();
        }
        record_outputs(folder.path()).unwrap();
        check_outputs(folder.path()).unwrap();

        fs::write(file("assets/a.js"), "edited").unwrap();
        fs::rename(file("assets/b.js"), file("assets/c.js")).unwrap();
        let message = check_outputs(folder.path()).unwrap_err().to_string();
        assert!(
            message.contains("assets/a.js was edited, assets/b.js is missing, assets/c.js was added:"),
            "{message}"
        );
    }
}
