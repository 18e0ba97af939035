//! How a session's token travels: in a cookie for the web, and in headers for the phone app.

use axum::http::header::{AUTHORIZATION, COOKIE, SEC_WEBSOCKET_PROTOCOL, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::config::Config;
use crate::limits::SESSION_DAYS;

pub const COOKIE_NAME: &str = "dama_session";
pub const TOKEN_HEADER: HeaderName = HeaderName::from_static("dama-token");
/// A page can set no header of a WebSocket but its subprotocols. It offers this one, and one that holds its token.
pub const SUBPROTOCOL: &str = "dama";
const TOKEN_SUBPROTOCOL: &str = "dama.token.";

pub type SetToken = [(HeaderName, String); 1];

#[derive(Clone, Copy, PartialEq)]
pub enum Carrier {
    /// Without the cookie, a bearer token is taken too.
    Cookie,
    /// Cookies are ignored and never set.
    Header,
}

impl Carrier {
    pub fn read(self, headers: &HeaderMap) -> Option<String> {
        let cookie = if self == Self::Cookie { in_cookie(headers) } else { None };
        cookie.or_else(|| in_authorization(headers).or_else(|| in_subprotocol(headers)).map(str::to_owned))
    }

    /// An empty token tells the client to forget its own.
    pub fn set(self, config: &Config, token: &str) -> SetToken {
        if self == Self::Header {
            return [(TOKEN_HEADER, token.into())];
        }
        let cookie = Cookie::build((COOKIE_NAME, token))
            .path("/")
            .max_age(Duration::days(if token.is_empty() { 0 } else { SESSION_DAYS }))
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(config.public_url.as_ref().is_some_and(|url| url.starts_with("https:")));
        [(SET_COOKIE, cookie.to_string())]
    }
}

fn in_cookie(headers: &HeaderMap) -> Option<String> {
    // Split as bytes: another program on this host may have set a cookie that is not UTF-8.
    let pairs = headers.get_all(COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut cookies = pairs.filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok());
    let cookie = cookies.find(|cookie| cookie.name() == COOKIE_NAME && !cookie.value().is_empty())?;
    Some(cookie.value().to_owned())
}

fn in_authorization(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn in_subprotocol(headers: &HeaderMap) -> Option<&str> {
    let lines = headers.get_all(SEC_WEBSOCKET_PROTOCOL).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).find_map(|offer| offer.trim().strip_prefix(TOKEN_SUBPROTOCOL))
}

#[test]
fn the_token_is_found_among_other_programs_cookies() {
    let mut headers = HeaderMap::new();
    headers.append(COOKIE, axum::http::HeaderValue::from_static("not_dama_session=1; broken"));
    assert_eq!(in_cookie(&headers), None);
    headers.append(COOKIE, axum::http::HeaderValue::from_bytes(b"a=\xff; dama_session=token; b=2").unwrap());
    assert_eq!(in_cookie(&headers).as_deref(), Some("token"));
}
