//! What the API and the socket both need of HTTP: the guard, the session, extractors and refusals.

mod cors;
mod extract;
mod guard;
mod refusal;
mod session;
mod token;

use std::sync::Arc;

use axum::extract::State;

pub use cors::cors;
pub use extract::{Body, Params, Segment};
pub use guard::{client_address, guard};
pub use refusal::{Answer, Refusal};
pub use session::{AnySession, Caller, Moderator, Owner, Session};
pub use token::{COOKIE_NAME, SUBPROTOCOL, SetToken, TOKEN_HEADER};

use crate::site::Site;

pub type SiteState = State<Arc<Site>>;
