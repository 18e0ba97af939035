//! A certificate with its key and its dates.

use std::error::Error;
use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use yasna::tags::TAG_UTCTIME;
use yasna::{ASN1Result, BERReader};

pub struct Certificate {
    pub key: Arc<CertifiedKey>,
    /// In milliseconds since 1970.
    pub expires_at: i64,
    /// With a third of its life left, however long the authority makes that.
    pub renew_at: i64,
}

impl Certificate {
    /// Takes a private key and a chain, which must belong together.
    pub fn from_pem(pem: &str) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<_, _>>()?;
        let key = CertifiedKey::from_der(chain, PrivateKeyDer::from_pem_slice(pem.as_bytes())?, &provider())?;
        let (from, until) = validity(key.end_entity_cert()?)?;
        Ok(Self { key: Arc::new(key), expires_at: until, renew_at: until - (until - from) / 3 })
    }
}

pub fn provider() -> CryptoProvider {
    #[allow(deprecated, reason = "the default provider takes minutes more to build")]
    rustls::crypto::ring::default_provider()
}

/// See RFC 5280, section 4.1. rustls reads these two dates, but does not give them out.
fn validity(certificate: &[u8]) -> ASN1Result<(i64, i64)> {
    let part = |der: &[u8], index| {
        let parts = yasna::parse_der(der, |reader| reader.collect_sequence_of(|part| part.read_der()));
        parts.map(|parts| parts.into_iter().nth(index).unwrap_or_default())
    };
    // After the version, the serial number, the algorithm and the issuer.
    let dates = part(&part(certificate, 0)?, 4)?;
    yasna::parse_der(&dates, |reader| reader.read_sequence(|dates| Ok((date(dates.next())?, date(dates.next())?))))
}

fn date(reader: BERReader) -> ASN1Result<i64> {
    let date = match reader.lookahead_tag()? {
        TAG_UTCTIME => *reader.read_utctime()?.datetime(),
        _ => *reader.read_generalized_time()?.datetime(),
    };
    Ok(date.unix_timestamp() * 1000)
}

#[cfg(test)]
mod tests {
    use rcgen::{CertificateParams, KeyPair, date_time_ymd};

    use super::Certificate;
    use crate::time::DAY;

    #[test]
    fn both_forms_of_date_are_read_and_a_key_must_match() {
        let mut params = CertificateParams::new(["dama.example".into()]).unwrap();
        // Dates change form in 2050.
        (params.not_before, params.not_after) = (date_time_ymd(2049, 12, 2), date_time_ymd(2050, 3, 2));
        let [key, other] = [(); 2].map(|()| KeyPair::generate().unwrap());
        let (chain, key) = (params.self_signed(&key).unwrap().pem(), key.serialize_pem());
        let read = Certificate::from_pem(&format!("{key}{chain}")).unwrap();
        assert_eq!((read.expires_at, read.expires_at - read.renew_at), (2_529_792_000_000, 30 * DAY));
        for broken in [other.serialize_pem() + &chain, format!("{key}{}", &chain[..200]), key, chain, String::new()] {
            assert!(Certificate::from_pem(&broken).is_err());
        }
    }
}
