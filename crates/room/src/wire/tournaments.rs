//! Tournaments that the server runs by itself.

use super::{OnlineLevel, Player, TimeControl, Variant};

pub const NAME_CHARACTERS: usize = 60;
pub const SWISS_ROUNDS: u32 = 15;
pub const SWISS_PLAYERS: u32 = 500;
pub const ROUND_ROBIN_PLAYERS: u32 = 24;
/// The longest pause between two rounds.
pub const PAUSE_SECONDS: u32 = 3_600;
/// How far ahead a start can be set. A tournament without one is cancelled after this long.
pub const START_WITHIN_DAYS: u32 = 60;
/// A player is withdrawn after missing so many games.
pub const NO_SHOWS: u32 = 2;

wire! {
    #[derive(Copy)]
    #[serde(tag = "type")]
    pub enum TournamentFormat {
        /// It ends sooner if its players could all have met.
        Swiss { rounds: u32 },
        RoundRobin,
        DoubleRoundRobin,
    }

    #[derive(Copy)]
    pub struct TournamentTerms {
        pub variant: Variant,
        /// A live tournament has a clock, and a slow one has `days`.
        pub clock: Option<TimeControl>,
        pub days: Option<u32>,
        pub rated: bool,
        pub format: TournamentFormat,
        /// 1 for 1-½-0, or 2 for 2-1-0.
        pub points_for_win: u32,
        /// From the end of a round to the start of the next.
        pub pause_seconds: u32,
        /// Listed, with public games. Otherwise it is for those who are given its id.
        pub open: bool,
    }

    pub struct NewTournament {
        pub name: Option<String>,
        pub terms: TournamentTerms,
        /// Without one, the host starts it.
        pub starts_at: Option<i64>,
    }

    #[derive(Copy)]
    pub enum TournamentStage {
        Entering,
        Running,
        Finished,
        Cancelled,
    }

    #[derive(Copy)]
    pub enum EntryStatus {
        Playing,
        /// By their own choice, or since their account may no longer play. They can come back.
        Left,
        /// After too many missed games.
        Absent,
        /// By the host.
        Removed,
    }

    pub struct TournamentSummary {
        /// Also the code that people type.
        pub id: String,
        /// Typed text, so null for a reader without `chat=on`.
        pub name: Option<String>,
        pub host: Player,
        pub terms: TournamentTerms,
        pub stage: TournamentStage,
        /// How many rounds have opened.
        pub round: u32,
        /// When the next round opens, if that is known yet.
        pub next_round_at: Option<i64>,
        pub ended_at: Option<i64>,
        pub players: u32,
        /// The reader's own entry.
        pub you: Option<EntryStatus>,
        /// Rises with every change.
        pub revision: u32,
    }

    pub struct TournamentList {
        /// Those that the player hosts or has entered, the newest first.
        pub own: Vec<TournamentSummary>,
        /// The other open ones that have not ended, or have in the last week.
        pub open: Vec<TournamentSummary>,
    }

    pub struct TournamentRow {
        pub player: Player,
        pub status: EntryStatus,
        /// Shared by those whom no tie-break separates.
        pub place: u32,
        pub points: f64,
        pub buchholz_cut_1: f64,
        pub buchholz: f64,
        pub sonneborn_berger: f64,
        pub wins: u32,
    }

    #[derive(Copy)]
    pub enum BoardResult {
        WhiteWins,
        Draw,
        BlackWins,
        WhiteWinsByForfeit,
        BlackWinsByForfeit,
        DoubleForfeit,
    }

    pub struct TournamentBoard {
        /// The players' ids.
        pub white: String,
        pub black: String,
        /// Null for a moment as the round opens, and for good if a withdrawn player forfeits.
        pub game: Option<String>,
        pub result: Option<BoardResult>,
    }

    #[derive(Default)]
    pub struct TournamentRound {
        pub boards: Vec<TournamentBoard>,
        /// The id of whoever has no opponent.
        pub bye: Option<String>,
        /// No pairing kept every rule, so this is the least bad one.
        pub breaks_rules: bool,
    }

    pub struct TournamentSheet {
        /// Best first.
        pub standings: Vec<TournamentRow>,
        pub rounds: Vec<TournamentRound>,
        /// With the players that it has now.
        pub planned_rounds: u32,
        /// Lets a spectator follow its private games.
        pub watch_code: Option<String>,
    }

    pub struct TournamentView {
        pub summary: TournamentSummary,
        /// Null if the request named the present `revision`.
        pub sheet: Option<TournamentSheet>,
        /// The server's time, for counting down.
        pub now: i64,
    }

    #[serde(tag = "type")]
    pub enum TournamentNews {
        /// A round opens within five minutes.
        StartsSoon,
        /// In a live tournament. A slow game has its own notices.
        RoundOpened { round: u32, game: String },
        Bye { round: u32 },
        /// After too many missed games, or by the host.
        Withdrawn,
        Finished { place: u32 },
        Cancelled,
    }
}

impl TournamentTerms {
    /// What parental controls must allow.
    pub fn online_level(self) -> OnlineLevel {
        if self.open { OnlineLevel::On } else { OnlineLevel::Private }
    }
}
