//! Who is asking, by the session's token.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use dama_room::wire::site::Role;
use dama_room::wire::{ApiError, ChatLevel, ErrorCode, OnlineLevel, PlayerKind, Restrictions};

use super::guard::Client;
use super::{Answer, Refusal};
use crate::ids::{PlayerId, SessionId};
use crate::site::Site;
use crate::store::{PlayerRow, forbidden};

/// A player who is logged in and not banned.
pub struct Session {
    pub player: PlayerRow,
    pub id: SessionId,
    pub client: Client,
}

/// A player who is logged in, even if banned: they may still take their data and leave.
pub struct AnySession(pub Session);

/// One of the site's staff. As an extractor it comes before a request's body is read, and no handler can forget it.
pub struct Moderator {
    pub id: PlayerId,
    pub role: Role,
}

pub struct Owner(pub PlayerId);

/// Whoever asks.
pub struct Caller {
    pub client: Client,
    pub token: String,
    pub session: Option<Session>,
}

fn require(restrictions: Restrictions, level: OnlineLevel) -> Result<(), ErrorCode> {
    if restrictions.online >= level { Ok(()) } else { Err(ErrorCode::Restricted) }
}

impl Session {
    /// The device's, the account's and a moderator's together.
    pub fn restrictions(&self) -> Restrictions {
        let chat = if self.player.muted { ChatLevel::Presets } else { ChatLevel::On };
        let by_moderator = Restrictions { chat, ..Restrictions::default() };
        self.client.restrictions.and(self.player.child.unwrap_or_default()).and(by_moderator)
    }

    pub fn require(&self, level: OnlineLevel) -> Result<(), ErrorCode> {
        require(self.restrictions(), level)
    }

    pub fn require_registered(&self) -> Result<(), ErrorCode> {
        if self.player.kind == PlayerKind::Registered { Ok(()) } else { Err(ErrorCode::RegistrationRequired) }
    }

    /// On a site that is by invitation only, a guest can only take up a member's invitation to a game.
    pub async fn require_admitted(&self, site: &Site) -> Result<(), ApiError> {
        if self.player.kind == PlayerKind::Guest && site.store.site_settings().await?.invitation_only {
            return Err(ErrorCode::RegistrationRequired.because("this site is for its members"));
        }
        Ok(())
    }

    /// Gives the player's role, if it is at least `least`. The staff read strangers' text, so they need unrestricted chat.
    pub async fn require_role(&self, site: &Site, least: Role) -> Result<Role, ApiError> {
        let role = site.store.role(&self.player.id).await?;
        if role < least {
            let who = if least == Role::Owner { "owner" } else { "owner or a moderator" };
            return Err(forbidden(&format!("only the site's {who} can do that")));
        }
        if self.restrictions() == Restrictions::default() { Ok(role) } else { Err(ErrorCode::Restricted.into()) }
    }
}

impl Caller {
    pub fn restrictions(&self) -> Restrictions {
        self.session.as_ref().map_or(self.client.restrictions, Session::restrictions)
    }

    pub fn require(&self, level: OnlineLevel) -> Result<(), ErrorCode> {
        require(self.restrictions(), level)
    }
}

impl FromRequestParts<Arc<Site>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        let client = *parts.extensions.get::<Client>().ok_or(ErrorCode::NotFound)?;
        let token = client.carrier.read(&parts.headers).unwrap_or_default();
        let id = SessionId::of_token(&token);
        let player = if token.is_empty() { None } else { site.store.session(&id).await? };
        Ok(Self { client, token, session: player.map(|player| Session { player, id, client }) })
    }
}

impl FromRequestParts<Arc<Site>> for AnySession {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        Ok(Self(Caller::from_request_parts(parts, site).await?.session.ok_or(ErrorCode::NotLoggedIn)?))
    }
}

impl FromRequestParts<Arc<Site>> for Session {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        let AnySession(session) = AnySession::from_request_parts(parts, site).await?;
        if session.player.banned { Err(ErrorCode::Banned.into()) } else { Ok(session) }
    }
}

impl FromRequestParts<Arc<Site>> for Moderator {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        let session = Session::from_request_parts(parts, site).await?;
        Ok(Self { role: session.require_role(site, Role::Moderator).await?, id: session.player.id })
    }
}

impl FromRequestParts<Arc<Site>> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        let session = Session::from_request_parts(parts, site).await?;
        session.require_role(site, Role::Owner).await?;
        Ok(Self(session.player.id))
    }
}
