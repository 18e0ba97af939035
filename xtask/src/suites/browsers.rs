//! The app in Firefox and in WebKit, which is Safari's engine. The tests are in `web/e2e/browsers`.

use anyhow::Result;

use crate::shell::Run;
use crate::{bundle, tools, wasm};

/// Each program, and Debian's package of it.
const PROGRAMS: [(&str, &str); 5] = [
    ("firefox-esr", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
    ("dbus-run-session", "dbus-daemon"),
];

pub fn run() -> Result<()> {
    bundle::check()?;
    // The tests choose their moves with the rules module.
    wasm::build()?;
    tools::programs(&PROGRAMS)?;
    tools::npm()?.args(["run", "e2e:browsers"]).env("DAMA_BIN", tools::dama()?).run()
}
