//! What a solution is about. The app names each theme in `web/src/locales/en/puzzles.json`.

use super::goal::Goal;
use dama_rules::{Move, Position, Role, Square};

pub const DEFENCE: &str = "defence";
/// Four moves of the solver.
pub const LONG_PLIES: usize = 7;
const SWEEP_VICTIMS: usize = 4;
const ENDGAME_PIECES: usize = 10;

pub fn of(start: Position, goal: Goal, line: &[Move]) -> Vec<String> {
    let mut plies = vec![(start, line[0])];
    for pair in line.windows(2) {
        plies.push((plies[plies.len() - 1].0.play_unchecked(pair[0]), pair[1]));
    }
    let solver = |test: fn(&Position, Move) -> bool| plies.iter().step_by(2).any(|(position, mv)| test(position, *mv));
    let (takes, is_taken) = (line[0].is_capture(), line.get(1).is_some_and(|reply| reply.is_capture()));
    let wins = goal == Goal::Win;
    let themes = [
        ("sacrifice", wins && !takes && is_taken),
        ("threat", wins && !takes && !is_taken),
        ("choice", wins && takes),
        (DEFENCE, !wins),
        ("long", line.len() >= LONG_PLIES),
        ("sweep", solver(|_, mv| mv.victims().len() >= SWEEP_VICTIMS)),
        ("breakthrough", solver(Position::crowns)),
        ("king", solver(|position, mv| mv.is_capture() && is_king(position, mv.from()))),
        ("trap", solver(|position, mv| mv.victims().any(|square| is_king(position, square)))),
        ("line", solver(|position, mv| position.moving_pieces(mv).len() > 1)),
        ("endgame", is_endgame(&start)),
    ];
    themes.iter().filter(|(_, applies)| *applies).map(|(name, _)| (*name).to_owned()).collect()
}

pub fn pieces(position: &Position) -> usize {
    position.count(position.turn()) + position.count(!position.turn())
}

pub fn is_endgame(position: &Position) -> bool {
    pieces(position) <= ENDGAME_PIECES
}

fn is_king(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| piece.role == Role::King)
}
