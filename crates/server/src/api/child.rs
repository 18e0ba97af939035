//! A child's account, and the parent's PIN that guards it.

use axum::Json;
use axum::extract::State;
use dama_room::wire::safety::{NewRecoveryCode, ParentPin, PinRecovery};
use dama_room::wire::{Account, ApiError, ChatLevel, ChildSettings, ErrorCode, Restrictions};

use super::auth::account;
use crate::http::{Answer, AnySession, Body, Session, SiteState};
use crate::ids::PlayerId;
use crate::limits::{HASHES, PIN_TRIES};
use crate::secrets;
use crate::site::Site;

fn check_pin(pin: &str) -> Result<(), ErrorCode> {
    if (4..=128).contains(&pin.chars().count()) { Ok(()) } else { Err(ErrorCode::InvalidPin) }
}

/// Passes if the account has no PIN, or if this is it. Gives the stored hash.
pub async fn verify_pin(site: &Site, player: &PlayerId, pin: Option<&str>) -> Result<Option<String>, ApiError> {
    let Some(hash) = site.store.secrets(player).await?.pin_hash else { return Ok(None) };
    let pin = pin.ok_or_else(|| ErrorCode::WrongPin.because("this is a child's account, so give `parentPin`"))?;
    let charge = site.limiter.charge_player(PIN_TRIES, player).await?;
    if !secrets::pin_matches(pin, &hash).await {
        return Err(ErrorCode::WrongPin.into());
    }
    site.limiter.refund(charge).await;
    Ok(Some(hash))
}

/// Set parental controls
#[utoipa::path(put, path = "/api/me/child", request_body = ChildSettings,
    responses((status = 200, description = "The answer", body = Account)))]
pub async fn set(State(site): SiteState, session: Session, Body(given): Body<ChildSettings>) -> Answer<Json<Account>> {
    session.require_registered()?;
    if session.player.is_bot() {
        return Err(ErrorCode::BadRequest.because("a bot's account cannot be a child's").into());
    }
    check_pin(&given.parent_pin)?;
    let player = &session.player.id;
    site.limiter.charge_player(HASHES, player).await?;
    let checked = verify_pin(&site, player, Some(&given.parent_pin)).await?;
    let pin_hash = match &checked {
        Some(hash) => hash.clone(),
        None => secrets::hash_pin(&given.parent_pin).await,
    };
    let most = Restrictions { chat: ChatLevel::Presets, ..Restrictions::default() };
    let child = given.restrictions.map(|restrictions| (restrictions.and(most), pin_hash));
    site.store.set_child(player, checked.as_deref(), child).await?;
    site.announcer.announce_change(player).await;
    Ok(Json(account(&site, player).await?))
}

/// Make a recovery code for the parent's PIN
#[utoipa::path(post, path = "/api/me/child/recovery-code", request_body = ParentPin,
    responses((status = 200, description = "The answer", body = NewRecoveryCode)))]
pub async fn new_recovery_code(
    State(site): SiteState,
    AnySession(session): AnySession,
    Body(given): Body<ParentPin>,
) -> Answer<Json<NewRecoveryCode>> {
    let player = &session.player.id;
    site.limiter.charge_player(HASHES, player).await?;
    let pin_hash = verify_pin(&site, player, Some(&given.parent_pin)).await?;
    let pin_hash = pin_hash.ok_or_else(|| ErrorCode::BadRequest.because("this is not a child's account"))?;
    let (recovery_code, recovery_hash) = secrets::recovery_code();
    site.store.set_pin_recovery(player, &pin_hash, &recovery_hash).await?;
    Ok(Json(NewRecoveryCode { recovery_code }))
}

/// Replace a forgotten PIN
#[utoipa::path(post, path = "/api/me/child/recover", request_body = PinRecovery,
    responses((status = 200, description = "The answer", body = NewRecoveryCode)))]
pub async fn recover(
    State(site): SiteState,
    AnySession(session): AnySession,
    Body(given): Body<PinRecovery>,
) -> Answer<Json<NewRecoveryCode>> {
    check_pin(&given.new_pin)?;
    let player = &session.player.id;
    // Not the PIN's tries, which a parent who forgot it has just used up. The code is too long to guess.
    site.limiter.charge_player(HASHES, player).await?;
    let (used, (recovery_code, next)) = (secrets::recovery_digest(&given.recovery_code), secrets::recovery_code());
    site.store.recover_pin(player, &used, &next, &secrets::hash_pin(&given.new_pin).await).await?;
    Ok(Json(NewRecoveryCode { recovery_code }))
}
