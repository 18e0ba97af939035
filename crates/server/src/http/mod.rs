//! What the API and the socket both need of HTTP: the guard, the session, extractors and refusals.

mod extract;
mod guard;
mod refusal;
mod session;

use std::sync::Arc;

use axum::extract::State;

pub use extract::{Body, Params, Segment};
pub use guard::guard;
pub use refusal::{Answer, Refusal};
pub use session::{AnySession, COOKIE_NAME, Caller, Session, SetCookie, set_cookie};

use crate::site::Site;

pub type SiteState = State<Arc<Site>>;
