//! For tests: as much of Valkey's publish and subscribe as the bus uses, on loopback.

use std::collections::HashSet;

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{broadcast, mpsc};

#[derive(Clone)]
enum Order {
    Deliver { channel: String, text: String },
    Disconnect,
}

pub struct FakeBroker {
    pub url: String,
    orders: broadcast::Sender<Order>,
}

impl FakeBroker {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, orders) = (format!("redis://{}", listener.local_addr().unwrap()), broadcast::Sender::new(64));
        let broker = Self { url, orders: orders.clone() };
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serve(stream, orders.clone()));
            }
        });
        broker
    }

    pub fn publish(&self, channel: &str, text: &str) {
        self.orders.send(Order::Deliver { channel: channel.into(), text: text.into() }).ok();
    }

    pub fn disconnect_all(&self) {
        self.orders.send(Order::Disconnect).ok();
    }
}

async fn serve(stream: TcpStream, orders: broadcast::Sender<Order>) -> Option<()> {
    let (reader, mut writer) = stream.into_split();
    // A task of its own, since reading a command cannot be cancelled halfway.
    let (sender, mut commands) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut reader = BufReader::new(reader);
        while read_command(&mut reader).await.is_some_and(|command| sender.send(command).is_ok()) {}
    });
    let (mut ordered, mut channels) = (orders.subscribe(), HashSet::new());
    let bulk = |text: &str| format!("${}\r\n{text}\r\n", text.len());
    loop {
        let reply = tokio::select! {
            biased;
            order = ordered.recv() => match order.ok()? {
                Order::Deliver { channel, .. } if !channels.contains(&channel) => continue,
                Order::Deliver { channel, text } => {
                    format!("*3\r\n{}{}{}", bulk("message"), bulk(&channel), bulk(&text))
                }
                Order::Disconnect => return None,
            },
            command = commands.recv() => match command?.as_slice() {
                [name, channel] if name == "SUBSCRIBE" => {
                    channels.insert(channel.clone());
                    format!("*3\r\n{}{}:1\r\n", bulk("subscribe"), bulk(channel))
                }
                [name, channel, text] if name == "PUBLISH" => {
                    orders.send(Order::Deliver { channel: channel.clone(), text: text.clone() }).ok();
                    ":1\r\n".into()
                }
                _ => "+OK\r\n".into(),
            },
        };
        writer.write_all(reply.as_bytes()).await.ok()?;
    }
}

/// A line with the number of words, and then for each a line with its length and a line with the word.
async fn read_command(reader: &mut (impl AsyncBufRead + Unpin)) -> Option<Vec<String>> {
    let (mut lines, mut words) = (reader.lines(), Vec::new());
    for _ in 0..lines.next_line().await.ok()??.strip_prefix('*')?.parse().ok()? {
        lines.next_line().await.ok()?;
        words.push(lines.next_line().await.ok()??);
    }
    Some(words)
}
