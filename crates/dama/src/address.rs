//! Addresses to listen on.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::anyhow;

pub fn parse(text: &str) -> Result<SocketAddr, &'static str> {
    let port = ["localhost:", ":"].iter().find_map(|host| text.strip_prefix(host)).unwrap_or(text);
    let on_loopback = port.parse().map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    on_loopback.or_else(|_| text.parse()).map_err(|_| "expected an IP address and a port, such as 0.0.0.0:8080")
}

pub fn cannot_listen(address: SocketAddr, error: &io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::AddrNotAvailable => anyhow!("{} is not an address of this computer", address.ip()),
        _ => anyhow!("cannot listen on {address}: {error}"),
    }
}
