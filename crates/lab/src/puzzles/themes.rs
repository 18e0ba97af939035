//! What a solution is about. The app names each theme in `web/src/locales/en/puzzles.json`.

use dama_rules::{Move, Position, Role, Square};

const SWEEP_VICTIMS: usize = 4;
const ENDGAME_PIECES: usize = 10;

pub fn of(start: Position, line: &[Move]) -> Vec<String> {
    let mut plies = vec![(start, line[0])];
    for pair in line.windows(2) {
        plies.push((plies[plies.len() - 1].0.play_unchecked(pair[0]), pair[1]));
    }
    let solver = |test: fn(&Position, Move) -> bool| plies.iter().step_by(2).any(|(position, mv)| test(position, *mv));
    let (takes, is_taken) = (line[0].is_capture(), line.get(1).is_some_and(|reply| reply.is_capture()));
    let themes = [
        ("sacrifice", !takes && is_taken),
        ("threat", !takes && !is_taken),
        ("choice", takes),
        ("sweep", solver(|_, mv| mv.victims().len() >= SWEEP_VICTIMS)),
        ("breakthrough", solver(Position::crowns)),
        ("king", solver(|position, mv| mv.is_capture() && is_king(position, mv.from()))),
        ("trap", solver(|position, mv| mv.victims().any(|square| is_king(position, square)))),
        ("line", solver(|position, mv| position.moving_pieces(mv).len() > 1)),
        ("endgame", start.count(start.turn()) + start.count(!start.turn()) <= ENDGAME_PIECES),
    ];
    themes.iter().filter(|(_, applies)| *applies).map(|(name, _)| (*name).to_owned()).collect()
}

fn is_king(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| piece.role == Role::King)
}
