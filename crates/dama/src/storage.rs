//! The flags that say where a site keeps its data, and where Dama keeps files in general.

use std::path::PathBuf;

use anyhow::{Context, Result};
use dama_server::Database;

#[derive(clap::Args)]
pub struct Storage {
    /// The folder of the SQLite database, its backups and the certificate [default: the user's data folder for Dama]
    #[arg(long, env = "DAMA_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Keep the data in PostgreSQL instead: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "DAMA_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl Storage {
    pub fn database(&self) -> Result<Database> {
        if let Some(url) = &self.database_url {
            return Ok(Database::Postgres(url.clone()));
        }
        Ok(Database::Sqlite(self.folder()?))
    }

    pub fn folder(&self) -> Result<PathBuf> {
        self.data_dir.clone().or_else(data_folder).context("there is no home folder: name one with --data-dir")
    }
}

pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "dama").map(|folders| folders.data_dir().into())
}
