//! One order for a certificate, from the account to the finished chain.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount, NewOrder, Order, OrderStatus,
    RetryPolicy,
};
use reqwest::Url;

use super::failure::{Cause, Failure, kind_of};
use super::files::{self, Files};
use super::resolver::Resolver;
use super::transport::Transport;
use super::{Domain, HttpsOptions};

const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(180));

pub struct Authority {
    domain: Domain,
    directory: String,
    contact: Option<String>,
    transport: Transport,
    files: Files,
    resolver: Arc<Resolver>,
}

impl Authority {
    pub fn new(options: &HttpsOptions, files: Files, resolver: Arc<Resolver>) -> Result<Self, String> {
        let url = Url::parse(&options.directory).ok().filter(|url| url.scheme() == "https").map(String::from);
        // The library panics on an address that `http` cannot hold.
        let directory = url.filter(|url| url.parse::<axum::http::Uri>().is_ok());
        let directory = directory.ok_or_else(|| format!("{} is not an https:// address", options.directory))?;
        let transport = Transport::new(options.directory_root.as_deref())?;
        let contact = options.contact.as_ref().map(|address| format!("mailto:{address}"));
        Ok(Self { domain: options.domain.clone(), directory, contact, transport, files, resolver })
    }

    /// Gives a new private key and its chain, in PEM.
    pub async fn issue(&self) -> Result<String, Failure> {
        let issued = async { self.fulfil(self.order().await?).await }.await;
        self.resolver.end_challenge();
        let wait = self.transport.take_wait();
        issued.map_err(|failure| Failure { wait, ..failure })
    }

    async fn order(&self) -> Result<Order, Failure> {
        let names = [Identifier::Dns(self.domain.to_string())];
        let (wanted, contact) = (NewOrder::new(&names), Vec::from_iter(self.contact.as_deref()));
        let builder = || Account::builder_with_http(Box::new(self.transport.clone()));
        if let Some(credentials) = files::read(&self.files.account, |text| serde_json::from_str(text)) {
            let ordering = async {
                let account = builder().from_credentials(credentials).await?;
                if !contact.is_empty() {
                    account.update_contacts(&contact).await?;
                }
                account.new_order(&wanted).await
            };
            match ordering.await {
                Err(error) if is_account_lost(&error) => {
                    tracing::warn!(%error, "the account with the certificate authority is gone: making a new one");
                    fs::remove_file(&self.files.account).ok();
                }
                ordered => return Ok(ordered?),
            }
        }
        let new = NewAccount { contact: &contact, terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder().create(&new, self.directory.clone(), None).await?;
        let credentials = serde_json::to_string(&credentials).map_err(Error::from)?;
        files::write(&self.files.account, &credentials).map_err(|error| Failure::new(Cause::Disk, error))?;
        Ok(account.new_order(&wanted).await?)
    }

    async fn fulfil(&self, mut order: Order) -> Result<String, Failure> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            // The authority may remember an earlier check.
            if authorization.status != AuthorizationStatus::Pending {
                continue;
            }
            let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
            let mut challenge = challenge.ok_or(Error::Unsupported("the challenge tls-alpn-01"))?;
            let digest = challenge.key_authorization().digest().as_ref().to_vec();
            self.resolver.answer_challenge(&self.domain, &digest).map_err(|error| Error::Other(error.into()))?;
            challenge.set_ready().await?;
        }
        let unexplained = match order.poll_ready(&POLLING).await {
            Ok(OrderStatus::Ready) => {
                let key = order.finalize().await?;
                return Ok(key + &order.poll_certificate(&POLLING).await?);
            }
            Ok(_) => Error::Other("the order was refused".into()),
            Err(error) => error,
        };
        Err(failed_check(&mut order).await.unwrap_or(unexplained).into())
    }
}

/// An order need not say why it failed; its challenge does.
async fn failed_check(order: &mut Order) -> Option<Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    challenges.iter().find_map(|challenge| challenge.error.clone()).map(Error::Api)
}

/// A deactivated account is `unauthorized`.
fn is_account_lost(error: &Error) -> bool {
    matches!(error, Error::KeyRejected) || matches!(kind_of(error), Some("accountDoesNotExist" | "unauthorized"))
}
