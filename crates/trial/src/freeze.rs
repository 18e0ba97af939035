//! Stopping processes with SIGSTOP, as a paused VM stops them.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

/// The processes go on when it is dropped.
pub struct Frozen(Vec<u32>);

impl Frozen {
    /// A process of the trial's own, and its children.
    pub fn new(pid: u32) -> Result<Self> {
        // The parent first, so that it starts no more.
        let mut frozen = Self(vec![pid]);
        signal("STOP", &frozen.0)?;
        let pids = fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        frozen.0.extend(pids.filter(|&other| parent_of(other) == Some(pid)));
        signal("STOP", &frozen.0)?;
        Ok(frozen)
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.0.reverse();
        signal("CONT", &self.0).ok();
    }
}

fn parent_of(pid: u32) -> Option<u32> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()
}

fn signal(name: &str, pids: &[u32]) -> Result<()> {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{name} \"$@\""), "sh"]).args(pids.iter().map(u32::to_string));
    ensure!(kill.status()?.success(), "cannot send SIG{name} to {pids:?}");
    Ok(())
}
