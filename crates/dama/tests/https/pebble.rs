//! Pebble, Let's Encrypt's authority for tests, with a DNS server that gives every name the address 127.0.0.1.

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use rcgen::{CertifiedKey, KeyPair};
use reqwest::{Certificate, Client, ClientBuilder};
use rustls::crypto::CryptoProvider;
use serde_json::json;
use tempfile::TempDir;
use tokio::net::TcpStream;

use crate::process::{Process, free_address, until};

pub struct Pebble {
    pub directory: String,
    /// The certificate of the directory's own address.
    pub directory_root: PathBuf,
    /// What it signs with, in PEM. Each start makes a new one.
    pub root: String,
    /// Where it looks for the answer to a challenge, in place of port 443.
    pub checks: SocketAddr,
    management: SocketAddr,
    dns: SocketAddr,
    dns_management: SocketAddr,
    process: Option<Process>,
    _dns_process: Process,
    folder: TempDir,
}

/// For a server of the tests' own on 127.0.0.1.
pub fn loopback_certificate() -> CertifiedKey<KeyPair> {
    rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap()
}

/// It is also installed, for reqwest.
pub fn provider() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "the default provider takes minutes more to build")]
    rustls::crypto::ring::default_provider().install_default().ok();
    CryptoProvider::get_default().unwrap().clone()
}

pub fn client_trusting(pem: &str) -> Result<ClientBuilder> {
    provider();
    let builder = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    Ok(builder.timeout(dama_trial::PATIENCE).tls_certs_only([Certificate::from_pem(pem.as_bytes())?]))
}

impl Pebble {
    pub async fn start(lifetime_seconds: u64) -> Result<Self> {
        let [address, management, checks, dns, dns_management] = [(); 5].map(|()| free_address());
        let folder = tempfile::tempdir()?;
        let own = loopback_certificate();
        fs::write(folder.path().join("cert.pem"), own.cert.pem())?;
        fs::write(folder.path().join("key.pem"), own.signing_key.serialize_pem())?;
        let config = json!({"pebble": {
            "listenAddress": address, "managementListenAddress": management, "certificate": "cert.pem",
            "privateKey": "key.pem", "httpPort": checks.port(), "tlsPort": checks.port(),
            "certificateValidityPeriod": lifetime_seconds, "domainBlocklist": ["blocked.test"],
        }});
        fs::write(folder.path().join("config.json"), config.to_string())?;

        let mut command = Command::new("pebble-challtestsrv");
        command.args(["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", "-defaultIPv4=127.0.0.1"]);
        command.args([format!("-dns01={dns}"), format!("-management={dns_management}")]);
        let mut pebble = Self {
            directory: format!("https://{address}/dir"),
            directory_root: folder.path().join("cert.pem"),
            root: String::new(),
            checks,
            management,
            dns,
            dns_management,
            process: None,
            _dns_process: Process::start(command)?,
            folder,
        };
        for address in [dns, dns_management] {
            until(async || TcpStream::connect(address).await.ok()).await?;
        }
        pebble.restart().await?;
        Ok(pebble)
    }

    /// It forgets every account.
    pub async fn restart(&mut self) -> Result<()> {
        self.stop();
        let mut command = Command::new("pebble");
        command.args(["-strict", "-config=config.json", &format!("-dnsserver={}", self.dns)]);
        // Nothing is left to chance.
        command.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")]);
        command.current_dir(self.folder.path());
        self.process = Some(Process::start(command)?);
        let client = self.client()?;
        let get = async |url: &str| client.get(url).send().await.ok()?.text().await.ok();
        until(async || get(&self.directory).await).await?;
        self.root = until(async || get(&format!("https://{}/roots/0", self.management)).await).await?;
        Ok(())
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    pub fn accounts_and_orders(&self) -> [usize; 2] {
        ["accounts in memory", "orders in the db"].map(|text| self.process.as_ref().unwrap().lines_with(text).len())
    }

    /// With an empty `ip`, no name has an address.
    pub async fn point_dns_at(&self, ip: &str) -> Result<()> {
        let url = format!("http://{}/set-default-ipv4", self.dns_management);
        self.client()?.post(url).json(&json!({"ip": ip})).send().await?.error_for_status()?;
        Ok(())
    }

    fn client(&self) -> Result<Client> {
        Ok(client_trusting(&fs::read_to_string(&self.directory_root)?)?.build()?)
    }
}
