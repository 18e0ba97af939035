//! The session cookie, and who it says is asking.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use dama_room::wire::{ErrorCode, OnlineLevel, Restrictions};

use super::guard::Client;
use super::{Answer, Refusal};
use crate::ids::SessionId;
use crate::limits::SESSION_DAYS;
use crate::site::Site;
use crate::store::PlayerRow;

pub const COOKIE_NAME: &str = "dama_session";

pub type SetCookie = [(HeaderName, String); 1];

/// An empty token removes the cookie.
pub fn set_cookie(site: &Site, token: &str) -> SetCookie {
    let cookie = Cookie::build((COOKIE_NAME, token))
        .path("/")
        .max_age(Duration::days(if token.is_empty() { 0 } else { SESSION_DAYS }))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(site.config.public_url.as_ref().is_some_and(|url| url.starts_with("https:")));
    [(SET_COOKIE, cookie.to_string())]
}

fn token_in(headers: &HeaderMap) -> Option<String> {
    // Split as bytes: another program on this host may have set a cookie that is not UTF-8.
    let pairs = headers.get_all(COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut cookies = pairs.filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok());
    cookies.find(|cookie| cookie.name() == COOKIE_NAME).map(|cookie| cookie.value().to_owned())
}

/// A player who is logged in and not banned.
pub struct Session {
    pub player: PlayerRow,
    pub id: SessionId,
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
        let token = token_in(&parts.headers).unwrap_or_default();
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

#[test]
fn the_token_is_found_among_other_programs_cookies() {
    let mut headers = HeaderMap::new();
    headers.append(COOKIE, axum::http::HeaderValue::from_static("not_dama_session=1; broken"));
    assert_eq!(token_in(&headers), None);
    headers.append(COOKIE, axum::http::HeaderValue::from_bytes(b"a=\xff; dama_session=token; b=2").unwrap());
    assert_eq!(token_in(&headers).as_deref(), Some("token"));
}
