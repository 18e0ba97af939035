//! What the owner has set for the site, and the invitations to one that is closed.

use dama_room::wire::ErrorCode;
use dama_room::wire::site::{INVITATION_DAYS, SiteInvitation, SiteSettings, StaffAction};
use sqlx::AnyConnection;

use super::sql::{Json, sql};
use super::{Actor, Result, Store};
use crate::json::to_json;
use crate::limits::INVITATIONS;
use crate::time::DAY;
use crate::{random, secrets};

const CODE_LENGTH: usize = 10;

async fn settings(db: &mut AnyConnection) -> Result<SiteSettings> {
    let body = sql!("SELECT body FROM site_settings").column(db).await?.pop();
    Ok(body.map(|Json(settings)| settings).unwrap_or_default())
}

/// What the health page counts.
pub struct SiteCounts {
    pub members: i64,
    pub open_reports: i64,
    pub database_bytes: i64,
}

impl Store {
    pub async fn site_settings(&self) -> Result<SiteSettings> {
        settings(&mut *self.read().await?).await
    }

    pub async fn set_site_settings(&self, actor: Actor<'_>, settings: &SiteSettings) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        if sql!("UPDATE site_settings SET body = $1 WHERE body <> $1", to_json(settings)).run(&mut db).await? > 0 {
            self.log_action(actor, StaffAction::ChangedSettings, None, &mut db).await?;
        }
        db.commit().await
    }

    pub async fn site_counts(&self) -> Result<SiteCounts> {
        let db = &mut *self.read().await?;
        let size = if self.pools.is_sqlite() {
            "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        } else {
            "SELECT pg_database_size(current_database())"
        };
        Ok(SiteCounts {
            members: sql!("SELECT COUNT(name_key) FROM players").number(db).await?,
            open_reports: sql!("SELECT COUNT(*) FROM reports WHERE closed_at IS NULL").number(db).await?,
            database_bytes: sql!(size).number(db).await?,
        })
    }

    /// Those that can still be used, the newest first.
    pub async fn invitations(&self) -> Result<Vec<SiteInvitation>> {
        let text = "SELECT code, uses_left, expires_at FROM invitations WHERE uses_left > 0 AND expires_at > $1
            ORDER BY expires_at DESC";
        let rows = sql!(text, self.now()).all::<(String, i64, i64)>(&mut *self.read().await?).await?;
        Ok(rows
            .into_iter()
            .map(|(code, uses, expires_at)| SiteInvitation { code, uses_left: uses as u32, expires_at })
            .collect())
    }

    pub async fn add_invitation(&self, actor: Actor<'_>, uses: u32) -> Result<SiteInvitation> {
        let mut db = self.write_as_staff().await?;
        sql!("DELETE FROM invitations WHERE uses_left = 0 OR expires_at <= $1", self.now()).run(&mut db).await?;
        if sql!("SELECT COUNT(*) FROM invitations").number(&mut db).await? >= INVITATIONS {
            return Err(ErrorCode::TooLarge
                .because(format_args!("at most {INVITATIONS} invitations can be open"))
                .into());
        }
        let (code, expires_at) = (random::code(CODE_LENGTH), self.now() + i64::from(INVITATION_DAYS) * DAY);
        let text = "INSERT INTO invitations (code, uses_left, expires_at) VALUES ($1, $2, $3)";
        sql!(text, &code, uses, expires_at).run(&mut db).await?;
        self.log_action(actor, StaffAction::MadeInvitation, None, &mut db).await?;
        db.commit().await.map(|()| SiteInvitation { code, uses_left: uses, expires_at })
    }

    pub async fn revoke_invitation(&self, actor: Actor<'_>, typed: &str) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        if sql!("DELETE FROM invitations WHERE code = $1", random::normalize_code(typed)).run(&mut db).await? > 0 {
            self.log_action(actor, StaffAction::RevokedInvitation, None, &mut db).await?;
        }
        db.commit().await
    }

    /// Lets somebody register. An owner's link does too, or a closed site that has lost its owner could get no other.
    pub(super) async fn spend_invitation(&self, typed: Option<&str>, db: &mut AnyConnection) -> Result<()> {
        if !settings(db).await?.invitation_only {
            return Ok(());
        }
        let typed =
            typed.ok_or_else(|| ErrorCode::NotFound.because("this site takes new members by invitation only"))?;
        let text =
            "UPDATE invitations SET uses_left = uses_left - 1 WHERE code = $1 AND uses_left > 0 AND expires_at > $2";
        let is_spent = sql!(text, random::normalize_code(typed), self.now()).run(db).await? > 0;
        if is_spent || self.is_owner_link(&secrets::digest(typed), db).await? {
            return Ok(());
        }
        Err(ErrorCode::NotFound.because("that invitation is wrong, used up or expired").into())
    }
}
