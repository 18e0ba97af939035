//! Swiss and round-robin tournaments: pairing, standings, and FIDE's report file. No I/O.
//!
//! A [`Tournament`] is plain data. To add a latecomer, correct a result or swap two opponents, change its fields: all
//! else is worked out from them when it is asked for.
//!
//! ```
//! use dama_tournament::{Outcome, Player, PlayerId, System, Tournament};
//!
//! let mut tournament = Tournament::new(System::Swiss);
//! tournament.players = (1..).zip(["Ayşe", "Bram", "Çağrı"]).map(|(id, name)| Player::new(PlayerId(id), name)).collect();
//!
//! let mut round = tournament.pair()?.round;
//! assert_eq!(round.byes, [PlayerId(3)]);
//! round.games[0].outcome = Some(Outcome::Draw);
//! tournament.rounds.push(round);
//! assert_eq!(tournament.standings()?[0].player, PlayerId(3));
//! # Ok::<(), dama_tournament::Error>(())
//! ```

#![warn(missing_docs)]

mod colors;
mod direct_encounter;
mod error;
mod history;
mod pairing;
mod round_robin;
mod standings;
mod swiss;
mod tournament;
pub mod trf;
mod violations;

pub use error::Error;
pub use pairing::{Pairing, Violation};
pub use standings::{Standing, TieBreak};
pub use tournament::{Bye, Game, Outcome, Player, PlayerId, Round, Scoring, System, Tournament};

/// The most players in a tournament. The matching needs square memory and cubic time.
pub const MAX_PLAYERS: usize = 1000;
/// The most rounds in a tournament.
pub const MAX_ROUNDS: usize = 99;
