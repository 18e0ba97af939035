//! One's own account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use dama_room::wire::{
    Account, Action, ChatLevel, ChildSettings, Deletion, ErrorCode, Export, PasswordChange, PlayerKind, Restrictions,
};

use super::entry::check_password;
use super::session::{SetCookie, set_cookie};
use super::{Answer, AnySession, Body, Session, Shared, download};
use crate::bus::SiteNews;
use crate::limits::{EXPORTS, HASHES, PIN_TRIES};
use crate::secrets;

const EXPORT_VERSION: u32 = 1;

fn require_registered(session: &Session) -> Result<(), ErrorCode> {
    if session.player.kind == PlayerKind::Registered { Ok(()) } else { Err(ErrorCode::RegistrationRequired) }
}

pub async fn show(State(site): Shared, AnySession(session): AnySession) -> Answer<Json<Account>> {
    Ok(Json(site.store.account(session.player).await?))
}

pub async fn change_password(
    State(site): Shared,
    session: Session,
    Body(given): Body<PasswordChange>,
) -> Answer<StatusCode> {
    require_registered(&session)?;
    check_password(&given.new_password)?;
    let player = &session.player.id;
    site.verify_password(player, &given.password, session.client.address).await?;
    site.store.set_password(player, &secrets::hash(&given.new_password).await, &session.token_hash).await?;
    site.announce_change(player).await;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn set_child(
    State(site): Shared,
    session: Session,
    Body(given): Body<ChildSettings>,
) -> Answer<Json<Account>> {
    require_registered(&session)?;
    if !(4..=128).contains(&given.parent_pin.chars().count()) {
        return Err(ErrorCode::InvalidPin.into());
    }
    let player = &session.player.id;
    site.limit(HASHES, player).await?;
    let pin_hash = match site.store.secrets(player).await?.pin {
        None => secrets::hash(&given.parent_pin).await,
        Some(hash) => {
            let used = site.limit(PIN_TRIES, player).await?;
            if !secrets::matches(&given.parent_pin, Some(&hash)).await {
                return Err(ErrorCode::WrongPin.into());
            }
            site.refund(used).await;
            hash
        }
    };
    let most = Restrictions { chat: ChatLevel::Presets, ..Restrictions::default() };
    site.store.set_child(player, given.restrictions.map(|restrictions| (restrictions.and(most), pin_hash))).await?;
    site.announce_change(player).await;
    Ok(Json(site.account(player).await?))
}

pub async fn export(State(site): Shared, AnySession(session): AnySession) -> Answer<impl IntoResponse> {
    let (store, player) = (&site.store, &session.player);
    site.limit(EXPORTS, &player.id).await?;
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

pub async fn delete(
    State(site): Shared,
    AnySession(session): AnySession,
    Body(given): Body<Deletion>,
) -> Answer<(SetCookie, StatusCode)> {
    let player = &session.player.id;
    if session.player.kind == PlayerKind::Registered {
        site.verify_password(player, &given.password.unwrap_or_default(), session.client.address).await?;
    }
    for row in site.store.live_games_of(player).await? {
        site.act_for(player, &row.info, Action::Resign).await?;
    }
    site.store.erase(player).await?;
    site.announce(SiteNews::Erased { player: player.clone() }).await;
    Ok((set_cookie(&site, ""), StatusCode::NO_CONTENT))
}
