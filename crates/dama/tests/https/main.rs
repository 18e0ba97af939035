//! `dama serve --domain`, all on loopback. `cargo xtask test https` installs Pebble, and runs the tests that need it.

mod failures;
mod pebble;
mod process;
mod serving;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use pebble::{Pebble, client_trusting, provider};
use process::{Process, free_address};

const DOMAIN: &str = "club.test";
const NINETY_DAYS: u64 = 90 * 24 * 3600;
const GOT: &str = "got a certificate";
const FAILED: &str = "cannot get a certificate";

/// A server's settings, which outlast its process. They always name an authority on loopback.
struct Site {
    domain: &'static str,
    https: SocketAddr,
    http: SocketAddr,
    directory: String,
    directory_root: PathBuf,
    data: TempDir,
}

impl Site {
    fn new(directory: &str, directory_root: &Path) -> Result<Self> {
        let (https, http, data) = (free_address(), free_address(), tempfile::tempdir()?);
        Ok(Self {
            domain: DOMAIN,
            https,
            http,
            directory: directory.into(),
            directory_root: directory_root.into(),
            data,
        })
    }

    fn of(pebble: &Pebble) -> Result<Self> {
        Ok(Self { https: pebble.checks, ..Self::new(&pebble.directory, &pebble.directory_root)? })
    }

    /// None of the user's settings gets through: they could name a real site, or a proxy.
    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("DAMA_")) {
            command.env_remove(name);
        }
        command.env("NO_PROXY", "127.0.0.1").env("DAMA_DOMAIN", self.domain).env("DAMA_LISTEN", "127.0.0.1:0");
        command.args(["serve", "--acme-retry-seconds", "1", "--acme-directory", &self.directory]);
        command.args(["--https-listen", &self.https.to_string(), "--http-listen", &self.http.to_string()]);
        command.arg("--acme-root").arg(&self.directory_root).arg("--data-dir").arg(self.data.path());
        command
    }

    fn start(&self) -> Result<Process> {
        Process::start(self.command())
    }

    /// The one authority's.
    fn folder(&self) -> Result<PathBuf> {
        Ok(fs::read_dir(self.data.path().join("tls"))?.next().context("tls/ is empty")??.path())
    }

    /// The certificate must lead to `root`, and be for the domain.
    async fn connect(&self, root: &str) -> Result<TlsStream<TcpStream>> {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(root.as_bytes())?)?;
        let config = rustls::ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let stream = TcpStream::connect(self.https).await?;
        Ok(TlsConnector::from(Arc::new(config)).connect(self.domain.try_into()?, stream).await?)
    }

    async fn certificate(&self, root: &str) -> Result<Vec<u8>> {
        Ok(self.connect(root).await?.get_ref().1.peer_certificates().context("no certificate")?[0].to_vec())
    }

    /// It finds the domain on loopback, without DNS.
    fn client(&self, root: &str) -> Result<reqwest::Client> {
        Ok(client_trusting(root)?.resolve(self.domain, self.https).build()?)
    }

    fn url(&self, path: &str) -> String {
        format!("https://{}:{}{path}", self.domain, self.https.port())
    }
}
