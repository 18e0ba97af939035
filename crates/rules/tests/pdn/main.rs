//! Reading and writing game records.

mod files;
mod refusals;
mod round_trip;
mod spellings;

use dama_rules::pdn::{Error, Reader, Record};

fn read_all(text: &str) -> Vec<Result<Record, Error>> {
    Reader::new(text).unwrap().collect()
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
