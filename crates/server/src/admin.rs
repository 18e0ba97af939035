//! What an operator does to a site, whether or not it is being served.

use std::fs::{self, OpenOptions};
use std::path::{self, Path};

use dama_room::wire::{ChatMessage, Event, Player, ReportReason};

use crate::ids::{GameId, PlayerId};
use crate::start_error::{StartError, open_store};
use crate::store::{Database, Json, ReportRow, Store, StoreError};

/// A report that nobody has closed yet.
pub struct OpenReport {
    pub id: String,
    pub at: i64,
    pub reason: ReportReason,
    pub reporter: Player,
    pub reported: Player,
    pub game: Option<String>,
    /// All that was said in that game.
    pub chat: Vec<(Player, ChatMessage)>,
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
        let mut reports = Vec::new();
        for ReportRow { id, reporter, at, body: Json(report) } in self.0.open_reports().await? {
            let chat = match &report.game {
                Some(game) => self.chat(&game.as_str().into()).await?,
                None => Vec::new(),
            };
            let reporter = self.player_or_deleted(&reporter).await?;
            let reported = self.player_or_deleted(&report.player.as_str().into()).await?;
            reports.push(OpenReport {
                id: id.into(),
                at,
                reason: report.reason,
                reporter,
                reported,
                game: report.game,
                chat,
            });
        }
        Ok(reports)
    }

    pub async fn close_report(&self, id: &str) -> Result<(), StoreError> {
        let closed = self.0.close_report(&id.into()).await?;
        if closed { Ok(()) } else { Err(StoreError::Unusable(format!("no open report has the id {id}"))) }
    }

    /// `who` is an id or a name. Running servers notice within seconds.
    pub async fn set_banned(&self, who: &str, banned: bool) -> Result<Player, StoreError> {
        let found = match self.0.player(&who.into()).await {
            Err(StoreError::Refused(_)) => self.0.player_named(who).await?,
            by_id => Some(by_id?),
        };
        let player = found.ok_or_else(|| StoreError::Unusable(format!("no player has the name or id {who}")))?;
        self.0.set_banned(&player.id, banned).await?;
        Ok(player.into())
    }

    pub async fn banned(&self) -> Result<Vec<Player>, StoreError> {
        Ok(self.0.banned().await?.into_iter().map(Player::from).collect())
    }

    /// Writes a consistent copy of an SQLite site to a new file.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        let cannot_write = |error| StoreError::Unusable(format!("cannot write {}: {error}", file.display()));
        let file = path::absolute(file).map_err(cannot_write)?;
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let created = options.write(true).create_new(true).open(&file).map_err(cannot_write)?;
        let written = self.0.back_up(&file).await.and_then(|()| created.sync_all().map_err(cannot_write));
        if written.is_err() {
            fs::remove_file(&file).ok();
        }
        written
    }

    /// Copies an SQLite site into an unused database, all or nothing. Gives each table with its number of rows.
    pub async fn copy_into(&self, target: &Database) -> Result<Vec<(String, i64)>, StartError> {
        let store = open_store(target).await?;
        let copied = self.0.copy_into(&store).await;
        store.close().await;
        copied.map_err(|error| StartError::Database(target.to_string(), error))
    }

    /// The sweep may have removed a guest since the report.
    async fn player_or_deleted(&self, id: &PlayerId) -> Result<Player, StoreError> {
        match self.0.player(id).await {
            Err(StoreError::Refused(_)) => Ok(Player::deleted(id.as_str())),
            found => Ok(found?.into()),
        }
    }

    async fn chat(&self, game: &GameId) -> Result<Vec<(Player, ChatMessage)>, StoreError> {
        let players = self.0.game(game).await?.info.players;
        let line = |(_, event)| match event {
            Event::Said { by, message } => Some((Player::clone(&players[by]), message)),
            _ => None,
        };
        Ok(self.0.events_after(game, 0).await?.into_iter().filter_map(line).collect())
    }
}
