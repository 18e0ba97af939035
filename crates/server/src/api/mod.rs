//! The routes of `docs/protocol.md`.

mod entry;
mod extract;
mod guard;
mod me;
mod openapi;
mod records;
mod refusal;
mod rooms;
mod safety;
mod session;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_DISPOSITION;
use axum::http::{HeaderName, StatusCode};
use axum::routing::any;
use axum::{Json, Router, middleware};
use dama_room::wire::*;

pub use extract::Params;
pub use refusal::Answer;
pub use session::{AnySession, Session};

use crate::site::Site;
use crate::socket;
use extract::{Body, Segment};
use openapi::{Doc, Routes, doc};
use refusal::Refusal;

type Shared = State<Arc<Site>>;

fn download(name: &str) -> [(HeaderName, String); 1] {
    [(CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]
}

pub fn router(site: &Arc<Site>) -> Router {
    let wrong_method = async || {
        (StatusCode::METHOD_NOT_ALLOWED, Json(ErrorCode::BadRequest.because("this route does not take that method")))
    };
    routes()
        .described_at("/api/openapi.json")
        .method_not_allowed_fallback(wrong_method)
        .route("/api/{*rest}", any(async || Refusal::from(ErrorCode::NotFound)))
        .route_layer(middleware::from_fn_with_state(Arc::clone(site), guard::guard))
        .with_state(Arc::clone(site))
}

#[rustfmt::skip]
fn routes() -> Routes {
    let paged = |doc: Doc| doc.query("before", "string").query("limit", "integer").gives::<GamePage>();
    let by_code = |doc: Doc| doc.open().query("code", "string");
    Routes::default()
        .add("GET /ws", socket::upgrade, doc("Play and watch").query("version", "integer").upgrades())
        .add("GET /api/server", records::server, doc("Describe the server").open().gives::<ServerInfo>())
        .add("POST /api/guest", entry::guest, doc("Start as a guest, unless logged in").open().gives::<Account>())
        .add("POST /api/register", entry::register, doc("Register").open().takes::<Credentials>().gives::<Registration>())
        .add("POST /api/login", entry::log_in, doc("Log in").open().takes::<Credentials>().gives::<Account>())
        .add("POST /api/recover", entry::recover, doc("Use a recovery code").open().takes::<Recovery>().gives::<Registration>())
        .add("POST /api/logout", entry::log_out, doc("Log out").open())
        .add("GET /api/me", me::show, doc("Show my account").gives::<Account>())
        .add("DELETE /api/me", me::delete, doc("Delete my account").takes::<Deletion>())
        .add("PUT /api/me/password", me::change_password, doc("Change my password").takes::<PasswordChange>())
        .add("PUT /api/me/child", me::set_child, doc("Set parental controls").takes::<ChildSettings>().gives::<Account>())
        .add("GET /api/me/export", me::export, doc("Export my data").gives::<Export>())
        .add("GET /api/me/games", records::own_games, paged(doc("List my finished games")))
        .add("GET /api/me/blocks", safety::blocks, doc("List the players I have blocked").lists::<Player>())
        .add("PUT /api/me/blocks/{id}", safety::block, doc("Block a player"))
        .add("DELETE /api/me/blocks/{id}", safety::unblock, doc("Unblock a player"))
        .add("POST /api/reports", safety::report, doc("Report a player").takes::<Report>())
        .add("POST /api/rooms", rooms::create, doc("Open a private room").takes::<RoomSettings>().gives::<PrivateRoom>())
        .add("GET /api/rooms/{code}", rooms::show, doc("Show a private room").gives::<PrivateRoom>())
        .add("DELETE /api/rooms/{code}", rooms::close, doc("Close my waiting room"))
        .add("POST /api/rooms/{code}/join", rooms::join, doc("Take a room's free seat").gives::<GameInfo>())
        .add("GET /api/games", records::live_games, doc("List live public games").open().lists::<GameInfo>())
        .add("GET /api/games/{id}", records::game, by_code(doc("Show a game")).gives::<GameRecord>())
        .add("GET /api/games/{id}/pdn", records::pdn, by_code(doc("Download a game as PDN")).gives_text())
        .add("GET /api/players/{name}", records::profile, doc("Show a profile").open().gives::<Profile>())
        .add("GET /api/players/{name}/games", records::games_of, paged(doc("List a player's public games").open()))
        .add("GET /api/leaderboard/{variant}", records::leaderboard, doc("List the best").open().lists::<LeaderboardRow>())
}
