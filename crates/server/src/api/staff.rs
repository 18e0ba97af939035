//! What the owner and the moderators do about members.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::ErrorCode;
use dama_room::wire::safety::NewRecoveryCode;
use dama_room::wire::site::{
    AuditEntry, INVITATION_USES, Member, NewInvitation, ReportView, ReportedLine, Role, SiteInvitation,
};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::{Answer, Body, Moderator, Owner, Params, Segment, SiteState};
use crate::ids::{PlayerId, ReportId};
use crate::limits::{SEARCH_CHARACTERS, STAFF_PAGE};
use crate::secrets;
use crate::site::Site;
use crate::store::{Actor, StoreError};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// A part of a name. If empty, it gives the newest members; if left out, the staff, the muted and the banned.
    name: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Older {
    before: Option<u32>,
}

/// List the oldest open reports, with their chat
#[utoipa::path(get, path = "/api/admin/reports", responses((status = 200, description = "The list", body = Vec<ReportView>)))]
pub async fn reports(State(site): SiteState, by: Moderator) -> Answer<Json<Vec<ReportView>>> {
    let (store, mut views) = (&site.store, Vec::new());
    for row in store.open_reports().await? {
        let report = row.body.0.clone();
        let mut reported = store.member(&report.player.as_str().into()).await?;
        if by.role < Role::Owner && reported.role > Role::Member {
            continue;
        }
        let lines = store.chat_of(&row).await?.into_iter();
        reported.player.name = reported.player.name.or(row.name);
        let game_is_public = match &report.game {
            Some(game) => !store.game(&game.as_str().into()).await?.info.private,
            None => false,
        };
        views.push(ReportView {
            id: row.id.into(),
            at: row.at,
            reason: report.reason,
            reporter: store.member(&row.reporter).await?.player,
            reported,
            note: row.note,
            game: report.game,
            game_is_public,
            chat: lines.map(|line| ReportedLine { by: line.by.into(), message: line.message }).collect(),
        });
        if views.len() == STAFF_PAGE as usize {
            break;
        }
    }
    Ok(Json(views))
}

/// Close a report
#[utoipa::path(delete, path = "/api/admin/reports/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn close_report(State(site): SiteState, by: Moderator, Segment(id): Segment<ReportId>) -> Answer<StatusCode> {
    site.store.close_report(Actor::Player(&by.id), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Find members
#[utoipa::path(get, path = "/api/admin/members", params(Search),
    responses((status = 200, description = "The list", body = Vec<Member>)))]
pub async fn members(
    State(site): SiteState,
    _: Moderator,
    Params(search): Params<Search>,
) -> Answer<Json<Vec<Member>>> {
    let typed = search.name.as_deref().map(str::trim);
    if typed.is_some_and(|typed| typed.chars().count() > SEARCH_CHARACTERS) {
        return Err(ErrorCode::TooLarge.because(format_args!("at most {SEARCH_CHARACTERS} characters")).into());
    }
    Ok(Json(site.store.members(typed).await?))
}

/// Changes a player who exists, and has their connections take notice.
async fn change(
    site: &Site,
    id: &PlayerId,
    work: impl Future<Output = Result<(), StoreError>>,
) -> Answer<Json<Member>> {
    site.store.player(id).await?;
    work.await?;
    site.announcer.announce_change(id).await;
    Ok(Json(site.store.member(id).await?))
}

/// Hold a player's chat to preset phrases
#[utoipa::path(put, path = "/api/admin/members/{id}/mute", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn mute(State(site): SiteState, by: Moderator, Segment(id): Segment<PlayerId>) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_muted(Actor::Player(&by.id), &id, true)).await
}

/// Lift a mute
#[utoipa::path(delete, path = "/api/admin/members/{id}/mute", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn unmute(State(site): SiteState, by: Moderator, Segment(id): Segment<PlayerId>) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_muted(Actor::Player(&by.id), &id, false)).await
}

/// Ban a player
#[utoipa::path(put, path = "/api/admin/members/{id}/ban", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn ban(State(site): SiteState, by: Moderator, Segment(id): Segment<PlayerId>) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_banned(Actor::Player(&by.id), &id, true)).await
}

/// Lift a ban
#[utoipa::path(delete, path = "/api/admin/members/{id}/ban", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn unban(State(site): SiteState, by: Moderator, Segment(id): Segment<PlayerId>) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_banned(Actor::Player(&by.id), &id, false)).await
}

/// Make a member a moderator
#[utoipa::path(put, path = "/api/admin/members/{id}/moderator", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn appoint(
    State(site): SiteState,
    Owner(owner): Owner,
    Segment(id): Segment<PlayerId>,
) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_moderator(Actor::Player(&owner), &id, true)).await
}

/// Make a moderator a member
#[utoipa::path(delete, path = "/api/admin/members/{id}/moderator", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = Member)))]
pub async fn dismiss(
    State(site): SiteState,
    Owner(owner): Owner,
    Segment(id): Segment<PlayerId>,
) -> Answer<Json<Member>> {
    change(&site, &id, site.store.set_moderator(Actor::Player(&owner), &id, false)).await
}

/// Replace a member's recovery code
#[utoipa::path(post, path = "/api/admin/members/{id}/recovery-code", params(("id" = String, Path)),
    responses((status = 200, description = "The answer", body = NewRecoveryCode)))]
pub async fn recovery_code(
    State(site): SiteState,
    Owner(owner): Owner,
    Segment(id): Segment<PlayerId>,
) -> Answer<Json<NewRecoveryCode>> {
    let (recovery_code, recovery_hash) = secrets::recovery_code();
    site.store.replace_recovery_code(Actor::Player(&owner), &id, &recovery_hash).await?;
    Ok(Json(NewRecoveryCode { recovery_code }))
}

/// List the invitations that can still be used
#[utoipa::path(get, path = "/api/admin/invitations",
    responses((status = 200, description = "The list", body = Vec<SiteInvitation>)))]
pub async fn invitations(State(site): SiteState, _: Moderator) -> Answer<Json<Vec<SiteInvitation>>> {
    Ok(Json(site.store.invitations().await?))
}

/// Make an invitation
#[utoipa::path(post, path = "/api/admin/invitations", request_body = NewInvitation,
    responses((status = 200, description = "The answer", body = SiteInvitation)))]
pub async fn invite(
    State(site): SiteState,
    by: Moderator,
    Body(given): Body<NewInvitation>,
) -> Answer<Json<SiteInvitation>> {
    if !(1..=INVITATION_USES).contains(&given.uses) {
        return Err(ErrorCode::BadRequest
            .because(format_args!("an invitation is for 1 to {INVITATION_USES} people"))
            .into());
    }
    Ok(Json(site.store.add_invitation(Actor::Player(&by.id), given.uses).await?))
}

/// Revoke an invitation
#[utoipa::path(delete, path = "/api/admin/invitations/{code}", params(("code" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn revoke(State(site): SiteState, by: Moderator, Segment(code): Segment) -> Answer<StatusCode> {
    site.store.revoke_invitation(Actor::Player(&by.id), &code).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read who did what, the newest first
#[utoipa::path(get, path = "/api/admin/log", params(Older),
    responses((status = 200, description = "The list", body = Vec<AuditEntry>)))]
pub async fn log(State(site): SiteState, _: Moderator, Params(older): Params<Older>) -> Answer<Json<Vec<AuditEntry>>> {
    Ok(Json(site.store.audit_log(older.before).await?))
}
