//! What the server's own requests share: those to push services, and to a certificate authority.

use std::error::Error;
use std::time::{Duration, SystemTime};

use reqwest::header::RETRY_AFTER;
use reqwest::redirect::Policy;
use reqwest::{Client, ClientBuilder, Response};

/// For HTTPS alone, and with no redirects.
pub fn client() -> ClientBuilder {
    // It fails only if one is installed already.
    #[allow(deprecated, reason = "the default provider takes minutes more to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder().https_only(true).redirect(Policy::none()).user_agent("Dama")
}

/// reqwest's own message says only that a request failed.
pub fn causes(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

pub fn retry_after(response: &Response) -> Option<Duration> {
    wait_of(response.headers().get(RETRY_AFTER)?.to_str().ok()?, SystemTime::now())
}

fn wait_of(retry_after: &str, now: SystemTime) -> Option<Duration> {
    let until_date = || httpdate::parse_http_date(retry_after).ok()?.duration_since(now).ok();
    retry_after.parse().ok().map(Duration::from_secs).or_else(until_date)
}

#[test]
fn retry_after_is_seconds_or_a_date() {
    let now = SystemTime::UNIX_EPOCH + Duration::from_secs(60);
    let values = ["120", "Thu, 01 Jan 1970 01:00:00 GMT", "Thu, 01 Jan 1970 00:00:00 GMT", "-1", "soon"];
    let waits = values.map(|value| wait_of(value, now).map(|wait| wait.as_secs()));
    assert_eq!(waits, [Some(120), Some(3540), None, None, None]);
}
