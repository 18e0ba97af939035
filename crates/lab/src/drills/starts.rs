//! Finding positions that fit a drill.

use super::course::{Drill, Goal};
use super::script;
use dama_engine::drill::{Prospect, Referee};
use dama_engine::{Tables, Verdict};
use dama_rules::{Color, Game, Piece, Position, Role, Setup, Square, Variant};

/// The app shows each on either wing and with either colour.
pub const STARTS: usize = 20;
/// Fewer, since their scripts take room.
pub const SCRIPTED_STARTS: usize = 12;
const MOST_TRIES: usize = 5_000_000;

pub fn wanted(drill: &Drill) -> usize {
    if drill.material.concat().len() as u32 > Tables::BUILT_IN_PIECES { SCRIPTED_STARTS } else { STARTS }
}

pub fn pick(referee: &Referee, variant: Variant, drill: &Drill, seed: u64) -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut picked: Vec<Position> = Vec::new();
    for _ in 0..MOST_TRIES {
        let Some(position) = random_position(&mut random, variant, drill) else { continue };
        if fits(referee, drill, position) && !picked.iter().any(|other| is_alike(other, &position)) {
            picked.push(position);
        }
        if picked.len() == wanted(drill) {
            break;
        }
    }
    picked
}

fn random_position(random: &mut fastrand::Rng, variant: Variant, drill: &Drill) -> Option<Position> {
    let mut setup = Setup::empty(Color::White);
    for (color, letters) in Color::ALL.into_iter().zip(drill.material) {
        for letter in letters.chars() {
            let square = Square::new(random.u8(..64)).filter(|&square| setup.piece_at(square).is_none())?;
            let role = if letter == 'K' { Role::King } else { Role::Man };
            // A man of Turkish draughts starts on its second row, and never goes back.
            if variant == Variant::Turkish && role == Role::Man && square.row() == (!color).crowning_row() {
                return None;
            }
            setup.set(square, Some(Piece { color, role }));
        }
    }
    Position::from_setup(variant, setup).ok()
}

/// The same on one wing or the other.
fn is_alike(a: &Position, b: &Position) -> bool {
    let mirrored = |square: Square| Square::new(square.index() ^ 7).and_then(|square| b.piece_at(square));
    a == b || Square::all().all(|square| a.piece_at(square) == mirrored(square))
}

pub fn fits(referee: &Referee, drill: &Drill, start: Position) -> bool {
    let has_the_result = match (&drill.goal, referee.verdict(&start)) {
        (Goal::Win(range), Verdict::Win(plies)) => range.contains(&plies),
        (Goal::Hold(_), Verdict::Draw) => true,
        _ => false,
    };
    if !has_the_result || !is_quiet(start) || (drill.hard_turns > 0 && !is_hard(referee, &start)) {
        return false;
    }
    if script::turns(referee, drill, start).is_none() {
        return false;
    }
    let line = best_line(referee, drill, start);
    let turns = line.positions()[..line.moves().len()].iter().step_by(2);
    turns.filter(|position| is_hard(referee, position)).count() >= drill.hard_turns && (drill.shows_idea)(&line)
}

/// Neither side attacks anything.
fn is_quiet(position: Position) -> bool {
    let mut passed = position.setup();
    passed.turn = !passed.turn;
    !position.must_capture() && Position::from_setup(position.variant(), passed).is_ok_and(|it| !it.must_capture())
}

fn is_hard(referee: &Referee, position: &Position) -> bool {
    let moves = position.legal_moves();
    2 * moves.iter().filter(|&&mv| script::keeps(referee, position, mv)).count() <= moves.len()
}

pub fn is_over(drill: &Drill, game: &Game) -> bool {
    game.outcome().is_some() || matches!(drill.goal, Goal::Hold(moves) if game.moves().len() + 1 >= 2 * moves)
}

pub fn best_line(referee: &Referee, drill: &Drill, start: Position) -> Game {
    let mut game = Game::new(start);
    while let Some(mv) = referee.best_move(&game).filter(|_| !is_over(drill, &game)) {
        game.play(mv).expect("the best move is legal");
    }
    game
}

pub fn prospect(drill: &Drill) -> Prospect {
    if matches!(drill.goal, Goal::Win(_)) { Prospect::Win } else { Prospect::Draw }
}
