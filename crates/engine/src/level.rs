//! The eight levels of play.
//!
//! A weaker level sees less far, and likes each move a little more or less than it should. The liking is bounded, so
//! a level picks plausible second-best moves and never throws away more than its own short sight explains. The
//! first two also forget, now and then, to look at the reply.

use dama_rules::{Game, Position, Variant};

/// How strongly the computer plays, from 1 (a beginner) to 8 (full strength).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What a search notices once its depth has run out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Only where the pieces stand, so it leaves them to be taken, as a beginner does.
    Board,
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
    /// The percentage of turns on which it forgets to ask what the opponent can take.
    pub blind_percent: u8,
    /// The largest random bonus on a root move's score.
    pub noise: i32,
    pub uses_tables: bool,
}

impl Style {
    pub const FULL: Self = Self {
        nodes: u64::MAX,
        depth: u8::MAX,
        sight: Sight::Combinations,
        blind_percent: 0,
        noise: 0,
        uses_tables: true,
    };
}

/// Fitted so that each level scores about 80% against the one below. The games reward sight differently, so each has
/// its own amounts of noise.
fn styles(variant: Variant) -> [Style; 8] {
    let noise = match variant {
        Variant::Turkish => [330, 185, 205, 265, 45, 70, 45],
        Variant::Dameo | Variant::DameoDiagonal => [390, 230, 140, 195, 55, 65, 42],
    };
    let plain = Style { sight: Sight::Captures, uses_tables: false, ..Style::FULL };
    [
        Style { nodes: 200, depth: 1, noise: noise[0], blind_percent: 86, ..plain },
        Style { nodes: 200, depth: 1, noise: noise[1], blind_percent: 32, ..plain },
        Style { nodes: 300, depth: 1, noise: noise[2], ..plain },
        Style { nodes: 600, depth: 2, noise: noise[3], ..plain },
        Style { nodes: 600, depth: 2, noise: noise[4], ..plain },
        Style { nodes: 1_500, depth: 3, noise: noise[5], uses_tables: true, ..plain },
        Style { nodes: 2_500, depth: 4, noise: noise[6], ..Style::FULL },
        Style::FULL,
    ]
}

/// A level that uses the tables also searches this much when it is ahead against so few pieces, to finish the game.
const FINISHING_NODES: u64 = 40_000;
const FINISHING_PIECES: usize = 2;

/// Every level takes any of the nearly equal moves in the first plies, so that games differ.
const OPENING_PLIES: usize = 6;
const OPENING_NOISE: i32 = 20;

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

    pub(crate) fn style(self, game: &Game, random: &mut fastrand::Rng) -> Style {
        let (start, position) = (game.positions()[0], game.position());
        let style = styles(start.variant())[usize::from(self.0) - 1];
        let (own, enemy) = (position.count(position.turn()), position.count(!position.turn()));
        if style.uses_tables && enemy <= FINISHING_PIECES && own > enemy {
            return Style { nodes: style.nodes.max(FINISHING_NODES), ..Style::FULL };
        }
        let opening = game.moves().len() < OPENING_PLIES && start == Position::start(start.variant());
        let sight = if random.u8(..100) < style.blind_percent { Sight::Board } else { style.sight };
        Style { sight, noise: style.noise.max(if opening { OPENING_NOISE } else { 0 }), ..style }
    }
}
