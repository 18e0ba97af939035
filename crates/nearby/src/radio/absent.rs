//! A system whose Bluetooth Dama cannot use.

use tokio::sync::watch;

use super::{Link, Port, Radio};
use crate::messages::{Found, Name, Problem};

pub struct SystemRadio;

impl SystemRadio {
    pub fn new(_adapter: Option<String>) -> Self {
        Self
    }
}

impl Radio for SystemRadio {
    type Link = NoLink;

    async fn advertise(&self, _name: &Name, _port: Port) -> Problem {
        Problem::Unsupported
    }

    async fn scan(&self, _found: watch::Sender<Vec<Found>>) -> Problem {
        Problem::Unsupported
    }

    async fn connect(&self, _address: &str) -> Result<NoLink, Problem> {
        Err(Problem::Unsupported)
    }

    async fn disconnect(&self, _address: &str) {}
}

pub enum NoLink {}

impl Link for NoLink {
    async fn write(&mut self, _packet: &[u8]) -> Result<(), Problem> {
        match *self {}
    }

    async fn read(&mut self) -> Result<Vec<u8>, Problem> {
        match *self {}
    }

    async fn bell(&mut self) {
        match *self {}
    }
}
