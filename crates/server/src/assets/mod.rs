//! Serves the built web app.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::RustEmbed;
use tokio::sync::OnceCell;

use crate::lock::Locked;

/// Inside the binary in release builds. Debug builds read the folder, so a new bundle needs no recompiling.
#[derive(RustEmbed)]
#[folder = "bundle"]
#[allow_missing = true]
pub struct Bundle;

/// The bundler puts a hash of the content into the name of every file here.
const HASHED_FOLDER: &str = "assets/";

type Digest = [u8; 32];

/// Each file is compressed once, when it is first asked for.
#[derive(Clone, Default)]
struct GzipCache(Arc<Mutex<HashMap<Digest, Arc<OnceCell<Bytes>>>>>);

impl GzipCache {
    async fn get(&self, digest: Digest, content: Bytes) -> io::Result<Bytes> {
        let cell = Arc::clone(self.0.locked().entry(digest).or_default());
        let compress = || async { tokio::task::spawn_blocking(move || gzip(&content)).await? };
        cell.get_or_try_init(compress).await.cloned()
    }
}

fn gzip(content: &[u8]) -> io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?.into())
}

pub fn service<Files: RustEmbed + 'static>() -> MethodRouter {
    get(serve::<Files>).with_state(GzipCache::default())
}

async fn serve<Files: RustEmbed>(State(cache): State<GzipCache>, uri: Uri, request: HeaderMap) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(file) = Files::get(name).filter(|_| !name.contains("..")) else {
        return (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")], "Not found\n").into_response();
    };

    let digest = file.metadata.sha256_hash();
    let tag: String = digest[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let lifetime = if name.starts_with(HASHED_FOLDER) { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Weak, because the plain and the compressed form share it.
    let caching = [(ETAG, format!("W/\"{tag}\"")), (CACHE_CONTROL, lifetime.into()), (VARY, "accept-encoding".into())];
    if list(&request, IF_NONE_MATCH).any(|known| known.trim_start_matches("W/").trim_matches('"') == tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }

    let content = match file.data {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => Bytes::from(bytes),
    };
    let media_type = [(CONTENT_TYPE, media_type(name))];
    if accepts_gzip(&request)
        && let Ok(compressed) = cache.get(digest, content.clone()).await
        && compressed.len() < content.len()
    {
        return (caching, media_type, [(CONTENT_ENCODING, "gzip")], compressed).into_response();
    }
    (caching, media_type, content).into_response()
}

/// The items of a comma-separated header.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok()).flat_map(|v| v.split(',')).map(str::trim)
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    list(request, ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !refused
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "tsv" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webp" => "image/webp",
        "jpg" => "image/jpeg",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
