//! A certificate's life: the first, a restart, and renewal.

use dama_room::wire::site::SiteHealth;
use dama_trial::PATIENCE;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::*;

type Socket = WebSocketStream<TlsStream<TcpStream>>;

/// As a browser at the site's public address does it.
async fn enter_as_guest(site: &Site, root: &str) -> Result<Socket> {
    let origin = format!("https://{DOMAIN}");
    let entered = site.client(root)?.post(site.url("/api/guest")).header("origin", &origin).send().await?;
    let cookie = entered.error_for_status()?.headers()["set-cookie"].to_str()?.to_owned();
    assert!(cookie.contains("; Secure"), "{cookie}");
    let mut request = format!("wss://{DOMAIN}/ws?version={}", dama_room::wire::VERSION).into_client_request()?;
    request.headers_mut().insert("cookie", cookie.split(';').next().unwrap().parse()?);
    request.headers_mut().insert("origin", origin.parse()?);
    Ok(tokio_tungstenite::client_async(request, site.connect(root).await?).await?.0)
}

async fn ping(socket: &mut Socket, id: u32) -> Result<()> {
    let request = dama_room::wire::ClientMessage { id: Some(id), request: dama_room::wire::Request::Ping };
    socket.send(Message::text(serde_json::to_string(&request)?)).await?;
    loop {
        let message = timeout(PATIENCE, socket.next()).await?.context("the socket has closed")??;
        if serde_json::from_slice::<Value>(&message.into_data()).is_ok_and(|answer| answer["id"] == json!(id)) {
            return Ok(());
        }
    }
}

/// The health page of the owner, who has followed the link that `server` printed.
async fn health(site: &Site, server: &Process, root: &str) -> Result<SiteHealth> {
    let link = server.wait_for(1, "owner, open https://club.test/#/").await?;
    let client = site.client(root)?;
    let member = json!({"name": "Ann", "password": dama_trial::Client::PASSWORD});
    let registered = client.post(site.url("/api/register")).json(&member).send().await?.error_for_status()?;
    let cookie = registered.headers()["set-cookie"].to_str()?.split(';').next().unwrap();
    let claim = client.post(site.url("/api/site/owner")).json(&json!({"token": link.rsplit('/').next()}));
    claim.header("cookie", cookie).send().await?.error_for_status()?;
    Ok(client.get(site.url("/api/admin/health")).header("cookie", cookie).send().await?.json().await?)
}

#[tokio::test]
#[ignore = "needs Pebble: cargo xtask test https"]
async fn the_first_certificate_serves_the_whole_site_and_outlasts_a_restart() -> Result<()> {
    let pebble = Pebble::start(NINETY_DAYS).await?;
    let (site, root) = (Site::of(&pebble)?, &pebble.root);
    let mut command = site.command();
    command.args(["--acme-contact", "organiser@club.test"]);
    let server = Process::start(command)?;
    server.wait_for(1, GOT).await?;
    server.wait_for(1, "reach it at https://club.test/").await?;
    let first = site.certificate(root).await?;

    // Clients that never begin their handshake hold nobody up, and are dropped.
    let mut silent = futures_util::future::try_join_all((0..50).map(|_| TcpStream::connect(site.https))).await?;
    let client = site.client(root)?;
    let page = client.get(site.url("/")).send().await?.error_for_status()?;
    assert!(page.headers().contains_key("content-security-policy") && page.text().await?.contains("<html"));
    let mut socket = enter_as_guest(&site, root).await?;
    ping(&mut socket, 1).await?;

    let nearby = client.get(site.url("/nearby")).send().await?;
    assert!(nearby.status() == 403 && nearby.text().await?.contains("this computer's own browser"));
    let posing = client.get(site.url("/nearby")).header("host", "localhost").header("origin", "http://localhost");
    assert_eq!(posing.send().await?.headers()["location"], "https://club.test/nearby");
    for path in ["/", "/i/ABC234?lang=tr", "//elsewhere.test/"] {
        let moved = client.get(format!("http://{}{path}", site.http)).send().await?;
        assert_eq!(moved.status(), 308);
        assert_eq!(moved.headers()["location"], format!("https://club.test{path}"));
    }

    assert_eq!(timeout(PATIENCE, silent[0].read(&mut [0])).await??, 0);
    ping(&mut socket, 2).await?;

    let folder = site.folder()?;
    #[cfg(unix)]
    for path in [site.data.path().join("tls"), folder.join("account.json"), folder.join("club.test.pem")] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata()?) & 0o077, 0, "{path:?}");
    }
    drop(server);
    let server = site.start()?;
    server.wait_for(1, "using the kept certificate").await?;
    assert_eq!(site.certificate(root).await?, first);
    ping(&mut enter_as_guest(&site, root).await?, 1).await?;
    assert_eq!((pebble.accounts_and_orders(), server.lines_with("ordering").len()), ([1, 1], 0));

    drop(server);
    fs::write(folder.join("club.test.pem"), "damaged")?;
    let server = site.start()?;
    server.wait_for(1, GOT).await?;
    assert_ne!(site.certificate(root).await?, first);
    assert_eq!(pebble.accounts_and_orders(), [1, 2]);
    Ok(())
}

#[tokio::test]
#[ignore = "needs Pebble: cargo xtask test https"]
async fn a_short_lived_certificate_is_renewed_and_open_sockets_go_on() -> Result<()> {
    let pebble = Pebble::start(15).await?;
    let (site, root) = (Site::of(&pebble)?, &pebble.root);
    let server = site.start()?;
    server.wait_for(1, GOT).await?;
    let (first, mut socket) = (site.certificate(root).await?, enter_as_guest(&site, root).await?);
    process::until(async || site.certificate(root).await.ok().filter(|served| *served != first)).await?;
    ping(&mut socket, 1).await?;
    assert_eq!(pebble.accounts_and_orders()[0], 1);
    Ok(())
}

#[tokio::test]
#[ignore = "needs Pebble: cargo xtask test https"]
async fn a_nearly_expired_certificate_is_served_until_the_authority_is_back() -> Result<()> {
    let mut pebble = Pebble::start(NINETY_DAYS).await?;
    let site = Site::of(&pebble)?;
    site.start()?.wait_for(1, GOT).await?;
    // Valid from 1975 until a day or two from now.
    let (mut old, key) = (rcgen::CertificateParams::new([DOMAIN.into()])?, rcgen::KeyPair::generate()?);
    old.not_after = (std::time::SystemTime::now() + std::time::Duration::from_secs(100_000)).into();
    let (expires_at, old) = (old.not_after.unix_timestamp() * 1000, old.self_signed(&key)?);
    fs::write(site.folder()?.join("club.test.pem"), key.serialize_pem() + &old.pem())?;

    pebble.stop();
    let server = site.start()?;
    assert!(server.wait_for(1, FAILED).await?.contains("authority cannot be reached"));
    assert_eq!(site.certificate(&old.pem()).await?, old.der().to_vec());
    let is_nightly = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with("nightly");
    process::until(async || fs::read_dir(site.data.path().join("backups")).ok()?.flatten().find(is_nightly)).await?;
    let health = health(&site, &server, &old.pem()).await?;
    assert_eq!(health.certificate_expires_at, Some(expires_at));
    assert!(health.certificate_failure.is_some_and(|cause| cause.contains("cannot be reached")));
    assert!(health.latest_backup_at.is_some());

    pebble.restart().await?;
    server.wait_for(1, "account with the certificate authority is gone").await?;
    server.wait_for(1, GOT).await?;
    site.connect(&pebble.root).await.map(drop)
}
