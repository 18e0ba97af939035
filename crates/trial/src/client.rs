//! One device's HTTP requests, with its cookie.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use dama_room::wire::{Account, ApiError, Credentials, ErrorCode, Registration};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::PATIENCE;

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    pub cookie: String,
    /// Added to every request, as parental controls are.
    pub query: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Response {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        ensure!(self.status == 200, "status {}: {}", self.status, self.body);
        serde_json::from_str(&self.body).with_context(|| format!("unexpected answer {}", self.body))
    }

    /// `None` if the request was granted.
    pub fn refusal(&self) -> Option<ErrorCode> {
        (self.status >= 300)
            .then(|| serde_json::from_str::<ApiError>(&self.body).expect("a refusal is an ApiError").code)
    }
}

impl Client {
    pub const PASSWORD: &str = "correct horse";

    pub fn new(address: SocketAddr) -> Self {
        Self { address, cookie: String::new(), query: String::new(), headers: Vec::new() }
    }

    /// The same device, talking to another node.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self { address, ..self.clone() }
    }

    pub async fn enter_as_guest(&mut self) -> Result<Account> {
        self.call("POST /api/guest").await?.json()
    }

    pub async fn register(&mut self, name: &str) -> Result<Registration> {
        self.send("POST /api/register", &Credentials { name: name.into(), password: Self::PASSWORD.into() })
            .await?
            .json()
    }

    pub async fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        self.call(&format!("GET {path}")).await?.json()
    }

    /// `route` is a method and a path.
    pub async fn call(&mut self, route: &str) -> Result<Response> {
        self.send_text(route, "").await
    }

    pub async fn send(&mut self, route: &str, body: &impl Serialize) -> Result<Response> {
        self.send_text(route, &serde_json::to_string(body)?).await
    }

    /// In HTTP/1.0, where an answer simply ends with its connection.
    pub async fn send_text(&mut self, route: &str, body: &str) -> Result<Response> {
        let Self { address, cookie, query, .. } = &*self;
        let separator = if route.contains('?') { '&' } else { '?' };
        let headers: String = self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let request = format!(
            "{route}{separator}{query} HTTP/1.0\r\nhost: {address}\r\ncookie: {cookie}\r\n{headers}content-length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut answer = String::new();
        let exchange = async {
            let mut stream = TcpStream::connect(address).await?;
            stream.write_all(request.as_bytes()).await?;
            stream.read_to_string(&mut answer).await
        };
        timeout(PATIENCE, exchange).await?.with_context(|| format!("no answer to {route}"))?;

        let (head, body) = answer.split_once("\r\n\r\n").context("the answer has no head")?;
        if let Some(cookie) = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next()) {
            self.cookie = cookie.into();
        }
        let status = head.split(' ').nth(1).context("the answer has no status")?.parse()?;
        Ok(Response { status, head: head.into(), body: body.into() })
    }
}
