//! Hashes of passwords, PINs, tokens and recovery codes.

use std::sync::LazyLock;
use std::time::Duration;

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use tokio::runtime::{Builder, Runtime};
use unicode_normalization::UnicodeNormalization;

use crate::digits::{ZEROS, with_digits};
use crate::random;

/// A hash takes a core and 19 MB, which the allocator then keeps for that thread. So two lasting threads do them all.
static HASHERS: LazyLock<Runtime> = LazyLock::new(|| {
    let year = Duration::from_secs(365 * 86_400);
    Builder::new_current_thread().max_blocking_threads(2).thread_keep_alive(year).build().expect("it needs no I/O")
});

async fn on_hasher_thread<T: Send + 'static>(secret: &str, work: impl FnOnce(&[u8]) -> T + Send + 'static) -> T {
    // Keyboards differ in how they compose a letter such as ş.
    let secret: String = secret.nfc().collect();
    HASHERS.spawn_blocking(move || work(secret.as_bytes())).await.expect("hashing does not panic")
}

/// Argon2id, for what people choose.
pub async fn hash(secret: &str) -> String {
    let salt = SaltString::encode_b64(&random::bytes::<16>()).expect("16 bytes make a salt");
    let hash = move |secret: &[u8]| Argon2::default().hash_password(secret, &salt).map(|hash| hash.to_string());
    on_hasher_thread(secret, hash).await.expect("the default parameters take any password")
}

pub async fn matches(secret: &str, hash: Option<&str>) -> bool {
    let Some(hash) = hash.map(str::to_owned) else { return false };
    let verify = move |secret: &[u8]| Argon2::default().verify_password(secret, &PasswordHash::new(&hash)?);
    on_hasher_thread(secret, verify).await.is_ok()
}

pub async fn hash_pin(pin: &str) -> String {
    hash(&with_digits('0', pin)).await
}

/// In whichever digits it is typed. Release 1 hashed a PIN as it came, so the stored one may be in any of them too.
pub async fn pin_matches(pin: &str, hash: &str) -> bool {
    let mut spellings = ZEROS.map(|zero| with_digits(zero, pin)).to_vec();
    spellings.dedup();
    if !spellings.iter().any(|spelling| spelling == pin) {
        spellings.push(pin.into());
    }
    for spelling in spellings {
        if matches(&spelling, Some(hash)).await {
            return true;
        }
    }
    false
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
    digest(&random::normalize_code(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_pin_is_the_same_in_any_digits() {
        assert!(pin_matches("۱۹۰۴", &hash_pin("١٩0٤").await).await);
        let of_release_1 = hash("١٩٠٤").await;
        assert!(pin_matches("1904", &of_release_1).await);
        assert!(!pin_matches("١٩٠٥", &of_release_1).await);
    }

    #[test]
    fn a_code_is_the_same_in_any_digits_and_with_direction_marks() {
        assert_eq!(recovery_digest("\u{200f}ab٢-٩ ۷c\u{2069}"), digest("AB297C"));
    }
}
