//! Holds every dependency, for every system, to licences that leave Dama's own MIT OR Apache-2.0 intact.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::shell::{Run, cargo, read_file, root};

/// BSL-1.0 is Boost's, MPL-2.0 binds only changes to its own files, and OFL-1.1 is the font's.
const ALLOWED: &[&str] = &[
    "0BSD",
    "Apache-2.0",
    "BlueOak-1.0.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

struct Package {
    name: String,
    licence: String,
}

pub fn run() -> Result<()> {
    let (crates, mut npm) = (crates()?, npm_packages("web")?);
    npm.extend(npm_packages("phone")?);
    ensure!(!crates.is_empty() && !npm.is_empty(), "found no dependencies to check");
    let refused = crates.iter().chain(&npm).filter(|package| !is_allowed(&package.licence));
    let refused: Vec<_> = refused.map(|Package { name, licence }| format!("{name} ({licence})")).collect();
    ensure!(refused.is_empty(), "these licences are not allowed: {}", refused.join(", "));
    eprintln!("{} crates and {} npm packages checked", crates.len(), npm.len());
    Ok(())
}

fn is_allowed(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| term.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}

fn crates() -> Result<Vec<Package>> {
    let metadata: Value = serde_json::from_str(&cargo().args(["metadata", "--format-version=1", "--locked"]).read()?)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    Ok(packages.iter().map(|entry| package(entry["name"].as_str().unwrap_or_default(), entry)).collect())
}

fn npm_packages(folder: &str) -> Result<Vec<Package>> {
    let lock: Value = serde_json::from_slice(&read_file(&root().join(folder).join("package-lock.json"))?)?;
    let packages = lock["packages"].as_object().context("the npm lock file lists no packages")?;
    Ok(packages.iter().map(|(name, entry)| package(name, entry)).collect())
}

fn package(name: &str, entry: &Value) -> Package {
    Package { name: name.to_owned(), licence: entry["license"].as_str().unwrap_or("none stated").to_owned() }
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn a_choice_needs_one_allowed_licence_and_a_combination_needs_all() {
        assert!(["MIT", "MIT/Apache-2.0", "MIT OR LGPL-2.1-or-later", "MIT AND Zlib"].into_iter().all(is_allowed));
        assert!(!["GPL-3.0-only", "MIT AND AGPL-3.0-only", "CC-BY-NC-4.0", "none stated"].into_iter().any(is_allowed));
    }
}
