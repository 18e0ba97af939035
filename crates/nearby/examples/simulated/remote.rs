//! A radio whose one host is behind a TCP port, such as a page with a fake plugin.
//!
//! A line of hexadecimal is a write, and an empty one a read. Each is answered by a line with what was read.

use std::time::Duration;

use dama_nearby::messages::{Found, Name, Problem};
use dama_nearby::radio::{Link, Port, Radio};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::watch;

pub struct RemoteRadio(pub u16);
pub struct RemoteLink(BufReader<TcpStream>);

impl Radio for RemoteRadio {
    type Link = RemoteLink;

    async fn advertise(&self, _name: &Name, _port: Port) -> Problem {
        Problem::CannotHost
    }

    async fn scan(&self, found: watch::Sender<Vec<Found>>) -> Problem {
        found.send_replace(vec![Found { address: "phone".into(), name: "Ayşe".to_owned().into() }]);
        std::future::pending().await
    }

    async fn connect(&self, _address: &str) -> Result<RemoteLink, Problem> {
        let stream = TcpStream::connect(("127.0.0.1", self.0)).await.map_err(|_| Problem::Unreachable)?;
        Ok(RemoteLink(BufReader::new(stream)))
    }

    async fn disconnect(&self, _address: &str) {}
}

impl RemoteLink {
    async fn access(&mut self, packet: &[u8]) -> Option<Vec<u8>> {
        self.0.write_all(format!("{}\n", hex::encode(packet)).as_bytes()).await.ok()?;
        let mut answer = String::new();
        self.0.read_line(&mut answer).await.ok()?;
        hex::decode(answer.strip_suffix('\n')?).ok()
    }
}

impl Link for RemoteLink {
    async fn write(&mut self, packet: &[u8]) -> Result<(), Problem> {
        self.access(packet).await.map(drop).ok_or(Problem::Unreachable)
    }

    async fn read(&mut self) -> Result<Vec<u8>, Problem> {
        self.access(&[]).await.ok_or(Problem::Unreachable)
    }

    /// A notification may come with nothing to read, so a steady beat of them is a fair stand-in.
    async fn bell(&mut self) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
