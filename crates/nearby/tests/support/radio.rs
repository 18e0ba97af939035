//! A radio in memory, with room for one host.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use dama_nearby::messages::{Found, Name, Problem};
use dama_nearby::radio::{Link, Operation, Port, Radio};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::sleep;

const LOOK_EVERY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Conditions {
    pub mtu: u16,
    pub out_of_range: bool,
    /// What every adapter answers.
    pub fault: Option<Problem>,
    host: Option<(Name, Port)>,
}

#[derive(Clone, Default)]
pub struct FakeRadio(Arc<Mutex<Conditions>>);

impl FakeRadio {
    pub fn set(&self, change: impl FnOnce(&mut Conditions)) {
        change(&mut self.0.lock().unwrap());
    }

    /// Serves the routes of one more machine on loopback, and gives their port.
    pub async fn add_machine(&self) -> u16 {
        serve_machine(self.clone()).await
    }

    fn host(&self) -> Result<(Name, Port), Problem> {
        let conditions = self.0.lock().unwrap();
        conditions.fault.map_or(Ok(()), Err)?;
        conditions.host.clone().filter(|_| !conditions.out_of_range).ok_or(Problem::Unreachable)
    }
}

pub async fn serve_machine(radio: impl Radio) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let routes = dama_nearby::routes(radio).into_make_service_with_connect_info::<std::net::SocketAddr>();
    tokio::spawn(axum::serve(listener, routes).into_future());
    port
}

struct Advertising<'a>(&'a FakeRadio);

impl Drop for Advertising<'_> {
    fn drop(&mut self) {
        self.0.set(|conditions| conditions.host = None);
    }
}

impl Radio for FakeRadio {
    type Link = FakeLink;

    async fn advertise(&self, name: &Name, port: Port) -> Problem {
        self.set(|conditions| conditions.host = Some((name.clone(), port)));
        let _advertising = Advertising(self);
        loop {
            if let Some(fault) = self.0.lock().unwrap().fault {
                return fault;
            }
            sleep(LOOK_EVERY).await;
        }
    }

    async fn scan(&self, found: watch::Sender<Vec<Found>>) -> Problem {
        loop {
            found.send_replace(match self.host() {
                Ok((name, _)) => vec![Found { address: "host".into(), name }],
                Err(Problem::Unreachable) => Vec::new(),
                Err(fault) => return fault,
            });
            sleep(LOOK_EVERY).await;
        }
    }

    /// The guest has a new address each time, as a phone may.
    async fn connect(&self, _address: &str) -> Result<FakeLink, Problem> {
        Ok(FakeLink { radio: self.clone(), port: self.host()?.1, address: fastrand::u64(..).to_string() })
    }

    async fn disconnect(&self, _address: &str) {}
}

pub struct FakeLink {
    radio: FakeRadio,
    port: Port,
    address: String,
}

impl FakeLink {
    async fn access(&self, operation: Operation) -> Result<Vec<u8>, Problem> {
        self.radio.host()?;
        self.port.access(self.address.clone(), operation).await.ok_or(Problem::Unreachable)
    }

    fn fitting(&self, packet: &[u8]) -> u16 {
        let mtu = self.radio.0.lock().unwrap().mtu;
        assert!(packet.len() + 3 <= mtu.into(), "{} bytes do not fit an MTU of {mtu}", packet.len());
        mtu
    }
}

impl Link for FakeLink {
    async fn write(&mut self, packet: &[u8]) -> Result<(), Problem> {
        self.access(Operation::Write { mtu: self.fitting(packet), packet: packet.to_vec() }).await.map(drop)
    }

    async fn read(&mut self) -> Result<Vec<u8>, Problem> {
        self.access(Operation::Read { offset: 0 }).await.inspect(|packet| _ = self.fitting(packet))
    }

    async fn bell(&mut self) {
        self.port.rings().await;
    }
}
