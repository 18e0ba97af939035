//! Blocking and reporting.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::{Action, ErrorCode, Player, Report};

use super::{Answer, Body, Segment, Session, Shared};
use crate::limits::REPORTS;
use crate::time::{DAY, wall};

pub async fn blocks(State(site): Shared, session: Session) -> Answer<Json<Vec<Player>>> {
    Ok(Json(site.store.blocked_by(&session.player.id).await?))
}

pub async fn block(State(site): Shared, session: Session, Segment(other): Segment) -> Answer<StatusCode> {
    let player = &session.player.id;
    if site.store.player(&other).await?.id == *player {
        return Err(ErrorCode::BadRequest.because("you cannot block yourself").into());
    }
    site.store.block(player, &other).await?;
    // Chat goes on after a game's end.
    for row in site.store.games_of(player, wall() - DAY).await? {
        if row.info.seat_of(&other).is_some() {
            site.act_for(player, &row.info, Action::Mute { muted: true }).await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn unblock(State(site): Shared, session: Session, Segment(other): Segment) -> Answer<StatusCode> {
    site.store.unblock(&session.player.id, &other).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn report(State(site): Shared, session: Session, Body(report): Body<Report>) -> Answer<StatusCode> {
    site.store.player(&report.player).await?;
    if let Some(game) = &report.game {
        site.store.game(game).await?.info.seat_of(&report.player).ok_or(ErrorCode::GameNotFound)?;
    }
    site.limit(REPORTS, &session.player.id).await?;
    site.store.add_report(&session.player.id, &report).await?;
    Ok(StatusCode::NO_CONTENT)
}
