//! Which backups are no longer kept.

use super::files::{Backup, Kind};
use crate::time::DAY;

const NIGHTLY: usize = 7;
const WEEKLY: usize = 4;
const WEEK: i64 = 7 * DAY;
/// As long as a nightly one can last, so that no backup holds a deleted account for longer.
const BEFORE_MIGRATION_LASTS: i64 = 35 * DAY;

/// Takes them oldest first. Nightly ones go by count and not by age, so a site that was off for months keeps them.
pub fn expired(backups: &[Backup], now: i64) -> Vec<&Backup> {
    let past = backups.iter().filter(|backup| backup.at <= now);
    let (nightly, mut expired): (Vec<_>, Vec<_>) = past.partition(|backup| backup.kind == Kind::Nightly);
    expired.retain(|backup| now - backup.at >= BEFORE_MIGRATION_LASTS);
    let older = &nightly[..nightly.len().saturating_sub(NIGHTLY)];
    for (index, week) in older.chunk_by(|one, next| one.at / WEEK == next.at / WEEK).rev().enumerate() {
        // A week is kept as its first backup.
        expired.extend(if index < WEEKLY { &week[1..] } else { week });
    }
    expired
}
