//! What one's own record allows, and how it looks to oneself.

use axum::Json;
use axum::extract::State;
use dama_room::wire::standing::{PairingWait, Qualification};
use dama_room::wire::{Profile, Variant};

use crate::http::{Answer, AnySession, Segment, SiteState};
use crate::time::wall;

/// Show my profile, with my private games counted
#[utoipa::path(get, path = "/api/me/profile", responses((status = 200, description = "The answer", body = Profile)))]
pub async fn profile(State(site): SiteState, AnySession(session): AnySession) -> Answer<Json<Profile>> {
    session.require_registered()?;
    Ok(Json(site.store.profile(session.player, true).await?))
}

/// Show how long I must wait for a public game
#[utoipa::path(get, path = "/api/me/pairing-wait",
    responses((status = 200, description = "The answer", body = PairingWait)))]
pub async fn pairing_wait(State(site): SiteState, AnySession(session): AnySession) -> Answer<Json<PairingWait>> {
    Ok(Json(site.store.pairing_wait(&session.player.id, wall()).await?))
}

/// Show what I need to be on a leaderboard
#[utoipa::path(get, path = "/api/me/qualification/{variant}", params(("variant" = String, Path)),
    responses((status = 200, description = "The answer", body = Qualification)))]
pub async fn qualification(
    State(site): SiteState,
    AnySession(session): AnySession,
    Segment(variant): Segment<Variant>,
) -> Answer<Json<Qualification>> {
    Ok(Json(site.store.qualification(&session.player.id, variant).await?))
}
