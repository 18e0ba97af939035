//! What an operator does to a site, whether or not it is being served.

use std::path::Path;

use dama_room::wire::site::StaffAction;
use dama_room::wire::{ChatMessage, Player, ReportReason};

use crate::start_error::{StartError, open_store};
use crate::store::{Actor, Database, Json, Line, PlayerRow, Store, StoreError};
use crate::time::wall;
use crate::{random, secrets};

/// A report that nobody has closed yet.
pub struct OpenReport {
    pub id: String,
    pub at: i64,
    pub reason: ReportReason,
    pub reporter: Player,
    /// If they have deleted their account, they keep their name here for as long as the evidence is kept.
    pub reported: Player,
    pub game: Option<String>,
    /// All that was said in that game or, without one, what the two had lately said to each other.
    pub chat: Vec<(Player, ChatMessage)>,
}

#[doc(hidden)]
pub struct ReportDetails {
    /// The reporter's own words.
    pub note: Option<String>,
    /// When the evidence goes, if the reported player has deleted their account.
    pub kept_until: Option<i64>,
}

/// A site's database, opened for its operator.
pub struct Admin(Store);

impl Admin {
    /// Never starts a new site in a folder, which a mistyped path would otherwise do.
    pub async fn open(database: &Database) -> Result<Self, StartError> {
        if database.is_missing() {
            return Err(StartError::Database(
                database.to_string(),
                StoreError::Unusable("there is no such file".into()),
            ));
        }
        Ok(Self(open_store(database).await?))
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    /// The oldest first.
    pub async fn reports(&self) -> Result<Vec<OpenReport>, StoreError> {
        Ok(self.reports_in_detail().await?.into_iter().map(|(report, _)| report).collect())
    }

    #[doc(hidden)]
    pub async fn reports_in_detail(&self) -> Result<Vec<(OpenReport, ReportDetails)>, StoreError> {
        // No server may have run since some evidence's time was up. A full disk must not hide the reports.
        self.0.sweep_erased(wall()).await.unwrap_or_else(|error| error.log());
        let mut reports = Vec::new();
        for row in self.0.open_reports().await? {
            let lines = self.0.chat_of(&row).await?;
            let Json(report) = row.body;
            let reporter = self.0.member(&row.reporter).await?.player;
            let mut reported = self.0.member(&report.player.as_str().into()).await?.player;
            reported.name = reported.name.or(row.name);
            let mut chat = Vec::new();
            for Line { by, message, .. } in lines {
                let is_reported = by.as_str() == reported.id;
                chat.push((if is_reported { reported.clone() } else { self.0.member(&by).await?.player }, message));
            }
            let (id, at) = (row.id.into(), row.at);
            reports.push((
                OpenReport { id, at, reason: report.reason, reporter, reported, game: report.game, chat },
                ReportDetails { note: row.note, kept_until: row.kept_until },
            ));
        }
        Ok(reports)
    }

    pub async fn close_report(&self, id: &str) -> Result<(), StoreError> {
        let closed = self.0.close_report(Actor::Operator, &id.into()).await?;
        if closed { Ok(()) } else { Err(StoreError::Unusable(format!("no open report has the id {id}"))) }
    }

    /// `who` is an id or a name. Running servers notice within seconds.
    pub async fn set_banned(&self, who: &str, banned: bool) -> Result<Player, StoreError> {
        let player = self.find(who).await?;
        self.0.set_banned(Actor::Operator, &player.id, banned).await?;
        Ok(player.into())
    }

    /// Lifts the mark from a child's account, and the PIN with it, for a parent who has lost the PIN and its code.
    #[doc(hidden)]
    pub async fn unmark_child(&self, who: &str) -> Result<Player, StoreError> {
        let player = self.find(who).await?;
        let pin_hash = self.0.secrets(&player.id).await?.pin_hash;
        let pin_hash = pin_hash.ok_or_else(|| StoreError::Unusable(format!("{who} is not a child's account")))?;
        self.0.set_child(&player.id, Some(&pin_hash), None).await?;
        self.0.log_operator_action(StaffAction::UnmarkedChild, &player.id).await?;
        Ok(player.into())
    }

    /// The end of a link, to follow the site's address, that makes whoever opens it the owner in place of any other.
    #[doc(hidden)]
    pub async fn owner_link(&self) -> Result<String, StoreError> {
        owner_link(&self.0).await
    }

    pub async fn banned(&self) -> Result<Vec<Player>, StoreError> {
        Ok(self.0.banned().await?.into_iter().map(Player::from).collect())
    }

    /// Writes a consistent copy of an SQLite site to a new file.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        self.0.back_up(file).await
    }

    /// Copies an SQLite site into an unused database, all or nothing. Gives each table with its number of rows.
    pub async fn copy_into(&self, target: &Database) -> Result<Vec<(String, i64)>, StartError> {
        let store = open_store(target).await?;
        let copied = self.0.copy_into(&store).await;
        store.close().await;
        copied.map_err(|error| StartError::Database(target.to_string(), error))
    }

    async fn find(&self, who: &str) -> Result<PlayerRow, StoreError> {
        let found = match self.0.player(&who.into()).await {
            Err(StoreError::Refused(_)) => self.0.player_named(who).await?,
            by_id => Some(by_id?),
        };
        found.ok_or_else(|| StoreError::Unusable(format!("no player has the name or id {who}")))
    }
}

pub(crate) async fn owner_link(store: &Store) -> Result<String, StoreError> {
    let token = random::token();
    store.add_owner_link(&secrets::digest(&token)).await?;
    Ok(format!("/#/admin/claim/{token}"))
}
