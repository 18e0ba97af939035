//! Statements that run on either database.

use std::time::Duration;

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::error::BoxDynError;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Decode, FromRow, SqlSafeStr, Type};

use super::Result;
use crate::ids::{ChallengeId, CopyId, GameId, NodeId, PlayerId, ReportId, RoomCode, SeekId, SessionId, TournamentId};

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
        Ok(with_timeout(self.0.execute(db)).await?.rows_affected())
    }

    pub async fn all<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut AnyConnection) -> Result<Vec<T>> {
        with_timeout(self.0.fetch_all(db)).await?.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    pub async fn first<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut AnyConnection) -> Result<Option<T>> {
        Ok(self.all(db).await?.into_iter().next())
    }

    /// For a statement that gives one column.
    pub async fn column<T: Type<Any> + for<'r> Decode<'r, Any>>(self, db: &mut AnyConnection) -> Result<Vec<T>> {
        Ok(self.all(db).await?.into_iter().map(|(value,)| value).collect())
    }

    /// 0 if there is no row.
    pub async fn number(self, db: &mut AnyConnection) -> Result<i64> {
        Ok(self.first(db).await?.map_or(0, |(number,)| number))
    }
}

pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let late = || sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
    Ok(tokio::time::timeout(TIMEOUT, work).await.unwrap_or_else(|_| Err(late()))?)
}

/// `($1,$2),($3,$4)` for two rows of two columns.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(",");
    (0..rows).map(|index| format!("({})", row(index))).collect::<Vec<_>>().join(",")
}

/// A `TEXT` column that holds JSON. sqlx's own `Json` does not work through its `Any` driver.
pub struct Json<T>(pub T);

impl<T> Type<Any> for Json<T> {
    fn type_info() -> AnyTypeInfo {
        <str as Type<Any>>::type_info()
    }
}

impl<T: DeserializeOwned> Decode<'_, Any> for Json<T> {
    fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(Self(serde_json::from_str(<&str as Decode<Any>>::decode(value)?)?))
    }
}

/// Lets each id be bound and read as `TEXT`.
macro_rules! id_columns {
    ($($id:ty),*) => {$(
        impl From<&$id> for Value {
            fn from(id: &$id) -> Self {
                id.as_str().into()
            }
        }

        impl From<Option<&$id>> for Value {
            fn from(id: Option<&$id>) -> Self {
                id.map(<$id>::as_str).into()
            }
        }

        impl Type<Any> for $id {
            fn type_info() -> AnyTypeInfo {
                <str as Type<Any>>::type_info()
            }
        }

        impl Decode<'_, Any> for $id {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(<&str as Decode<Any>>::decode(value)?.into())
            }
        }
    )*};
}

id_columns!(ChallengeId, CopyId, GameId, NodeId, PlayerId, ReportId, RoomCode, SeekId, SessionId, TournamentId);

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
    Option<i64> => |number| Number(number),
    Option<i32> => |number| Number(number.map(i64::from)),
    String => |text| Text(Some(text)),
    &str => |text| Text(Some(text.to_owned())),
    &String => |text| Text(Some(text.clone())),
    Option<String> => |text| Text(text),
    Option<&str> => |text| Text(text.map(str::to_owned)),
}
