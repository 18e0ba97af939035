//! An engine for Turkish draughts and Dameo: alpha-beta search over a learned evaluation, a scale of strength and
//! exact endgame tables. It does no I/O, and runs the same natively and as WebAssembly.
//!
//! ```
//! use dama_engine::{Engine, Limits, Network, Request, Score};
//! use dama_rules::{Game, Position, Variant};
//!
//! let game = Game::new(Position::from_fen(Variant::Turkish, "W:WKa6,Kc4:BKf2")?);
//! let mut engine = Engine::new(Network::built_in(Variant::Turkish));
//! let analysis = engine.search(&game, &Request::analysis(Limits::nodes(10_000)), |_| {});
//! assert_eq!(analysis.lines[0].score, Score::Win(11));
//! # Ok::<(), dama_rules::FenError>(())
//! ```

#![warn(missing_docs)]

mod analysis;
mod bench;
mod container;
#[doc(hidden)]
pub mod drill;
mod engine;
mod eval;
#[doc(hidden)]
pub mod hub;
mod level;
pub mod puzzle;
mod request;
pub mod review;
mod score;
mod search;
mod style;
mod tables;

pub use analysis::{Analysis, Line};
pub use bench::{Instructions, bench};
pub use container::FileError;
pub use engine::Engine;
pub use eval::Network;
#[doc(hidden)]
pub use eval::layout;
pub use level::{Level, Rating};
pub use request::{Clock, Limits, Request, Signals};
pub use score::Score;
#[doc(hidden)]
pub use search::Tuning;
pub use tables::{Tables, Verdict};
