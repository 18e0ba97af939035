//! Blocking and reporting.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::one_line;
use dama_room::wire::safety::{NOTE_CHARACTERS, ReportWithNote};
use dama_room::wire::{Action, ErrorCode, OfferKind, Player};

use crate::http::{Answer, Body, Segment, Session, SiteState};
use crate::ids::PlayerId;
use crate::limits::REPORTS;
use crate::time::{DAY, wall};

/// List the players I have blocked
#[utoipa::path(get, path = "/api/me/blocks", responses((status = 200, description = "The list", body = Vec<Player>)))]
pub async fn blocks(State(site): SiteState, session: Session) -> Answer<Json<Vec<Player>>> {
    Ok(Json(site.store.blocked_by(&session.player.id).await?))
}

/// Block a player
#[utoipa::path(put, path = "/api/me/blocks/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn block(State(site): SiteState, session: Session, Segment(other): Segment<PlayerId>) -> Answer<StatusCode> {
    let player = &session.player.id;
    if site.store.player(&other).await?.id == *player {
        return Err(ErrorCode::BadRequest.because("you cannot block yourself").into());
    }
    site.store.block(player, &other).await?;
    // Chat and rematch offers go on after a game's end.
    for row in site.store.games_of(player, wall() - DAY).await? {
        if row.info.seat_of(other.as_str()).is_some() {
            site.games.act_for(player, &row.info, Action::Mute { muted: true }).await?;
            site.games.act_for(player, &row.info, Action::Decline { kind: OfferKind::Rematch }).await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player
#[utoipa::path(delete, path = "/api/me/blocks/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn unblock(
    State(site): SiteState,
    session: Session,
    Segment(other): Segment<PlayerId>,
) -> Answer<StatusCode> {
    site.store.unblock(&session.player.id, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Report a player
#[utoipa::path(post, path = "/api/reports", request_body = ReportWithNote,
    responses((status = 204, description = "Done")))]
pub async fn report(State(site): SiteState, session: Session, Body(given): Body<ReportWithNote>) -> Answer<StatusCode> {
    let (report, note) = (given.report, one_line(&given.note.unwrap_or_default()));
    if note.chars().count() > NOTE_CHARACTERS {
        return Err(ErrorCode::TooLarge
            .because(format_args!("a note has at most {NOTE_CHARACTERS} characters"))
            .into());
    }
    site.store.player(&report.player.as_str().into()).await?;
    let note = Some(note).filter(|note| !note.is_empty());
    if let Some(game) = &report.game {
        site.store.game(&game.as_str().into()).await?.info.seat_of(&report.player).ok_or(ErrorCode::GameNotFound)?;
    }
    site.limiter.charge_player(REPORTS, &session.player.id).await?;
    site.store.add_report(&session.player.id, &report, note.as_deref()).await?;
    Ok(StatusCode::NO_CONTENT)
}
