//! Moves as we write them: `e3-e4`, and a capture with every landing square, `f3xf5xd5`.

use crate::{Move, ParseSquareError, Position, Refusal, Square, Step};
use rustc_hash::FxHashMap;

/// Why a text is not a legal move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum ParseMoveError {
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the move must go on from {0}")]
    Unfinished(Square),
}

impl Position {
    /// Writes a legal move.
    pub fn notation(&self, mv: Move) -> String {
        write(mv, &self.route(mv))
    }

    /// Every legal move with its notation. Long captures share most of the work, so this beats writing them one by one.
    #[doc(hidden)]
    pub fn written_moves(&self) -> Vec<(Move, String)> {
        let moves = self.legal_moves();
        let mut routes = FxHashMap::default();
        if self.must_capture() {
            let by_piece = moves.chunk_by(|one, other| one.from() == other.from());
            routes.extend(by_piece.flat_map(|captures| self.capture_routes(captures, &[])));
        }
        let text = |mv: Move| routes.get(&mv).map_or_else(|| self.notation(mv), |route| write(mv, route));
        moves.iter().map(|&mv| (mv, text(mv))).collect()
    }

    /// Writes each move of a legal line that starts here.
    pub fn line_notation(&self, line: &[Move]) -> Vec<String> {
        let mut position = *self;
        let write = |&mv: &Move| {
            let text = position.notation(mv);
            position = position.play_unchecked(mv);
            text
        };
        line.iter().map(write).collect()
    }

    /// Reads a legal move that is written with every landing square, by any of its routes.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        let squares = text.split(['-', 'x']).map(str::parse).collect::<Result<Vec<Square>, _>>()?;
        // Splitting always yields at least one part.
        let (from, landings) = (squares[0], &squares[1..]);
        self.follow(from, landings)?.complete().ok_or(ParseMoveError::Unfinished(*landings.last().unwrap_or(&from)))
    }
}

fn write(mv: Move, route: &[Step]) -> String {
    let separator = if mv.is_capture() { 'x' } else { '-' };
    route.iter().fold(mv.from().to_string(), |text, step| format!("{text}{separator}{}", step.to))
}
