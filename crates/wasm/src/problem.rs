//! Everything that the rules refuse, as data for the message catalogue.

use crate::types::{Color, Square, answer, squares};
use dama_rules::{FenError, ParseMoveError, ParseSquareError, PlayError, PositionError, Refusal};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Problem {
    UnknownVariant { text: String },
    NotASquare { text: String },

    NoSideToMove,
    MissingSide { color: Color },
    RepeatedSide { color: Color },
    UnknownPart { text: String },
    BackwardRange { from: Square, to: Square },
    SquareUsedTwice { square: Square },
    ManOnCrowningRow { color: Color, square: Square },
    TooManyPieces { color: Color, count: usize, limit: usize },

    NoPiece { square: Square },
    NotYourPiece { color: Color },
    PieceIsBlocked { square: Square },
    MustCapture { count: usize, squares: Vec<Square> },
    TakesTooFew { count: usize, squares: Vec<Square> },
    MustContinue { square: Square },
    TurnsBack,
    VictimBarsTheWay { square: Square },
    Occupied { square: Square },
    Backwards,
    Unreachable { from: Square, to: Square },
    MoveIsOver,
    SeveralPieces { square: Square },
    SeveralRoutes { square: Square },

    GameOver,
    Illegal,
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        answer(&problem).map_or_else(|error| error, Self::from)
    }
}

impl From<ParseSquareError> for Problem {
    fn from(error: ParseSquareError) -> Self {
        Self::NotASquare { text: error.0 }
    }
}

impl From<PositionError> for Problem {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::ManOnCrowningRow { color, square } => {
                Self::ManOnCrowningRow { color: color.into(), square: square.into() }
            }
            PositionError::TooManyPieces { color, count, limit } => {
                Self::TooManyPieces { color: color.into(), count, limit }
            }
        }
    }
}

impl From<FenError> for Problem {
    fn from(error: FenError) -> Self {
        match error {
            FenError::NoSideToMove => Self::NoSideToMove,
            FenError::MissingSide(color) => Self::MissingSide { color: color.into() },
            FenError::RepeatedSide(color) => Self::RepeatedSide { color: color.into() },
            FenError::UnknownPart(text) => Self::UnknownPart { text },
            FenError::Square(error) => error.into(),
            FenError::BackwardRange(from, to) => Self::BackwardRange { from: from.into(), to: to.into() },
            FenError::SquareUsedTwice(square) => Self::SquareUsedTwice { square: square.into() },
            FenError::Impossible(error) => error.into(),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoPiece(square) => Self::NoPiece { square: square.into() },
            Refusal::NotYourPiece(turn) => Self::NotYourPiece { color: turn.into() },
            Refusal::PieceIsBlocked(square) => Self::PieceIsBlocked { square: square.into() },
            Refusal::MustCapture { count, from } => Self::MustCapture { count, squares: squares(from) },
            Refusal::TakesTooFew { count, from } => Self::TakesTooFew { count, squares: squares(from) },
            Refusal::MustContinue(square) => Self::MustContinue { square: square.into() },
            Refusal::TurnsBack => Self::TurnsBack,
            Refusal::VictimBarsTheWay(square) => Self::VictimBarsTheWay { square: square.into() },
            Refusal::Occupied(square) => Self::Occupied { square: square.into() },
            Refusal::Backwards => Self::Backwards,
            Refusal::Unreachable { from, to } => Self::Unreachable { from: from.into(), to: to.into() },
            Refusal::MoveIsOver => Self::MoveIsOver,
        }
    }
}

impl From<ParseMoveError> for Problem {
    fn from(error: ParseMoveError) -> Self {
        match error {
            ParseMoveError::Square(error) => error.into(),
            ParseMoveError::Refused(refusal) => refusal.into(),
            ParseMoveError::Unfinished(square) => Self::MustContinue { square: square.into() },
        }
    }
}

impl From<PlayError> for Problem {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::GameOver => Self::GameOver,
            PlayError::Illegal => Self::Illegal,
        }
    }
}
