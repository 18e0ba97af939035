//! `dama` and `dama serve`.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::{env, thread};

use anyhow::{Context, Result, anyhow};
use dama_nearby::radio::SystemRadio;
use dama_server::{Calendar, Config, PushContact, PushHost, PushOptions, Server, StartError, shutdown_signal};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::storage::Storage;
use crate::{address, https};

/// Never change it: a browser keeps saved games for each address apart.
const DEFAULT_ADDRESS: &str = "127.0.0.1:6464";
/// For the database, and for requests other than WebSockets.
const SPARE_FILES: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Address and port to serve on; 0.0.0.0:PORT lets in other devices
    #[arg(long, env = "DAMA_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS, value_parser = address::parse)]
    listen: SocketAddr,
    #[command(flatten)]
    storage: Storage,
    #[command(flatten)]
    https: https::Args,
    /// Be one node of several, which share this Valkey or Redis: redis://HOST:PORT
    #[arg(long, env = "DAMA_BUS_URL", value_name = "URL", hide_env_values = true, requires = "database_url")]
    bus_url: Option<String>,
    /// Where players reach the site, if behind a proxy: https://dama.example
    #[arg(long, env = "DAMA_PUBLIC_URL", value_name = "URL", value_parser = parse_origin)]
    public_url: Option<String>,
    /// How many proxies stand in front; only their X-Forwarded-For entries are believed
    #[arg(long, env = "DAMA_TRUSTED_PROXIES", value_name = "N", default_value_t = 0)]
    trusted_proxies: usize,
    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "DAMA_METRICS_LISTEN", value_name = "ADDR", value_parser = address::parse)]
    metrics_listen: Option<SocketAddr>,
    /// The most players' connections at once
    #[arg(long, env = "DAMA_MAX_CONNECTIONS", value_name = "N", default_value_t = Config::MAX_CONNECTIONS)]
    max_connections: usize,
    /// How many players may share one IP address; it scales the limits on each address
    #[arg(long, env = "DAMA_PLAYERS_PER_ADDRESS", value_name = "N", default_value_t = Config::PLAYERS_PER_ADDRESS,
        value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    players_per_address: u32,
    /// A Web Push service to allow besides Google's, Mozilla's, Apple's and Microsoft's: HOST[:PORT] or *.HOST
    #[arg(long, env = "DAMA_PUSH_HOST", value_name = "HOST", value_delimiter = ',')]
    push_host: Vec<PushHost>,
    /// Where push services can reach you: mailto:you@dama.example [default: the site's HTTPS address]
    #[arg(long, env = "DAMA_PUSH_CONTACT", value_name = "URL")]
    push_contact: Option<PushContact>,
    /// Bluetooth adapter for nearby games: a name such as hci1, an address, or `off` [default: the first that is on]
    #[arg(long, env = "DAMA_BLUETOOTH_ADAPTER", value_name = "ADAPTER")]
    bluetooth_adapter: Option<String>,
    /// The form of the log, on standard error
    #[arg(long, env = "DAMA_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn run(args: Args) -> Result<()> {
    serve(args, |_| {})
}

pub fn run_in_browser(args: Args) -> Result<()> {
    // On a thread, as some launchers return only when the browser closes.
    serve(args, |url| {
        thread::spawn(move || {
            if open_browser(&url).is_err() {
                writeln!(io::stderr(), "Could not open a browser. Open {url} in one yourself.").ok();
            }
        });
    })
}

fn serve(args: Args, on_ready: impl FnOnce(String)) -> Result<()> {
    // Through a proxy, a remote visitor can look like this machine's own browser.
    let is_proxied = args.public_url.is_some() || args.trusted_proxies > 0;
    let has_bluetooth = !is_proxied && args.bluetooth_adapter.as_deref() != Some("off");
    // Every connection is an open file, and the usual allowance is 1,024. A full server must still open its own.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let most_connections = usize::try_from(files - SPARE_FILES.min(files / 2)).unwrap_or(usize::MAX);
    let mut config = Config {
        listen: args.listen,
        database: args.storage.database()?,
        bus_url: args.bus_url,
        public_url: args.public_url,
        trusted_proxies: args.trusted_proxies,
        metrics_listen: args.metrics_listen,
        max_connections: args.max_connections.min(most_connections),
        players_per_address: args.players_per_address,
    };
    let https = args.https.options(&args.storage, &mut config)?;
    let mut push = PushOptions::default();
    (push.hosts, push.contact) = (args.push_host, args.push_contact);
    start_log(args.log_format);
    tokio::runtime::Runtime::new().context("cannot start the server's threads")?.block_on(async {
        let stop = shutdown_signal()?;
        let https = https.map(https::open).transpose()?;
        let mut server = Server::open_with(config, push, Calendar::default()).await.map_err(|error| match error {
            StartError::Listen(address, cause) if address == args.listen => explain_bind_error(address, &cause),
            other => other.into(),
        })?;
        if let Some(https) = https {
            server.add_https(https);
        }
        if has_bluetooth {
            server.add_routes(dama_nearby::routes(SystemRadio::new(args.bluetooth_adapter)));
        }
        // The server outlives whoever reads its output.
        print_addresses(&server).ok();
        if let Some(link) = server.owner_link().await {
            let site = server.share_url().unwrap_or_else(|| local_url(server.address()));
            writeln!(io::stdout(), "To become this site's owner, open {}{link}", site.trim_end_matches('/')).ok();
        }
        on_ready(local_url(server.address()));
        server.run(stop).await;
        Ok(())
    })
}

fn start_log(format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let wanted = Targets::new().with_target("dama", LevelFilter::INFO).with_default(LevelFilter::ERROR);
    tracing_subscriber::registry().with(lines).with(wanted).init();
}

fn print_addresses(server: &Server) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Dama is at {} (Ctrl+C stops it)", local_url(server.address()))?;
    if let Some(address) = server.metrics_address() {
        writeln!(out, "Metrics are at {}metrics", local_url(address))?;
    }
    let Some(url) = server.share_url() else { return Ok(()) };
    writeln!(out, "Other devices reach it at {url}/")?;
    // Black on white whatever the terminal's own colours, which a camera needs.
    let (ink, plain) = if out.is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let picture = QrCode::new(&url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    picture.lines().try_for_each(|line| writeln!(out, "{ink}{line}{plain}"))
}

fn parse_origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim_end_matches('/').to_ascii_lowercase();
    let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://")).unwrap_or_default();
    let is_host = !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
    if is_host { Ok(origin) } else { Err("expected a site's address with no path, such as https://dama.example") }
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

fn explain_bind_error(address: SocketAddr, error: &io::Error) -> anyhow::Error {
    let port = address.port();
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use. If Dama is running there, open {}. If another program is, choose \
             another port with --listen ADDR (the browser keeps saved games for each port apart). A second Dama \
             also needs a folder of its own, with --data-dir DIR",
            local_url(address)
        ),
        ErrorKind::PermissionDenied => anyhow!("not allowed to use port {port}: choose one above 1023 with --listen"),
        _ => address::cannot_listen(address, error),
    }
}

fn open_browser(url: &str) -> io::Result<()> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if let Some(browser) = variable("BROWSER") {
        return open::with(url, browser);
    }
    // Without a desktop, the launcher would start a text browser, which cannot run the app.
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].map(variable) == [None, None, None]
    {
        return Err(ErrorKind::NotFound.into());
    }
    open::that(url)
}
