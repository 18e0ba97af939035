//! The phone app's pages are its own files, so to a browser engine it is another site.

use std::time::Duration;

use axum::http::header::{AUTHORIZATION, CONTENT_DISPOSITION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method};
use tower_http::cors::CorsLayer;

use super::token::TOKEN_HEADER;

/// On Android, and on iOS.
pub const APP_ORIGINS: [&str; 2] = ["https://localhost", "capacitor://localhost"];

/// The longest that Chromium keeps a preflight.
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);

/// Never with credentials: any other app of the same kind, or a program on the player's computer, has these origins too.
pub fn cors() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(APP_ORIGINS.map(HeaderValue::from_static))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE])
        .expose_headers([TOKEN_HEADER, CONTENT_DISPOSITION, RETRY_AFTER])
        .max_age(PREFLIGHT_LIFETIME)
}
