//! One move, written in many ways.

use crate::{movetext, turkish};

fn assert_all_mean(fen: &str, expected: &str, spellings: &[&str]) {
    for spelling in spellings {
        let record = turkish(fen, spelling).unwrap_or_else(|error| panic!("{spelling}: {error}"));
        assert_eq!(movetext(&record), format!("1. {expected}"), "{spelling}");
    }
}

#[test]
fn a_plain_move() {
    let spellings =
        ["e3-e4", "E3E4", "e3:e4", "e3,e4", "e3 – e4", "e3 e4", "e3--e4", "21-29", "2129", "1 21-29", "1-e3-e4"];
    assert_all_mean("W:We3:Ba7", "e3-e4", &spellings);
}

#[test]
fn a_crowning() {
    let spellings = ["e7-e8K", "e7e8+", "e7-e8=D", "e7-e8d", "e7-e8 (D)", "e7-e8*"];
    assert_all_mean("W:We7:Ba7", "e7-e8", &spellings);
}

#[test]
fn a_capture() {
    let landings = ["f3xf5xd5", "F3XF5XD5", "f3:f5:d5", "f3-f5-d5x", "f3,f5,d5", "f3f5d5", "f3 × f5 × d5", "22x38x36"];
    let ends = ["f3xd5", "f3-d5", "22x36"];
    let jumps = ["f3f5,f5d5", "f3xf5 f5xd5", "f3f5, f5d5"];
    let victims = ["f3xf4xe5", "f3xf4xe5xd5", "22x36x30x37"];
    assert_all_mean("W:Wf3:Bf4,e5,a7", "f3xf5xd5", &[&landings[..], &ends, &jumps, &victims].concat());
}

#[test]
fn any_landing_on_a_straight_run() {
    assert_all_mean("W:WKa1:Ba3,a7,h7", "a1xa4xa8", &["a1xa4xa8", "a1xa5xa8", "a1xa6xa8", "Ka1xa8"]);
}

#[test]
fn a_capture_that_ends_where_it_began() {
    let record = turkish("W:WKb2:Bb3,c4,d3,c2,h7", "b2xb2").unwrap();
    assert_eq!(record.final_position().to_string(), "B:WKb2:Bh7");
}

#[test]
fn one_landing_tells_two_routes_apart() {
    let fen = "W:Wd2:Bd3,e4,f5,e2,f3";
    assert_all_mean(fen, "d2xd4xf4xf6", &["d2xd4xf6"]);
    assert_all_mean(fen, "d2xf2xf4xf6", &["d2xf2xf6"]);
}

#[test]
fn punctuation_between_moves_does_not_join_them() {
    for text in [
        "e3-e4,a7-a6",
        "e3-e4, a7-a6.",
        "1. e3-e4 - a7-a6",
        "1.e3-e4 1…a7-a6",
        "1. e3-e4 1. ... a7-a6",
        "1) e3-e4 a7-a6",
    ] {
        assert_all_mean("W:We3:Ba7", "e3-e4 a7-a6", &[text]);
    }
}
