//! The account and the certificate, in the data folder.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use reqwest::Url;

use super::Domain;
use crate::{private_files, secrets};

/// Each authority has a folder of its own, so that a certificate from a trial run is never taken for a real one.
#[derive(Clone)]
pub struct Files {
    folder: PathBuf,
    pub account: PathBuf,
    /// The key and the chain in one file, so that they are replaced together.
    pub certificate: PathBuf,
}

impl Files {
    pub fn new(data_folder: &Path, directory: &str, domain: &Domain) -> Self {
        let host = Url::parse(directory).ok().and_then(|url| url.domain().map(String::from));
        let name = format!("{}-{}", host.as_deref().unwrap_or("authority"), &secrets::digest(directory)[..8]);
        let folder = data_folder.join("tls").join(name);
        Self { account: folder.join("account.json"), certificate: folder.join(format!("{domain}.pem")), folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the folder, and finds out whether files can be made in it.
    pub fn prepare(&self) -> io::Result<()> {
        private_files::create_folder(&self.folder)?;
        let probe = self.folder.join("probe");
        fs::remove_file(&probe).ok();
        private_files::create(&probe).and_then(|_| fs::remove_file(&probe))
    }
}

/// `None` if the file is missing or of no use, in which case a new one is to be got.
pub fn read<T, E: ToString>(file: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
    let parsed = match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        Err(error) => Err(error.to_string()),
        Ok(text) => parse(&text).map_err(|error| error.to_string()),
    };
    parsed.inspect_err(|error| tracing::warn!(file = %file.display(), error, "cannot use this file: replacing it")).ok()
}

/// Whole or not at all.
pub fn write(file: &Path, text: &str) -> io::Result<()> {
    tokio::task::block_in_place(|| {
        file.parent().map_or(Ok(()), private_files::create_folder)?;
        let unfinished = file.with_added_extension("new");
        fs::remove_file(&unfinished).ok();
        let mut created = private_files::create(&unfinished)?;
        created.write_all(text.as_bytes())?;
        created.sync_all()?;
        fs::rename(unfinished, file)
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use instant_acme::AccountCredentials;
    use serde_json::Value;

    use super::{Files, read};
    use crate::https::HttpsOptions;
    use crate::https::certificate::Certificate;

    /// A file that is not found or not understood is replaced by a new order, and an authority limits those.
    #[test]
    fn a_stored_account_and_certificate_are_found_and_read() {
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let files = Files::new(&data, HttpsOptions::LETS_ENCRYPT, &"dama.example".parse().unwrap());
        let certificate = read(&files.certificate, Certificate::from_pem).unwrap();
        assert_eq!(certificate.expires_at, 1_806_468_380_000);

        let account: AccountCredentials = read(&files.account, |text| serde_json::from_str(text)).unwrap();
        let stored: Value = read(&files.account, |text| serde_json::from_str(text)).unwrap();
        assert_eq!(serde_json::to_value(account).unwrap(), stored);
    }
}
