//! `dama pdn`, run as a user would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn start(arguments: &[&str]) -> Child {
    start_command("pdn", arguments)
}

fn start_command(name: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.arg(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Whether it succeeded, its output and its errors.
fn finish(mut child: Child, input: &str) -> (bool, String, String) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn games_come_out_as_clean_pdn() {
    let (ok, out, _) = finish(start(&["-"]), "1.A3A4 A6A5 2.A4:A8 2-0\n1. a1d4");
    assert!(ok);
    assert_eq!(
        out,
        "[Result \"1-0\"]\n[GameType \"30\"]\n\n1. a3-a4 a6-a5 2. a4xa6xa8 *\n\n\
         [Result \"*\"]\n[Variant \"dameo\"]\n\n1. a1-d4 *\n"
    );
}

#[test]
fn a_bad_game_is_named_and_the_others_are_printed() {
    let games = "[FEN \"W:Wa2:Bh7\"]\n1. a2-a4 *\n[FEN \"W:Wa2:Bh7\"]\n1. a2-b2 *\n";
    let (ok, out, errors) = finish(start(&["-", "--final", "--variant", "turkish"]), games);
    assert!(!ok);
    assert_eq!(out, "B:Wb2:Bh7\n");
    assert!(errors.contains("game 1, line 2: move 1. a2-a4 is illegal in turkish"), "{errors}");
}

#[test]
fn an_open_variant_asks_for_the_flag() {
    let (ok, _, errors) = finish(start(&["-"]), "1. e3-e4");
    assert!(!ok && errors.contains("choose one with --variant"), "{errors}");
}

#[test]
fn a_missing_or_empty_file_is_an_error() {
    let (ok, _, errors) = finish(start(&["no-such-file.pdn"]), "");
    assert!(!ok && errors.contains("cannot read no-such-file.pdn"), "{errors}");
    let (ok, _, errors) = finish(start(&["-"]), "Shopping list\n");
    assert!(!ok && errors.contains("holds no game"), "{errors}");
}

#[test]
fn a_warning_has_its_line_and_text_and_is_no_failure() {
    let (ok, out, errors) = finish(start(&["-", "--variant", "turkish"]), &"Ali - Veli 1-0\n1. a3-a4 *\n".repeat(103));
    assert!(ok && out.matches("1. a3-a4").count() == 103, "{out}");
    assert!(errors.starts_with("dama: -: warning: line 1: \"Ali - Veli 1-0\" was not read"), "{errors}");
    assert!(errors.lines().count() == 101 && errors.ends_with("dama: -: 3 more warnings\n"), "{errors}");
}

#[test]
fn a_binary_file_gets_one_message_from_each_command() {
    for name in ["pdn", "review"] {
        let (ok, out, errors) = finish(start_command(name, &["-"]), &"GIF89a\0\x01\x02 1. ( x\n".repeat(99));
        assert!(!ok && out.is_empty() && errors.lines().count() == 1, "{errors}");
        assert!(errors.contains("is not a text file"), "{errors}");
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let mut child = start(&["-"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, "1. a1d4"), (true, String::new(), String::new()));
}
