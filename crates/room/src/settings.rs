//! What a game may be set up with.

use dama_rules::{Color, Game, Position};

use crate::wire::{ApiError, ErrorCode, GameSettings, Pool, TimeControl};

impl TimeControl {
    pub fn check(self) -> Result<(), ApiError> {
        let valid = (1..=10_800).contains(&self.initial_seconds) && self.increment_seconds <= 180;
        if valid { Ok(()) } else { Err(ErrorCode::InvalidClock.into()) }
    }
}

impl GameSettings {
    /// Refuses what cannot be played, and writes the position our way, so that it carries no other text.
    pub fn checked(self) -> Result<Self, ApiError> {
        self.clock.map_or(Ok(()), TimeControl::check)?;
        let start = self.start()?;
        // The rules see that a side has no pieces only once it is to move.
        let has_empty_side = [Color::White, Color::Black].into_iter().any(|color| start.count(color) == 0);
        if has_empty_side || Game::new(start).outcome().is_some() {
            return Err(ErrorCode::InvalidPosition.because("the game would be over at once"));
        }
        let fen = (start != Position::start(start.variant())).then(|| start.to_string());
        if self.rated && fen.is_some() {
            return Err(ErrorCode::RatedCustomPosition.into());
        }
        Ok(Self { fen, ..self })
    }

    pub fn start(&self) -> Result<Position, ApiError> {
        let variant = self.variant.into();
        let Some(fen) = &self.fen else { return Ok(Position::start(variant)) };
        Position::from_fen(variant, fen).map_err(|error| ErrorCode::InvalidPosition.because(error))
    }

    pub fn start_fen(&self) -> String {
        self.fen.clone().unwrap_or_else(|| Position::start(self.variant.into()).to_string())
    }
}

impl From<Pool> for GameSettings {
    fn from(pool: Pool) -> Self {
        Self { variant: pool.variant, clock: Some(pool.clock), rated: pool.rated, fen: None }
    }
}
