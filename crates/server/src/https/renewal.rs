//! When a certificate is ordered: at once if there is none, again when it is due, and ever more slowly after failures.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use super::Domain;
use super::authority::Authority;
use super::certificate::Certificate;
use super::failure::{Cause, Failure};
use super::files::{self, Files};
use super::resolver::Resolver;
use super::status::{CertificateState, CertificateStatus};
use crate::time::wall;

/// Let's Encrypt allows five failed checks an hour, which doubling from here keeps to.
pub const FIRST_RETRY: Duration = Duration::from_secs(120);
const LONGEST_RETRY: Duration = Duration::from_secs(6 * 3600);
/// Let's Encrypt's longest limit is a week's.
const LONGEST_ASKED_WAIT: Duration = Duration::from_secs(7 * 24 * 3600);
/// A timer stands while the computer sleeps, and a certificate goes on ageing.
const LOOK_EVERY: Duration = Duration::from_secs(600);

pub struct Renewal {
    domain: Domain,
    authority: Authority,
    files: Files,
    resolver: Arc<Resolver>,
    first_retry: Duration,
    current: Option<Certificate>,
}

impl Renewal {
    pub fn new(domain: Domain, authority: Authority, files: Files, resolver: Arc<Resolver>, retry: Duration) -> Self {
        Self { domain, authority, files, resolver, first_retry: retry, current: None }
    }

    /// Serves the certificate that was kept, if there is one.
    pub fn resume(&mut self, status: &CertificateStatus) {
        if let Some(kept) = files::read(&self.files.certificate, Certificate::from_pem) {
            self.serve(kept, "using the kept certificate");
        }
        self.report(status, None);
    }

    /// Never returns. Through any failure, the old certificate is served.
    pub async fn run(mut self, status: &CertificateStatus) {
        let mut failures = 0;
        loop {
            while let Some(left) = self.time_until_due() {
                sleep(left.min(LOOK_EVERY)).await;
            }
            tracing::info!(domain = %self.domain, "ordering a certificate");
            let failure = self.renew().await.err();
            self.report(status, failure.as_ref().map(|failure| failure.cause));
            let Some(Failure { cause, detail, wait }) = failure else {
                failures = 0;
                continue;
            };
            let wait = retry_wait(self.first_retry, failures, wait);
            failures += 1;
            let (retry_in_seconds, advice) = (wait.as_secs(), cause.advice());
            tracing::error!(domain = %self.domain, retry_in_seconds, detail, "cannot get a certificate. {advice}");
            sleep(wait).await;
        }
    }

    fn time_until_due(&self) -> Option<Duration> {
        let left = self.current.as_ref()?.renew_at - wall();
        (left > 0).then(|| Duration::from_millis(left.unsigned_abs()))
    }

    async fn renew(&mut self) -> Result<(), Failure> {
        let pem = self.authority.issue().await?;
        let certificate = Certificate::from_pem(&pem).map_err(|error| Failure::new(Cause::Authority, error))?;
        if let Err(error) = files::write(&self.files.certificate, &pem) {
            let file = self.files.certificate.display();
            tracing::error!(%file, %error, "cannot keep the certificate: the next start will order another");
        }
        self.serve(certificate, "got a certificate");
        // As a success, it would be followed by another order at once.
        self.time_until_due().map(drop).ok_or_else(|| Failure::new(Cause::Clock, format!("it is now {}", date(wall()))))
    }

    fn serve(&mut self, certificate: Certificate, message: &str) {
        self.resolver.serve(Arc::clone(&certificate.key));
        let (expires, renewal) = (date(certificate.expires_at), date(certificate.renew_at));
        tracing::info!(domain = %self.domain, expires, renewal, "{message}");
        self.current = Some(certificate);
    }

    fn report(&self, status: &CertificateStatus, failure: Option<Cause>) {
        let expires_at = self.current.as_ref().map(|certificate| certificate.expires_at);
        status.set(CertificateState { expires_at, failure: failure.map(Cause::advice) });
    }
}

fn retry_wait(first: Duration, earlier_failures: u32, asked: Option<Duration>) -> Duration {
    let doubled = first.saturating_mul(2_u32.saturating_pow(earlier_failures)).min(LONGEST_RETRY);
    doubled.max(asked.unwrap_or_default().min(LONGEST_ASKED_WAIT))
}

fn date(at: i64) -> String {
    httpdate::fmt_http_date(SystemTime::UNIX_EPOCH + Duration::from_millis(at.max(0).unsigned_abs()))
}

#[test]
fn the_wait_doubles_up_to_a_limit_and_is_never_shorter_than_was_asked() {
    let minutes = |failures, asked| retry_wait(FIRST_RETRY, failures, asked).as_secs() / 60;
    assert_eq!([0, 1, 2, 3, 4, 7, 8, 1000].map(|failures| minutes(failures, None)), [2, 4, 8, 16, 32, 256, 360, 360]);
    let asked = [1, 86_400, u64::MAX].map(|seconds| minutes(1, Some(Duration::from_secs(seconds))));
    assert_eq!(asked, [4, 1440, 7 * 1440]);
}
