//! The site's owner and moderators, and the log of what they do. An action and its entry are one transaction.

use dama_room::wire::notices::NoticeKind;
use dama_room::wire::site::{AuditEntry, Member, Role, SiteSettings, StaffAction};
use dama_room::wire::{ApiError, ErrorCode, Player, PlayerKind};
use sqlx::AnyConnection;

use super::accounts::{find_player, players, select_players};
use super::notices::NewNotice;
use super::search::{unmarked_key, with_marks};
use super::sql::{Json, sql};
use super::{PlayerRow, Result, Store, Write};
use crate::ids::PlayerId;
use crate::json::to_json;
use crate::limits::{OWNER_LINK_DAYS, STAFF_PAGE};
use crate::names::Name;
use crate::time::{DAY, wall};

#[derive(Clone, Copy)]
pub enum Actor<'a> {
    /// Whoever can run `dama admin`. They may do anything.
    Operator,
    Player(&'a PlayerId),
}

pub fn forbidden(message: &str) -> ApiError {
    ApiError { message: message.into(), ..ErrorCode::Restricted.into() }
}

async fn role_of(player: &PlayerId, db: &mut AnyConnection) -> Result<Role> {
    let role = sql!("SELECT role FROM roles WHERE player = $1", player).column(db).await?.pop();
    Ok(role.map_or(Role::Member, |Json(role)| role))
}

/// So that no moderator acts against another, against the owner, or in their own cause.
pub async fn ensure_outranks(actor: Actor<'_>, player: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    let Actor::Player(actor) = actor else { return Ok(()) };
    if role_of(actor, db).await? > role_of(player, db).await? {
        Ok(())
    } else {
        Err(forbidden("that player's role is not below yours").into())
    }
}

/// A report about one of the staff is the owner's to deal with.
pub async fn ensure_may_judge(actor: Actor<'_>, reported: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    match actor {
        Actor::Player(actor) if role_of(actor, db).await? == Role::Owner => Ok(()),
        _ => ensure_outranks(actor, reported, db).await,
    }
}

/// The staff read strangers' chat.
async fn ensure_may_be_staff(player: &PlayerId, db: &mut AnyConnection) -> Result<()> {
    match find_player(player, db).await? {
        Some(row) if row.kind == PlayerKind::Registered && row.child.is_none() && !row.is_bot() => Ok(()),
        _ => Err(ErrorCode::BadRequest.because("a guest, a child's account or a bot cannot be on the staff").into()),
    }
}

async fn assign(player: &PlayerId, role: Role, db: &mut AnyConnection) -> Result<()> {
    ensure_may_be_staff(player, db).await?;
    let text = "INSERT INTO roles (player, role) VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET role = $2";
    sql!(text, player, to_json(&role)).run(db).await.map(drop)
}

async fn member(row: PlayerRow, db: &mut AnyConnection) -> Result<Member> {
    let (role, PlayerRow { muted, banned, created_at, .. }) = (role_of(&row.id, db).await?, row.clone());
    Ok(Member { player: row.into(), role, muted, banned, created_at })
}

impl Store {
    /// A transaction in which the staff's actions take turns, so that roles and the log's numbers hold throughout.
    pub(super) async fn write_as_staff(&self) -> Result<Write> {
        let mut db = self.write().await?;
        let lock = "INSERT INTO site_settings (id, body) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET id = 1";
        sql!(lock, to_json(&SiteSettings::default())).run(&mut db).await?;
        Ok(db)
    }

    pub(super) async fn log_action(
        &self,
        actor: Actor<'_>,
        action: StaffAction,
        player: Option<&PlayerId>,
        db: &mut AnyConnection,
    ) -> Result<()> {
        let actor = if let Actor::Player(actor) = actor { Some(actor) } else { None };
        let text = "INSERT INTO audit_log (seq, at, actor, action, player)
            VALUES ((SELECT COALESCE(MAX(seq), 0) + 1 FROM audit_log), $1, $2, $3, $4)";
        sql!(text, wall(), actor, to_json(&action), player).run(db).await.map(drop)
    }

    /// The newest first, without the actions that only a newer Dama knows.
    pub async fn audit_log(&self, before: Option<u32>) -> Result<Vec<AuditEntry>> {
        let text = "SELECT seq, at, actor, action, player FROM audit_log WHERE seq < $1 ORDER BY seq DESC LIMIT $2";
        let statement = sql!(text, before.unwrap_or(u32::MAX), STAFF_PAGE);
        let rows =
            statement.all::<(i64, i64, Option<PlayerId>, String, Option<PlayerId>)>(&mut *self.read().await?).await?;
        let mut entries = Vec::new();
        for (seq, at, actor, action, player) in rows {
            let Ok(action) = serde_json::from_str(&action) else { continue };
            let mut named = [None, None];
            for (name, id) in named.iter_mut().zip([actor, player]) {
                if let Some(id) = id {
                    *name = Some(self.member(&id).await?.player);
                }
            }
            let [by, player] = named;
            entries.push(AuditEntry { seq: seq as u32, at, by, action, player });
        }
        Ok(entries)
    }

    pub async fn role(&self, player: &PlayerId) -> Result<Role> {
        role_of(player, &mut *self.read().await?).await
    }

    /// A guest whom the sweep has removed is shown as deleted.
    pub async fn member(&self, id: &PlayerId) -> Result<Member> {
        let db = &mut *self.read().await?;
        match find_player(id, db).await? {
            Some(row) => member(row, db).await,
            None => Ok(Member {
                player: Player::deleted(id.as_str()),
                role: Role::Member,
                muted: false,
                banned: false,
                created_at: 0,
            }),
        }
    }

    /// Members whose names hold `typed`, the newest first. Without it, the staff and whoever is muted or banned.
    pub async fn members(&self, typed: Option<&str>) -> Result<Vec<Member>> {
        let statement = match typed {
            Some(typed) => {
                let text = concat!(
                    select_players!("WHERE p.name_key = $1 OR "),
                    unmarked_key!(),
                    " LIKE $2 ORDER BY p.name_key <> $1, p.created_at DESC LIMIT $3"
                );
                let (key, marks) = (Name::key_of(typed), Name::optional_marks());
                let pattern = format!("%{}%", key.replace(marks, "").replace(['%', '\\'], "\0"));
                with_marks(sql!(text, key, pattern, STAFF_PAGE))
            }
            None => sql!(select_players!(
                "WHERE p.deleted_at IS NULL AND (p.banned_at IS NOT NULL
                    OR p.id IN (SELECT player FROM roles UNION SELECT player FROM mutes)) ORDER BY LOWER(p.name), p.id LIMIT 1000"
            )),
        };
        let (db, mut members) = (&mut *self.read().await?, Vec::new());
        for row in players(statement, db).await? {
            members.push(member(row, db).await?);
        }
        Ok(members)
    }

    pub async fn has_owner(&self) -> Result<bool> {
        let text =
            "SELECT COUNT(*) FROM roles r JOIN players p ON p.id = r.player WHERE r.role = $1 AND p.deleted_at IS NULL";
        Ok(sql!(text, to_json(&Role::Owner)).number(&mut *self.read().await?).await? > 0)
    }

    /// Earlier links stay valid, since each node of a site prints its own.
    pub async fn add_owner_link(&self, token_hash: &str) -> Result<()> {
        let mut db = self.write().await?;
        sql!("DELETE FROM owner_links WHERE expires_at <= $1", self.now()).run(&mut db).await?;
        let text = "INSERT INTO owner_links (token_hash, expires_at) VALUES ($1, $2)";
        sql!(text, token_hash, self.now() + OWNER_LINK_DAYS * DAY).run(&mut db).await?;
        db.commit().await
    }

    /// Spends every link. An earlier owner becomes a member.
    pub async fn claim_site(&self, player: &PlayerId, token_hash: &str) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        if !self.is_owner_link(token_hash, &mut db).await? {
            return Err(ErrorCode::NotFound.because("this link has been used, or has expired").into());
        }
        sql!("DELETE FROM owner_links").run(&mut db).await?;
        sql!("DELETE FROM roles WHERE role = $1", to_json(&Role::Owner)).run(&mut db).await?;
        assign(player, Role::Owner, &mut db).await?;
        self.log_action(Actor::Player(player), StaffAction::BecameOwner, None, &mut db).await?;
        db.commit().await
    }

    pub(super) async fn is_owner_link(&self, token_hash: &str, db: &mut AnyConnection) -> Result<bool> {
        let text = "SELECT COUNT(*) FROM owner_links WHERE token_hash = $1 AND expires_at > $2";
        Ok(sql!(text, token_hash, self.now()).number(db).await? > 0)
    }

    pub async fn set_moderator(&self, actor: Actor<'_>, player: &PlayerId, is_moderator: bool) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        ensure_outranks(actor, player, &mut db).await?;
        if (role_of(player, &mut db).await? == Role::Moderator) == is_moderator {
            return Ok(());
        }
        let action = if is_moderator {
            assign(player, Role::Moderator, &mut db).await?;
            StaffAction::MadeModerator
        } else {
            sql!("DELETE FROM roles WHERE player = $1", player).run(&mut db).await?;
            StaffAction::RemovedModerator
        };
        self.log_action(actor, action, Some(player), &mut db).await?;
        db.commit().await
    }

    /// For a member who has lost both their password and their code.
    pub async fn replace_recovery_code(&self, actor: Actor<'_>, player: &PlayerId, recovery_hash: &str) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        ensure_outranks(actor, player, &mut db).await?;
        let text = "UPDATE players SET recovery_hash = $2 WHERE id = $1 AND name IS NOT NULL";
        if sql!(text, player, recovery_hash).run(&mut db).await? == 0 {
            return Err(ErrorCode::NotFound.because("only a member has a recovery code").into());
        }
        self.log_action(actor, StaffAction::ReplacedRecoveryCode, Some(player), &mut db).await?;
        db.commit().await
    }

    /// For what `dama admin` does by other means.
    pub async fn log_operator_action(&self, action: StaffAction, player: &PlayerId) -> Result<()> {
        let mut db = self.write_as_staff().await?;
        self.log_action(Actor::Operator, action, Some(player), &mut db).await?;
        db.commit().await
    }

    /// Tells those of the staff who may deal with a report about `reported`.
    pub(super) async fn tell_staff_of_report(&self, reported: &str, db: &mut Write) -> Result<()> {
        let is_staff = role_of(&reported.into(), db).await? > Role::Member;
        let mut staff = sql!("SELECT player, role FROM roles").all::<(PlayerId, Json<Role>)>(db).await?;
        staff.sort_by(|a, b| a.0.cmp(&b.0));
        for (to, Json(role)) in &staff {
            if *role == Role::Owner || !is_staff {
                self.notify(NewNotice { to, from: None, private: false, about: NoticeKind::Reported }, db).await?;
            }
        }
        Ok(())
    }
}
