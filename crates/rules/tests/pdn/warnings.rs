//! What is warned of, and in which words.

use crate::{check_each, movetext, read_one, read_warned};
use dama_rules::pdn::{MAX_WARNINGS, Problem, Reader};

fn warnings_without_a_variant(text: &str) -> Vec<String> {
    let mut reader = Reader::new(text).unwrap();
    reader.by_ref().for_each(drop);
    reader.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn each_doubt_is_named_once_with_its_line_and_text() {
    let cases = [
        ("Ali - Veli 1-0\n1. g3-g4", "line 1: \"Ali - Veli 1-0\" was not read"),
        ("Açılış: g3-g4\n1. g3-g4", "line 1: \"Açılış: g3-g4\" was not read"),
        ("1. g3-g4\nBurada e3-e4 daha iyiydi\na6-a5", "line 2: \"Burada e3-e4 daha iyiydi\" was not read"),
        ("Ali: g3-g4\nVeli: neden e3-e4\nVeli: a6-a5", "line 2: \"neden e3-e4\" was not read"),
        ("1. g3-g4\nAli kazandı", "line 2: \"Ali kazandı\" was not read"),
        ("1. g3-g4 berabere mi?", "line 1: \"berabere mi?\" was not read"),
        ("Ali: g3-g4\nAli: berabere\nVeli: a6-a5", "line 2: \"berabere\" was not read"),
        ("1. g3-g4 a6-a5 1-0\n2. g4-f4", "line 1: \"1-0\" was not read"),
        ("1. g3-g4 (1. a3-a4 1-0)", "line 1: \"1-0\" was not read"),
        ("1. g3-g4 (1. --)", "line 1: \"--\" was not read"),
        ("1. g3-g4 *\n{2. a6-a5}", "line 2: \"{2. a6-a5}\" was not read"),
        ("% 1. a3-a4\n1. g3-g4", "line 1: \"% 1. a3-a4\" was not read"),
        ("8 . b . . . . . .\n1. g3-g4", "line 1: \"8 . b . . . . . .\" was not read"),
        ("[Result \"3-1\"] 1. g3-g4", "line 1: \"3-1\" was not read"),
        ("[Start \"W:Wa2:Bh7\"] 1. g3-g4", "line 1: \"Start W:Wa2:Bh7\" was not read"),
        ("1. g3-g4 ; sonra a6-a5 2. g4-f4", "line 1: \"; sonra a6-a5 2. g4-f4\" was kept as a comment"),
        ("1. g3-g4 a6-a5 (1... Z0 2. a3-a4)", "line 1: \"Z0 2. a3-a4\" was kept as a comment"),
        ("1. g3-g4 (/FEN \"W:Wa2:Bh7\"/ 1. a2-a3)", "line 1: \"W:Wa2:Bh7\\\"/ 1. a2-a3\" was kept as a comment"),
        ("1. g3-g4 /FEN \"B:Wa2:Bh7\"/ h7-h6", "line 1: \"B:Wa2:Bh7\" sets up a position after moves"),
        (
            "1. g3-g4 a6-a5\n3. g4-f4 d6-d5\n4. c3-c4",
            "line 2: \"3. g4-f4\" has the wrong number: this is White's move 2",
        ),
        ("1. g3-g4 a6-a5\n22. g4-f4 d6-d5\n3. c3-c4", "line 2: \"22. g4-f4\" has the wrong number"),
        ("1. g3-g4 a6-a5\n3. g4-f4 d6-d5\n2... ", "line 2: \"3. g4-f4\" has the wrong number"),
        ("7. g3-g4 a6-a5 8. g4-f4", "line 1: \"7. g3-g4\" has the wrong number: this is White's move 1"),
        ("1... g3-g4", "line 1: \"1... g3-g4\" has the wrong number: this is White's move 1"),
        ("Siyah: g3-g4", "line 1: \"Siyah: g3-g4\" names the wrong side: this is White's move"),
        ("[Result \"1-0\"]\n1. g3-g4 0-1", "line 1: \"1-0\" contradicts the game's other result, 0-1, which was kept"),
        ("1. g3-g4 1-0\nSonuç: berabere", "line 2: \"Sonuç: berabere\" contradicts the game's other result, 1-0"),
        ("W:Wd4:Bd5\n1. d4xd6 ½", "line 2: \"½\" was kept as the result, but Black has lost on the board"),
        ("1. g3-g4 terk", "line 1: \"terk\" names no side, and was taken to mean that Black resigned"),
        ("[Result \"1-0\"] W:Wd4:Bd5\n1. d4xd6 0-1", "line 2: \"0-1\" contradicts the game's other result, 1-0"),
        ("1. g3-g4\nAli 1 - Veli 0", "line 2: \"Ali 1 - Veli 0\" was not read"),
        ("1. g3-g4 {1-0} a6-a5 {Siyah kazanır}", "line 1: \"{Siyah kazanır}\" was kept as a comment"),
        ("1;g3;g4", "line 1: \";g3;g4\" was kept as a comment"),
        ("{W:Wg3:Bh7} 1. g3-g4", "line 1: \"{W:Wg3:Bh7}\" was kept as a comment"),
        ("1. g3-g4\nTehdit: a6-a5", "line 2: \"Tehdit: a6-a5\" was not read"),
        ("1. g3-g4 0-0", "line 1: \"0-0\" means that both sides lost"),
        ("[Date \"01/02/2024\"] 1. g3-g4", "line 1: \"01/02/2024\" is not a clear date"),
        ("Tarih: 31.02.2024\n1. g3-g4", "line 1: \"31.02.2024\" is not a clear date"),
        (
            "[GameType \"30\"]\n[Variant \"dameo\"] *",
            "line 2: \"dameo\" contradicts another tag: the game was read as dameo",
        ),
    ];
    check_each(cases, |(text, expected)| {
        let (games, warnings) = read_warned(text);
        assert!(!games.is_empty() && games.iter().all(Result::is_ok), "{text:?} gave {games:?}");
        assert!(warnings.len() == 1 && warnings[0].starts_with(expected), "{text:?} gave {warnings:?}");
    });
}

#[test]
fn what_a_record_cannot_hold_is_still_written() {
    let written = |text| read_warned(text).0.remove(0).unwrap();
    assert_eq!(movetext(&written("1. g3-g4 a6-a5 (1... -- 2. a3-a4)")), "1. g3-g4 a6-a5 ({-- 2. a3-a4})");
    let unclear = written("[Date \"01/02/2024\"] 1. g3-g4").to_string();
    assert!(unclear.starts_with("[Date \"2024.??.??\"]\n[DateAsWritten \"01/02/2024\"]"), "{unclear}");
}

#[test]
fn a_move_that_was_not_played_in_the_game_itself_is_refused() {
    check_each(
        [
            ("1. g3-g4 -- 2. a3-a4", "--"),
            ("1. g3-g4 ~a6-a5~", "~a6-a5~"),
            ("1. g3-g4 threat: a6-a5", "threat:"),
            ("1. g3-g4 [a6-a5]", "[a6-a5]"),
        ],
        |(text, word)| {
            assert_eq!(read_one(text).unwrap_err().problem, Problem::Unreadable(word.into()));
        },
    );
}

#[test]
fn a_game_type_with_another_board_is_refused() {
    let read = |value| read_one(&format!("[GameType \"{value}\"] 1. 17-25"));
    for value in ["30", "30,W,8,8,A0", "30, w, 8, 8, N0, 0"] {
        assert!(read(value).is_ok(), "{value}");
    }
    for value in ["30,W,8,8,N2,0", "30,W,8,8,A1", "30,B,8,8,A0", "30,W,10,10,N0", "30,W,8,8,S0", "30,W,8,8,A0,1"] {
        assert_eq!(read(value).unwrap_err().problem, Problem::OtherGame(format!("GameType {value}")));
    }
}

#[test]
fn a_guessed_variant_is_said_once_and_so_is_a_likeness_to_another_game() {
    let guessed =
        |text, variant| format!("line 1: \"{text}\" starts a game that names no variant: {variant} was guessed");
    assert_eq!(warnings_without_a_variant("1. a3-a4 *\n1. b3-b4 *"), [guessed("a3-a4", "turkish")]);
    assert_eq!(warnings_without_a_variant("1. a1-d4 h8-e5"), [guessed("a1-d4", "dameo")]);
    let russian = warnings_without_a_variant("1. c3-d4 f6-e5 2. d4:f6 g7:e5");
    assert!(russian.len() == 2 && russian[0] == guessed("c3-d4", "dameo-diagonal"), "{russian:?}");
    for text in ["1. c3-d4 f6-e5 2. d4:f6 g7:e5", "1. g3-h4 b6-a5", "1. 32-28 19-23", "W:Wc3:Bd4,h6\n1. c3:e5"] {
        let warnings = warnings_without_a_variant(text);
        assert!(warnings.last().is_some_and(|last| last.contains("another kind")), "{text}: {warnings:?}");
    }
    assert_eq!(warnings_without_a_variant("[Variant \"dameo-diagonal\"] 1. c3-d4 f6-e5 2. d4:f6"), [""; 0]);
}

#[test]
fn warnings_are_counted_beyond_those_that_are_kept() {
    let text = "Ali 1-0\n".repeat(MAX_WARNINGS + 7);
    let mut reader = Reader::new(&text).unwrap();
    assert_eq!(reader.next(), None);
    assert_eq!((reader.warnings().len(), reader.warnings_left_out()), (MAX_WARNINGS, 7));
}
