//! Builds the web app into the server crate, and tells whether the committed build is current.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::shell::{Run, cargo, files_under, read_file, relative_name, root};
use crate::{tools, wasm};

pub const FOLDER: &str = "crates/server/bundle";
const HASH_FILE: &str = "inputs.sha256";

pub fn build() -> Result<()> {
    wasm::build()?;
    let folder = root().join(FOLDER);
    tools::npm()?.args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(&folder).run()?;
    Ok(fs::write(folder.join(HASH_FILE), hash_inputs()?)?)
}

pub fn check() -> Result<()> {
    let recorded = fs::read_to_string(root().join(FOLDER).join(HASH_FILE)).unwrap_or_default();
    ensure!(recorded == hash_inputs()?, "{FOLDER} was not built from these sources: run `cargo xtask web`");
    Ok(())
}

/// Covers the app's sources, those of our crates in the wasm module, and the versions of the others.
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
        .args(["tree", "--quiet", "--package", wasm::PACKAGE, "--target", wasm::TARGET])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
        .read()?;
    let mut packages: Vec<String> = tree.lines().map(str::to_owned).collect();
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
