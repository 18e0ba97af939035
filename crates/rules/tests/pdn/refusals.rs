//! What is refused, and how the cause is named.

use crate::{read_all, read_one, turkish};
use dama_rules::pdn::{FileTooLarge, MAX_DEPTH, MAX_FILE_SIZE, MAX_PLIES, Problem, Reader};

#[test]
fn an_ambiguous_move_lists_its_candidates() {
    assert_eq!(
        turkish("W:Wd2:Bd3,e4,f5,e2,f3", "7. d2xf6").unwrap_err().to_string(),
        "game 1, line 4: move 7. d2xf6 is ambiguous: it could be d2xf2xf4xf6 or d2xd4xf4xf6"
    );
    let by_victim = turkish("W:WKa1:Ba6,h7", "a1xa6").unwrap_err().to_string();
    assert!(by_victim.ends_with("it could be a1xa7 or a1xa8"), "{by_victim}");
}

#[test]
fn each_fault_is_named() {
    for (text, expected) in [
        ("1. a3-a4 a6-a5\r\n2. h3-h4", "line 2: move 2. h3-h4 is illegal in turkish: you must take 2 pieces, from a4"),
        ("1. a3-a4 a6-a5 2. a4xa6", "line 1: move 2. a4xa6 is illegal in turkish: the move must go on from a6"),
        ("1. a1-d4 a8-a9", "line 1: move 1... a8-a9 is illegal in dameo: \"a9\" is not a square of the board"),
        ("1. a1-d4 oops a8-d5", "line 1: \"oops\" is not a move"),
        ("1. a1-d4\noops a8-d5", "line 2: \"oops\" is not a move"),
        ("1. oops a8-d5", "line 1: \"oops\" is not a move"),
        ("1. a1-d4 a8", "line 1: \"a8\" is not a move"),
        ("1. 17-25 41 *", "line 1: \"41\" is not a move"),
        ("[Variant \"dameo\"]\nno moves here", "line 2: \"no\" is not a move"),
        ("[FEN \"W:Wa2,a2:Bh7\"]", "line 1: bad FEN: the square a2 is used twice"),
        ("[Site \"x\"]\n[FEN \"W:Wa8:Bh7\"]", "line 2: bad FEN: the man on a8 stands on White's crowning row"),
        ("[FEN \"W:W1-19:Bh7\"]", "line 1: bad FEN: White has 19 pieces"),
        ("[GameType \"20\"] 1. 32-28", "line 1: this is a game of another draughts variant (GameType 20)"),
        ("[Variant \"Frisian\"] *", "line 1: this is a game of another draughts variant (Variant Frisian)"),
        ("1. e3-e4 e6-e5", "line 1: no tag names the variant, and the game is legal in both turkish and dameo"),
        ("[White \"Ali\n[Black \"Veli\"]\n1. a1d4", "line 1: \"[White \\\"Ali\" is not a tag"),
        ("1. a1d4 )", "line 1: a ) closes no variation"),
        ("(1. a1d4)", "line 1: a variation must follow"),
    ] {
        let message = read_one(text).expect_err(text).to_string();
        assert!(message.starts_with(&format!("game 1, {expected}")), "{text:?} gave {message}");
    }
}

#[test]
fn one_bad_game_does_not_cost_the_others() {
    let good = "[Variant \"dameo\"]\n\n1. a1d4 {fine} *\n\n";
    for bad in [
        "1. a1-a8 a8-d5 *",
        "1. a1d4 {never closed *",
        "1. a1d4 (1. h1e4 *",
        "1. a1d4 ((((",
        "1. \"?[ ]]",
        "[FEN \"x\"] *",
    ] {
        let games = read_all(&format!("{good}[Variant \"dameo\"]\n{bad}\n\n{good}"));
        let verdicts: Vec<_> = games.iter().map(|game| game.as_ref().err().map(|e| (e.game, e.line))).collect();
        assert_eq!(verdicts, [None, Some((2, 6)), None], "{bad}");
    }
}

#[test]
fn variations_nest_to_the_limit_and_no_further() {
    let nested = |depth: usize| format!("a1d4 {}{}", "(h1e4 ".repeat(depth), ")".repeat(depth));
    assert!(read_one(&nested(MAX_DEPTH)).is_ok());
    for depth in [MAX_DEPTH + 1, 100_000] {
        assert_eq!(read_one(&nested(depth)).unwrap_err().problem, Problem::TooDeep);
    }
}

#[test]
fn lines_run_to_the_limit_and_no_further() {
    let shuffle = "a2-b2 h7-g7 b2-a2 g7-h7 ".repeat(MAX_PLIES / 4);
    assert_eq!(turkish("W:Wa2:Bh7", &shuffle).unwrap().main_line.plies.len(), MAX_PLIES);
    for text in [format!("{shuffle} a2-b2"), format!("a2-a3 ({shuffle} a2-b2)")] {
        assert_eq!(turkish("W:Wa2:Bh7", &text).unwrap_err().problem, Problem::TooLong);
    }
}

#[test]
fn a_huge_file_is_refused_unread() {
    assert_eq!(Reader::from_bytes(&vec![0; MAX_FILE_SIZE + 1]).unwrap_err(), FileTooLarge);
}
