//! How each point of the scale plays.
//!
//! A weaker player sees less far and knows less about positions. It never gives up what it can see: its liking for a
//! move is off by far less than a man.

use crate::{Level, Rating, Request};
use dama_rules::{Game, Position, Variant};
use fastrand::Rng;

/// What a search notices once its depth has run out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Only where the pieces stand, so it leaves them to be taken, as a beginner does.
    Board,
    /// Captures that are on the board.
    Captures,
    /// Also a sacrifice that takes more back at once.
    Combinations,
}

/// The limits of one search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub nodes: u64,
    pub sight: Sight,
    /// How much of what the network adds to material counts, out of `FULL_JUDGEMENT`.
    pub judgement: i32,
    /// The largest random bonus on a root move's score.
    pub noise: i32,
    pub uses_tables: bool,
}

pub const FULL_JUDGEMENT: i32 = 128;

/// The play of one rating. Those between two anchors are interpolated.
#[derive(Clone, Copy)]
struct Anchor {
    nodes: i32,
    /// 0, 100 and 200 are the three kinds of [`Sight`]. A value between two is the chance of the better at each turn.
    sight: i32,
    judgement: i32,
    noise: i32,
}

const POINTS_BETWEEN_ANCHORS: u16 = 200;
const ANCHORS: usize = ((Rating::MAX.points() - Rating::MIN.points()) / POINTS_BETWEEN_ANCHORS) as usize + 1;

const fn anchor(nodes: i32, sight: i32, judgement: i32, noise: i32) -> Anchor {
    Anchor { nodes, sight, judgement, noise }
}

const TURKISH: [Anchor; ANCHORS] = [
    anchor(1, 15, 8, 50),
    anchor(1, 47, 8, 50),
    anchor(1, 75, 8, 50),
    anchor(1, 93, 11, 50),
    anchor(62, 100, 41, 50),
    anchor(110, 100, 54, 47),
    anchor(150, 100, 64, 45),
    anchor(270, 117, 77, 41),
    anchor(480, 148, 99, 35),
    anchor(800, 190, 123, 31),
    anchor(1_500, 200, 128, 21),
    anchor(3_100, 200, 128, 13),
    anchor(7_000, 200, 128, 5),
    anchor(12_500, 200, 128, 1),
    anchor(110_000, 200, 128, 0),
];

const DAMEO: [Anchor; ANCHORS] = [
    anchor(1, 24, 8, 50),
    anchor(1, 54, 8, 50),
    anchor(1, 82, 9, 50),
    anchor(1, 100, 14, 50),
    anchor(85, 100, 47, 49),
    anchor(170, 103, 67, 44),
    anchor(270, 117, 78, 41),
    anchor(420, 140, 93, 37),
    anchor(670, 175, 114, 32),
    anchor(1_200, 200, 128, 25),
    anchor(2_500, 200, 128, 15),
    anchor(5_400, 200, 128, 7),
    anchor(12_000, 200, 128, 0),
    anchor(33_000, 200, 128, 0),
    anchor(110_000, 200, 128, 0),
];

/// A player that uses the tables also searches this much when it is ahead against so few pieces, to finish the game.
const FINISHING_NODES: u64 = 40_000;
const FINISHING_PIECES: usize = 2;
const TABLES_FROM: u16 = 2_000;

/// Every player takes any of the nearly equal moves in the first plies, so that games differ.
const OPENING_PLIES: usize = 6;
const OPENING_NOISE: i32 = 20;

impl Style {
    pub const FULL: Self =
        Self { nodes: u64::MAX, sight: Sight::Combinations, judgement: FULL_JUDGEMENT, noise: 0, uses_tables: true };

    pub fn of(request: &Request, game: &Game, random: &mut Rng) -> Self {
        let Some(level) = request.level else { return Self::FULL };
        let (start, position) = (game.positions()[0], game.position());
        let rating = request.rating.or((level < Level::MAX).then(|| level.rating()));
        let style = rating.map_or(Self::FULL, |rating| Self::at(rating, start.variant(), random));
        let (own, enemy) = (position.count(position.turn()), position.count(!position.turn()));
        if style.uses_tables && enemy <= FINISHING_PIECES && own > enemy {
            return Self { nodes: style.nodes.max(FINISHING_NODES), ..Self::FULL };
        }
        let opening = game.moves().len() < OPENING_PLIES && start == Position::start(start.variant());
        Self { noise: style.noise.max(if opening { OPENING_NOISE } else { 0 }), ..style }
    }

    fn at(rating: Rating, variant: Variant, random: &mut Rng) -> Self {
        let anchors = if variant == Variant::Turkish { &TURKISH } else { &DAMEO };
        let above_least = rating.points() - Rating::MIN.points();
        let (index, past) = (usize::from(above_least / POINTS_BETWEEN_ANCHORS), above_least % POINTS_BETWEEN_ANCHORS);
        let (low, high) = (anchors[index], anchors[(index + 1).min(ANCHORS - 1)]);
        let between = |low: i32, high: i32| low + (high - low) * i32::from(past) / i32::from(POINTS_BETWEEN_ANCHORS);
        let sight = match (between(low.sight, high.sight) + random.i32(0..100)) / 100 {
            0 => Sight::Board,
            1 => Sight::Captures,
            _ => Sight::Combinations,
        };
        Self {
            nodes: between(low.nodes, high.nodes) as u64,
            sight,
            judgement: between(low.judgement, high.judgement),
            noise: between(low.noise, high.noise),
            uses_tables: rating.points() >= TABLES_FROM,
        }
    }
}
