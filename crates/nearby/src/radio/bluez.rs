//! Linux, through BlueZ.

use std::convert::Infallible;
use std::time::Duration;

use bluer::adv::{Advertisement, Type};
use bluer::gatt::local::{
    Application, Characteristic, CharacteristicNotify, CharacteristicNotifyMethod, CharacteristicRead,
    CharacteristicWrite, CharacteristicWriteMethod, ReqError, Service,
};
use bluer::gatt::{WriteOp, remote};
use bluer::{
    Adapter, AdapterEvent, Address, DiscoveryFilter, DiscoveryTransport, ErrorKind, InternalErrorKind, Session,
};
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{OnceCell, watch};
use tokio::time::{sleep, timeout};

use super::uuids::{NOTIFY, PACKETS, SERVICE, name_in};
use super::{Link, Operation, Port, Radio};
use crate::messages::{Found, Name, Problem};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(4);
/// What a scan response holds.
const MAX_NAME_BYTES: usize = 29;

pub struct SystemRadio {
    adapter: Option<String>,
    session: OnceCell<Session>,
}

impl SystemRadio {
    /// `adapter` is a name such as `hci1`, or an address. Without one, the first that is switched on is used.
    pub fn new(adapter: Option<String>) -> Self {
        Self { adapter, session: OnceCell::new() }
    }

    async fn adapter(&self) -> Result<Adapter, Problem> {
        // Asking for BlueZ where the kernel has no Bluetooth makes D-Bus wait 25 s for it to start.
        if !std::path::Path::new("/sys/class/bluetooth").exists() {
            return Err(Problem::NoAdapter);
        }
        let session = self.session.get_or_try_init(Session::new).await?;
        let mut names = session.adapter_names().await?;
        names.sort();
        let mut problem = Problem::NoAdapter;
        for name in names {
            let adapter = session.adapter(&name)?;
            let address = adapter.address().await?.to_string();
            if self.adapter.as_ref().is_none_or(|wanted| *wanted == name || wanted.eq_ignore_ascii_case(&address)) {
                if adapter.is_powered().await? {
                    return Ok(adapter);
                }
                problem = Problem::AdapterOff;
            }
        }
        Err(problem)
    }

    async fn serve(&self, name: &str, port: Port) -> Result<Infallible, Problem> {
        let adapter = self.adapter().await?;
        let advertisement = Advertisement {
            advertisement_type: Type::Peripheral,
            service_uuids: [SERVICE].into(),
            discoverable: Some(true),
            local_name: Some(name[..name.floor_char_boundary(MAX_NAME_BYTES)].into()),
            ..Default::default()
        };
        let refused = |error| match Problem::from(error) {
            Problem::Unreachable => Problem::CannotHost,
            problem => problem,
        };
        let _service = adapter.serve_gatt_application(application(port)).await.map_err(refused)?;
        let _advertisement = adapter.advertise(advertisement).await.map_err(refused)?;
        // Poll, since BlueZ sends no event when it restarts and forgets us.
        loop {
            sleep(2 * LOOK_EVERY).await;
            if !adapter.is_powered().await.or(Err(Problem::NoAdapter))? {
                return Err(Problem::AdapterOff);
            }
            if adapter.active_advertising_instances().await? == 0 {
                return Err(Problem::NoService);
            }
        }
    }

    async fn watch(&self, found: watch::Sender<Vec<Found>>) -> Result<Infallible, Problem> {
        loop {
            let adapter = self.adapter().await?;
            let mut discovery = discover(&adapter).await?;
            // The discovery ends when the adapter is switched off or unplugged.
            while !matches!(timeout(LOOK_EVERY, discovery.next()).await, Ok(None)) {
                let mut hosts = Vec::new();
                for address in adapter.device_addresses().await? {
                    hosts.extend(host_at(&adapter, address).await);
                }
                hosts.sort_by(|a, b| a.address.cmp(&b.address));
                found.send_replace(hosts);
            }
            sleep(LOOK_EVERY).await;
        }
    }
}

impl Radio for SystemRadio {
    type Link = GattLink;

    async fn advertise(&self, name: &Name, port: Port) -> Problem {
        let Err(problem) = self.serve(name.as_str(), port).await;
        problem
    }

    async fn scan(&self, found: watch::Sender<Vec<Found>>) -> Problem {
        let Err(problem) = self.watch(found).await;
        problem
    }

    async fn connect(&self, address: &str) -> Result<GattLink, Problem> {
        let address: Address = address.parse().map_err(|_| Problem::BadRequest)?;
        let adapter = self.adapter().await?;
        // BlueZ forgets a device half a minute after it last saw it, and connects only to those that it knows.
        if !adapter.device_addresses().await?.contains(&address) {
            let mut discovery = discover(&adapter).await?;
            while !matches!(discovery.next().await.ok_or(Problem::Unreachable)?, AdapterEvent::DeviceAdded(added) if added == address)
            {
            }
        }
        let device = adapter.device(address)?;
        if !device.is_connected().await? {
            device.connect().await?;
        }
        let (mut packets, mut notify) = (None, None);
        for service in device.services().await? {
            if service.uuid().await? == SERVICE {
                for characteristic in service.characteristics().await? {
                    match characteristic.uuid().await? {
                        PACKETS => packets = Some(characteristic),
                        NOTIFY => notify = Some(characteristic),
                        _ => {}
                    }
                }
            }
        }
        let (packets, notify) = packets.zip(notify).ok_or(Problem::Unreachable)?;
        Ok(GattLink { packets, notifications: notify.notify().await?.fuse().boxed() })
    }

    async fn disconnect(&self, address: &str) {
        let disconnect =
            async { self.adapter().await.ok()?.device(address.parse().ok()?).ok()?.disconnect().await.ok() };
        timeout(DISCONNECT_TIMEOUT, disconnect).await.ok();
    }
}

pub struct GattLink {
    packets: remote::Characteristic,
    notifications: BoxStream<'static, Vec<u8>>,
}

impl Link for GattLink {
    async fn write(&mut self, packet: &[u8]) -> Result<(), Problem> {
        let confirmed = remote::CharacteristicWriteRequest { op_type: WriteOp::Request, ..Default::default() };
        Ok(self.packets.write_ext(packet, &confirmed).await?)
    }

    async fn read(&mut self) -> Result<Vec<u8>, Problem> {
        Ok(self.packets.read().await?)
    }

    async fn bell(&mut self) {
        if self.notifications.next().await.is_none() {
            std::future::pending().await
        }
    }
}

async fn discover(adapter: &Adapter) -> Result<BoxStream<'static, AdapterEvent>, Problem> {
    let filter = DiscoveryFilter { uuids: [SERVICE].into(), transport: DiscoveryTransport::Le, ..Default::default() };
    // Setting the filter fails only while an earlier discovery, which has the same filter, is still ending.
    adapter.set_discovery_filter(filter).await.ok();
    Ok(adapter.discover_devices().await?.boxed())
}

/// A device without a signal strength is only remembered, not heard.
async fn host_at(adapter: &Adapter, address: Address) -> Option<Found> {
    let device = adapter.device(address).ok()?;
    device.rssi().await.ok()??;
    device.uuids().await.ok()??.get(&SERVICE)?;
    let name = match device.service_data().await.ok().flatten().as_ref().and_then(name_in) {
        Some(name) => name,
        None => device.alias().await.ok()?,
    };
    Some(Found { address: address.to_string(), name: name.into() })
}

fn application(port: Port) -> Application {
    let access = {
        let port = port.clone();
        move |address: Address, operation| {
            let port = port.clone();
            async move { port.access(address.to_string(), operation).await.ok_or(ReqError::Failed) }
        }
    };
    let (read, write) = (access.clone(), access);
    let packets = Characteristic {
        uuid: PACKETS,
        read: Some(CharacteristicRead {
            read: true,
            fun: Box::new(move |request| {
                read(request.device_address, Operation::Read { offset: request.offset }).boxed()
            }),
            ..Default::default()
        }),
        write: Some(CharacteristicWrite {
            write: true,
            method: CharacteristicWriteMethod::Fun(Box::new(move |packet, request| {
                let written = write(request.device_address, Operation::Write { mtu: request.mtu, packet });
                written.map(|result| result.map(drop)).boxed()
            })),
            ..Default::default()
        }),
        ..Default::default()
    };
    let notify = Characteristic {
        uuid: NOTIFY,
        notify: Some(CharacteristicNotify {
            notify: true,
            method: CharacteristicNotifyMethod::Fun(Box::new(move |mut notifier| {
                let mut port = port.clone();
                tokio::spawn(async move { while port.rings().await && notifier.notify(vec![1]).await.is_ok() {} });
                async {}.boxed()
            })),
            ..Default::default()
        }),
        ..Default::default()
    };
    let service =
        Service { uuid: SERVICE, primary: true, characteristics: vec![packets, notify], ..Default::default() };
    Application { services: vec![service], ..Default::default() }
}

impl From<bluer::Error> for Problem {
    fn from(error: bluer::Error) -> Self {
        tracing::info!(%error, "Bluetooth");
        match &error.kind {
            ErrorKind::NotReady => Self::AdapterOff,
            ErrorKind::NotAuthorized => Self::NoPermission,
            ErrorKind::Internal(InternalErrorKind::DBus(name)) => {
                match name.trim_start_matches("org.freedesktop.DBus.Error.").split('.').next() {
                    Some("AccessDenied" | "AuthFailed") => Self::NoPermission,
                    Some("ServiceUnknown" | "NameHasNoOwner" | "FileNotFound" | "NoServer" | "Spawn") => {
                        Self::NoService
                    }
                    _ if name.starts_with("org.freedesktop.systemd1.") => Self::NoService,
                    _ => Self::Unreachable,
                }
            }
            _ => Self::Unreachable,
        }
    }
}
