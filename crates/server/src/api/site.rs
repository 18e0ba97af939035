//! The site's own settings, its owner and its health.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::one_line;
use dama_room::wire::site::{OwnerClaim, SITE_NAME_CHARACTERS, SiteHealth, SiteSettings, SiteView, WELCOME_CHARACTERS};
use dama_room::wire::{ApiError, ErrorCode, PlayerKind};

use crate::http::{Answer, Body, Caller, Moderator, Owner, Session, SiteState};
use crate::secrets;
use crate::store::{Actor, Database, Store};

/// `None` if nothing is left of it.
fn tidied(text: Option<String>, what: &str, most: usize) -> Result<Option<String>, ApiError> {
    let text = text.unwrap_or_default().lines().map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned();
    if text.chars().count() > most {
        return Err(ErrorCode::TooLarge.because(format_args!("the {what} has at most {most} characters")));
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// Describe the site, and my role on it
#[utoipa::path(get, path = "/api/site", security((), ("session" = [])),
    responses((status = 200, description = "The answer", body = SiteView)))]
pub async fn show(State(site): SiteState, caller: Caller) -> Answer<Json<SiteView>> {
    let player = caller.session.map(|session| session.player);
    let role = match &player {
        Some(player) if player.kind == PlayerKind::Registered => Some(site.store.role(&player.id).await?),
        _ => None,
    };
    Ok(Json(SiteView {
        settings: site.store.site_settings().await?,
        role,
        muted: player.is_some_and(|player| player.muted),
    }))
}

/// Become the owner, with the link that the server printed
#[utoipa::path(post, path = "/api/site/owner", request_body = OwnerClaim, responses((status = 204, description = "Done")))]
pub async fn claim(State(site): SiteState, session: Session, Body(given): Body<OwnerClaim>) -> Answer<StatusCode> {
    session.require_registered()?;
    site.store.claim_site(&session.player.id, &secrets::digest(&given.token)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Change the site's settings
#[utoipa::path(put, path = "/api/admin/settings", request_body = SiteSettings,
    responses((status = 200, description = "The answer", body = SiteSettings)))]
pub async fn change(
    State(site): SiteState,
    Owner(owner): Owner,
    Body(given): Body<SiteSettings>,
) -> Answer<Json<SiteSettings>> {
    let name = tidied(given.name.as_deref().map(one_line), "name", SITE_NAME_CHARACTERS)?;
    let settings = SiteSettings { name, welcome: tidied(given.welcome, "welcome", WELCOME_CHARACTERS)?, ..given };
    site.store.set_site_settings(Actor::Player(&owner), &settings).await?;
    Ok(Json(settings))
}

/// Show the site's health
#[utoipa::path(get, path = "/api/admin/health", responses((status = 200, description = "The answer", body = SiteHealth)))]
pub async fn health(State(site): SiteState, _: Moderator) -> Answer<Json<SiteHealth>> {
    let counts = site.store.site_counts().await?;
    let certificate = site.certificate.get().unwrap_or_default();
    Ok(Json(SiteHealth {
        version: env!("CARGO_PKG_VERSION").into(),
        started_at: site.started_at,
        database_failures: Store::failures() as u32,
        nodes: 1 + site.bus.peers.count() as u32,
        bus_down: site.bus.is_down(),
        full: site.connections.is_full(),
        online: (site.connections.players() + site.bus.peers.online()) as u32,
        live_games: site.store.count_live_games().await? as u32,
        members: counts.members as u32,
        open_reports: counts.open_reports as u32,
        database_bytes: counts.database_bytes,
        makes_backups: matches!(site.config.database, Database::Sqlite(_)),
        latest_backup_at: site.store.latest_backup(),
        certificate_expires_at: certificate.expires_at,
        certificate_failure: certificate.failure.map(String::from),
    }))
}
