//! Chooses the certificate for each TLS handshake.

use std::sync::{Arc, Mutex};

use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::ServerConfig;
use rustls::crypto::ring::sign;
use rustls::pki_types::PrivateKeyDer;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio_rustls::TlsAcceptor;

use super::Domain;
use super::certificate::provider;
use crate::listener::HTTP_PROTOCOL;
use crate::lock::Locked;

/// The authority asks for this protocol alone: RFC 8737.
const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Debug, Default)]
pub struct Resolver {
    site: Mutex<Option<Arc<CertifiedKey>>>,
    challenge: Mutex<Option<Arc<CertifiedKey>>>,
}

impl Resolver {
    pub fn acceptor(self: Arc<Self>) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()
            .expect("ring has ciphers for TLS 1.2 and 1.3")
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = vec![HTTP_PROTOCOL.into(), ACME_PROTOCOL.into()];
        Arc::new(config).into()
    }

    /// Connections that are open keep the one that they began with.
    pub fn serve(&self, key: Arc<CertifiedKey>) {
        *self.site.locked() = Some(key);
    }

    /// `digest` is of the challenge's key authorization.
    pub fn answer_challenge(&self, domain: &Domain, digest: &[u8]) -> Result<(), rcgen::Error> {
        let mut params = CertificateParams::new([domain.to_string()])?;
        params.custom_extensions.push(CustomExtension::new_acme_identifier(digest));
        let key = KeyPair::generate()?;
        let chain = vec![params.self_signed(&key)?.into()];
        let key = sign::any_ecdsa_type(&PrivateKeyDer::from(key)).map_err(|_| rcgen::Error::CouldNotParseKeyPair)?;
        // Not `from_der`, which refuses the extension above.
        *self.challenge.locked() = Some(Arc::new(CertifiedKey::new(chain, key)));
        Ok(())
    }

    pub fn end_challenge(&self) {
        *self.challenge.locked() = None;
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let is_authority = hello.alpn().is_some_and(|protocols| protocols.eq([ACME_PROTOCOL]));
        if is_authority { &self.challenge } else { &self.site }.locked().clone()
    }
}
