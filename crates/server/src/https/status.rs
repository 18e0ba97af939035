//! How the certificate is doing, for those who show it.

use std::sync::{Arc, Mutex};

use crate::lock::Locked;

#[derive(Clone, Default)]
pub struct CertificateState {
    /// In milliseconds since 1970. `None` until there is a certificate.
    pub expires_at: Option<i64>,
    /// The likely cause, if the last order failed. It is in English, and fit for anybody to read.
    pub failure: Option<&'static str>,
}

/// Its clones share one state.
#[derive(Clone, Default)]
pub struct CertificateStatus(Arc<Mutex<Option<CertificateState>>>);

impl CertificateStatus {
    /// `None` if the server has no domain of its own.
    pub fn get(&self) -> Option<CertificateState> {
        self.0.locked().clone()
    }

    pub(super) fn set(&self, state: CertificateState) {
        *self.0.locked() = Some(state);
    }
}
