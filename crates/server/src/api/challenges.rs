//! Challenges that wait for their answer while their host is away.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::challenges::{Audience, ChallengeTerms, NewChallenge, OwnChallenges, WaitingChallenge};
use dama_room::wire::slow::DAYS_A_MOVE;
use dama_room::wire::{ApiError, ErrorCode, GameInfo, OnlineLevel, Player, TimeControl};

use crate::http::{Answer, Body, Segment, Session, SiteState};
use crate::ids::{ChallengeId, PlayerId, RoomCode};
use crate::limits::{CHALLENGE_ANSWERS, LOOKUPS, NEW_CHALLENGES};
use crate::random;
use crate::site::Site;
use crate::store::{Claim, NewGame, SeenChallenge, Target, ensure_may_be_rated, ensure_private};

fn level_for(is_invitation: bool) -> OnlineLevel {
    if is_invitation { OnlineLevel::Private } else { OnlineLevel::On }
}

/// Refuses what could not be played, so that it does not wait in vain.
async fn target(site: &Site, session: &Session, audience: &Audience, rated: bool) -> Result<Target, ApiError> {
    let host = Player::from(session.player.clone());
    match audience {
        Audience::Player { name } => {
            let target = site.store.player_named(name).await?.ok_or(ErrorCode::NotFound)?;
            let id = target.id.clone();
            if id == session.player.id {
                return Err(ErrorCode::OwnChallenge.into());
            }
            session.require(level_for(site.store.are_friends(&session.player.id, &id).await?))?;
            if rated {
                ensure_may_be_rated(&host, &target.into())?;
            }
            Ok(Target::Player(id))
        }
        Audience::Link => Ok(Target::Link),
        Audience::Open => {
            session.require(OnlineLevel::On)?;
            ensure_private(&host).map(|()| Target::Open)
        }
    }
}

pub fn check_days(days: Option<u32>, clock: Option<TimeControl>) -> Result<(), ApiError> {
    if days.is_some_and(|days| !DAYS_A_MOVE.contains(&days) || clock.is_some()) {
        let message = format!("a slow game has no clock, and its days are one of {DAYS_A_MOVE:?}");
        return Err(ApiError { message, ..ErrorCode::InvalidClock.into() });
    }
    Ok(())
}

fn checked(terms: ChallengeTerms, audience: &Audience) -> Result<ChallengeTerms, ApiError> {
    let game = terms.game.checked()?;
    check_days(terms.days, game.clock)?;
    if *audience == Audience::Open && (terms.days.is_none() || game.fen.is_some()) {
        return Err(ErrorCode::BadRequest.because("an open challenge is for a slow game from the usual start"));
    }
    Ok(ChallengeTerms { game, ..terms })
}

async fn find(site: &Site, session: &Session, id: &ChallengeId) -> Result<WaitingChallenge, ApiError> {
    let SeenChallenge { mut challenge, is_invitation } = site.store.challenge(id, &session.player.id).await?;
    session.require(level_for(is_invitation))?;
    if !is_invitation {
        session.require_admitted(site).await?;
    }
    site.store.add_nickname(&mut challenge.host, session.restrictions().chat).await?;
    Ok(challenge)
}

/// Challenge a player, whoever has the link, or anybody
#[utoipa::path(post, path = "/api/challenges", request_body = NewChallenge,
    responses((status = 200, description = "The answer", body = WaitingChallenge)))]
pub async fn create(
    State(site): SiteState,
    session: Session,
    Body(given): Body<NewChallenge>,
) -> Answer<Json<WaitingChallenge>> {
    session.require(OnlineLevel::Private)?;
    let (host, terms) = (&session.player.id, checked(given.terms, &given.to)?);
    // A new guest costs nothing, so a guest could neither be blocked nor limited.
    if terms.game.rated || given.to != Audience::Link {
        session.require_registered()?;
    }
    session.require_admitted(&site).await?;
    site.limiter.charge_player(NEW_CHALLENGES, host).await?;
    let target = target(&site, &session, &given.to, terms.game.rated).await?;
    site.store.ensure_free_to_play(host, terms.days).await?;
    site.store.note_device(host, session.client.is_controlled).await?;
    let id = site.store.add_challenge(host, &target, &terms).await?;
    Ok(Json(find(&site, &session, &id).await?))
}

/// List the open challenges to slow games
#[utoipa::path(get, path = "/api/challenges",
    responses((status = 200, description = "The list", body = Vec<WaitingChallenge>)))]
pub async fn open(State(site): SiteState, session: Session) -> Answer<Json<Vec<WaitingChallenge>>> {
    session.require(OnlineLevel::On)?;
    site.limiter.charge_player(LOOKUPS, &session.player.id).await?;
    Ok(Json(site.store.open_challenges(&session.player.id).await?))
}

/// List the challenges that I have sent and received
#[utoipa::path(get, path = "/api/me/challenges",
    responses((status = 200, description = "The answer", body = OwnChallenges)))]
pub async fn own(State(site): SiteState, session: Session) -> Answer<Json<OwnChallenges>> {
    session.require(OnlineLevel::Private)?;
    site.limiter.charge_player(LOOKUPS, &session.player.id).await?;
    let invitations_only = session.restrictions().online < OnlineLevel::On;
    Ok(Json(site.store.challenges_of(&session.player.id, invitations_only).await?))
}

/// Show a challenge
#[utoipa::path(get, path = "/api/challenges/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = WaitingChallenge)))]
pub async fn show(
    State(site): SiteState,
    session: Session,
    Segment(id): Segment<ChallengeId>,
) -> Answer<Json<WaitingChallenge>> {
    site.limiter.charge_player(LOOKUPS, &session.player.id).await?;
    Ok(Json(find(&site, &session, &id).await?))
}

/// Accept a challenge
#[utoipa::path(post, path = "/api/challenges/{id}/accept", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = GameInfo)))]
pub async fn accept(
    State(site): SiteState,
    session: Session,
    Segment(id): Segment<ChallengeId>,
) -> Answer<Json<GameInfo>> {
    let player = &session.player.id;
    site.limiter.charge_player(CHALLENGE_ANSWERS, player).await?;
    let WaitingChallenge { host, terms, .. } = find(&site, &session, &id).await?;
    if PlayerId::of(&host) == *player {
        return Err(ErrorCode::OwnChallenge.into());
    }
    site.store.ensure_free_to_play(player, terms.days).await?;
    site.store.note_device(player, session.client.is_controlled).await?;
    let players = random::seats(PlayerId::of(&host), terms.color, player.clone());
    let code = terms.spectators.then(RoomCode::for_spectators);
    let claim = Claim::Challenge { id: &id, code: code.as_ref() };
    let new = NewGame { settings: terms.game, days: terms.days, players, claim };
    let mut info = site.starter.start(new).await?.ok_or(ErrorCode::ChallengeGone)?;
    // The game has begun, so the answer must say so whatever else fails.
    site.store.add_nicknames(&mut info, session.restrictions().chat).await.unwrap_or_else(|error| error.log());
    Ok(Json(info))
}

/// Decline a challenge to me
#[utoipa::path(post, path = "/api/challenges/{id}/decline", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn decline(
    State(site): SiteState,
    session: Session,
    Segment(id): Segment<ChallengeId>,
) -> Answer<StatusCode> {
    site.limiter.charge_player(CHALLENGE_ANSWERS, &session.player.id).await?;
    site.store.decline_challenge(&id, &session.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Withdraw my challenge
#[utoipa::path(delete, path = "/api/challenges/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn withdraw(
    State(site): SiteState,
    session: Session,
    Segment(id): Segment<ChallengeId>,
) -> Answer<StatusCode> {
    site.limiter.charge_player(CHALLENGE_ANSWERS, &session.player.id).await?;
    site.store.withdraw_challenge(&id, &session.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
