//! One's own account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use dama_room::wire::friends::FriendNames;
use dama_room::wire::safety::{DeletionWithPin, FullExport, NewRecoveryCode, Password};
use dama_room::wire::{Account, ChatLevel, Export, PasswordChange, PlayerKind};

use super::auth::{check_password, verify_password};
use super::child::verify_pin;
use super::download;
use super::leaving::resign_all;
use crate::games::Signal;
use crate::http::{Answer, AnySession, Body, Session, SetToken, SiteState};
use crate::limits::EXPORTS;
use crate::secrets;

const EXPORT_VERSION: u32 = 1;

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
    session.require_registered()?;
    check_password(&given.new_password)?;
    let player = &session.player.id;
    verify_password(&site, player, &given.password, session.client.address).await?;
    site.store.set_password(player, &secrets::hash(&given.new_password).await, &session.id).await?;
    site.announcer.announce_change(player).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace my recovery code
#[utoipa::path(post, path = "/api/me/recovery-code", request_body = Password,
    responses((status = 200, description = "The answer", body = NewRecoveryCode)))]
pub async fn new_recovery_code(
    State(site): SiteState,
    session: Session,
    Body(given): Body<Password>,
) -> Answer<Json<NewRecoveryCode>> {
    session.require_registered()?;
    verify_password(&site, &session.player.id, &given.password, session.client.address).await?;
    let (recovery_code, recovery_hash) = secrets::recovery_code();
    site.store.set_recovery(&session.player.id, &recovery_hash).await?;
    Ok(Json(NewRecoveryCode { recovery_code }))
}

/// Export my data
#[utoipa::path(get, path = "/api/me/export", responses((status = 200, description = "The answer", body = FullExport)))]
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
    for game in &mut games {
        store.add_nicknames(&mut game.info, session.restrictions().chat).await?;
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
    let (id, reads_text) = (&player.id, session.restrictions().chat == ChatLevel::On);
    let friends = FriendNames {
        friends: store.friends_of(id).await?.into_iter().filter_map(|(friend, _)| friend.name).collect(),
        sent: store.friend_requests_from(id).await?.into_iter().filter_map(|asked| asked.name).collect(),
    };
    let export = FullExport {
        export,
        report_notes: store.report_notes_by(id).await?,
        walkouts: store.walkouts_of(id).await?,
        nickname: store.nickname(id).await?,
        restricted_device: store.has_used_restricted_device(id).await?,
        slow_games: store.slow_games_of(id).await?,
        challenges: store.challenges_of(id, false).await?,
        notices: store.notices(id, 0, false).await?.notices,
        friends,
        challengers: store.challengers(id).await?,
        synced: store.synced_items(id).await?,
        push: site.pusher.export(id).await?,
        tournaments: store.tournaments_of(id, i64::MAX).await?.into_iter().map(|row| row.summary(reads_text)).collect(),
    };
    Ok((download("dama-account.json"), Json(export)))
}

/// Delete my account
#[utoipa::path(delete, path = "/api/me", request_body = DeletionWithPin,
    responses((status = 204, description = "Done")))]
pub async fn delete(
    State(site): SiteState,
    AnySession(session): AnySession,
    Body(given): Body<DeletionWithPin>,
) -> Answer<(SetToken, StatusCode)> {
    let player = &session.player.id;
    if session.player.kind == PlayerKind::Registered {
        verify_password(&site, player, &given.deletion.password.unwrap_or_default(), session.client.address).await?;
    }
    verify_pin(&site, player, given.parent_pin.as_deref()).await?;
    // First, or one that is accepted meanwhile would start a game that nobody resigns.
    site.store.withdraw_challenges(player).await?;
    resign_all(&site, player).await?;
    site.store.erase(player).await?;
    site.games.signal_all(&Signal::Erased(player.clone()));
    site.announcer.announce_erasure(player).await;
    Ok((session.client.carrier.set(&site.config, ""), StatusCode::NO_CONTENT))
}
