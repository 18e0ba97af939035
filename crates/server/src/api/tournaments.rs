//! Making, entering and following tournaments.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use dama_room::one_line;
use dama_room::wire::site::Role;
use dama_room::wire::tournaments::{
    EntryStatus, NAME_CHARACTERS, NewTournament, PAUSE_SECONDS, START_WITHIN_DAYS, SWISS_ROUNDS, TournamentFormat,
    TournamentList, TournamentSummary, TournamentTerms, TournamentView,
};
use dama_room::wire::{ApiError, ChatLevel, ErrorCode, OnlineLevel};
use serde::Deserialize;
use utoipa::IntoParams;

use super::challenges::check_days;
use super::download;
use crate::blocking::compute;
use crate::http::{Answer, Body, Params, Segment, Session, SiteState};
use crate::ids::{PlayerId, TournamentId};
use crate::limits::{LISTED_TOURNAMENTS, LOOKUPS, NEW_TOURNAMENTS, Rate, TOURNAMENT_ACTIONS, TOURNAMENT_DOWNLOADS};
use crate::site::Site;
use crate::store::{Actor, TournamentRow, forbidden};
use crate::time::{DAY, MINUTE};

/// From the host's word to the first round, so that the players are not taken unawares.
const COUNTDOWN: i64 = 10_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Known {
    /// That of the sheet which the client has.
    revision: Option<u32>,
}

fn summary(row: TournamentRow, session: &Session) -> TournamentSummary {
    row.summary(session.restrictions().chat == ChatLevel::On)
}

fn require_person(session: &Session) -> Result<(), ApiError> {
    session.require_registered()?;
    if session.player.is_bot() { Err(ErrorCode::BadRequest.because("tournaments are not for bots")) } else { Ok(()) }
}

fn checked(mut new: NewTournament, now: i64) -> Result<NewTournament, ApiError> {
    let ensure = |holds: bool, rule: String| if holds { Ok(()) } else { Err(ErrorCode::BadRequest.because(rule)) };
    let TournamentTerms { clock, days, format, points_for_win, pause_seconds, .. } = new.terms;
    check_days(days, clock)?;
    match clock {
        Some(clock) => clock.check()?,
        None => ensure(days.is_some(), "a tournament has a clock, or days for each move".into())?,
    }
    if let TournamentFormat::Swiss { rounds } = format {
        ensure((1..=SWISS_ROUNDS).contains(&rounds), format!("a Swiss has 1 to {SWISS_ROUNDS} rounds"))?;
    }
    ensure(matches!(points_for_win, 1 | 2), "a win is worth 1 or 2 points".into())?;
    ensure(pause_seconds <= PAUSE_SECONDS, format!("a pause is at most {PAUSE_SECONDS} seconds"))?;
    // A phone's clock may be a little behind.
    let soon = now - MINUTE..=now + i64::from(START_WITHIN_DAYS) * DAY;
    ensure(
        new.starts_at.is_none_or(|at| soon.contains(&at)),
        format!("it must start within the next {START_WITHIN_DAYS} days"),
    )?;
    new.name = new.name.map(|name| one_line(&name)).filter(|name| !name.is_empty());
    let length = new.name.as_ref().map_or(0, |name| name.chars().count());
    ensure(length <= NAME_CHARACTERS, format!("a name has at most {NAME_CHARACTERS} characters")).map(|()| new)
}

async fn find(site: &Site, session: &Session, typed: &str, rate: Rate) -> Result<TournamentRow, ApiError> {
    site.limiter.charge_player(rate, &session.player.id).await?;
    Ok(site.store.tournament(&TournamentId::from_input(typed), Some(&session.player.id)).await?)
}

/// Leaving and cancelling are open at every level, and all else needs the tournament's.
async fn find_allowed(site: &Site, session: &Session, typed: &str, rate: Rate) -> Result<TournamentRow, ApiError> {
    let row = find(site, session, typed, rate).await?;
    session.require(row.terms().online_level())?;
    Ok(row)
}

fn require_host(row: &TournamentRow, session: &Session) -> Result<(), ApiError> {
    if row.host == session.player.id { Ok(()) } else { Err(forbidden("only the tournament's host can do that")) }
}

/// Make a tournament
#[utoipa::path(post, path = "/api/tournaments", request_body = NewTournament,
    responses((status = 200, description = "The answer", body = TournamentSummary)))]
pub async fn create(
    State(site): SiteState,
    session: Session,
    Body(given): Body<NewTournament>,
) -> Answer<Json<TournamentSummary>> {
    require_person(&session)?;
    session.require(given.terms.online_level())?;
    let (host, new) = (&session.player.id, checked(given, site.store.now())?);
    if new.name.is_some() && session.restrictions().chat < ChatLevel::On {
        return Err(ErrorCode::PresetsOnly.because("leave the name out").into());
    }
    site.limiter.charge_player(NEW_TOURNAMENTS, host).await?;
    let id = site.store.add_tournament(host, &new).await?;
    Ok(Json(summary(site.store.tournament(&id, Some(host)).await?, &session)))
}

/// List my tournaments, and the open ones
#[utoipa::path(get, path = "/api/tournaments",
    responses((status = 200, description = "The answer", body = TournamentList)))]
pub async fn list(State(site): SiteState, session: Session) -> Answer<Json<TournamentList>> {
    session.require(OnlineLevel::Private)?;
    let player = &session.player.id;
    site.limiter.charge_player(LOOKUPS, player).await?;
    let allowed = |rows: Vec<TournamentRow>| {
        let allowed = rows.into_iter().filter(|row| session.require(row.terms().online_level()).is_ok());
        allowed.map(|row| summary(row, &session)).collect()
    };
    let own = allowed(site.store.tournaments_of(player, LISTED_TOURNAMENTS).await?);
    Ok(Json(TournamentList { own, open: allowed(site.store.open_tournaments(player).await?) }))
}

/// Show a tournament, with its standings and rounds
#[utoipa::path(get, path = "/api/tournaments/{id}", params(Known, ("id" = String, Path)),
    responses((status = 200, description = "The answer", body = TournamentView)))]
pub async fn show(
    State(site): SiteState,
    session: Session,
    Segment(id): Segment,
    Params(known): Params<Known>,
) -> Answer<Json<TournamentView>> {
    let row = find_allowed(&site, &session, &id, LOOKUPS).await?;
    let is_news = known.revision != Some(row.revision);
    let sheet = if is_news { Some((*site.tournaments.sheet(&row).await?).clone()) } else { None };
    Ok(Json(TournamentView { summary: summary(row, &session), sheet, now: site.store.now() }))
}

/// Cancel a tournament, as its host or a moderator
#[utoipa::path(delete, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn cancel(State(site): SiteState, session: Session, Segment(id): Segment) -> Answer<StatusCode> {
    let (row, player) = (find(&site, &session, &id, TOURNAMENT_ACTIONS).await?, &session.player.id);
    let staff = (row.host != *player).then_some(Actor::Player(player));
    if staff.is_some() {
        session.require_role(&site, Role::Moderator).await?;
    }
    site.store.cancel_tournament(&row.id, staff).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Start my tournament now
#[utoipa::path(post, path = "/api/tournaments/{id}/start", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn start(State(site): SiteState, session: Session, Segment(id): Segment) -> Answer<StatusCode> {
    let row = find_allowed(&site, &session, &id, TOURNAMENT_ACTIONS).await?;
    require_host(&row, &session)?;
    site.store.start_tournament(&row.id, site.store.now() + COUNTDOWN).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Enter a tournament
#[utoipa::path(put, path = "/api/tournaments/{id}/entry", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn enter(State(site): SiteState, session: Session, Segment(id): Segment) -> Answer<StatusCode> {
    require_person(&session)?;
    let row = find_allowed(&site, &session, &id, TOURNAMENT_ACTIONS).await?;
    site.store.note_device(&session.player.id, session.client.is_controlled).await?;
    site.store.enter_tournament(&row.id, &session.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Leave a tournament
#[utoipa::path(delete, path = "/api/tournaments/{id}/entry", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn leave(State(site): SiteState, session: Session, Segment(id): Segment) -> Answer<StatusCode> {
    let row = find(&site, &session, &id, TOURNAMENT_ACTIONS).await?;
    site.store.withdraw_entrant(&row.id, &session.player.id, EntryStatus::Left).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a player from my tournament
#[utoipa::path(delete, path = "/api/tournaments/{id}/players/{player}",
    params(("id" = String, Path), ("player" = String, Path)), responses((status = 204, description = "Done")))]
pub async fn remove(
    State(site): SiteState,
    session: Session,
    Segment((id, player)): Segment<(String, PlayerId)>,
) -> Answer<StatusCode> {
    let row = find_allowed(&site, &session, &id, TOURNAMENT_ACTIONS).await?;
    require_host(&row, &session)?;
    site.store.withdraw_entrant(&row.id, &player, EntryStatus::Removed).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Download a tournament's finished games as PDN
#[utoipa::path(get, path = "/api/tournaments/{id}/pdn", params(("id" = String, Path)),
    responses((status = 200, description = "A file", body = String)))]
pub async fn pdn(State(site): SiteState, session: Session, Segment(id): Segment) -> Answer<impl IntoResponse> {
    let row = find_allowed(&site, &session, &id, TOURNAMENT_DOWNLOADS).await?;
    let sheet = site.tournaments.sheet(&row).await?;
    let (name, mut records) = (summary(row, &session).name.unwrap_or_else(|| "Online tournament".into()), Vec::new());
    for (round, boards) in (1..).zip(&sheet.rounds) {
        for game in boards.boards.iter().filter_map(|board| board.result.and(board.game.as_deref())) {
            let record = site.store.record(site.store.game(&game.into()).await?).await?;
            records.extend((!record.moves.is_empty()).then_some((round, record)));
        }
    }
    let tags = |round: u32| vec![("Event".into(), name.clone()), ("Round".into(), round.to_string())];
    let games = compute(true, || {
        records.iter().map(|(round, game)| game.pdn_with(tags(*round))).collect::<Result<Vec<_>, _>>()
    });
    Ok((download("dama-tournament.pdn"), [(CONTENT_TYPE, "text/plain; charset=utf-8")], games?.join("\n")))
}
