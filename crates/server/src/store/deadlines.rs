//! Things to be done once at a time of day, on whichever node, even if none runs at that time.
//!
//! A node first leases a row that is due, which only keeps the others from doing the same work. The transaction that
//! acts also [takes](Deadline::take) or [clears](clear) the row. If it fails, the row comes due again.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::sql::sql;
use super::{Result, Store};
use crate::time::MINUTE;

const LEASE: i64 = MINUTE;
const BATCH: i64 = 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DeadlineKind {
    /// The time for a move in a slow game may be up.
    Turn,
    /// It may be nearly up.
    Reminder,
    Challenge,
    /// A tournament may have a result to take in, or a round to open.
    Tournament,
}

impl DeadlineKind {
    const ALL: [Self; 4] = [Self::Turn, Self::Reminder, Self::Challenge, Self::Tournament];

    fn name(self) -> &'static str {
        match self {
            Self::Turn => "turn",
            Self::Reminder => "reminder",
            Self::Challenge => "challenge",
            Self::Tournament => "tournament",
        }
    }
}

#[derive(Debug)]
pub struct Deadline {
    pub kind: DeadlineKind,
    subject: String,
    due_at: i64,
}

impl Deadline {
    /// The id of what it is about. Its kind says of what type.
    pub fn subject<Id: for<'a> From<&'a str>>(&self) -> Id {
        self.subject.as_str().into()
    }

    /// False if it has been taken, or set anew.
    pub(super) async fn take(&self, db: &mut AnyConnection) -> Result<bool> {
        let text = "DELETE FROM deadlines WHERE kind = $1 AND subject = $2 AND due_at = $3";
        Ok(sql!(text, self.kind.name(), &self.subject, self.due_at).run(db).await? > 0)
    }
}

/// Replaces the subject's deadline of that kind.
pub async fn set(kind: DeadlineKind, subject: &str, due_at: i64, db: &mut AnyConnection) -> Result<()> {
    let text = "INSERT INTO deadlines (kind, subject, due_at) VALUES ($1, $2, $3)
        ON CONFLICT (subject, kind) DO UPDATE SET due_at = $3";
    sql!(text, kind.name(), subject, due_at).run(db).await.map(drop)
}

/// Makes the subject's deadline due at once, whatever the clock.
pub async fn set_due(kind: DeadlineKind, subject: &str, db: &mut AnyConnection) -> Result<()> {
    set(kind, subject, 0, db).await
}

/// Removes all of the subject's deadlines.
pub async fn clear(subject: &str, db: &mut AnyConnection) -> Result<()> {
    sql!("DELETE FROM deadlines WHERE subject = $1", subject).run(db).await.map(drop)
}

/// Makes every deadline of that kind due.
pub async fn bring_forward(kind: DeadlineKind, now: i64, db: &mut AnyConnection) -> Result<()> {
    sql!("UPDATE deadlines SET due_at = $2 WHERE kind = $1 AND due_at > $2", kind.name(), now).run(db).await.map(drop)
}

impl Store {
    /// The earliest of those that are due. A kind that only a newer Dama knows is left to it.
    pub async fn due_deadlines(&self) -> Result<Vec<Deadline>> {
        let kinds = DeadlineKind::ALL.map(DeadlineKind::name).join("', '");
        let text = format!(
            "SELECT kind, subject, due_at FROM deadlines WHERE due_at <= $1 AND kind IN ('{kinds}')
             ORDER BY due_at LIMIT $2"
        );
        let statement = sql!(AssertSqlSafe(text), self.calendar.now(), BATCH);
        let rows = statement.all::<(String, String, i64)>(&mut *self.read().await?).await?;
        let known = |name: &str| DeadlineKind::ALL.into_iter().find(|kind| kind.name() == name);
        let deadline =
            |(name, subject, due_at): (String, _, _)| Some(Deadline { kind: known(&name)?, subject, due_at });
        Ok(rows.into_iter().filter_map(deadline).collect())
    }

    /// `None` if another node was first.
    pub async fn lease(&self, due: Deadline) -> Result<Option<Deadline>> {
        let until = self.calendar.now() + LEASE;
        let text = "UPDATE deadlines SET due_at = $4 WHERE kind = $1 AND subject = $2 AND due_at = $3";
        let is_leased = self.change(sql!(text, due.kind.name(), &due.subject, due.due_at, until)).await?;
        Ok(is_leased.then_some(Deadline { due_at: until, ..due }))
    }
}
