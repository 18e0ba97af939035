//! What keeps a server, or `dama admin`, from starting.

use std::io;
use std::net::SocketAddr;

use crate::store::{Database, Store, StoreError};

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use {0}: {1}")]
    Database(String, StoreError),
    #[error("cannot use the bus: {0}")]
    Bus(String),
}

/// [`Store::open`], with an error that names the database.
pub async fn open_store(database: &Database) -> Result<Store, StartError> {
    Store::open(database).await.map_err(|error| StartError::Database(database.to_string(), error))
}
