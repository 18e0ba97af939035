//! The eight levels of play.
//!
//! A weaker level sees less far, and likes each move a little more or less than it should. The liking is bounded, so
//! a level picks plausible second-best moves and never throws away more than its own short sight explains.

use dama_rules::{Game, Position};

/// How strongly the computer plays, from 1 (a beginner) to 8 (full strength).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What a search notices once its depth has run out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Captures that are on the board.
    Captures,
    /// Also threats and simple sacrifices.
    Combinations,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub nodes: u64,
    pub depth: u8,
    pub sight: Sight,
    /// The most by which a move can be liked beyond its worth.
    pub whim: i32,
    pub uses_tables: bool,
}

impl Style {
    pub const FULL: Self =
        Self { nodes: u64::MAX, depth: u8::MAX, sight: Sight::Combinations, whim: 0, uses_tables: true };
}

const STYLES: [Style; 8] = [
    Style { nodes: 200, depth: 1, sight: Sight::Captures, whim: 2000, uses_tables: false },
    Style { nodes: 300, depth: 1, sight: Sight::Captures, whim: 400, uses_tables: false },
    Style { nodes: 600, depth: 2, sight: Sight::Captures, whim: 200, uses_tables: false },
    Style { nodes: 1_500, depth: 3, sight: Sight::Captures, whim: 100, uses_tables: false },
    Style { nodes: 4_000, depth: 4, sight: Sight::Combinations, whim: 60, uses_tables: false },
    Style { nodes: 12_000, depth: 8, sight: Sight::Combinations, whim: 30, uses_tables: true },
    Style { nodes: 60_000, depth: 20, sight: Sight::Combinations, whim: 10, uses_tables: true },
    Style::FULL,
];

/// Every level takes any of the nearly equal moves in the first plies, so that games differ.
const OPENING_PLIES: usize = 6;
const OPENING_WHIM: i32 = 20;

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(8);

    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self, game: &Game) -> Style {
        let style = STYLES[usize::from(self.0) - 1];
        let start = game.positions()[0];
        let opening = game.moves().len() < OPENING_PLIES && start == Position::start(start.variant());
        Style { whim: style.whim.max(if opening { OPENING_WHIM } else { 0 }), ..style }
    }
}
