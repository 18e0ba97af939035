//! A tournament as the app stores it, and its conversion to and from the crate's.

use dama_tournament::{self as model, PlayerId};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Declares the app's twin of one of the crate's plain enums, with both conversions.
macro_rules! twin {
    ($name:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $($variant),+ }

        impl From<$name> for model::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),+ }
            }
        }

        impl From<model::$name> for $name {
            fn from(value: model::$name) -> Self {
                match value {
                    $(model::$name::$variant => Self::$variant,)+
                    _ => unreachable!("the twin lists every variant"),
                }
            }
        }
    };
}

twin!(System: Swiss, RoundRobin, DoubleRoundRobin);
twin!(Scoring: OneHalfZero, TwoOneZero);
twin!(TieBreak: BuchholzCut1, Buchholz, SonnebornBerger, DirectEncounter, Wins);
twin!(Bye: Zero, Half, Full);
twin!(Outcome: WhiteWins, Draw, BlackWins, WhiteWinsByForfeit, BlackWinsByForfeit, DoubleForfeit);

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    name: String,
    system: System,
    scoring: Scoring,
    tie_breaks: Vec<TieBreak>,
    #[tsify(optional)]
    planned_rounds: Option<usize>,
    top_seed_black: bool,
    /// In seeding order.
    players: Vec<Player>,
    rounds: Vec<Round>,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    id: u16,
    name: String,
    #[tsify(optional)]
    rating: Option<u16>,
    requested_byes: Vec<RequestedBye>,
    withdrawn: bool,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct RequestedBye {
    /// Counted from 1.
    round: usize,
    worth: Bye,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Round {
    boards: Vec<Board>,
    byes: Vec<u16>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Board {
    white: u16,
    black: u16,
    #[tsify(optional)]
    outcome: Option<Outcome>,
}

pub fn convert<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl From<Tournament> for model::Tournament {
    fn from(data: Tournament) -> Self {
        let mut tournament = Self::new(data.system.into());
        tournament.name = data.name;
        tournament.scoring = data.scoring.into();
        tournament.tie_breaks = convert(data.tie_breaks);
        tournament.planned_rounds = data.planned_rounds;
        tournament.top_seed_black = data.top_seed_black;
        tournament.players = convert(data.players);
        tournament.rounds = convert(data.rounds);
        tournament
    }
}

impl From<model::Tournament> for Tournament {
    fn from(tournament: model::Tournament) -> Self {
        Self {
            name: tournament.name,
            system: tournament.system.into(),
            scoring: tournament.scoring.into(),
            tie_breaks: convert(tournament.tie_breaks),
            planned_rounds: tournament.planned_rounds,
            top_seed_black: tournament.top_seed_black,
            players: convert(tournament.players),
            rounds: convert(tournament.rounds),
        }
    }
}

impl From<Player> for model::Player {
    fn from(data: Player) -> Self {
        let mut player = Self::new(PlayerId(data.id), data.name);
        player.rating = data.rating;
        player.requested_byes = data.requested_byes.into_iter().map(|bye| (bye.round, bye.worth.into())).collect();
        player.withdrawn = data.withdrawn;
        player
    }
}

impl From<model::Player> for Player {
    fn from(player: model::Player) -> Self {
        let byes = player.requested_byes.into_iter().map(|(round, worth)| RequestedBye { round, worth: worth.into() });
        Self {
            id: player.id.0,
            name: player.name,
            rating: player.rating,
            requested_byes: byes.collect(),
            withdrawn: player.withdrawn,
        }
    }
}

impl From<Round> for model::Round {
    fn from(data: Round) -> Self {
        let mut round = Self::default();
        round.games = convert(data.boards);
        round.byes = data.byes.into_iter().map(PlayerId).collect();
        round
    }
}

impl From<model::Round> for Round {
    fn from(round: model::Round) -> Self {
        Self { boards: convert(round.games), byes: round.byes.iter().map(|player| player.0).collect() }
    }
}

impl From<Board> for model::Game {
    fn from(board: Board) -> Self {
        let mut game = Self::new(PlayerId(board.white), PlayerId(board.black));
        game.outcome = board.outcome.map(Into::into);
        game
    }
}

impl From<model::Game> for Board {
    fn from(game: model::Game) -> Self {
        Self { white: game.white.0, black: game.black.0, outcome: game.outcome.map(Into::into) }
    }
}
