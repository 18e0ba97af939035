//! Endgame tables: the exact result of every position with few pieces.

mod build;
mod index;

use crate::container::{Container, FileError};
use dama_rules::kernel::Board;
use dama_rules::{Position, Variant, with_rules};
use index::Material;
use std::fmt;
use std::sync::{Arc, OnceLock};

const FILE: Container = Container { tag: b"DAMAET", kind: "endgame table", version: 1 };

/// Any other value is the plies to the end plus one.
const DRAW: u8 = 0;

/// A position's result for the side to move, with best play by both and the no-progress rule left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It wins in this many plies.
    Win(u8),
    /// It loses in this many plies.
    Loss(u8),
    /// Neither side can force a win.
    Draw,
}

/// `win 13`, `loss 6` or `draw`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// One variant's tables, up to some number of pieces. Clones share their data.
///
/// ```
/// use dama_engine::{Tables, Verdict};
/// use dama_rules::{Position, Variant};
///
/// let position = Position::from_fen(Variant::Dameo, "W:WKc1,d2:BKa7")?;
/// assert_eq!(Tables::built_in(Variant::Dameo).probe(&position), Some(Verdict::Win(31)));
/// # Ok::<(), dama_rules::FenError>(())
/// ```
#[derive(Clone)]
pub struct Tables {
    variant: Variant,
    /// For 2 pieces, 3 pieces, and so on.
    by_pieces: Vec<Arc<Vec<u8>>>,
}

impl Tables {
    /// The pieces that [`Self::built_in`] covers.
    pub const BUILT_IN_PIECES: u32 = 3;
    /// The pieces that [`Self::build`] covers.
    pub const MAX_PIECES: u32 = 4;

    /// The tables for up to 3 pieces. The first call for a variant works them out, in a fraction of a second.
    pub fn built_in(variant: Variant) -> Self {
        static BUILT: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        let build = || Self { variant, by_pieces: Vec::new() }.extended(&mut |_| {}).extended(&mut |_| {});
        BUILT[variant as usize].get_or_init(build).clone()
    }

    /// Works out the tables for up to 4 pieces. `progress` is told the share done, roughly, from 0 to 1.
    pub fn build(variant: Variant, mut progress: impl FnMut(f32)) -> Self {
        Self::built_in(variant).extended(&mut progress)
    }

    /// Reads a file that [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (variant, body) = FILE.open(bytes)?;
        let (&pieces, mut rest) = body.split_first().ok_or(FileError::Damaged)?;
        let mut by_pieces = Vec::new();
        for count in 2..=u32::from(pieces).min(Self::MAX_PIECES) {
            let size = Material::splits(count).map(Material::size).sum();
            by_pieces.push(Arc::new(rest.split_off(..size).ok_or(FileError::Damaged)?.to_vec()));
        }
        let tables = Self { variant, by_pieces };
        if rest.is_empty() && tables.pieces() == pieces.into() { Ok(tables) } else { Err(FileError::Damaged) }
    }

    /// The tables as a versioned, checksummed file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pieces = [self.pieces() as u8];
        let parts: Vec<&[u8]> =
            [&pieces[..]].into_iter().chain(self.by_pieces.iter().map(|table| &table[..])).collect();
        FILE.wrap(self.variant, &parts)
    }

    /// The variant covered.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The most pieces covered, both sides together.
    pub fn pieces(&self) -> u32 {
        self.by_pieces.len() as u32 + 1
    }

    /// The result, or `None` if the position has too many pieces or is of another variant.
    pub fn probe(&self, position: &Position) -> Option<Verdict> {
        let board = position.board();
        let covered = position.variant() == self.variant && (board.own | board.enemy).count_ones() <= self.pieces();
        covered.then(|| self.verdict(board))
    }

    /// The board must have no more pieces than the tables cover.
    pub(crate) fn verdict(&self, board: &Board) -> Verdict {
        match self.value(board).checked_sub(1) {
            None => Verdict::Draw,
            Some(plies) if plies % 2 == 1 => Verdict::Win(plies),
            Some(plies) => Verdict::Loss(plies),
        }
    }

    fn value(&self, board: &Board) -> u8 {
        match Material::of(board) {
            Material { own: 0, .. } => 1,
            // Only a set-up has this: any move leaves the opponent with nothing to move.
            Material { enemy: 0, .. } => 2,
            material => {
                let table = &self.by_pieces[(material.own + material.enemy) as usize - 2];
                table[material.offset() + material.index(board)]
            }
        }
    }

    fn extended(mut self, progress: &mut dyn FnMut(f32)) -> Self {
        let table = with_rules!(self.variant, R => build::build::<R>(&self, progress));
        self.by_pieces.push(Arc::new(table));
        self
    }
}
