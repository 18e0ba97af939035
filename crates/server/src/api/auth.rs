//! Guests, registering, logging in and out, and recovery.

use std::net::IpAddr;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::{Account, ApiError, Credentials, ErrorCode, PlayerKind, Recovery, Registration};
use serde::Deserialize;
use utoipa::IntoParams;

use super::leaving::{Leaving, leave};
use crate::http::{Answer, Body, Caller, Params, SetToken, SiteState};
use crate::ids::{PlayerId, SessionId};
use crate::limits::{GUESTS, SIGN_UPS};
use crate::names::Name;
use crate::site::Site;
use crate::store::PlayerRow;
use crate::{random, secrets};

type WithToken<T> = Answer<(SetToken, Json<T>)>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Invited {
    /// Needed on a site that takes members by invitation only.
    invitation: Option<String>,
}

pub fn check_password(password: &str) -> Result<(), ErrorCode> {
    if (8..=128).contains(&password.chars().count()) { Ok(()) } else { Err(ErrorCode::InvalidPassword) }
}

pub async fn verify_password(site: &Site, player: &PlayerId, password: &str, address: IpAddr) -> Result<(), ApiError> {
    let verify = async {
        let hash = site.store.secrets(player).await?.password_hash;
        if secrets::matches(password, hash.as_deref()).await { Ok(()) } else { Err(ErrorCode::WrongCredentials.into()) }
    };
    site.limiter.limit_wrong_secrets(player, address, verify).await
}

pub async fn account(site: &Site, player: &PlayerId) -> Result<Account, ApiError> {
    Ok(site.store.account(site.store.player(player).await?).await?)
}

async fn player_named(site: &Site, name: &str) -> Result<PlayerRow, ApiError> {
    site.store.player_named(name).await?.ok_or(ErrorCode::WrongCredentials.into())
}

/// Start as a guest, unless logged in
#[utoipa::path(post, path = "/api/guest", security((), ("session" = [])),
    responses((status = 200, description = "The answer", body = Account)))]
pub async fn guest(State(site): SiteState, caller: Caller) -> WithToken<Account> {
    if let Some(session) = caller.session {
        // A full disk must not keep a player from coming back to a game.
        site.store.renew_session(&session.id).await.unwrap_or_else(|error| error.log());
        return Ok((
            caller.client.carrier.set(&site.config, &caller.token),
            Json(site.store.account(session.player).await?),
        ));
    }
    site.limiter.charge_address(GUESTS, caller.client.address).await?;
    let token = random::token();
    let id = site.store.create_guest(&SessionId::of_token(&token)).await?;
    Ok((caller.client.carrier.set(&site.config, &token), Json(account(&site, &id).await?)))
}

/// Register
#[utoipa::path(post, path = "/api/register", params(Invited), request_body = Credentials, security((), ("session" = [])),
    responses((status = 200, description = "The answer", body = Registration)))]
pub async fn register(
    State(site): SiteState,
    caller: Caller,
    Params(Invited { invitation }): Params<Invited>,
    Body(given): Body<Credentials>,
) -> WithToken<Registration> {
    let guest = caller.session.as_ref().map(|session| &session.player);
    match guest {
        Some(player) if player.banned => return Err(ErrorCode::Banned.into()),
        Some(player) if player.kind != PlayerKind::Guest => return Err(ErrorCode::AlreadyRegistered.into()),
        _ => {}
    }
    let name = Name::parse(&given.name)?;
    check_password(&given.password)?;
    if site.store.player_named(&name.text).await?.is_some() {
        return Err(ErrorCode::NameTaken.into());
    }
    site.limiter.charge_address(SIGN_UPS, caller.client.address).await?;

    // A guest keeps the token, as their socket may reconnect before this answer arrives.
    let token = if guest.is_some() { caller.token.clone() } else { random::token() };
    let (recovery_code, recovery_hash) = secrets::recovery_code();
    let (guest, password_hash) = (guest.map(|guest| &guest.id), secrets::hash(&given.password).await);
    let session = SessionId::of_token(&token);
    let id = site.store.register(guest, &name, &password_hash, &recovery_hash, &session, invitation.as_deref()).await?;
    site.announcer.announce_change(&id).await;
    Ok((
        caller.client.carrier.set(&site.config, &token),
        Json(Registration { account: account(&site, &id).await?, recovery_code }),
    ))
}

/// Log in
#[utoipa::path(post, path = "/api/login", params(Leaving), request_body = Credentials,
    security((), ("session" = [])), responses((status = 200, description = "The answer", body = Account)))]
pub async fn log_in(
    State(site): SiteState,
    caller: Caller,
    Params(leaving): Params<Leaving>,
    Body(given): Body<Credentials>,
) -> WithToken<Account> {
    let player = player_named(&site, &given.name).await?;
    verify_password(&site, &player.id, &given.password, caller.client.address).await?;
    if player.banned {
        return Err(ErrorCode::Banned.into());
    }
    leaving.ensure_allowed(&site, &caller).await?;
    let token = random::token();
    site.store.log_in(&player.id, &SessionId::of_token(&token)).await?;
    leave(&site, &caller, Some(&player)).await?;
    Ok((caller.client.carrier.set(&site.config, &token), Json(site.store.account(player).await?)))
}

/// Use a recovery code
#[utoipa::path(post, path = "/api/recover", params(Leaving), request_body = Recovery,
    security((), ("session" = [])), responses((status = 200, description = "The answer", body = Registration)))]
pub async fn recover(
    State(site): SiteState,
    caller: Caller,
    Params(leaving): Params<Leaving>,
    Body(given): Body<Recovery>,
) -> WithToken<Registration> {
    check_password(&given.new_password)?;
    let player = player_named(&site, &given.name).await?;
    leaving.ensure_allowed(&site, &caller).await?;
    let (token, (recovery_code, next)) = (random::token(), secrets::recovery_code());
    let spend_code = async {
        let (used, password_hash) =
            (secrets::recovery_digest(&given.recovery_code), secrets::hash(&given.new_password).await);
        Ok(site.store.recover(&player.id, &used, &next, &password_hash, &SessionId::of_token(&token)).await?)
    };
    site.limiter.limit_wrong_secrets(&player.id, caller.client.address, spend_code).await?;
    // The old code is spent, so the answer with the new one must go out whatever else fails.
    leave(&site, &caller, Some(&player)).await.ok();
    site.announcer.announce_change(&player.id).await;
    Ok((
        caller.client.carrier.set(&site.config, &token),
        Json(Registration { account: site.store.account(player).await?, recovery_code }),
    ))
}

/// Log out
#[utoipa::path(post, path = "/api/logout", params(Leaving), security((), ("session" = [])),
    responses((status = 204, description = "Done")))]
pub async fn log_out(
    State(site): SiteState,
    caller: Caller,
    Params(leaving): Params<Leaving>,
) -> Answer<(SetToken, StatusCode)> {
    leaving.ensure_allowed(&site, &caller).await?;
    leave(&site, &caller, None).await?;
    Ok((caller.client.carrier.set(&site.config, ""), StatusCode::NO_CONTENT))
}
