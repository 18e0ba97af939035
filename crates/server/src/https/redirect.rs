//! Sends requests on to the site's one address.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, HOST, LOCATION};
use axum::http::{StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use super::Domain;
use super::status::{CertificateState, CertificateStatus};

pub struct Redirect {
    domain: Domain,
    public_url: String,
    status: CertificateStatus,
}

impl Redirect {
    pub fn new(domain: Domain, public_url: Option<String>, status: CertificateStatus) -> Arc<Self> {
        Arc::new(Self { public_url: public_url.unwrap_or_else(|| format!("https://{domain}")), domain, status })
    }

    /// Until there is a certificate it says why not, where a browser would show only that TLS has failed.
    pub fn for_plain_http(self: Arc<Self>) -> Router {
        Router::new().fallback(async move |uri: Uri| match self.status.get() {
            Some(CertificateState { expires_at: None, failure }) => {
                let reason = failure.unwrap_or("It has asked for one: try again in a minute");
                let text = format!("Dama is running, but has no certificate for {} yet.\n\n{reason}.\n", self.domain);
                (StatusCode::SERVICE_UNAVAILABLE, [(CACHE_CONTROL, "no-store")], text).into_response()
            }
            _ => self.to_site(&uri),
        })
    }

    /// Through a tunnel, a visitor who names `localhost` would look like this computer's own browser.
    pub fn for_other_hosts(self: &Arc<Self>, site: Router) -> Router {
        let check = async |State(redirect): State<Arc<Self>>, request: Request, next: Next| {
            let host = request.headers().get(HOST).and_then(|host| host.to_str().ok());
            let is_ours = host.is_some_and(|host| redirect.domain.is_host(host));
            if is_ours { next.run(request).await } else { redirect.to_site(request.uri()) }
        };
        site.layer(middleware::from_fn_with_state(Arc::clone(self), check))
    }

    fn to_site(&self, uri: &Uri) -> Response {
        let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/')).unwrap_or("/");
        (StatusCode::PERMANENT_REDIRECT, [(LOCATION, format!("{}{path}", self.public_url))]).into_response()
    }
}
