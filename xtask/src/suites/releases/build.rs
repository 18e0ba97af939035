//! An earlier release, taken from the history, and built once for each machine.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::shell::{Run, cache_dir, cargo, command, unless_stamped};

pub struct Release {
    pub folder: PathBuf,
}

impl Release {
    pub fn export(commit: &str) -> Result<Self> {
        // Even when it is cached, so that a checkout does not pass on one machine and fail on the next.
        ensure_in_history(commit)?;
        let release = Self { folder: cache_dir()?.join(format!("release-{}", &commit[..7])) };
        unless_stamped(&release.folder.join("source.stamp"), commit.as_bytes(), || {
            let archive = release.folder.join("source.tar");
            fs::create_dir_all(release.source())?;
            command("git").args(["archive", commit, "--output"]).arg(&archive).run()?;
            command("tar").arg("-xf").arg(&archive).arg("-C").arg(release.source()).run()?;
            Ok(fs::remove_file(archive)?)
        })?;
        Ok(release)
    }

    pub fn source(&self) -> PathBuf {
        self.folder.join("source")
    }

    /// A debug build, which serves the app from [`Self::source`].
    pub fn binary(&self) -> Result<PathBuf> {
        let name = format!("dama{}", env::consts::EXE_SUFFIX);
        let binary = self.folder.join(&name);
        if !binary.is_file() {
            self.with_build_folder(|target| {
                let mut build = cargo();
                build.current_dir(self.source()).args(["build", "--locked", "--package", "dama", "--target-dir"]);
                build.arg(target).env("CARGO_INCREMENTAL", "0").run()?;
                Ok(fs::rename(target.join("debug").join(&name), &binary)?)
            })?;
        }
        Ok(binary)
    }

    /// The folder of its optimised server and load client.
    pub fn optimised(&self) -> Result<PathBuf> {
        let folder = self.folder.join("optimised");
        if !folder.join("dama-trial").is_file() {
            self.with_build_folder(|target| {
                let packages = ["--package", "dama", "--package", "dama-trial"];
                let mut build = cargo();
                build.current_dir(self.source()).args(["build", "--release", "--locked"]).args(packages);
                build.arg("--target-dir").arg(target).run()?;
                fs::create_dir_all(&folder)?;
                ["dama", "dama-trial"]
                    .iter()
                    .try_for_each(|name| Ok(fs::rename(target.join("release").join(name), folder.join(name))?))
            })?;
        }
        Ok(folder)
    }

    /// Never `target/`: there cargo would take the release's crates for today's, since their names and paths match.
    pub fn with_build_folder(&self, work: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let target = self.folder.join("target");
        work(&target)?;
        Ok(fs::remove_dir_all(target)?)
    }
}

fn ensure_in_history(commit: &str) -> Result<()> {
    let found = command("git").args(["cat-file", "-e", &format!("{commit}^{{commit}}")]).output();
    ensure!(
        found.is_ok_and(|output| output.status.success()),
        "commit {commit} is not in this checkout's history. In a shallow clone, run `git fetch --unshallow`; \
         in a copy without a history, clone the repository instead"
    );
    Ok(())
}

#[test]
fn a_missing_history_says_how_to_fetch_it() {
    let error = Release::export(&"0123456789".repeat(4)).err().unwrap();
    assert!(error.to_string().contains("git fetch --unshallow"), "{error}");
}
