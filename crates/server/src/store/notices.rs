//! What players are told. A notice is written in the transaction of its cause, so neither exists without the other.

use dama_room::wire::Player;
use dama_room::wire::notices::{Inbox, Notice, NoticeKind, Notices};
use sqlx::{AnyConnection, FromRow};
use tokio::sync::broadcast;

use super::accounts::kind;
use super::sql::sql;
use super::{Result, Store, Write};
use crate::ids::PlayerId;
use crate::json::to_json;
use crate::limits::{NOTICE_DAYS, NOTICES};
use crate::time::{DAY, wall};

pub struct NewNotice<'a> {
    pub to: &'a PlayerId,
    pub from: Option<&'a PlayerId>,
    /// Whether parental controls that allow only private games let it through.
    pub private: bool,
    pub about: NoticeKind,
}

/// A player's inbox, as a transaction has left it.
#[derive(Clone)]
pub struct InboxChange {
    pub player: PlayerId,
    pub inbox: Inbox,
}

#[derive(FromRow)]
struct NoticeColumns {
    #[sqlx(try_from = "i64")]
    seq: u32,
    at: i64,
    body: String,
    sender: Option<String>,
    name: Option<String>,
    deleted_at: Option<i64>,
}

impl NoticeColumns {
    /// `None` for a kind that only a newer Dama knows.
    fn into_notice(self) -> Option<Notice> {
        let Self { seq, at, body, sender, name, deleted_at } = self;
        let from = sender.map(|id| Player { id, kind: kind(name.as_deref(), deleted_at), name, rating: None });
        Some(Notice { seq, at, from, about: serde_json::from_str(&body).ok()? })
    }
}

/// Apart from its game, so that an offer does not replace the notice of a turn or a result.
pub fn offers_in(game: &str) -> String {
    format!("{game} offer")
}

/// A player has one notice about each.
pub fn subject(about: &NoticeKind) -> String {
    use NoticeKind::*;
    match about {
        GameStarted { game } | YourMove { game } | DeadlineNear { game } | GameEnded { game, .. } => game.clone(),
        Offered { game, .. } => offers_in(game),
        Challenged { challenge } | ChallengeDeclined { challenge } | ChallengeExpired { challenge } => {
            challenge.clone()
        }
        FriendRequest { player } | FriendAccepted { player } => player.clone(),
        Tournament { tournament, .. } => tournament.clone(),
        Reported => "reports".into(),
    }
}

fn inbox((latest, read): (i64, i64)) -> Inbox {
    Inbox { latest: latest as u32, read: read as u32 }
}

/// Removes the player's notice about a game, a challenge or another player.
pub async fn retract(player: &PlayerId, subject: &str, db: &mut AnyConnection) -> Result<()> {
    sql!("DELETE FROM notices WHERE player = $1 AND subject = $2", player, subject).run(db).await.map(drop)
}

impl Store {
    /// Tells a player, on whichever node, once `db` commits. It replaces their notice about the same subject.
    /// A deleted player is told nothing.
    ///
    /// It locks the player's inbox, so call it after the other writes, and for two players in their lock order.
    pub(super) async fn notify(&self, notice: NewNotice<'_>, db: &mut Write) -> Result<()> {
        let NewNotice { to, from, private, about } = notice;
        let count = "INSERT INTO inboxes (player, latest, last_read, changed_at) VALUES ($1, 1, 0, $2)
            ON CONFLICT (player) DO UPDATE SET latest = inboxes.latest + 1, changed_at = $2
            RETURNING latest, last_read";
        let inbox = inbox(sql!(count, to, wall()).first(db).await?.ok_or(sqlx::Error::RowNotFound)?);
        let prune = "DELETE FROM notices WHERE player = $1 AND (subject = $2
            OR seq NOT IN (SELECT seq FROM notices WHERE player = $1 AND subject <> $2 ORDER BY seq DESC LIMIT $3))";
        sql!(prune, to, subject(&about), NOTICES - 1).run(db).await?;
        let text = "INSERT INTO notices (player, seq, at, subject, sender, private, body)
            SELECT id, $2, $3, $4, $5, $6, $7 FROM players WHERE id = $1 AND deleted_at IS NULL";
        let insert = sql!(text, to, inbox.latest, self.calendar.now(), subject(&about), from, private, to_json(&about));
        // Found out only under the inbox's lock, which may have waited for the erasure.
        if insert.run(db).await? == 0 {
            return sql!("DELETE FROM inboxes WHERE player = $1", to).run(db).await.map(drop);
        }
        self.queue_pushes(to, inbox.latest, db).await?;
        db.inboxes.push(InboxChange { player: to.clone(), inbox });
        Ok(())
    }

    /// The changes that this node commits from now on. A reader that falls behind loses some.
    pub fn inbox_changes(&self) -> broadcast::Receiver<InboxChange> {
        self.inbox_changes.subscribe()
    }

    /// The changes that any node has committed.
    pub async fn inboxes_changed_after(&self, time: i64) -> Result<Vec<InboxChange>> {
        let statement = sql!("SELECT player, latest, last_read FROM inboxes WHERE changed_at > $1", time);
        let rows = statement.all(&mut *self.read().await?).await?;
        Ok(rows
            .into_iter()
            .map(|(player, latest, read)| InboxChange { player, inbox: inbox((latest, read)) })
            .collect())
    }

    pub async fn inbox(&self, player: &PlayerId) -> Result<Inbox> {
        let statement = sql!("SELECT latest, last_read FROM inboxes WHERE player = $1", player);
        Ok(statement.first(&mut *self.read().await?).await?.map(inbox).unwrap_or_default())
    }

    pub async fn notices(&self, player: &PlayerId, after: u32, private_only: bool) -> Result<Notices> {
        // Read first, so that the cursor never passes a notice that is written meanwhile.
        let inbox = self.inbox(player).await?;
        let text = "SELECT n.seq, n.at, n.body, n.sender, p.name, p.deleted_at
            FROM notices n LEFT JOIN players p ON p.id = n.sender
            WHERE n.player = $1 AND n.seq > $2 AND n.seq <= $3 AND n.private >= $4 ORDER BY n.seq";
        let rows = sql!(text, player, after, inbox.latest, private_only).all(&mut *self.read().await?).await?;
        Ok(Notices { notices: rows.into_iter().filter_map(NoticeColumns::into_notice).collect(), inbox })
    }

    /// The mark only moves forward, and no further than the latest notice.
    pub async fn mark_notices_read(&self, player: &PlayerId, read: u32) -> Result<()> {
        let mut db = self.write().await?;
        let text = "UPDATE inboxes SET last_read = CASE WHEN latest < $2 THEN latest ELSE $2 END, changed_at = $3
            WHERE player = $1 AND last_read < $2 AND last_read < latest RETURNING latest, last_read";
        let changed = sql!(text, player, read, wall()).first(&mut db).await?;
        db.inboxes.extend(changed.map(|row| InboxChange { player: player.clone(), inbox: inbox(row) }));
        db.commit().await
    }

    pub async fn sweep_notices(&self) -> Result<()> {
        let text =
            "DELETE FROM notices WHERE (player, seq) IN (SELECT player, seq FROM notices WHERE at < $1 LIMIT 1000)";
        self.change(sql!(text, self.calendar.now() - NOTICE_DAYS * DAY)).await.map(drop)
    }
}
