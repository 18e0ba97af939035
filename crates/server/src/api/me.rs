//! One's own account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use dama_room::wire::{
    Account, Action, ChatLevel, ChildSettings, Deletion, ErrorCode, Export, PasswordChange, PlayerKind, Restrictions,
};

use super::auth::{account, check_password, verify_password};
use super::download;
use crate::games::Signal;
use crate::http::{Answer, AnySession, Body, Session, SetToken, SiteState};
use crate::limits::{EXPORTS, HASHES, PIN_TRIES};
use crate::secrets;

const EXPORT_VERSION: u32 = 1;

fn require_registered(session: &Session) -> Result<(), ErrorCode> {
    if session.player.kind == PlayerKind::Registered { Ok(()) } else { Err(ErrorCode::RegistrationRequired) }
}

/// Show my account
#[utoipa::path(get, path = "/api/me", responses((status = 200, description = "The answer", body = Account)))]
pub async fn show(State(site): SiteState, AnySession(session): AnySession) -> Answer<Json<Account>> {
    Ok(Json(site.store.account(session.player).await?))
}

/// Change my password
#[utoipa::path(put, path = "/api/me/password", request_body = PasswordChange,
    responses((status = 204, description = "Done")))]
pub async fn change_password(
    State(site): SiteState,
    session: Session,
    Body(given): Body<PasswordChange>,
) -> Answer<StatusCode> {
    require_registered(&session)?;
    check_password(&given.new_password)?;
    let player = &session.player.id;
    verify_password(&site, player, &given.password, session.client.address).await?;
    site.store.set_password(player, &secrets::hash(&given.new_password).await, &session.id).await?;
    site.announcer.announce_change(player).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Set parental controls
#[utoipa::path(put, path = "/api/me/child", request_body = ChildSettings,
    responses((status = 200, description = "The answer", body = Account)))]
pub async fn set_child(
    State(site): SiteState,
    session: Session,
    Body(given): Body<ChildSettings>,
) -> Answer<Json<Account>> {
    require_registered(&session)?;
    if !(4..=128).contains(&given.parent_pin.chars().count()) {
        return Err(ErrorCode::InvalidPin.into());
    }
    let player = &session.player.id;
    site.limiter.charge_player(HASHES, player).await?;
    let pin_hash = match site.store.secrets(player).await?.pin_hash {
        None => secrets::hash(&given.parent_pin).await,
        Some(hash) => {
            let charge = site.limiter.charge_player(PIN_TRIES, player).await?;
            if !secrets::matches(&given.parent_pin, Some(&hash)).await {
                return Err(ErrorCode::WrongPin.into());
            }
            site.limiter.refund(charge).await;
            hash
        }
    };
    let most = Restrictions { chat: ChatLevel::Presets, ..Restrictions::default() };
    site.store.set_child(player, given.restrictions.map(|restrictions| (restrictions.and(most), pin_hash))).await?;
    site.announcer.announce_change(player).await;
    Ok(Json(account(&site, player).await?))
}

/// Export my data
#[utoipa::path(get, path = "/api/me/export", responses((status = 200, description = "The answer", body = Export)))]
pub async fn export(State(site): SiteState, AnySession(session): AnySession) -> Answer<impl IntoResponse> {
    let (store, player) = (&site.store, &session.player);
    site.limiter.charge_player(EXPORTS, &player.id).await?;
    let (mut games, mut before) = (Vec::new(), None);
    for row in store.live_games_of(&player.id).await? {
        games.push(store.record(row).await?);
    }
    loop {
        let page = store.page(&player.id, true, before.as_deref(), 500).await?;
        games.extend(page.games);
        before = page.next;
        if before.is_none() {
            break;
        }
    }
    let mut chat = store.messages_by(&player.id).await?;
    chat.retain(|sent| session.restrictions().chat.allows(&sent.message));
    let export = Export {
        version: EXPORT_VERSION,
        account: store.account(player.clone()).await?,
        created_at: player.created_at,
        games,
        chat,
        blocked: store.blocked_by(&player.id).await?,
        reports: store.reports_by(&player.id).await?,
    };
    Ok((download("dama-account.json"), Json(export)))
}

/// Delete my account
#[utoipa::path(delete, path = "/api/me", request_body = Deletion, responses((status = 204, description = "Done")))]
pub async fn delete(
    State(site): SiteState,
    AnySession(session): AnySession,
    Body(given): Body<Deletion>,
) -> Answer<(SetToken, StatusCode)> {
    let player = &session.player.id;
    if session.player.kind == PlayerKind::Registered {
        verify_password(&site, player, &given.password.unwrap_or_default(), session.client.address).await?;
    }
    for row in site.store.live_games_of(player).await? {
        site.games.act_for(player, &row.info, Action::Resign).await?;
    }
    site.store.erase(player).await?;
    site.games.signal_all(&Signal::Erased(player.clone()));
    site.announcer.announce_erasure(player).await;
    Ok((session.client.carrier.set(&site.config, ""), StatusCode::NO_CONTENT))
}
