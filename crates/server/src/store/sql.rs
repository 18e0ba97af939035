//! Statements that run on either database.

use std::time::Duration;

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, FromRow, SqlSafeStr};

use super::{Result, StoreError};

/// A database that has gone silent must not hold a game for ever.
const TIMEOUT: Duration = Duration::from_secs(15);

/// A statement with the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text)$(.bind($value))*
    };
}
pub(super) use sql;

pub struct Sql(Query<'static, Any, AnyArguments>);

/// The schema has only these two types.
pub enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

impl Sql {
    pub fn new(text: impl SqlSafeStr) -> Self {
        Self(sqlx::query(text))
    }

    pub fn bind(self, value: impl Into<Value>) -> Self {
        Self(match value.into() {
            Value::Number(number) => self.0.bind(number),
            // PostgreSQL refuses NUL. Only a made-up id can hold one, and it should simply match nothing.
            Value::Text(Some(text)) if text.contains('\0') => self.0.bind(text.replace('\0', "\u{fffd}")),
            Value::Text(text) => self.0.bind(text),
        })
    }

    /// Gives the number of rows that changed.
    pub async fn run(self, db: &mut AnyConnection) -> Result<u64> {
        Ok(in_time(self.0.execute(db)).await?.rows_affected())
    }

    pub async fn rows(self, db: &mut AnyConnection) -> Result<Vec<AnyRow>> {
        in_time(self.0.fetch_all(db)).await
    }

    pub async fn all<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut AnyConnection) -> Result<Vec<T>> {
        self.rows(db).await?.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    pub async fn first<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut AnyConnection) -> Result<Option<T>> {
        Ok(self.all(db).await?.into_iter().next())
    }

    pub async fn texts(self, db: &mut AnyConnection) -> Result<Vec<String>> {
        Ok(self.all(db).await?.into_iter().map(|(text,)| text).collect())
    }

    /// 0 if there is no row.
    pub async fn number(self, db: &mut AnyConnection) -> Result<i64> {
        Ok(self.first(db).await?.map_or(0, |(number,)| number))
    }
}

pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let late = || sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    Ok(tokio::time::timeout(TIMEOUT, work).await.unwrap_or_else(|_| Err(late()))?)
}

/// `($1,$2),($3,$4)` for two rows of two columns.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(",");
    (0..rows).map(|index| format!("({})", row(index))).collect::<Vec<_>>().join(",")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| StoreError::Unusable(format!("a stored row is damaged: {error}")))
}

macro_rules! values {
    ($($source:ty => |$value:ident| $variant:ident($converted:expr),)*) => {$(
        impl From<$source> for Value {
            fn from($value: $source) -> Self {
                Self::$variant($converted)
            }
        }
    )*};
}

values! {
    i64 => |number| Number(Some(number)),
    i32 => |number| Number(Some(number.into())),
    u32 => |number| Number(Some(number.into())),
    bool => |flag| Number(Some(flag.into())),
    Option<i32> => |number| Number(number.map(i64::from)),
    String => |text| Text(Some(text)),
    &str => |text| Text(Some(text.to_owned())),
    &String => |text| Text(Some(text.clone())),
    Option<String> => |text| Text(text),
    Option<&str> => |text| Text(text.map(str::to_owned)),
}
