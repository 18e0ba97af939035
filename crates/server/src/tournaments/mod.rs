//! Runs the tournaments: opens each round when its time has come, and keeps the standings for those who look.
//!
//! Nothing is held here that the database lacks. Any node may take a tournament's next step, and after a fault the step
//! is simply taken again.

mod field;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use dama_room::wire::tournaments::TournamentSheet;
use dama_room::wire::{ApiError, GameSettings, Sides};

use crate::blocking::compute;
use crate::games::Games;
use crate::ids::TournamentId;
use crate::lock::Locked;
use crate::starter::Starter;
use crate::store::{Board, Claim, Deadline, NewGame, Step, Store, TournamentRow};
use field::Field;

const CACHED_SHEETS: usize = 64;

pub struct Tournaments {
    store: Arc<Store>,
    starter: Arc<Starter>,
    games: Arc<Games>,
    /// Each with its revision. Everybody who watches asks for the same one.
    sheets: Mutex<HashMap<TournamentId, (u32, Arc<TournamentSheet>)>>,
}

impl Tournaments {
    pub fn new(store: Arc<Store>, starter: Arc<Starter>, games: Arc<Games>) -> Self {
        Self { store, starter, games, sheets: Mutex::default() }
    }

    pub async fn advance(&self, due: &Deadline) -> Result<(), ApiError> {
        match self.store.review_tournament(due).await? {
            Step::Wait => {}
            Step::Proceed { revision } => self.proceed(&due.subject(), revision).await?,
            Step::Play(row, boards) => self.play(&row, &boards).await,
        }
        Ok(())
    }

    /// At least as new as `row`.
    pub async fn sheet(&self, row: &TournamentRow) -> Result<Arc<TournamentSheet>, ApiError> {
        if let Some((_, sheet)) = self.sheets.locked().get(&row.id).filter(|(revision, _)| *revision >= row.revision) {
            return Ok(Arc::clone(sheet));
        }
        let state = self.store.tournament_state(&row.id).await?;
        let sheet = Arc::new(Field::new(&state)?.sheet()?);
        let mut sheets = self.sheets.locked();
        if sheets.len() >= CACHED_SHEETS {
            sheets.clear();
        }
        sheets.insert(row.id.clone(), (state.row.revision, Arc::clone(&sheet)));
        Ok(sheet)
    }

    /// Whatever changes the tournament meanwhile also makes its deadline due again.
    async fn proceed(&self, id: &TournamentId, revision: u32) -> Result<(), ApiError> {
        let state = self.store.tournament_state(id).await?;
        let (row, field) = (&state.row, Field::new(&state)?);
        if row.revision != revision {
            return Ok(());
        }
        if row.round == 0 && (row.next_round_at.is_none() || field.is_over()) {
            self.store.finish_tournament(row, None).await?;
        } else if field.is_over() {
            self.store.finish_tournament(row, Some(&field.places()?)).await?;
        } else if row.next_round_at.is_none() {
            self.store.schedule_round(row).await?;
        } else {
            self.store.add_round(row, &compute(true, || field.pair())?).await?;
        }
        Ok(())
    }

    async fn play(&self, row: &TournamentRow, boards: &[Board]) {
        let terms = row.terms();
        let settings = GameSettings { variant: terms.variant, clock: terms.clock, rated: terms.rated, fen: None };
        let mut games = Vec::new();
        for board in boards {
            match (&board.game, &board.black) {
                // The node that held it may have died, and without its timers it would hold up the round.
                (Some(game), _) if terms.days.is_none() => drop(self.games.load(game)),
                (None, Some(black)) => games.push(NewGame {
                    settings: settings.clone(),
                    days: terms.days,
                    players: Sides { white: board.white.clone(), black: black.clone() },
                    claim: Claim::Board {
                        tournament: &row.id,
                        round: board.round,
                        number: board.number,
                        code: row.watch_code.as_ref(),
                    },
                }),
                _ => {}
            }
        }
        self.starter.start_all(&games).await;
    }
}
