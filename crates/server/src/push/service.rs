//! One request to a push service, and what its answer means: RFC 8030.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::{Certificate, Client, StatusCode, Url};

use crate::outgoing;

const TIMEOUT: Duration = Duration::from_secs(15);
/// Of a refusal's body, for the log.
const REASON_BYTES: usize = 200;

pub struct Push {
    pub endpoint: Url,
    pub authorization: String,
    pub topic: String,
    pub is_urgent: bool,
    pub ttl_seconds: i64,
    pub body: Vec<u8>,
}

pub enum Reply {
    Accepted,
    /// The subscription has ended.
    Gone,
    /// It may work later. `wait` is the service's `Retry-After`.
    Unavailable {
        wait: Option<Duration>,
        reason: String,
    },
    Refused {
        reason: String,
    },
}

/// It trusts the system's certificates, or `root` alone. Reading them blocks.
pub fn client(root: Option<&str>) -> reqwest::Result<Client> {
    let builder = outgoing::client().timeout(TIMEOUT);
    match root {
        Some(pem) => builder.tls_certs_only([Certificate::from_pem(pem.as_bytes())?]).no_proxy().build(),
        None => builder.build(),
    }
}

pub async fn post(client: &Client, push: Push) -> Reply {
    let request = client
        .post(push.endpoint)
        .header(AUTHORIZATION, push.authorization)
        .header(CONTENT_ENCODING, "aes128gcm")
        .header(CONTENT_TYPE, "application/octet-stream")
        .header("ttl", push.ttl_seconds)
        .header("topic", push.topic)
        .header("urgency", if push.is_urgent { "high" } else { "normal" })
        .body(push.body);
    let mut response = match request.send().await {
        Ok(response) => response,
        Err(error) => return error.into(),
    };
    let status = response.status();
    if status.is_success() {
        return Reply::Accepted;
    } else if matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE) {
        return Reply::Gone;
    }
    let wait = outgoing::retry_after(&response);
    let body = response.chunk().await.ok().flatten().unwrap_or_default();
    let reason = format!("{status} {}", String::from_utf8_lossy(&body[..body.len().min(REASON_BYTES)]));
    // Microsoft's service throttles with 406.
    let is_busy = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::NOT_ACCEPTABLE);
    if is_busy || status.is_server_error() { Reply::Unavailable { wait, reason } } else { Reply::Refused { reason } }
}

impl From<reqwest::Error> for Reply {
    /// Without the endpoint, which is a secret.
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable { wait: None, reason: outgoing::causes(&error.without_url()) }
    }
}
