//! Carries the ACME library's requests with reqwest. Its own client would bring HTTP/2, and hides `Retry-After`.

use std::fs;
use std::path::Path;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{Request, Response};
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};
use reqwest::{Body, Certificate, Client};

use crate::lock::Locked;
use crate::outgoing;

const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Transport {
    client: Client,
    asked_to_wait: Arc<Mutex<Option<Duration>>>,
}

impl Transport {
    /// It trusts the system's certificates, or those in `root` alone.
    pub fn new(root: Option<&Path>) -> Result<Self, String> {
        let mut builder = outgoing::client().timeout(TIMEOUT);
        if let Some(file) = root {
            let pem = fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
            let roots = Certificate::from_pem_bundle(&pem).ok().filter(|roots| !roots.is_empty());
            builder =
                builder.tls_certs_only(roots.ok_or_else(|| format!("{} holds no PEM certificate", file.display()))?);
        }
        let client = builder.build().map_err(|error| outgoing::causes(&error))?;
        Ok(Self { client, asked_to_wait: Arc::default() })
    }

    /// The `Retry-After` of the last refusal since this was last called.
    pub fn take_wait(&self) -> Option<Duration> {
        self.asked_to_wait.locked().take()
    }

    async fn send(self, request: Request<BodyWrapper<Bytes>>) -> reqwest::Result<BytesResponse> {
        let response = self.client.execute(request.map(Body::wrap).try_into()?).await?;
        if !response.status().is_success() {
            *self.asked_to_wait.locked() = outgoing::retry_after(&response);
        }
        Ok(Response::<Body>::from(response).into())
    }
}

impl HttpClient for Transport {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let sending = self.clone().send(request);
        Box::pin(async { sending.await.map_err(|error| Error::Other(error.into())) })
    }
}
