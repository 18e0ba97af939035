//! Why a move was refused.

use crate::kernel::walk::{Jumper, Walk};
use crate::route::origins;
use crate::{Color, Move, Position, Square, Squares, Variant};

/// Why [`Position::follow`] refused a piece or a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum Refusal {
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("it is {0}'s turn")]
    NotYourPiece(Color),
    #[error("the piece on {0} has no move")]
    PieceIsBlocked(Square),
    #[error("you must take {}, from {from}", pieces(*count))]
    MustCapture { count: usize, from: Squares },
    #[error("that way takes too few: you must take {}, from {from}", pieces(*count))]
    TakesTooFew { count: usize, from: Squares },
    #[error("the capture must go on from {0}")]
    MustContinue(Square),
    #[error("a capture may not turn straight back")]
    TurnsBack,
    #[error("the piece taken on {0} stays until the move ends, and bars the way")]
    VictimBarsTheWay(Square),
    #[error("{0} is occupied")]
    Occupied(Square),
    #[error("a man does not move backwards")]
    Backwards,
    #[error("the piece on {from} cannot go to {to}")]
    Unreachable { from: Square, to: Square },
    #[error("the move has already ended")]
    MoveIsOver,
}

fn pieces(count: usize) -> String {
    format!("{count} piece{}", if count == 1 { "" } else { "s" })
}

fn must_capture(legal: &[Move]) -> Option<Refusal> {
    let capture = legal.first().filter(|mv| mv.is_capture())?;
    Some(Refusal::MustCapture { count: capture.victims().len(), from: origins(legal) })
}

impl Position {
    pub(crate) fn refuse_piece(&self, from: Square, legal: &[Move]) -> Refusal {
        match self.piece_at(from) {
            None => Refusal::NoPiece(from),
            Some(piece) if piece.color != self.turn() => Refusal::NotYourPiece(self.turn()),
            Some(_) => must_capture(legal).unwrap_or(Refusal::PieceIsBlocked(from)),
        }
    }

    pub(crate) fn refuse_quiet(&self, from: Square, to: Square) -> Refusal {
        let rows_to_go = |square: Square| square.row().abs_diff(self.turn().crowning_row());
        if self.piece_at(to).is_some() {
            Refusal::Occupied(to)
        } else if self.is_man(from) && rows_to_go(to) > rows_to_go(from) {
            Refusal::Backwards
        } else {
            Refusal::Unreachable { from, to }
        }
    }

    pub(crate) fn refuse_jump(&self, walk: &Walk, jumper: Jumper, to: Square, legal: &[Move]) -> Refusal {
        if let Some(refusal) = must_capture(legal).filter(|_| jumper.taken == 0) {
            return refusal;
        }
        if walk.jumps(Jumper { came: None, ..jumper }).iter().any(|(step, _)| step.to == to) {
            return Refusal::TurnsBack;
        }
        let barring = jumper.at.line_to(to).into_iter().find(|&square| Squares(jumper.taken).contains(square));
        match barring {
            Some(victim) if self.variant() != Variant::Turkish => Refusal::VictimBarsTheWay(victim),
            _ => Refusal::MustContinue(jumper.at),
        }
    }
}
