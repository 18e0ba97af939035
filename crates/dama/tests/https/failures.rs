//! What an operator is told when there is no certificate.

use std::net::TcpListener;

use rustls::pki_types::PrivateKeyDer;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_rustls::TlsAcceptor;

use super::*;
use crate::pebble::loopback_certificate;

/// An authority that has a directory and nonces, and one `answer` to all else. Gives its certificate.
async fn answer_always(address: SocketAddr, answer: String) -> Result<String> {
    let own = loopback_certificate();
    let config = rustls::ServerConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], PrivateKeyDer::from(own.signing_key))?;
    let (acceptor, listener) = (TlsAcceptor::from(Arc::new(config)), tokio::net::TcpListener::bind(address).await?);
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let Ok(mut stream) = acceptor.accept(stream).await else { continue };
            let mut request = vec![0; 16_384];
            let length = stream.read(&mut request).await.unwrap_or(0);
            let answer = match &request[..length] {
                request if request.starts_with(b"GET /dir ") => directory_at(address),
                request if request.starts_with(b"HEAD ") => response("200 OK\r\nreplay-nonce: n", ""),
                _ => answer.clone(),
            };
            stream.write_all(answer.as_bytes()).await.ok();
            // Closing with a body unread would reset the connection.
            stream.read_to_end(&mut request).await.ok();
        }
    });
    Ok(own.cert.pem())
}

fn directory_at(address: SocketAddr) -> String {
    let url = format!("https://{address}/acme");
    response("200 OK", &serde_json::json!({"newNonce": url, "newAccount": url, "newOrder": url}).to_string())
}

fn response(status: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

async fn first_failure(site: &Site) -> Result<String> {
    site.start()?.wait_for(1, FAILED).await
}

#[tokio::test]
#[ignore = "needs Pebble: cargo xtask test https"]
async fn a_missing_dns_record_is_named_and_retried_ever_more_slowly_until_it_is_there() -> Result<()> {
    let pebble = Pebble::start(NINETY_DAYS).await?;
    pebble.point_dns_at("").await?;
    let site = Site::of(&pebble)?;
    let server = site.start()?;
    for (count, seconds) in [(1, 1), (2, 2), (3, 4)] {
        let line = server.wait_for(count, FAILED).await?;
        assert!(line.contains("DNS has no") && line.contains(&format!("retry_in_seconds={seconds} ")), "{line}");
    }
    let page = site.client(&pebble.root)?.get(format!("http://{}/", site.http)).send().await?;
    assert!(page.status() == 503 && page.text().await?.contains("DNS has no"));
    assert!(site.connect(&pebble.root).await.is_err());

    pebble.point_dns_at("127.0.0.1").await?;
    server.wait_for(1, GOT).await?;
    site.connect(&pebble.root).await?;
    assert_eq!(pebble.accounts_and_orders(), [1, server.lines_with(FAILED).len() + 1]);
    Ok(())
}

#[tokio::test]
#[ignore = "needs Pebble: cargo xtask test https"]
async fn a_closed_port_another_server_a_refused_name_and_a_wrong_authority_are_told_apart() -> Result<()> {
    let pebble = Pebble::start(NINETY_DAYS).await?;
    let elsewhere = || anyhow::Ok(Site { https: free_address(), ..Site::of(&pebble)? });
    let line = first_failure(&elsewhere()?).await?;
    assert!(line.contains("Port 443 seems to be closed"), "{line}");

    let stranger = answer_always(pebble.checks, response("404 Not Found", "")).await?;
    let line = first_failure(&elsewhere()?).await?;
    assert!(line.contains("Another server answers"), "{line}");

    let line = first_failure(&Site { domain: "blocked.test", ..elsewhere()? }).await?;
    assert!(line.contains("refuses this domain name"), "{line}");

    let line = first_failure(&Site { directory: pebble.directory.replace("/dir", "/wrong"), ..elsewhere()? }).await?;
    assert!(line.contains("--acme-directory wrong"), "{line}");

    let mut site = elsewhere()?;
    site.directory_root = site.data.path().join("stranger.pem");
    fs::write(&site.directory_root, stranger)?;
    let line = first_failure(&site).await?;
    assert!(line.contains("is not trusted"), "{line}");
    Ok(())
}

/// Pebble has no rate limits.
#[tokio::test]
async fn a_rate_limit_is_named_and_waited_out() -> Result<()> {
    let problem = r#"{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many new registrations"}"#;
    let (address, root) = (free_address(), tempfile::NamedTempFile::new()?);
    fs::write(&root, answer_always(address, response("429 Too Many Requests\r\nretry-after: 5400", problem)).await?)?;
    let line = first_failure(&Site::new(&format!("https://{address}/dir"), root.path())?).await?;
    let parts = ["rate limit has been reached", "too many new registrations", "retry_in_seconds=5400 "];
    assert!(parts.iter().all(|part| line.contains(part)), "{line}");
    Ok(())
}

#[test]
fn wrong_settings_stop_the_start_with_their_cause() -> Result<()> {
    let (root, taken) = (tempfile::NamedTempFile::new()?, TcpListener::bind("127.0.0.1:0")?);
    fs::write(&root, loopback_certificate().cert.pem())?;
    let site = || Site::new(&format!("https://{}/dir", free_address()), root.path()).unwrap();
    let (in_use, without_folder, twice) = (taken.local_addr()?, site(), site());
    fs::write(without_folder.data.path().join("tls"), "in the folder's way")?;
    let same_port = twice.https.to_string();
    let cases: [(Site, &[&str], &str); 12] = [
        (Site { domain: "https://club.test", ..site() }, &[], "give the name alone"),
        (Site { https: in_use, ..site() }, &[], "choose another port with --https-listen"),
        (Site { http: in_use, ..site() }, &[], "choose another port with --http-listen"),
        (Site { directory: "http://127.0.0.1/dir".into(), ..site() }, &[], "is not an https:// address"),
        (Site { directory_root: "missing.pem".into(), ..site() }, &[], "cannot read missing.pem"),
        (Site { directory_root: "Cargo.toml".into(), ..site() }, &[], "holds no PEM certificate"),
        (without_folder, &[], "cannot keep the certificate in"),
        (twice, &["--listen", &same_port], "leave out --listen"),
        (site(), &["--acme-contact", "nobody"], "expected an email address"),
        (site(), &["--public-url", "https://other.test"], "would not cover https://other.test"),
        (site(), &["--trusted-proxies", "1"], "leave out --trusted-proxies"),
        (site(), &["--bus-url", "none", "--database-url", "none"], "cannot be used with"),
    ];
    for (site, flags, cause) in cases {
        let output = site.command().args(flags).output()?;
        let message = String::from_utf8(output.stderr)?;
        assert!(!output.status.success() && message.contains(cause), "{cause}: {message}");
    }
    Ok(())
}
