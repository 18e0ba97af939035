//! The files in `backups/`. A name says what a backup is and when it was made; files with other names are left alone.

use std::fs;
use std::path::{Path, PathBuf};

use time::UtcDateTime;
use time::format_description::BorrowedFormatItem;
use time::macros::format_description;

use crate::random;

pub const FOLDER: &str = "backups";
const UNFINISHED: &str = "unfinished-";
/// Without colons, which Windows does not allow.
const ENDING: &[BorrowedFormatItem] = format_description!("_[year]-[month]-[day]T[hour][minute][second]Z.sqlite");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Nightly,
    /// With the number of the first migration that it lacks.
    BeforeMigration(i64),
}

#[derive(Debug)]
pub struct Backup {
    pub kind: Kind,
    /// In milliseconds since 1970.
    pub at: i64,
    pub file: PathBuf,
}

pub fn name(kind: Kind, at: i64) -> String {
    let at = UtcDateTime::from_unix_timestamp(at / 1000).unwrap_or(UtcDateTime::MAX);
    let ending = at.format(ENDING).expect("a time has every part of the format");
    match kind {
        Kind::Nightly => format!("nightly{ending}"),
        Kind::BeforeMigration(number) => format!("before-migration-{number}{ending}"),
    }
}

/// A server and `dama admin` may be writing one each.
pub fn unfinished_name() -> String {
    format!("{UNFINISHED}{}", random::id())
}

/// The oldest first.
pub fn list(folder: &Path) -> Vec<Backup> {
    let mut backups: Vec<Backup> = entries(folder).filter_map(|entry| parse(entry.path())).collect();
    backups.sort_by_key(|backup| backup.at);
    backups
}

pub fn remove<'a>(backups: impl IntoIterator<Item = &'a Backup>) {
    for Backup { file, .. } in backups {
        if let Err(error) = fs::remove_file(file) {
            tracing::warn!(file = %file.display(), %error, "cannot remove an old backup");
        }
    }
}

/// What a process leaves if it is killed while it backs up.
pub fn remove_unfinished(folder: &Path) {
    for entry in entries(folder).filter(|entry| entry.file_name().to_string_lossy().starts_with(UNFINISHED)) {
        fs::remove_file(entry.path()).ok();
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn parse(file: PathBuf) -> Option<Backup> {
    let name = file.file_name()?.to_str()?;
    let (kind, ending) = name.split_at(name.find('_')?);
    let kind = match kind {
        "nightly" => Kind::Nightly,
        _ => Kind::BeforeMigration(kind.strip_prefix("before-migration-")?.parse().ok()?),
    };
    let at = UtcDateTime::parse(ending, ENDING).ok()?.unix_timestamp() * 1000;
    Some(Backup { kind, at, file })
}
