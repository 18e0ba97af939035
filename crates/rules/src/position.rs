//! Arrangements of pieces, before and after validation.

use crate::kernel::{self, Board};
use crate::{Color, Move, MoveList, Piece, Role, Square, Squares, Variant, with_rules};

/// Any arrangement of pieces, possible or not, as an editor holds it. It is written and parsed as FEN.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The side to move.
    pub turn: Color,
    /// As White sees it, whoever is to move.
    board: Board,
}

impl Setup {
    /// An empty board.
    pub fn empty(turn: Color) -> Self {
        Self { turn, board: Board::default() }
    }

    /// The squares of one side's men and kings.
    pub fn pieces(&self, color: Color) -> Squares {
        Squares(if color == Color::White { self.board.own } else { self.board.enemy })
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece { color, role: if self.board.kings & square.bit() == 0 { Role::Man } else { Role::King } })
    }

    /// Puts a piece on a square, or clears it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let put = |set: &mut u64, present: bool| *set = *set & !square.bit() | if present { square.bit() } else { 0 };
        put(&mut self.board.own, piece.is_some_and(|piece| piece.color == Color::White));
        put(&mut self.board.enemy, piece.is_some_and(|piece| piece.color == Color::Black));
        put(&mut self.board.kings, piece.is_some_and(|piece| piece.role == Role::King));
    }

    /// Everything that makes this arrangement impossible in a variant.
    pub fn problems(&self, variant: Variant) -> Vec<PositionError> {
        let mut problems = Vec::new();
        for color in Color::ALL {
            let (count, limit) = (self.pieces(color).len(), variant.men_at_start());
            if count > limit {
                problems.push(PositionError::TooManyPieces { color, count, limit });
            }
            let men = Squares(self.pieces(color).0 & !self.board.kings);
            let uncrowned = men.filter(|square| square.row() == color.crowning_row());
            problems.extend(uncrowned.map(|square| PositionError::ManOnCrowningRow { color, square }));
        }
        problems
    }
}

/// Why an arrangement cannot occur in a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum PositionError {
    #[error("the man on {square} stands on {color}'s crowning row, so it must be a king")]
    ManOnCrowningRow { color: Color, square: Square },
    #[error("{color} has {count} pieces, but a side starts with only {limit}")]
    TooManyPieces { color: Color, count: usize, limit: usize },
}

/// A valid position of one variant, with the side to move. It is written as FEN.
///
/// ```
/// use dama_rules::{Position, Variant};
///
/// let position = Position::from_fen(Variant::Turkish, "W:Wd4,h2:Bd5,e6,a7")?;
/// let moves = position.legal_moves();
/// assert_eq!(position.notation(moves[0]), "d4xd6xf6");
/// assert_eq!(position.play(moves[0]).unwrap().to_string(), "B:Wf6,h2:Ba7");
/// # Ok::<(), dama_rules::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    turn: Color,
    board: Board,
}

impl Position {
    /// The starting position.
    pub fn start(variant: Variant) -> Self {
        let own = variant.white_start();
        Self { variant, turn: Color::White, board: Board { own, enemy: own.swap_bytes(), kings: 0 } }
    }

    /// Validates an arrangement.
    pub fn from_setup(variant: Variant, setup: Setup) -> Result<Self, PositionError> {
        let board = if setup.turn == Color::White { setup.board } else { setup.board.passed() };
        setup.problems(variant).into_iter().next().map_or(Ok(Self { variant, turn: setup.turn, board }), Err)
    }

    /// The pieces and the side to move, free to edit.
    pub fn setup(&self) -> Setup {
        Setup { turn: self.turn, board: if self.turn == Color::White { self.board } else { self.board.passed() } }
    }

    /// The rules in force.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.setup().piece_at(square)
    }

    /// The squares of one side's men and kings.
    pub fn pieces(&self, color: Color) -> Squares {
        self.setup().pieces(color)
    }

    /// How many pieces a side has.
    pub fn count(&self, color: Color) -> usize {
        self.pieces(color).len()
    }

    /// Every legal move, draw rules aside, in a fixed order. With none, the side to move has lost.
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        with_rules!(self.variant, R => self.board.moves::<R>(&mut list));
        list.0.iter_mut().for_each(|mv| *mv = mv.seen_by(self.turn));
        list
    }

    /// Whether the side to move has a capture, and so must make one.
    pub fn must_capture(&self) -> bool {
        with_rules!(self.variant, R => self.board.can_capture::<R>())
    }

    /// The position after a move, or `None` if the move is not legal here.
    pub fn play(&self, mv: Move) -> Option<Self> {
        self.legal_moves().contains(&mv).then(|| self.play_unchecked(mv))
    }

    /// The position after a move that is known to be legal here. Any other move gives nonsense, but no panic.
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        Self { variant: self.variant, turn: !self.turn, board: self.board.play(mv.seen_by(self.turn)) }
    }

    /// Whether a legal move turns a man into a king.
    pub fn crowns(&self, mv: Move) -> bool {
        self.is_man(mv.from()) && mv.to().row() == self.turn.crowning_row()
    }

    /// The men that a legal linear move slides, from rear to front. For any other move, just its start square.
    ///
    /// ```
    /// use dama_rules::{Position, Variant};
    ///
    /// let start = Position::start(Variant::Dameo);
    /// let line = start.moving_pieces(start.parse_move("a1-d4").unwrap());
    /// assert_eq!(format!("{line:?}"), "[a1, b2, c3]");
    /// ```
    pub fn moving_pieces(&self, mv: Move) -> Vec<Square> {
        if mv.is_capture() || !self.is_man(mv.from()) {
            return vec![mv.from()];
        }
        let mut line = mv.from().line_to(mv.to());
        line.pop();
        line
    }

    /// The number of move sequences of this length. Draws are ignored, and a finished game counts as no leaf.
    ///
    /// ```
    /// assert_eq!(dama_rules::Position::start(dama_rules::Variant::Dameo).perft(3), 135_930);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        with_rules!(self.variant, R => kernel::perft::<R>(&self.board, depth.into()))
    }

    /// The pieces as the side to move sees them.
    #[doc(hidden)]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn is_man(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| piece.role == Role::Man)
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {self}", self.variant)
    }
}
