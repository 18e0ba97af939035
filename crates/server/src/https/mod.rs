//! HTTPS with a certificate that the server gets and renews itself, by ACME (RFC 8555).
//!
//! The authority checks the domain on the HTTPS port (TLS-ALPN-01), so a certificate also proves that port open.

mod authority;
mod certificate;
mod domain;
mod failure;
mod files;
mod redirect;
mod renewal;
mod resolver;
mod status;
mod transport;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use domain::Domain;
pub use status::CertificateStatus;

use crate::listener;
use authority::Authority;
use files::Files;
use redirect::Redirect;
use renewal::Renewal;
use resolver::Resolver;

const REDIRECT_CONNECTIONS: u32 = 1024;

/// `docs/server.md` explains each setting under its flag.
#[non_exhaustive]
pub struct HttpsOptions {
    pub domain: Domain,
    /// Where the account and the certificate are kept, under `tls/`.
    pub data_folder: PathBuf,
    pub https_listen: SocketAddr,
    pub http_listen: SocketAddr,
    pub directory: String,
    /// A PEM file, trusted for the directory in place of the system's certificates.
    pub directory_root: Option<PathBuf>,
    /// An email address.
    pub contact: Option<String>,
    /// The wait after a first failure. It doubles with each further one.
    pub first_retry: Duration,
}

impl HttpsOptions {
    pub const LETS_ENCRYPT: &str = instant_acme::LetsEncrypt::Production.url();

    pub fn new(domain: Domain, data_folder: PathBuf) -> Self {
        Self {
            domain,
            data_folder,
            https_listen: (Ipv6Addr::UNSPECIFIED, 443).into(),
            http_listen: (Ipv6Addr::UNSPECIFIED, 80).into(),
            directory: Self::LETS_ENCRYPT.into(),
            directory_root: None,
            contact: None,
            first_retry: renewal::FIRST_RETRY,
        }
    }
}

/// Why HTTPS did not start. Not having a certificate yet is no reason.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HttpsError {
    #[error("cannot listen for HTTPS on {0}: {1}")]
    HttpsPort(SocketAddr, io::Error),
    #[error("cannot listen for HTTP on {0}: {1}")]
    HttpPort(SocketAddr, io::Error),
    #[error("cannot keep the certificate in {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("cannot use the certificate authority: {0}")]
    Authority(String),
}

/// Holds its two ports, and asks the authority nothing until its [`Server`](crate::Server) runs.
pub struct Https {
    https: TcpListener,
    http: TcpListener,
    domain: Domain,
    renewal: Renewal,
    resolver: Arc<Resolver>,
}

impl Https {
    /// It needs Tokio's runtime.
    pub fn open(options: HttpsOptions) -> Result<Self, HttpsError> {
        let HttpsOptions { https_listen, http_listen, ref domain, .. } = options;
        let https = bind(https_listen).map_err(|error| HttpsError::HttpsPort(https_listen, error))?;
        let http = bind(http_listen).map_err(|error| HttpsError::HttpPort(http_listen, error))?;
        let files = Files::new(&options.data_folder, &options.directory, domain);
        let resolver = Arc::new(Resolver::default());
        let authority = Authority::new(&options, files.clone(), resolver.clone()).map_err(HttpsError::Authority)?;
        // A certificate that could not be kept would be ordered at every start, and soon be refused.
        files.prepare().map_err(|error| HttpsError::Folder(files.folder().into(), error))?;
        let renewal = Renewal::new(domain.clone(), authority, files, resolver.clone(), options.first_retry);
        Ok(Self { https, http, domain: options.domain, renewal, resolver })
    }

    /// Returns once `stopping` has changed and the requests under way have been answered.
    pub(crate) async fn serve(
        self,
        router: Router,
        public_url: Option<String>,
        status: CertificateStatus,
        limit: u32,
        stopping: watch::Receiver<()>,
    ) {
        let Self { https, http, domain, mut renewal, resolver } = self;
        renewal.resume(&status);
        let redirect = Redirect::new(domain, public_url, status.clone());
        let router = redirect.for_other_hosts(router);
        let ports = async {
            tokio::join!(
                listener::serve_with(https, Some(resolver.acceptor()), router, limit, stopping.clone()),
                listener::serve(http, redirect.for_plain_http(), REDIRECT_CONNECTIONS, stopping.clone()),
            )
        };
        tokio::select! {
            _ = ports => {}
            () = renewal.run(&status) => {}
        }
    }
}

/// `[::]` takes IPv4 too, and on a system without IPv6 that alone.
fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    listener::bind(address).or_else(|error| match error.kind() {
        ErrorKind::AddrInUse | ErrorKind::PermissionDenied => Err(error),
        _ if address.ip() == Ipv6Addr::UNSPECIFIED => listener::bind((Ipv4Addr::UNSPECIFIED, address.port()).into()),
        _ => Err(error),
    })
}
