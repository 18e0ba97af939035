//! Quick games with the faults of human ones, for puzzles and for the curve of winning chances.

use dama_engine::{Engine, Level, Limits, Network, Request};
use dama_rules::{Color, Game, Move, Position, Variant};
use fastrand::Rng;

/// Shuffling for this long counts as a draw.
const IDLE_PLIES: u32 = 40;

/// With a hash table that is quick to clear, as the levels do at every move.
pub fn engine(network: Network) -> Engine {
    let mut engine = Engine::new(network);
    engine.set_hash_megabytes(1);
    engine
}

/// The start, less so many men of each side. It leads to other middle games, and sooner to an ending.
pub fn thinned_start(variant: Variant, missing: usize, random: &mut Rng) -> Position {
    let mut setup = Position::start(variant).setup();
    for color in Color::ALL {
        random.choose_multiple(setup.pieces(color), missing).into_iter().for_each(|man| setup.set(man, None));
    }
    Position::from_setup(variant, setup).expect("the start with fewer men is a position")
}

/// A few random moves that give nothing away.
pub fn opening(start: Position, random: &mut Rng) -> Game {
    let mut game = Game::new(start);
    for _ in 0..random.usize(4..=9) {
        let (position, moves) = (game.position(), game.position().legal_moves());
        let safe: Vec<_> = moves.iter().filter(|&&mv| !position.play_unchecked(mv).must_capture()).collect();
        let Some(&mv) = random.choice(safe) else { break };
        game.play(mv).expect("a legal move in a running game");
    }
    game
}

pub fn is_over(game: &Game) -> bool {
    game.outcome().is_some() || game.plies_without_progress() >= IDLE_PLIES
}

/// The move of a level below 8, in a game that is not over.
pub fn choose(engine: &mut Engine, game: &Game, level: Level) -> Move {
    engine.search(game, &Request::play(level, Limits::default()), |_| {}).lines[0].moves[0]
}

/// A copy of a running game, with one more legal move.
pub fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).expect("a legal move in a running game");
    game
}
