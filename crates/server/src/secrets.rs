//! Hashes of passwords, PINs, tokens and recovery codes.

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::{compute, random};

/// A hash takes 19 MB and a core, so a rush of log-ins must queue.
static HASHERS: Semaphore = Semaphore::const_new(2);

/// Keyboards differ in how they compose a letter such as ş.
fn composed(secret: &str) -> String {
    secret.nfc().collect()
}

/// Argon2id, for what people choose.
pub async fn hash(secret: &str) -> String {
    let _turn = HASHERS.acquire().await;
    let salt = SaltString::encode_b64(&random::bytes::<16>()).expect("16 bytes make a salt");
    let hash = compute(true, || Argon2::default().hash_password(composed(secret).as_bytes(), &salt));
    hash.expect("the default parameters take any password").to_string()
}

pub async fn matches(secret: &str, hash: Option<&str>) -> bool {
    let Some(Ok(hash)) = hash.map(PasswordHash::new) else { return false };
    let _turn = HASHERS.acquire().await;
    compute(true, || Argon2::default().verify_password(composed(secret).as_bytes(), &hash).is_ok())
}

/// SHA-256, for what is long and random already.
pub fn digest(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A new recovery code as it is shown, and its digest.
pub fn recovery_code() -> (String, String) {
    let shown = [5; 4].map(random::code).join("-");
    let digest = recovery_digest(&shown);
    (shown, digest)
}

pub fn recovery_digest(typed: &str) -> String {
    digest(&random::tidy_code(typed))
}
