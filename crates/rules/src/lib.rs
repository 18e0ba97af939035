//! The rules of Turkish draughts, Dameo, and Dameo with diagonal captures. No I/O.
//!
//! A [`Position`] knows its legal [`Move`]s; a [`Game`] adds history and the ways a game ends.
//!
//! ```
//! use dama_rules::{Color, Game, Position, Variant};
//!
//! let mut game = Game::new(Position::start(Variant::Turkish));
//! for text in ["e3-e4", "e6-e5", "e4xe6xe8"] {
//!     let mv = game.position().parse_move(text)?;
//!     game.play(mv)?;
//! }
//! assert_eq!(game.position().count(Color::Black), 14);
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board leads its player through a move with [`Position::follow`], which also says why a move is refused.

#![warn(missing_docs)]

mod fen;
mod game;
mod invisible;
#[doc(hidden)]
pub mod kernel;
mod moves;
mod notation;
pub mod pdn;
mod piece;
mod position;
mod refusal;
mod route;
mod square;
mod variant;

pub use fen::FenError;
pub use game::{EndReason, Game, Outcome, PlayError};
#[doc(hidden)]
pub use invisible::is_invisible;
pub use moves::{Move, MoveList};
pub use notation::ParseMoveError;
pub use piece::{Color, Piece, Role};
pub use position::{Position, PositionError, Setup};
pub use refusal::Refusal;
pub use route::{Progress, Step};
pub use square::{ParseSquareError, Square, Squares};
pub use variant::{ParseVariantError, Variant};
