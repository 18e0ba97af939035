//! Looking things up: games, profiles and the leaderboard.

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use dama_room::wire::{
    ApiError, ErrorCode, GameInfo, GamePage, GameRecord, LeaderboardRow, OnlineLevel, Profile, ServerInfo, VERSION,
    Variant,
};
use serde::Deserialize;

use super::session::Caller;
use super::{Answer, AnySession, Params, Segment, Shared, download};
use crate::compute;
use crate::games::ensure_visible;
use crate::site::Site;

#[derive(Deserialize)]
pub struct Invitation {
    code: Option<String>,
}

#[derive(Deserialize)]
pub struct Paging {
    before: Option<String>,
    limit: Option<u32>,
}

impl Paging {
    async fn page(self, site: &Site, player: &str, private_too: bool) -> Answer<Json<GamePage>> {
        let (before, limit) = (self.before.filter(|before| !before.is_empty()), self.limit.unwrap_or(20).clamp(1, 100));
        Ok(Json(site.store.page(player, private_too, before.as_deref(), limit).await?))
    }
}

pub async fn server(State(site): Shared) -> Json<ServerInfo> {
    Json(ServerInfo { protocol: VERSION, share_url: site.config.share_url() })
}

pub async fn live_games(State(site): Shared, caller: Caller) -> Answer<Json<Vec<GameInfo>>> {
    caller.require(OnlineLevel::On)?;
    Ok(Json(site.store.games_to_watch().await?.into_iter().map(|row| row.info).collect()))
}

async fn record(site: &Site, caller: &Caller, id: &str, code: Option<&str>) -> Result<GameRecord, ApiError> {
    let look_up = async {
        let row = site.store.game(id).await?;
        let player = caller.session.as_ref().map(|session| session.player.id.as_str());
        ensure_visible(&row.info, row.room.as_deref(), player, code)?;
        Ok(site.store.record(row).await?)
    };
    site.guess_code(code.is_some(), caller.client.address, look_up).await
}

pub async fn game(
    State(site): Shared,
    caller: Caller,
    Segment(id): Segment,
    Params(invitation): Params<Invitation>,
) -> Answer<Json<GameRecord>> {
    Ok(Json(record(&site, &caller, &id, invitation.code.as_deref()).await?))
}

pub async fn pdn(
    State(site): Shared,
    caller: Caller,
    Segment(id): Segment,
    Params(invitation): Params<Invitation>,
) -> Answer<impl IntoResponse> {
    let record = record(&site, &caller, &id, invitation.code.as_deref()).await?;
    let file = download(&format!("dama-{}.pdn", record.info.id));
    Ok((file, [(CONTENT_TYPE, "text/plain; charset=utf-8")], compute(true, || record.pdn())?))
}

pub async fn own_games(
    State(site): Shared,
    AnySession(session): AnySession,
    Params(paging): Params<Paging>,
) -> Answer<Json<GamePage>> {
    paging.page(&site, &session.player.id, true).await
}

pub async fn games_of(
    State(site): Shared,
    Segment(name): Segment,
    Params(paging): Params<Paging>,
) -> Answer<Json<GamePage>> {
    let player = site.store.player_named(&name).await?.ok_or(ErrorCode::NotFound)?;
    paging.page(&site, &player.id, false).await
}

pub async fn profile(State(site): Shared, Segment(name): Segment) -> Answer<Json<Profile>> {
    let player = site.store.player_named(&name).await?.ok_or(ErrorCode::NotFound)?;
    let variants = site.store.variant_profiles(&player).await?;
    Ok(Json(Profile { id: player.id, name: player.name.unwrap_or_default(), created_at: player.created_at, variants }))
}

pub async fn leaderboard(State(site): Shared, Segment(variant): Segment<Variant>) -> Answer<Json<Vec<LeaderboardRow>>> {
    Ok(Json(site.store.leaderboard(variant).await?))
}
