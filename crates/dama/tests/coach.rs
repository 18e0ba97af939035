//! `dama review` and `dama puzzles`, run as a user would.

use std::process::Command;

use dama_rules::pdn::Reader;
use dama_rules::{Position, Variant};

/// Whether it succeeded, its output and its errors.
fn dama(arguments: &[&str]) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_dama")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn review_annotates_the_games_that_it_can_read_and_names_the_others() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let games = "[GameType \"30\"]\n1. a3-a5 *\n\n[GameType \"30\"]\n[FEN \"W:Wc2,c3,c4:Bc6,d7,e4\"]\n1. c4-c5 c6xc4 *";
    std::fs::write(&file, games).unwrap();
    let (ok, out, errors) = dama(&["review", "--nodes", "20000", file.path().to_str().unwrap()]);
    assert!(!ok && errors.contains("a3-a5") && errors.contains("1 of 2 games"), "{errors}");
    let record = Reader::new(&out).unwrap().next().unwrap().unwrap();
    let blunder = &record.main_line.plies[0];
    assert_eq!(blunder.nags, [4]);
    assert_eq!(record.start.notation(blunder.variations[0].plies[0].mv), "c4-d4");
    assert!(record.tag("WhiteAccuracy").is_some());
}

#[test]
fn review_prints_the_same_with_any_number_of_threads() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let moves = "b3-b4 b6-b5 b4xb8 a6-b6 b8xb4 a7-b7 b4xb8 c6-b6 b8xb4 c7-b7 b4xb8 e6-e5 b8-g8 g6-g5 g8xg6xe6xe4 e7-e6 \
        e4xe7xg7xg4 h6-g6 g4xg7xc7 d6-c6";
    std::fs::write(&file, format!("[GameType \"30\"]\n{moves} *")).unwrap();
    let review = |threads| dama(&["review", "--nodes", "3000", "--threads", threads, file.path().to_str().unwrap()]);
    let alone = review("1");
    assert!(alone.0 && alone.1.matches("[%chances").count() == 20, "{alone:?}");
    assert_eq!([review("2"), review("256")], [alone.clone(), alone]);
    let (ok, _, errors) = review("0");
    assert!(!ok && errors.contains("--threads"), "{errors}");
}

#[test]
fn puzzles_are_listed_as_a_position_and_its_moves() {
    let (ok, out, _) = dama(&["puzzles", "--variant", "dameo"]);
    assert!(ok && out.lines().count() >= 12);
    for (fen, moves) in out.lines().map(|line| line.split_once('\t').unwrap()) {
        let start = Position::from_fen(Variant::Dameo, fen).unwrap();
        moves.split(' ').fold(start, |position, text| position.play_unchecked(position.parse_move(text).unwrap()));
    }
    let (_, details, _) = dama(&["puzzles", "--variant", "dameo", "--details"]);
    assert!(details.lines().zip(out.lines()).all(|(long, short)| long.starts_with(&format!("{short}\t"))));
}
