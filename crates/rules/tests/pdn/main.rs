//! Reading and writing game records.

mod files;
mod nothing_dropped;
mod positions;
mod refusals;
mod round_trip;
mod spellings;
mod typed;
mod warnings;

use dama_rules::Variant;
use dama_rules::pdn::{Error, Reader, Record};
use std::panic::AssertUnwindSafe;

fn read_all(text: &str) -> Vec<Result<Record, Error>> {
    Reader::new(text).unwrap().collect()
}

/// The games of a text, which are Turkish unless they say otherwise, and its warnings.
fn read_warned(text: &str) -> (Vec<Result<Record, Error>>, Vec<String>) {
    let mut reader = Reader::new(text).unwrap().assuming(Some(Variant::Turkish));
    let games = reader.by_ref().collect();
    (games, reader.warnings().iter().map(ToString::to_string).collect())
}

/// The one game of a text that gives no warning.
fn read_quietly(text: &str) -> Record {
    match read_warned(text) {
        (games, warnings) if games.len() == 1 && games[0].is_ok() && warnings.is_empty() => games[0].clone().unwrap(),
        other => panic!("{text:?} gave {other:?}"),
    }
}

/// Checks every case before it fails, so that one run shows them all.
fn check_each<T>(cases: impl IntoIterator<Item = T>, check: impl Fn(T)) {
    let fails = |case| std::panic::catch_unwind(AssertUnwindSafe(|| check(case))).is_err();
    assert_eq!(cases.into_iter().map(fails).filter(|&failed| failed).count(), 0, "cases failed");
}

fn read_one(text: &str) -> Result<Record, Error> {
    let mut games = read_all(text);
    assert_eq!(games.len(), 1, "{text:?} gave {games:?}");
    games.remove(0)
}

fn turkish(fen: &str, moves: &str) -> Result<Record, Error> {
    read_one(&format!("[GameType \"30\"]\n[FEN \"{fen}\"]\n\n{moves}"))
}

/// The moves as we write them, on one line.
fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().trim_end_matches('*').trim_end().replace('\n', " ")
}
