//! Positions outside a FEN tag, and the numbers of the moves that follow them.

use crate::{check_each, movetext, read_all, read_one, read_quietly, read_warned};
use dama_rules::{FenError, Position, Variant};

const FEN: &str = "W:Wa2,Kb1:Bg7,h6";

#[test]
fn a_fen_is_taken_however_it_is_wrapped() {
    let wrappings = [
        "#",
        "\"#\"",
        "“#”",
        "'#'",
        "`#`",
        "*#*",
        "#.",
        "[FEN \"#\"]",
        "[fen “#”]\r\n",
        "[Pozisyon \"#\"]",
        "/FEN \"#\"/",
        "FEN: #",
        "FEN #",
        "[#]",
        "fen=#",
        "FEN: \"#\"",
        "Başlangıç pozisyonu: #",
        "Problem 3 #",
        "Şu pozisyona bak “#”",
        "[12.03.2024 21:15] Ali: #",
    ];
    check_each(wrappings, |wrapping| {
        for fen in [FEN, "w: Bg7, h6 : W a2, KB1", "W:W9,K2:B55,48", "W:Wa2,Kb1:Bg7,h6:H0:F1"] {
            let text = wrapping.replace('#', fen);
            assert_eq!(
                Position::from_fen(Variant::Turkish, &text).map(|read| read.to_string()),
                Ok(FEN.into()),
                "{text}"
            );
            assert_eq!(read_quietly(&text).start.to_string(), FEN, "{text}");
            for joint in [" ", "\n", "\nBeyaz oynar, kazanır\n"] {
                let record = read_quietly(&format!("{text}{joint}1. a2-a3"));
                assert_eq!(record.final_position().to_string(), "B:Wa3,Kb1:Bg7,h6", "{text}");
            }
        }
    });
    assert_eq!(read_quietly("W:Wa2,\nKb1:Bg7,\nh6\na2-a3").start.to_string(), FEN);
}

#[test]
fn moves_around_a_fen_are_not_dropped() {
    let read = |text: String| Position::from_fen(Variant::Turkish, &text);
    assert_eq!(read(format!("[FEN \"{FEN}\"]\n1. a2-a3")), Err(FenError::UnknownPart("1. a2-a3".into())));
    assert_eq!(read(format!("1. a2-a3 {FEN}")), Err(FenError::NoSideToMove));
}

#[test]
fn a_range_runs_along_its_file_or_its_rows() {
    let read = |fen| Position::from_fen(Variant::Turkish, fen).map(|read| read.to_string()).map_err(|e| e.to_string());
    assert_eq!(read("W:WKa2–a4,c2-e2:B48-49"), Ok("W:WKa2,Ka3,Ka4,c2,d2,e2:Ba7,h6".into()));
    assert_eq!(read("W:Wa2-h3:Ba6-h7"), Ok(Position::start(Variant::Turkish).to_string()));
    assert_eq!(read("W:Wa2-b3:Bh7"), Err("\"a2-b3\" is not a square of the board".into()));
}

#[test]
fn each_position_of_a_list_is_a_game() {
    for line in ["#\n", "[FEN \"#\"]\n", "Problem: #\n"] {
        let (games, warnings) = read_warned(&[FEN, "B:Wa2:Bh7"].map(|fen| line.replace('#', fen)).concat());
        let starts: Vec<_> = games.into_iter().map(|game| game.unwrap().start.to_string()).collect();
        assert_eq!((starts, warnings), (vec![FEN.into(), "B:Wa2:Bh7".into()], vec![]), "{line}");
    }
}

#[test]
fn a_bare_position_is_turkish_unless_a_man_stands_where_none_can() {
    let variant = |fen| read_one(fen).unwrap().start.variant();
    assert_eq!([variant(FEN), variant("W:Wa1:Bh6")], [Variant::Turkish, Variant::Dameo]);
    assert!(read_all("FEN: a2,b2")[0].is_err() && read_all("W:Wa9:Bh6")[0].is_err());
}

#[test]
fn a_game_taken_up_in_its_middle_keeps_its_numbers() {
    let cases = [
        ("W:Wa2:Bh7", "23. a2-a3 h7-h6 (23... h7-g7) 24. a3-a4", "23. a2-a3 h7-h6 (23... h7-g7) 24. a3-a4"),
        ("W:Wa2:Bh7:H0:F23", "a2-a3 h7-h6 a3-a4", "23. a2-a3 h7-h6 24. a3-a4"),
        ("W:Wa2:Bh7:H0:F23", "1. a2-a3 h7-h6 2. a3-a4", "1. a2-a3 h7-h6 2. a3-a4"),
        ("B:Wa2:Bh7", "23... h7-h6 24. a2-a3", "23... h7-h6 24. a2-a3"),
        ("B:Wa2:Bh7", "... h7-h6 24. a2-a3", "23... h7-h6 24. a2-a3"),
        ("B:Wa2:Bh7", "1. -- h7-h6 2. a2-a3", "1... h7-h6 2. a2-a3"),
    ];
    check_each(cases, |(fen, moves, expected)| {
        let record = read_quietly(&format!("[FEN \"{fen}\"]\n{moves}"));
        assert_eq!(movetext(&record), expected);
        assert_eq!(read_quietly(&record.to_string()), record);
    });
}
