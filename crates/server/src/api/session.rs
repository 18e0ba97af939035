//! The session cookie, and who it says is asking.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderName;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use dama_room::wire::{ErrorCode, OnlineLevel, Restrictions};

use super::guard::Client;
use super::{Answer, Refusal};
use crate::limits::SESSION_DAYS;
use crate::secrets::digest;
use crate::site::Site;
use crate::store::PlayerRow;

pub const COOKIE_NAME: &str = "dama_session";

pub type SetCookie = [(HeaderName, String); 1];

/// An empty token removes the cookie.
pub fn set_cookie(site: &Site, token: &str) -> SetCookie {
    let seconds = if token.is_empty() { 0 } else { SESSION_DAYS * 86_400 };
    let is_https = site.config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
    let secure = if is_https { "; Secure" } else { "" };
    [(SET_COOKIE, format!("{COOKIE_NAME}={token}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"))]
}

/// A player who is logged in and not banned.
pub struct Session {
    pub player: PlayerRow,
    pub token_hash: String,
    pub client: Client,
}

/// A player who is logged in, even if banned: they may still take their data and leave.
pub struct AnySession(pub Session);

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
    /// The device's and the account's together.
    pub fn restrictions(&self) -> Restrictions {
        self.client.restrictions.and(self.player.child.unwrap_or_default())
    }

    pub fn require(&self, level: OnlineLevel) -> Result<(), ErrorCode> {
        require(self.restrictions(), level)
    }
}

impl Caller {
    pub fn require(&self, level: OnlineLevel) -> Result<(), ErrorCode> {
        require(self.session.as_ref().map_or(self.client.restrictions, Session::restrictions), level)
    }
}

impl FromRequestParts<Arc<Site>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Self> {
        let client = *parts.extensions.get::<Client>().ok_or(ErrorCode::NotFound)?;
        // As bytes: another program on this host may have set a cookie that is not ASCII.
        let cookies = parts.headers.get_all(COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&b| b == b';'));
        let mut pairs = cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
        let token = pairs.find(|(name, _)| *name == COOKIE_NAME).map(|(_, token)| token.to_owned()).unwrap_or_default();
        let token_hash = digest(&token);
        let player = if token.is_empty() { None } else { site.store.session(&token_hash).await? };
        Ok(Self { client, token, session: player.map(|player| Session { player, token_hash, client }) })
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
