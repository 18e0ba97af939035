//! Whole games of the engine against itself, with varied but sound openings.

use crate::casual;
use dama_engine::{Engine, Limits, Line, Network, Request, Score};
use dama_rules::{Color, Game, Move, Position, Variant};
use fastrand::Rng;
use std::collections::HashMap;
use std::fmt;

/// How many moves are considered at each of the first plies. Fewer later on keep the book deep.
const CANDIDATES: [usize; 14] = [10, 6, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2];
const NODES_PER_CANDIDATE: u64 = 10_000;
/// A candidate that is this much worse than another, in hundredths of a man, is played e times less often.
const TEMPERATURE: f32 = 6.0;
const LATER_NODES: u64 = 2_000;

/// In the order of the book's columns.
pub const RESULTS: [(Option<Color>, &str); 3] =
    [(Some(Color::White), "white"), (None, "draw"), (Some(Color::Black), "black")];

pub struct Record {
    pub game: Game,
    /// An index of `RESULTS`.
    pub result: usize,
}

impl Record {
    fn of(game: Game) -> Option<Self> {
        let outcome = game.outcome()?;
        Some(Self { result: RESULTS.iter().position(|&(winner, _)| winner == outcome.winner)?, game })
    }

    /// `None` unless the row is a legal, finished game with its true result.
    pub fn read(variant: Variant, row: &str) -> Option<Self> {
        let (result, moves) = row.split_once('\t')?;
        let mut game = Game::new(Position::start(variant));
        for text in moves.split(' ') {
            game.play(game.position().parse_move(text).ok()?).ok()?;
        }
        Self::of(game).filter(|record| RESULTS[record.result].1 == result)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}", RESULTS[self.result].1, self.game.positions()[0].line_notation(self.game.moves()).join(" "))
    }
}

pub struct Player {
    engine: Engine,
    /// Each search starts afresh, so a batch is the same whatever was played before it.
    candidates: HashMap<(Position, usize), Vec<(Move, f32)>>,
}

impl Player {
    pub fn new(variant: Variant) -> Self {
        Self { engine: casual::engine(Network::built_in(variant)), candidates: HashMap::new() }
    }

    pub fn play(&mut self, random: &mut Rng) -> Record {
        let mut game = Game::new(Position::start(self.engine.variant()));
        while game.outcome().is_none() {
            let mv = match CANDIDATES.get(game.moves().len()) {
                Some(&count) => self.opening_move(game.position(), count, random),
                None => self.later_move(&game),
            };
            game.play(mv).expect("a legal move in a running game");
        }
        Record::of(game).expect("the game is over")
    }

    fn opening_move(&mut self, position: Position, count: usize, random: &mut Rng) -> Move {
        let weighted = self.candidates.entry((position, count)).or_insert_with(|| {
            self.engine.new_game();
            let request = Request::analysis(Limits::nodes(count as u64 * NODES_PER_CANDIDATE)).with_lines(count);
            let lines = self.engine.search(&Game::new(position), &request, |_| {}).lines;
            lines.iter().map(|line| (line.moves[0], weight(line, &lines[0]))).collect()
        });
        let mut left = random.f32() * weighted.iter().map(|(_, weight)| weight).sum::<f32>();
        let drawn = weighted.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        drawn.unwrap_or(&weighted[0]).0
    }

    fn later_move(&mut self, game: &Game) -> Move {
        if game.moves().len() == CANDIDATES.len() {
            self.engine.new_game();
        }
        self.engine.search(game, &Request::analysis(Limits::nodes(LATER_NODES)), |_| {}).lines[0].moves[0]
    }
}

fn weight(line: &Line, best: &Line) -> f32 {
    match (line.score, best.score) {
        (Score::Estimate(score), Score::Estimate(best)) => ((score - best) as f32 / TEMPERATURE).exp(),
        (score, best) => f32::from(score == best),
    }
}

#[test]
fn a_game_depends_on_its_seed_alone_and_reads_back() {
    let play = |player: &mut Player, seed| player.play(&mut Rng::with_seed(seed)).to_string();
    let (mut fresh, mut used) = (Player::new(Variant::Turkish), Player::new(Variant::Turkish));
    let (game, other) = (play(&mut fresh, 1), play(&mut used, 2));
    assert_ne!(game, other);
    assert_eq!(play(&mut used, 1), game);
    assert_eq!(Record::read(Variant::Turkish, &game).unwrap().to_string(), game);
    assert!(Record::read(Variant::Turkish, game.rsplit_once(' ').unwrap().0).is_none());
}
