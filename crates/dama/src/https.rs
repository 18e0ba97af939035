//! The flags of `dama serve --domain`, and what to do when it cannot start.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use dama_server::{Config, Domain, Https, HttpsError, HttpsOptions};

use crate::address;
use crate::storage::Storage;

#[derive(clap::Args)]
#[group(id = "https")]
pub struct Args {
    /// Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept
    #[arg(long, env = "DAMA_DOMAIN", value_name = "NAME", conflicts_with = "bus_url")]
    domain: Option<Domain>,
    /// With --domain: where to serve HTTPS [default: port 443 of every interface]
    #[arg(long, env = "DAMA_HTTPS_LISTEN", value_name = "ADDR", requires = "domain", value_parser = address::parse)]
    https_listen: Option<SocketAddr>,
    /// With --domain: where to redirect HTTP to HTTPS [default: port 80 of every interface]
    #[arg(long, env = "DAMA_HTTP_LISTEN", value_name = "ADDR", requires = "domain", value_parser = address::parse)]
    http_listen: Option<SocketAddr>,
    /// With --domain: the ACME directory of another certificate authority
    #[arg(long, env = "DAMA_ACME_DIRECTORY", value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,
    /// With --acme-directory: a PEM file to trust for it, in place of the system's certificates
    #[arg(long, env = "DAMA_ACME_ROOT", value_name = "FILE", requires = "acme_directory")]
    acme_root: Option<PathBuf>,
    /// With --domain: an email address at which the certificate authority can reach you
    #[arg(long, env = "DAMA_ACME_CONTACT", value_name = "EMAIL", requires = "domain", value_parser = parse_email)]
    acme_contact: Option<String>,
    /// For tests, which cannot wait for minutes
    #[arg(long, hide = true, requires = "acme_root", value_parser = clap::value_parser!(u64).range(1..))]
    acme_retry_seconds: Option<u64>,
}

impl Args {
    /// With a domain, it also sets the site's public address.
    pub fn options(self, storage: &Storage, config: &mut Config) -> Result<Option<HttpsOptions>> {
        let Some(domain) = self.domain else { return Ok(None) };
        ensure!(config.trusted_proxies == 0, "with --domain no proxy stands in front: leave out --trusted-proxies");
        // With no port, whichever we listen on: the authority comes to 443, so that must lead here.
        let url = config.public_url.get_or_insert_with(|| format!("https://{domain}"));
        ensure!(
            url.strip_prefix("https://").is_some_and(|host| domain.is_host(host)),
            "the certificate for {domain} would not cover {url}: leave out --public-url"
        );
        let mut options = HttpsOptions::new(domain, storage.folder()?);
        options.https_listen = self.https_listen.unwrap_or(options.https_listen);
        options.http_listen = self.http_listen.unwrap_or(options.http_listen);
        options.directory = self.acme_directory.unwrap_or(options.directory);
        options.first_retry = self.acme_retry_seconds.map_or(options.first_retry, Duration::from_secs);
        (options.directory_root, options.contact) = (self.acme_root, self.acme_contact);
        let port = config.listen.port();
        ensure!(
            port == 0 || ![options.https_listen.port(), options.http_listen.port()].contains(&port),
            "--domain serves port {port} itself: leave out --listen, which is for plain HTTP on another port"
        );
        Ok(Some(options))
    }
}

pub fn open(options: HttpsOptions) -> Result<Https> {
    Https::open(options).map_err(|error| match error {
        HttpsError::HttpsPort(address, cause) => explain_bind_error(address, &cause, "--https-listen"),
        HttpsError::HttpPort(address, cause) => explain_bind_error(address, &cause, "--http-listen"),
        other => other.into(),
    })
}

fn explain_bind_error(address: SocketAddr, error: &io::Error, flag: &str) -> anyhow::Error {
    let port = address.port();
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use, perhaps by another Dama or a web server such as nginx or Apache. Stop \
             that, or choose another port with {flag} ADDR"
        ),
        ErrorKind::PermissionDenied => anyhow!(
            "no permission to use port {port}. On Linux, allow it with `sudo setcap cap_net_bind_service=+ep {}`, or \
             with AmbientCapabilities=CAP_NET_BIND_SERVICE in a systemd unit. Or forward it to a port above 1023, \
             and name that with {flag} ADDR",
            std::env::current_exe().unwrap_or_else(|_| "dama".into()).display()
        ),
        _ => address::cannot_listen(address, error),
    }
}

fn parse_email(text: &str) -> Result<String, &'static str> {
    let address = text.strip_prefix("mailto:").unwrap_or(text);
    let is_address =
        address.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.parse::<Domain>().is_ok());
    if is_address { Ok(address.into()) } else { Err("expected an email address, such as you@dama.example") }
}

/// Tests that run as root are never refused a port.
#[test]
fn a_forbidden_port_comes_with_the_ways_to_allow_it() {
    let refused =
        explain_bind_error(([127, 0, 0, 1], 443).into(), &ErrorKind::PermissionDenied.into(), "--https-listen");
    let message = refused.to_string();
    assert!(["no permission to use port 443", "setcap", "--https-listen"].iter().all(|part| message.contains(part)));
}
