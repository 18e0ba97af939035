//! A program that a test has started, and its output.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, ensure};
use dama_trial::PATIENCE;

/// Dropping it kills the program.
pub struct Process {
    child: Child,
    output: Arc<Mutex<Vec<String>>>,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let child = command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let output = Arc::<Mutex<Vec<String>>>::default();
        let lines = Arc::clone(&output);
        thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).for_each(|line| lines.lock().unwrap().push(line))
        });
        Ok(Self { child, output })
    }

    pub fn lines_with(&self, text: &str) -> Vec<String> {
        self.output.lock().unwrap().iter().filter(|line| line.contains(text)).cloned().collect()
    }

    /// Gives the `count`th line that has `text`.
    pub async fn wait_for(&self, count: usize, text: &str) -> Result<String> {
        let found = until(async || self.lines_with(text).into_iter().nth(count - 1)).await;
        found.with_context(|| format!("no line {count} with `{text}` in:\n{}", self.lines_with("").join("\n")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub async fn until<T>(mut find: impl AsyncFnMut() -> Option<T>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = find().await {
            return Ok(found);
        }
        ensure!(Instant::now() < deadline, "waited in vain");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Never the same twice, and below the ports of the trials and those that the system hands to clients.
pub fn free_address() -> SocketAddr {
    static NEXT: LazyLock<AtomicU16> = LazyLock::new(|| fastrand::u16(10_000..19_000).into());
    let candidates = std::iter::repeat_with(|| (Ipv4Addr::LOCALHOST, NEXT.fetch_add(1, Ordering::Relaxed)).into());
    candidates.take(100).find(|address: &SocketAddr| TcpListener::bind(address).is_ok()).expect("a port is free")
}
