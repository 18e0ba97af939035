//! What a board is told: the next jumps, and why a move or a FEN is refused.

use dama_rules::Variant::{Dameo, Turkish};
use dama_rules::{Position, Square, Variant};

/// The squares that may come next, or the refusal.
fn follow(variant: Variant, fen: &str, path: &str) -> String {
    let squares: Vec<Square> = path.split(' ').map(|name| name.parse().unwrap()).collect();
    match Position::from_fen(variant, fen).unwrap().follow(squares[0], &squares[1..]) {
        Ok(progress) => progress.next.iter().map(|step| step.to.to_string()).collect::<Vec<_>>().join(" "),
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn only_jumps_that_lead_to_the_longest_capture_are_offered() {
    assert_eq!(follow(Turkish, "W:WKa1:Ba3,c5,c7", "a1"), "a5 a7");
    assert_eq!(follow(Turkish, "W:WKa1:Ba3,g5", "a1 a5"), "h5");
    assert_eq!(follow(Turkish, "W:WKa1:Ba3,g5", "a1 a5 h5"), "");
}

#[test]
fn each_refusal_names_its_cause() {
    for (variant, fen, path, cause) in [
        (Turkish, "W:Wd4:Bh7", "a1", "there is no piece on a1"),
        (Turkish, "W:Wd4:Bh7", "h7", "it is White's turn"),
        (Turkish, "W:Wa2,a3,b2:Bh7", "a2", "the piece on a2 has no move"),
        (Turkish, "W:Wa2,d4,f4:Bd5,f5", "a2", "you must take 1 piece, from d4 or f4"),
        (Turkish, "W:Wd4:Bd5,d7", "d4 c4", "you must take 2 pieces, from d4"),
        (Turkish, "W:Wd4:Bc4,d5,d7", "d4 b4", "that way takes too few: you must take 2 pieces, from d4"),
        (Turkish, "W:Wd4:Bd5,d7", "d4 d6 e6", "the capture must go on from d6"),
        (Turkish, "W:WKd2:Bb2,f2,g4", "d2 g2 a2", "a capture may not turn straight back"),
        (Dameo, "W:WKd2:Bb2,f2,g4", "d2 g2 a2", "the piece taken on f2 stays until the move ends, and bars the way"),
        (Turkish, "W:Wd4,d5:Bh7", "d4 d5", "d5 is occupied"),
        (Dameo, "B:Wd4:Bg7", "g7 g8", "a man does not move backwards"),
        (Dameo, "W:Wd4:Bg7", "d4 e4", "the piece on d4 cannot go to e4"),
        (Dameo, "W:Wd4:Bg7", "d4 d5 d6", "the move has already ended"),
    ] {
        assert_eq!(follow(variant, fen, path), cause);
    }
}

#[test]
fn fen_is_read_as_people_write_it() {
    for fen in ["B:Ba7:WKb1,a2", "b : w a2, kb1 : b a7 .", "B:W9,K2:B49", "B:Wa2,Kb1:Ba7:H0:F1", "B:WA2,KB1:BA7"] {
        assert_eq!(Position::from_fen(Dameo, fen).unwrap().to_string(), "B:Wa2,Kb1:Ba7", "{fen}");
    }
    assert_eq!(Position::from_fen(Dameo, "W:WK1-2:B").unwrap().to_string(), "W:WKa1,Kb1:B");
}

#[test]
fn an_impossible_fen_is_refused_by_name() {
    for (fen, cause) in [
        ("", "a FEN starts with the side to move, W or B, and a colon, as in W:Wa2,Kb1:Ba7"),
        ("W:Wa2", "the FEN has no list of Black's pieces"),
        ("W:Wa2,a2:B", "the square a2 is used twice"),
        ("W:Wa2:BKa2", "the square a2 is used twice"),
        ("W:Wi9:B", "\"i9\" is not a square of the board"),
        ("W:W65:B", "\"65\" is not a square of the board"),
        ("W:Wa8:B", "the man on a8 stands on White's crowning row, so it must be a king"),
        ("W:W:Bc1", "the man on c1 stands on Black's crowning row, so it must be a king"),
        ("W:W1-17:B", "White has 17 pieces, but a side starts with only 16"),
    ] {
        assert_eq!(Position::from_fen(Turkish, fen).unwrap_err().to_string(), cause);
    }
}
