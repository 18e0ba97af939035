//! The opening explorer.

use axum::Json;
use axum::extract::State;
use dama_room::wire::explorer::ExplorerPosition;
use dama_room::wire::{ErrorCode, GameSettings, OnlineLevel, Variant};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::{Answer, Caller, Params, SiteState};
use crate::limits::MESSAGE_BYTES;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    variant: Variant,
    /// The variant's start, if it is left out.
    fen: Option<String>,
}

/// Show what was played from a position in public games
#[utoipa::path(get, path = "/api/explorer", params(Wanted), security((), ("session" = [])),
    responses((status = 200, description = "The answer", body = ExplorerPosition)))]
pub async fn show(
    State(site): SiteState,
    caller: Caller,
    Params(Wanted { variant, fen }): Params<Wanted>,
) -> Answer<Json<ExplorerPosition>> {
    caller.require(OnlineLevel::On)?;
    if fen.as_ref().is_some_and(|fen| fen.len() > MESSAGE_BYTES) {
        return Err(ErrorCode::TooLarge.because(format_args!("a FEN is at most {MESSAGE_BYTES} bytes")).into());
    }
    let position = GameSettings { variant, fen, clock: None, rated: false }.start()?;
    if let Some(session) = &caller.session
        && site.store.has_live_game(&session.player.id).await?
    {
        return Err(ErrorCode::NotNow.because("the explorer is closed until your game ends").into());
    }
    Ok(Json(site.store.explore(position).await?))
}
