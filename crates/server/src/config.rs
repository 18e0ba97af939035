//! What an operator chooses.

use std::net::{IpAddr, SocketAddr};

use crate::store::Database;

/// How a server runs. `docs/server.md` explains each setting under its flag.
#[derive(Clone)]
pub struct Config {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    pub database: Database,
    /// A `redis://` URL. It makes this server one node of several.
    pub bus_url: Option<String>,
    /// Where players reach the site, such as `https://dama.example`, without a final slash.
    pub public_url: Option<String>,
    /// How many proxies stand in front and add to `X-Forwarded-For`.
    pub trusted_proxies: usize,
    pub metrics_listen: Option<SocketAddr>,
    pub max_connections: usize,
    /// Scales the limits of one address.
    pub players_per_address: u32,
}

impl Config {
    pub const MAX_CONNECTIONS: usize = 20_000;
    /// A school class.
    pub const PLAYERS_PER_ADDRESS: u32 = 30;

    /// A single server with the usual limits.
    pub fn new(listen: SocketAddr, database: Database) -> Self {
        Self {
            listen,
            database,
            bus_url: None,
            public_url: None,
            trusted_proxies: 0,
            metrics_listen: None,
            max_connections: Self::MAX_CONNECTIONS,
            players_per_address: Self::PLAYERS_PER_ADDRESS,
        }
    }

    /// Where other devices reach the server. It is looked up each time, as a laptop changes networks.
    pub(crate) fn share_url(&self) -> Option<String> {
        self.public_url.clone().or_else(|| {
            let ip = self.listen.ip();
            let ip = if ip.is_unspecified() { home_network_address()? } else { ip };
            (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, self.listen.port())))
        })
    }
}

fn home_network_address() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Home routers mostly hand out 192.168, and containers mostly take 172.
    addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] == 172)).map(IpAddr::V4)
}
