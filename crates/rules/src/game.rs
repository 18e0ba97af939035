//! A game's history and its end.

use crate::{Color, Move, Position, Variant, with_rules};

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EndReason {
    /// The loser has no pieces left.
    NoPieces,
    /// The loser has pieces but no move.
    Blocked,
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The same position, with the same side to move, arose a third time.
    Repetition,
    /// Too many plies passed without a capture or a man leaving its row.
    NoProgress,
    /// One piece each: *gayyım* in Turkish draughts, king against king in Dameo.
    OnePieceEach,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Color>,
    /// The rule or the decision that ended it.
    pub reason: EndReason,
}

/// Why a game did not take a move or a decision. The game is unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the cases")]
pub enum PlayError {
    #[error("the game is over")]
    GameOver,
    #[error("that move is not legal in this position")]
    Illegal,
}

/// A starting position and the moves played from it.
///
/// ```
/// use dama_rules::{EndReason, Game, Position, Variant};
///
/// let mut game = Game::new(Position::from_fen(Variant::Turkish, "W:Wd4:Bd5,h7")?);
/// game.play(game.position().parse_move("d4xd6")?)?;
/// assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(EndReason::OnePieceEach));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    decision: Option<Outcome>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), decision: None }
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Every position, from the start to the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a legal move in a game that is not over.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.ensure_running()?;
        self.play_past_draw(mv)
    }

    /// Plays a legal move even if a rule has drawn the game, as in the record of players who did not claim it.
    pub fn play_past_draw(&mut self, mv: Move) -> Result<(), PlayError> {
        if self.decision.is_some() {
            return Err(PlayError::GameOver);
        }
        self.positions.push(self.position().play(mv).ok_or(PlayError::Illegal)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, if there is one, and any resignation or agreed draw.
    pub fn undo(&mut self) -> Option<Move> {
        self.decision = None;
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// Ends the game with a loss for this side.
    pub fn resign(&mut self, loser: Color) -> Result<(), PlayError> {
        self.decide(Outcome { winner: Some(!loser), reason: EndReason::Resignation })
    }

    /// Ends the game in a draw.
    pub fn agree_draw(&mut self) -> Result<(), PlayError> {
        self.decide(Outcome { winner: None, reason: EndReason::Agreement })
    }

    /// How the game ended, if it has. A win comes before any draw on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.decision.or_else(|| self.loss()).or_else(|| self.draw().map(|reason| Outcome { winner: None, reason }))
    }

    /// Plies since the last capture or the last man that left its row.
    pub fn plies_without_progress(&self) -> u32 {
        let played = self.positions.iter().zip(&self.moves).rev();
        played.take_while(|(position, mv)| !position.board().is_progress(mv.seen_by(position.turn()))).count() as u32
    }

    /// How many more plies without progress draw the game.
    pub fn plies_to_draw(&self) -> u32 {
        let position = self.position();
        let board = position.board();
        let king_against_king = position.variant() != Variant::Turkish
            && with_rules!(position.variant(), R => board.is_one_each_draw::<R>(u32::MAX));
        let limit = if king_against_king {
            crate::kernel::KING_AGAINST_KING_PLIES
        } else {
            position.variant().no_progress_limit()
        };
        limit.saturating_sub(self.plies_without_progress())
    }

    /// How many times the current position has arisen, this time included.
    pub fn repetitions(&self) -> usize {
        let recent = self.positions.iter().rev().take(self.plies_without_progress() as usize + 1);
        recent.filter(|&&position| position == self.position()).count()
    }

    fn ensure_running(&self) -> Result<(), PlayError> {
        self.outcome().map_or(Ok(()), |_| Err(PlayError::GameOver))
    }

    fn decide(&mut self, outcome: Outcome) -> Result<(), PlayError> {
        self.ensure_running()?;
        self.decision = Some(outcome);
        Ok(())
    }

    fn loss(&self) -> Option<Outcome> {
        let position = self.position();
        let reason = if position.count(position.turn()) == 0 { EndReason::NoPieces } else { EndReason::Blocked };
        let can_move = with_rules!(position.variant(), R => position.board().can_move::<R>());
        (!can_move).then_some(Outcome { winner: Some(!position.turn()), reason })
    }

    fn draw(&self) -> Option<EndReason> {
        let (position, idle) = (self.position(), self.plies_without_progress());
        if with_rules!(position.variant(), R => position.board().is_one_each_draw::<R>(idle)) {
            Some(EndReason::OnePieceEach)
        } else if self.repetitions() >= 3 {
            Some(EndReason::Repetition)
        } else {
            (idle >= position.variant().no_progress_limit()).then_some(EndReason::NoProgress)
        }
    }
}
