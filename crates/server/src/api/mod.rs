//! The routes under `/api`. Each handler describes itself for the OpenAPI document.

mod auth;
mod bots;
mod challenges;
mod child;
mod explorer;
mod friends;
mod leaving;
mod me;
mod moderation;
mod nickname;
mod push;
mod records;
mod rooms;
mod site;
mod staff;
mod standing;
mod sync;
mod tournaments;
mod waiting;

use std::sync::Arc;

use axum::http::HeaderName;
use axum::http::header::CONTENT_DISPOSITION;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::site::Site;

/// Handlers share a `routes!` only if they share a path.
pub fn routes() -> OpenApiRouter<Arc<Site>> {
    OpenApiRouter::default()
        .routes(routes!(auth::guest))
        .routes(routes!(auth::register))
        .routes(routes!(auth::log_in))
        .routes(routes!(auth::recover))
        .routes(routes!(auth::log_out))
        .routes(routes!(me::show, me::delete))
        .routes(routes!(me::change_password))
        .routes(routes!(me::new_recovery_code))
        .routes(routes!(me::export))
        .routes(routes!(nickname::show, nickname::set))
        .routes(routes!(child::set))
        .routes(routes!(child::new_recovery_code))
        .routes(routes!(child::recover))
        .routes(routes!(standing::profile))
        .routes(routes!(standing::pairing_wait))
        .routes(routes!(standing::qualification))
        .routes(routes!(moderation::blocks))
        .routes(routes!(moderation::block, moderation::unblock))
        .routes(routes!(moderation::report))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::show, rooms::close))
        .routes(routes!(rooms::join))
        .routes(routes!(challenges::create, challenges::open))
        .routes(routes!(challenges::own))
        .routes(routes!(challenges::show, challenges::withdraw))
        .routes(routes!(challenges::accept))
        .routes(routes!(challenges::decline))
        .routes(routes!(waiting::running_games))
        .routes(routes!(waiting::notices))
        .routes(routes!(waiting::mark_read))
        .routes(routes!(push::status))
        .routes(routes!(push::subscribe, push::unsubscribe))
        .routes(routes!(push::set_kinds))
        .routes(routes!(friends::list))
        .routes(routes!(friends::show, friends::add, friends::remove))
        .routes(routes!(friends::requests_to_child))
        .routes(routes!(friends::search))
        .routes(routes!(friends::privacy, friends::set_privacy))
        .routes(routes!(bots::list))
        .routes(routes!(bots::status, bots::declare))
        .routes(routes!(bots::new_token, bots::revoke_token))
        .routes(routes!(sync::status, sync::start, sync::erase))
        .routes(routes!(sync::download, sync::upload))
        .routes(routes!(tournaments::create, tournaments::list))
        .routes(routes!(tournaments::show, tournaments::cancel))
        .routes(routes!(tournaments::start))
        .routes(routes!(tournaments::enter, tournaments::leave))
        .routes(routes!(tournaments::remove))
        .routes(routes!(tournaments::pdn))
        .routes(routes!(site::show))
        .routes(routes!(site::claim))
        .routes(routes!(site::change))
        .routes(routes!(site::health))
        .routes(routes!(staff::reports))
        .routes(routes!(staff::close_report))
        .routes(routes!(staff::members))
        .routes(routes!(staff::mute, staff::unmute))
        .routes(routes!(staff::ban, staff::unban))
        .routes(routes!(staff::appoint, staff::dismiss))
        .routes(routes!(staff::recovery_code))
        .routes(routes!(staff::invitations, staff::invite))
        .routes(routes!(staff::revoke))
        .routes(routes!(staff::log))
        .routes(routes!(records::server))
        .routes(routes!(records::own_games))
        .routes(routes!(records::live_games))
        .routes(routes!(records::game))
        .routes(routes!(records::pdn))
        .routes(routes!(records::profile))
        .routes(routes!(records::games_of))
        .routes(routes!(records::leaderboard))
        .routes(routes!(explorer::show))
}

fn download(name: &str) -> [(HeaderName, String); 1] {
    [(CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]
}
