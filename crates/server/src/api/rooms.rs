//! Private rooms.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::{ApiError, ErrorCode, GameInfo, OnlineLevel, PlayerKind, PrivateRoom, RoomSettings};

use crate::http::{Answer, Body, Segment, Session, SiteState};
use crate::ids::{PlayerId, RoomCode};
use crate::limits::NEW_ROOMS;
use crate::random;
use crate::site::Site;
use crate::store::{Claim, NewGame};

/// Open a private room
#[utoipa::path(post, path = "/api/rooms", request_body = RoomSettings,
    responses((status = 200, description = "The answer", body = PrivateRoom)))]
pub async fn create(
    State(site): SiteState,
    session: Session,
    Body(given): Body<RoomSettings>,
) -> Answer<Json<PrivateRoom>> {
    session.require(OnlineLevel::Private)?;
    let settings = RoomSettings { game: given.game.checked()?, ..given };
    if settings.game.rated && session.player.kind != PlayerKind::Registered {
        return Err(ErrorCode::RegistrationRequired.into());
    }
    session.require_admitted(&site).await?;
    site.limiter.charge_player(NEW_ROOMS, &session.player.id).await?;
    site.store.note_device(&session.player.id, session.client.is_controlled).await?;
    let code = site.store.create_room(&session.player.id, &settings).await?;
    Ok(Json(room_for(&site, &session, &code).await?))
}

async fn room_for(site: &Site, session: &Session, code: &RoomCode) -> Result<PrivateRoom, ApiError> {
    let mut room = site.store.room(code).await?;
    site.store.add_nickname(&mut room.host, session.restrictions().chat).await?;
    Ok(room)
}

async fn find(site: &Site, session: &Session, typed: &str) -> Result<PrivateRoom, ApiError> {
    session.require(OnlineLevel::Private)?;
    let code = RoomCode::from_input(typed);
    site.limiter.limit_wrong_codes(true, session.client.address, room_for(site, session, &code)).await
}

/// The game, for one of its players.
async fn own_game(site: &Site, session: &Session, game: &str) -> Result<GameInfo, ApiError> {
    let mut info = site.store.game(&game.into()).await?.info;
    info.seat_of(session.player.id.as_str()).ok_or(ErrorCode::RoomFull)?;
    site.store.add_nicknames(&mut info, session.restrictions().chat).await?;
    Ok(info)
}

/// Show a private room
#[utoipa::path(get, path = "/api/rooms/{code}", params(("code" = String, Path)),
    responses((status = 200, description = "The answer", body = PrivateRoom)))]
pub async fn show(State(site): SiteState, session: Session, Segment(code): Segment) -> Answer<Json<PrivateRoom>> {
    let room = find(&site, &session, &code).await?;
    if let Some(game) = room.game.as_ref().filter(|_| !room.settings.spectators) {
        own_game(&site, &session, game).await?;
    }
    Ok(Json(room))
}

/// Take a room's free seat
#[utoipa::path(post, path = "/api/rooms/{code}/join", params(("code" = String, Path)),
    responses((status = 200, description = "The answer", body = GameInfo)))]
pub async fn join(State(site): SiteState, session: Session, Segment(code): Segment) -> Answer<Json<GameInfo>> {
    let player = &session.player.id;
    let PrivateRoom { code, host, settings, mut game } = find(&site, &session, &code).await?;
    if game.is_none() {
        let (code, host) = (RoomCode::from(code.as_str()), PlayerId::of(&host));
        if host == *player {
            return Err(ErrorCode::OwnChallenge.into());
        }
        site.store.ensure_free_to_play(player, None).await?;
        let players = random::seats(host, settings.color, player.clone());
        let claim = Claim::Room { code: &code, spectators: settings.spectators };
        if let Some(mut info) =
            site.starter.start(NewGame { settings: settings.game, days: None, players, claim }).await?
        {
            // The game has begun, so the answer must say so whatever else fails.
            site.store.add_nicknames(&mut info, session.restrictions().chat).await.unwrap_or_else(|error| error.log());
            return Ok(Json(info));
        }
        // The seat was taken meanwhile, perhaps by this player in another tab.
        game = site.store.room(&code).await?.game;
    }
    Ok(Json(own_game(&site, &session, &game.ok_or(ErrorCode::RoomNotFound)?).await?))
}

/// Close my waiting room
#[utoipa::path(delete, path = "/api/rooms/{code}", params(("code" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn close(State(site): SiteState, session: Session, Segment(code): Segment) -> Answer<StatusCode> {
    site.store.close_room(&RoomCode::from_input(&code), &session.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
