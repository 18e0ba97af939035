//! Finding members by name.

use dama_room::wire::Player;

use super::accounts::select_players;
use super::consent::are_unblocked;
use super::sql::{Sql, sql};
use super::{Result, Store};
use crate::ids::PlayerId;
use crate::limits::SEARCH_RESULTS;
use crate::names::Name;

/// A name's key without the seven [`Name::optional_marks`], which are the parameters from `$4` on.
macro_rules! unmarked_key {
    () => {
        "REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(p.name_key,
            $4, ''), $5, ''), $6, ''), $7, ''), $8, ''), $9, ''), $10, '')"
    };
}
pub(super) use unmarked_key;

/// Binds the parameters of `unmarked_key!`.
pub(super) fn with_marks(statement: Sql) -> Sql {
    Name::optional_marks().into_iter().fold(statement, |statement, mark| statement.bind(mark.to_string()))
}

impl Store {
    /// The whole name finds anybody whom the asker has not blocked. A part of it finds only those who take challenges
    /// from the asker as a stranger, so the ones that it misses are not all children.
    pub async fn search_players(&self, asker: &PlayerId, typed: &str, whole_only: bool) -> Result<Vec<Player>> {
        let text = concat!(
            select_players!("WHERE p.name IS NOT NULL AND p.banned_at IS NULL AND p.id <> $1 AND (p.name_key = $2"),
            " OR ",
            unmarked_key!(),
            " LIKE $3 AND p.child IS NULL AND NOT EXISTS (SELECT 1 FROM privacy WHERE player = p.id) AND ",
            are_unblocked!("$1", "p.id"),
            ") AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $1 AND blocked = p.id)
            ORDER BY p.name_key <> $2, LENGTH(p.name), p.name_key LIMIT $11"
        );
        let (key, marks) = (Name::key_of(typed), Name::optional_marks());
        let part = key.replace(marks, "");
        // No name holds a sign that means something to LIKE.
        let is_part = !whole_only && !part.is_empty() && !part.contains(['%', '_', '\\']);
        let pattern = is_part.then(|| format!("%{part}%"));
        self.listed(with_marks(sql!(text, asker, key, pattern)).bind(SEARCH_RESULTS)).await
    }
}
