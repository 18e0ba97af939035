//! A stored tournament in the terms of `dama-tournament`, which pairs it and ranks it.

use std::collections::{HashMap, HashSet};

use dama_room::wire::tournaments::{
    BoardResult, EntryStatus, TournamentBoard, TournamentFormat, TournamentRound, TournamentRow, TournamentSheet,
};
use dama_tournament::{Game, Outcome, Player, PlayerId as Seed, Round, Scoring, System, Tournament};

use crate::ids::PlayerId;
use crate::store::{Board, Entrant, Json, StoreError, TournamentState};

const RESULTS: [(BoardResult, Outcome); 6] = [
    (BoardResult::WhiteWins, Outcome::WhiteWins),
    (BoardResult::Draw, Outcome::Draw),
    (BoardResult::BlackWins, Outcome::BlackWins),
    (BoardResult::WhiteWinsByForfeit, Outcome::WhiteWinsByForfeit),
    (BoardResult::BlackWinsByForfeit, Outcome::BlackWinsByForfeit),
    (BoardResult::DoubleForfeit, Outcome::DoubleForfeit),
];

pub struct Field<'a> {
    state: &'a TournamentState,
    tournament: Tournament,
}

fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Unusable(format!("a stored tournament is damaged: {cause}"))
}

impl<'a> Field<'a> {
    pub fn new(state: &'a TournamentState) -> Result<Self, StoreError> {
        let terms = state.row.terms();
        let mut tournament = Tournament::new(match terms.format {
            TournamentFormat::Swiss { .. } => System::Swiss,
            TournamentFormat::RoundRobin => System::RoundRobin,
            TournamentFormat::DoubleRoundRobin => System::DoubleRoundRobin,
        });
        tournament.scoring = if terms.points_for_win == 2 { Scoring::TwoOneZero } else { Scoring::OneHalfZero };
        let mut seeds = HashMap::new();
        for (seed, entrant) in (1..).map(Seed).zip(&state.entrants) {
            let mut player = Player::new(seed, "");
            player.withdrawn = entrant.status != EntryStatus::Playing;
            tournament.players.push(player);
            seeds.insert(entrant.player.id.as_str(), seed);
        }
        let seed = |id: &PlayerId| seeds.get(id.as_str()).copied().ok_or_else(|| damaged("a player has no entry"));
        for boards in state.boards.chunk_by(|a, b| a.round == b.round) {
            let mut round = Round::default();
            for board in boards {
                let Some(black) = &board.black else {
                    round.byes.push(seed(&board.white)?);
                    continue;
                };
                let mut game = Game::new(seed(&board.white)?, seed(black)?);
                let result = board.result.as_ref().map(|Json(result)| *result);
                game.outcome = RESULTS.into_iter().find(|pair| Some(pair.0) == result).map(|pair| pair.1);
                round.games.push(game);
            }
            tournament.rounds.push(round);
        }
        Ok(Self { state, tournament })
    }

    /// Between rounds: whether no other follows.
    pub fn is_over(&self) -> bool {
        let playing: HashSet<Seed> =
            self.tournament.players.iter().filter(|player| !player.withdrawn).map(|player| player.id).collect();
        let has_games_left = if self.tournament.system == System::Swiss || self.tournament.rounds.is_empty() {
            let games = self.tournament.rounds.iter().flat_map(|round| &round.games);
            let pairs = games.map(|game| [game.white.min(game.black), game.white.max(game.black)]);
            let met: HashSet<_> = pairs.filter(|pair| pair.iter().all(|seed| playing.contains(seed))).collect();
            2 * met.len() + playing.len() < playing.len().pow(2)
        } else {
            // Whoever is left still wins by forfeit against those who have gone.
            !playing.is_empty()
        };
        !has_games_left || self.state.row.round >= self.planned_rounds()
    }

    /// If no round keeps every rule, it is the least bad one: there is no arbiter to ask.
    pub fn pair(&self) -> Result<Vec<Board>, StoreError> {
        let pairing = self.tournament.pair().map_err(damaged)?;
        let id = |seed| PlayerId::of(&self.entrant(seed).player);
        let games = pairing.round.games.iter().map(|game| (game.white, Some(game.black), game.outcome));
        let byes = pairing.round.byes.iter().map(|&seed| (seed, None, None));
        let board = |(number, (white, black, outcome)): (u32, (Seed, Option<Seed>, Option<Outcome>))| Board {
            round: self.state.row.round + 1,
            number,
            white: id(white),
            black: black.map(id),
            game: None,
            result: RESULTS.into_iter().find(|pair| Some(pair.1) == outcome).map(|pair| Json(pair.0)),
            breaks_rules: (!pairing.violations.is_empty()).into(),
        };
        Ok((1..).zip(games.chain(byes)).map(board).collect())
    }

    /// Of those who have not withdrawn.
    pub fn places(&self) -> Result<Vec<(PlayerId, u32)>, StoreError> {
        let playing = self.standings()?.into_iter().filter(|row| row.status == EntryStatus::Playing);
        Ok(playing.map(|row| (PlayerId::of(&row.player), row.place)).collect())
    }

    pub fn sheet(&self) -> Result<TournamentSheet, StoreError> {
        let round = |boards: &[Board]| {
            let mut round = TournamentRound { breaks_rules: boards[0].breaks_rules != 0, ..TournamentRound::default() };
            for Board { white, black, game, result, .. } in boards {
                let Some(black) = black else {
                    round.bye = Some(white.to_string());
                    continue;
                };
                round.boards.push(TournamentBoard {
                    white: white.to_string(),
                    black: black.to_string(),
                    game: game.clone().map(String::from),
                    result: result.as_ref().map(|Json(result)| *result),
                });
            }
            round
        };
        let row = &self.state.row;
        Ok(TournamentSheet {
            standings: self.standings()?,
            rounds: self.state.boards.chunk_by(|a, b| a.round == b.round).map(round).collect(),
            planned_rounds: if row.has_ended() { row.round } else { self.planned_rounds().max(row.round) },
            watch_code: row.watch_code.clone().map(String::from),
        })
    }

    fn standings(&self) -> Result<Vec<TournamentRow>, StoreError> {
        let rows = self.tournament.standings().map_err(damaged)?.into_iter().map(|standing| TournamentRow {
            player: self.entrant(standing.player).player.clone(),
            status: self.entrant(standing.player).status,
            place: standing.place as u32,
            points: standing.points,
            buchholz_cut_1: standing.buchholz_cut_1,
            buchholz: standing.buchholz,
            sonneborn_berger: standing.sonneborn_berger,
            wins: standing.wins,
        });
        Ok(rows.collect())
    }

    fn planned_rounds(&self) -> u32 {
        let for_all_to_meet = |players: usize| players.next_multiple_of(2).saturating_sub(1) as u32;
        match self.state.row.terms().format {
            TournamentFormat::Swiss { rounds } => rounds.min(for_all_to_meet(self.state.entrants.len())),
            TournamentFormat::RoundRobin => for_all_to_meet(self.state.entrants.len()),
            TournamentFormat::DoubleRoundRobin => 2 * for_all_to_meet(self.state.entrants.len()),
        }
    }

    fn entrant(&self, seed: Seed) -> &Entrant {
        &self.state.entrants[usize::from(seed.0) - 1]
    }
}
