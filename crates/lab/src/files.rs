//! Files that are either whole or absent, so that interrupted work can resume.

use anyhow::{Context, Result};
use dama_engine::Network;
use std::fs;
use std::path::Path;

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(&partial, bytes)).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_network(path: &Path) -> Result<Network> {
    Network::from_bytes(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}

/// The file's bytes, which `make` supplies if an earlier run has not.
pub fn cached(path: &Path, make: impl FnOnce() -> Vec<u8>) -> Result<Vec<u8>> {
    if !path.exists() {
        write_whole(path, &make())?;
    }
    read(path)
}
