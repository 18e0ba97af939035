//! Nearby games between phones, in a network namespace from which no packet can leave.

use anyhow::{Context, Result};

use crate::shell::{Run, command, root};
use crate::{bundle, tools, wasm};

/// `ip netns` keeps its names under /run, so the tests get one of their own.
const INSIDE: &str = "mount -t tmpfs none /run && ip link set lo up && exec npm run e2e:phones";

pub fn run() -> Result<()> {
    bundle::check()?;
    wasm::build()?;
    tools::chromium()?;
    tools::example("simulated")?;
    tools::npm()?;
    tools::programs(&[("ip", "iproute2")])?;
    let as_root = (!tools::is_root()?).then_some("--map-root-user");
    let mut tests = command("unshare");
    tests.current_dir(root().join("web")).args(as_root).args(["--net", "--mount", "sh", "-c", INSIDE]);
    tests.env("DAMA_BIN", tools::dama()?).env("DAMA_FAILURES", tools::failures_file());
    tests.run().context("the tests need Linux, and permission to make namespaces")
}
