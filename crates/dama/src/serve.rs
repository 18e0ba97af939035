//! `dama` and `dama serve`.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::{env, thread};

use anyhow::{Context, Result, anyhow};
use dama_server::{Server, shutdown_signal};

/// Never change it: a browser keeps saved games for each address apart.
const DEFAULT_ADDRESS: &str = "127.0.0.1:6464";

#[derive(clap::Args)]
pub struct Args {
    /// Address and port to serve on; 0.0.0.0:PORT lets in other devices
    #[arg(long, env = "DAMA_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS, value_parser = parse_address)]
    listen: SocketAddr,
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
    tokio::runtime::Runtime::new().context("cannot start the server's threads")?.block_on(async {
        let stop = shutdown_signal()?;
        let server = Server::bind(args.listen).await.map_err(|error| explain_bind_error(args.listen, &error))?;
        let url = local_url(server.address()?);
        // The server outlives whoever reads its output.
        writeln!(io::stdout(), "Dama is at {url} (Ctrl+C stops it)").ok();
        on_ready(url);
        Ok(server.run(stop).await?)
    })
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = ["localhost:", ":"].iter().find_map(|host| text.strip_prefix(host)).unwrap_or(text);
    let on_loopback = port.parse().map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    on_loopback.or_else(|_| text.parse()).map_err(|_| "expected an IP address and a port, such as 0.0.0.0:8080")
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
            "port {port} is already in use. If Dama is running there, open {}. Otherwise choose another port with \
             --listen ADDR (the browser keeps saved games for each port apart)",
            local_url(address)
        ),
        ErrorKind::PermissionDenied => anyhow!("not allowed to use port {port}: choose one above 1023 with --listen"),
        ErrorKind::AddrNotAvailable => anyhow!("{} is not an address of this computer", address.ip()),
        _ => anyhow!("cannot listen on {address}: {error}"),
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
