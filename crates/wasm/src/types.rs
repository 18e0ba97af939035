//! The game's nouns as JavaScript sees them, and the way across.

use crate::problem::Problem;
use dama_rules as rules;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A value for JavaScript, or what is thrown in its place.
pub type Answer<T> = Result<Ts<T>, JsValue>;

pub fn answer<T: Tsify + Serialize>(value: &T) -> Answer<T> {
    value.into_ts().map_err(|_| JsValue::from_str("a result could not be converted for JavaScript"))
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    Turkish,
    Dameo,
    DameoDiagonal,
}

impl From<rules::Variant> for Variant {
    fn from(variant: rules::Variant) -> Self {
        match variant {
            rules::Variant::Turkish => Self::Turkish,
            rules::Variant::Dameo => Self::Dameo,
            rules::Variant::DameoDiagonal => Self::DameoDiagonal,
        }
    }
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Color {
    White,
    Black,
}

impl From<rules::Color> for Color {
    fn from(color: rules::Color) -> Self {
        match color {
            rules::Color::White => Self::White,
            rules::Color::Black => Self::Black,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Square(
    #[tsify(type = "`${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`")] String,
);

impl From<rules::Square> for Square {
    fn from(square: rules::Square) -> Self {
        Self(square.to_string())
    }
}

pub fn squares(squares: impl IntoIterator<Item = rules::Square>) -> Vec<Square> {
    squares.into_iter().map(Square::from).collect()
}

pub fn parse_variant(name: &str) -> Result<rules::Variant, Problem> {
    name.parse().map_err(|_| Problem::UnknownVariant { text: name.chars().take(20).collect() })
}

pub fn parse_position(variant: &str, fen: &str) -> Result<rules::Position, Problem> {
    Ok(rules::Position::from_fen(parse_variant(variant)?, fen)?)
}

pub fn parse_squares<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Result<Vec<rules::Square>, Problem> {
    names.into_iter().map(|name| Ok(name.as_ref().parse()?)).collect()
}
