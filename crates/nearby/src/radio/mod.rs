//! What Dama needs of a system's Bluetooth.

#[cfg_attr(target_os = "linux", path = "bluez.rs")]
#[cfg_attr(any(target_os = "macos", target_os = "windows"), path = "btleplug.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", target_os = "windows")), path = "absent.rs")]
mod system;

use tokio::sync::{mpsc, oneshot, watch};

pub use self::system::SystemRadio;
use crate::messages::{Found, Name, Problem};

#[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
mod uuids {
    use std::collections::HashMap;

    use uuid::{Uuid, uuid};

    pub const SERVICE: Uuid = uuid!("da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7");
    /// A guest writes its packets here, and reads the host's.
    pub const PACKETS: Uuid = uuid!("da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7");
    /// Notifies that there may be something to read. It carries nothing, as every subscriber hears it.
    pub const NOTIFY: Uuid = uuid!("da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7");

    /// An Android app cannot choose the name that it advertises, so it puts the player's in the service's data.
    pub fn name_in(service_data: &HashMap<Uuid, Vec<u8>>) -> Option<String> {
        Some(String::from_utf8_lossy(service_data.get(&SERVICE)?).into_owned())
    }
}

/// Dropping one of these futures stops what it was doing.
pub trait Radio: Send + Sync + 'static {
    type Link: Link;

    /// Offers the service under a name, and passes what guests do to `port`, until that fails.
    fn advertise(&self, name: &Name, port: Port) -> impl Future<Output = Problem> + Send;
    /// Keeps `found` up to date, until that fails.
    fn scan(&self, found: watch::Sender<Vec<Found>>) -> impl Future<Output = Problem> + Send;
    fn connect(&self, address: &str) -> impl Future<Output = Result<Self::Link, Problem>> + Send;
    fn disconnect(&self, address: &str) -> impl Future<Output = ()> + Send;
}

/// A guest's connection to a host.
pub trait Link: Send {
    fn write(&mut self, packet: &[u8]) -> impl Future<Output = Result<(), Problem>> + Send;
    /// Empty if the host has nothing to say.
    fn read(&mut self) -> impl Future<Output = Result<Vec<u8>, Problem>> + Send;
    /// Waits for the host's notification that there may be something to read. Safe to cancel.
    #[doc(alias = "notified")]
    fn bell(&mut self) -> impl Future<Output = ()> + Send;
}

/// The host, as its radio sees it.
#[derive(Clone)]
pub struct Port {
    pub(crate) accesses: mpsc::Sender<Access>,
    pub(crate) notifications: watch::Receiver<()>,
}

pub enum Operation {
    Read { offset: u16 },
    Write { mtu: u16, packet: Vec<u8> },
}

pub(crate) struct Access {
    pub address: String,
    pub operation: Operation,
    pub answer: oneshot::Sender<Vec<u8>>,
}

impl Port {
    /// What the device at `address` reads, which is empty for a write. `None` once the host has stopped.
    pub async fn access(&self, address: String, operation: Operation) -> Option<Vec<u8>> {
        let (answer, answered) = oneshot::channel();
        self.accesses.send(Access { address, operation, answer }).await.ok()?;
        answered.await.ok()
    }

    /// Waits until the guests should be sent a notification. False once the host has stopped.
    #[doc(alias = "notification_due")]
    pub async fn rings(&mut self) -> bool {
        self.notifications.changed().await.is_ok()
    }
}
