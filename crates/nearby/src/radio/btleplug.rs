//! macOS and Windows, through btleplug, which can join but not host.

use std::convert::Infallible;
use std::time::Duration;

use btleplug::api::{
    Central, CentralState, Characteristic, Manager as _, Peripheral as _, ScanFilter, ValueNotification, WriteType,
};
use btleplug::platform::{Adapter, Manager, Peripheral};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OnceCell, OwnedMutexGuard, watch};
use tokio::time::{sleep, timeout};

use super::uuids::{NOTIFY, PACKETS, SERVICE, name_in};
use super::{Link, Port, Radio};
use crate::messages::{Found, Name, Problem};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(4);

pub struct SystemRadio {
    wanted: Option<String>,
    /// Kept, since it remembers the devices that it has seen.
    adapter: OnceCell<Adapter>,
    /// Held until a scan has stopped, so that its end cannot stop the next one.
    scanning: std::sync::Arc<Mutex<()>>,
}

impl SystemRadio {
    /// `adapter` is an address. Without one, the first is used.
    pub fn new(adapter: Option<String>) -> Self {
        Self { wanted: adapter, adapter: OnceCell::new(), scanning: Default::default() }
    }

    async fn adapter(&self) -> Result<&Adapter, Problem> {
        let find = async || {
            for adapter in Manager::new().await?.adapters().await? {
                let address = adapter.adapter_address().await.ok().flatten().unwrap_or_default().to_string();
                if self.wanted.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(&address)) {
                    return Ok(adapter);
                }
            }
            Err(Problem::NoAdapter)
        };
        let adapter = self.adapter.get_or_try_init(find).await?;
        if adapter.adapter_state().await? == CentralState::PoweredOff { Err(Problem::AdapterOff) } else { Ok(adapter) }
    }

    async fn start_scan(&self) -> Result<Scan, Problem> {
        let adapter = self.adapter().await?;
        let scan = Scan(Some((adapter.clone(), self.scanning.clone().lock_owned().await)));
        adapter.start_scan(ScanFilter { services: vec![SERVICE] }).await?;
        Ok(scan)
    }

    async fn known(&self, address: &str) -> Result<Option<Peripheral>, Problem> {
        Ok(self.adapter().await?.peripherals().await?.into_iter().find(|device| device.id().to_string() == address))
    }

    async fn watch(&self, found: watch::Sender<Vec<Found>>) -> Result<Infallible, Problem> {
        self.adapter().await?.clear_peripherals().await?;
        let _scan = self.start_scan().await?;
        loop {
            sleep(LOOK_EVERY).await;
            let mut hosts = Vec::new();
            for device in self.adapter().await?.peripherals().await? {
                if let Ok(Some(heard)) = device.properties().await
                    && heard.services.contains(&SERVICE)
                {
                    let name = name_in(&heard.service_data)
                        .or(heard.advertisement_name)
                        .or(heard.local_name)
                        .unwrap_or_default()
                        .into();
                    hosts.push(Found { address: device.id().to_string(), name });
                }
            }
            hosts.sort_by(|a, b| a.address.cmp(&b.address));
            found.send_replace(hosts);
        }
    }
}

/// Stops the scan when it is dropped.
struct Scan(Option<(Adapter, OwnedMutexGuard<()>)>);

impl Drop for Scan {
    fn drop(&mut self) {
        if let (Some((adapter, turn)), Ok(runtime)) = (self.0.take(), Handle::try_current()) {
            runtime.spawn(async move {
                adapter.stop_scan().await.ok();
                drop(turn);
            });
        }
    }
}

impl Radio for SystemRadio {
    type Link = GattLink;

    async fn advertise(&self, _name: &Name, _port: Port) -> Problem {
        Problem::CannotHost
    }

    async fn scan(&self, found: watch::Sender<Vec<Found>>) -> Problem {
        let Err(problem) = self.watch(found).await;
        problem
    }

    async fn connect(&self, address: &str) -> Result<GattLink, Problem> {
        // macOS forgets a device when it disconnects.
        let mut scan = None;
        let device = loop {
            match self.known(address).await? {
                Some(device) => break device,
                None if scan.is_none() => scan = Some(self.start_scan().await?),
                None => sleep(LOOK_EVERY).await,
            }
        };
        drop(scan);
        if !device.is_connected().await? {
            device.connect().await?;
        }
        device.discover_services().await?;
        let find = |uuid| device.characteristics().into_iter().find(|found| found.uuid == uuid);
        let (packets, notify) = find(PACKETS).zip(find(NOTIFY)).ok_or(Problem::Unreachable)?;
        device.subscribe(&notify).await?;
        let notifications = device.notifications().await?.filter(|heard| std::future::ready(heard.uuid == NOTIFY));
        Ok(GattLink { packets, notifications: notifications.fuse().boxed(), device })
    }

    async fn disconnect(&self, address: &str) {
        timeout(DISCONNECT_TIMEOUT, async { self.known(address).await.ok()??.disconnect().await.ok() }).await.ok();
    }
}

pub struct GattLink {
    device: Peripheral,
    packets: Characteristic,
    notifications: BoxStream<'static, ValueNotification>,
}

impl Link for GattLink {
    async fn write(&mut self, packet: &[u8]) -> Result<(), Problem> {
        Ok(self.device.write(&self.packets, packet, WriteType::WithResponse).await?)
    }

    async fn read(&mut self) -> Result<Vec<u8>, Problem> {
        Ok(self.device.read(&self.packets).await?)
    }

    async fn bell(&mut self) {
        if self.notifications.next().await.is_none() {
            std::future::pending().await
        }
    }
}

impl From<btleplug::Error> for Problem {
    fn from(error: btleplug::Error) -> Self {
        tracing::info!(%error, "Bluetooth");
        match error {
            btleplug::Error::PermissionDenied => Self::NoPermission,
            btleplug::Error::NoAdapterAvailable => Self::NoAdapter,
            // On Windows it also stands for a passing fault of GATT, after which the guest should try again.
            btleplug::Error::NotSupported(_) if !cfg!(windows) => Self::Unsupported,
            _ => Self::Unreachable,
        }
    }
}
