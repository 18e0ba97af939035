//! Copies of a whole SQLite site: to a file, or into PostgreSQL.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::sql::{Sql, Value, placeholders, sql};
use super::{Pools, Result, Store, StoreError};

const ROWS_IN_STATEMENT: usize = 500;

impl Pools {
    /// Writes an SQLite database as it is at one moment into an empty file, while others go on writing.
    pub(super) async fn copy_to(&self, file: &Path) -> Result<()> {
        let file = file.to_str().ok_or_else(|| StoreError::Unusable("the file's name is not UTF-8".into()))?;
        sqlx::query("VACUUM INTO $1").bind(file).execute(&mut *self.readers.acquire().await?).await?;
        Ok(())
    }
}

impl Store {
    /// Copies every row into an unused database, all or nothing. Gives each table with its number of rows.
    pub async fn copy_into(&self, target: &Store) -> Result<Vec<(String, i64)>> {
        if !self.pools.is_sqlite() {
            return Err(StoreError::Unusable("only an SQLite site can be moved".into()));
        }
        // The write lock keeps a server that is still running from changing the site meanwhile.
        let (mut from, mut to) = (self.write().await?, target.write().await?);
        if sql!("SELECT COUNT(*) FROM players").number(&mut to).await? > 0 {
            return Err(StoreError::Unusable("the new database already has players: give an empty one".into()));
        }
        // A server may have run on the target already, and its outages, its key and its links are not this site's.
        sql!("DELETE FROM uptime").run(&mut to).await?;
        sql!("DELETE FROM outages").run(&mut to).await?;
        sql!("DELETE FROM push_key").run(&mut to).await?;
        sql!("DELETE FROM owner_links").run(&mut to).await?;
        // SQLite is asked for the tables and their columns, so that no list here can fall behind the schema.
        // The target has its own record of migrations.
        let tables = "SELECT name FROM sqlite_schema
            WHERE type = 'table' AND name NOT IN ('site', '_sqlx_migrations') AND name NOT LIKE 'sqlite%'";
        let mut counts = Vec::new();
        for table in sql!(tables).column::<String>(&mut from).await? {
            let rows = copy_table(&table, &mut from, &mut to).await?;
            counts.push((table, rows));
        }
        to.commit().await?;
        Ok(counts)
    }
}

async fn copy_table(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<i64> {
    let columns = sql!("SELECT name, type FROM pragma_table_info($1)", table).all::<(String, String)>(from).await?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let read = |row: &AnyRow, index: usize| match columns[index].1.as_str() {
        "TEXT" => row.try_get(index).map(Value::Text),
        _ => row.try_get(index).map(Value::Number),
    };
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut chunks = select.fetch(from).try_chunks(ROWS_IN_STATEMENT);
    let mut copied = 0;
    while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
        let values = placeholders(rows.len(), columns.len());
        let mut insert = Sql::new(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
        for row in &rows {
            for index in 0..columns.len() {
                insert = insert.bind(read(row, index)?);
            }
        }
        copied += insert.run(to).await?.cast_signed();
    }
    Ok(copied)
}
