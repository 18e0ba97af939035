//! `/healthz`: for load balancers, and for the app to tell a Dama server from a static host.

use axum::Json;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use serde::Serialize;

#[derive(Serialize)]
struct Health {
    status: &'static str,
    service: &'static str,
    version: &'static str,
}

pub async fn report() -> impl IntoResponse {
    ([(CACHE_CONTROL, "no-store")], Json(Health { status: "ok", service: "dama", version: env!("CARGO_PKG_VERSION") }))
}
