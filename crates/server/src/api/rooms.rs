//! Private rooms.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::{ApiError, ErrorCode, GameInfo, OnlineLevel, PlayerKind, PrivateRoom, RoomSettings};

use super::{Answer, Body, Segment, Session, Shared};
use crate::limits::NEW_ROOMS;
use crate::random;
use crate::site::Site;
use crate::store::{Claim, NewGame};

pub async fn create(
    State(site): Shared,
    session: Session,
    Body(given): Body<RoomSettings>,
) -> Answer<Json<PrivateRoom>> {
    session.require(OnlineLevel::Private)?;
    let settings = RoomSettings { game: given.game.checked()?, ..given };
    if settings.game.rated && session.player.kind != PlayerKind::Registered {
        return Err(ErrorCode::RegistrationRequired.into());
    }
    site.limit(NEW_ROOMS, &session.player.id).await?;
    let code = site.store.create_room(&session.player.id, &settings).await?;
    Ok(Json(site.store.room(&code).await?))
}

async fn find(site: &Site, session: &Session, typed: &str) -> Result<PrivateRoom, ApiError> {
    session.require(OnlineLevel::Private)?;
    let look_up = async { Ok(site.store.room(&random::tidy_code(typed)).await?) };
    site.guess_code(true, session.client.address, look_up).await
}

/// The game, for one of its players.
async fn own_game(site: &Site, session: &Session, game: &str) -> Result<GameInfo, ApiError> {
    let info = site.store.game(game).await?.info;
    info.seat_of(&session.player.id).ok_or(ErrorCode::RoomFull)?;
    Ok(info)
}

pub async fn show(State(site): Shared, session: Session, Segment(code): Segment) -> Answer<Json<PrivateRoom>> {
    let room = find(&site, &session, &code).await?;
    if let Some(game) = room.game.as_ref().filter(|_| !room.settings.spectators) {
        own_game(&site, &session, game).await?;
    }
    Ok(Json(room))
}

pub async fn join(State(site): Shared, session: Session, Segment(code): Segment) -> Answer<Json<GameInfo>> {
    let player = &session.player.id;
    let PrivateRoom { code, host, settings, mut game } = find(&site, &session, &code).await?;
    if game.is_none() {
        if host.id == *player {
            return Err(ErrorCode::OwnChallenge.into());
        }
        site.store.ensure_free_to_play(player).await?;
        let players = random::seats(&host.id, settings.color, player);
        let claim = Claim::Room { code: &code, spectators: settings.spectators };
        if let Some(info) = site.start_game(NewGame { settings: settings.game, players, claim }).await? {
            return Ok(Json(info));
        }
        // Somebody was quicker, perhaps this player in another tab.
        game = site.store.room(&code).await?.game;
    }
    Ok(Json(own_game(&site, &session, &game.ok_or(ErrorCode::RoomNotFound)?).await?))
}

pub async fn close(State(site): Shared, session: Session, Segment(code): Segment) -> Answer<StatusCode> {
    site.store.close_room(&random::tidy_code(&code), &session.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
