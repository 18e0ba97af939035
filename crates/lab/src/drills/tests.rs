//! The app's drills against the tables.

use super::course::{self, Drill};
use super::{SCRIPTS_HEADER, STARTS_HEADER, script, starts};
use dama_engine::Tables;
use dama_engine::drill::{Prospect, Referee};
use dama_rules::{Color, Game, Position, Variant};
use std::fs;

const GAMES: [Variant; 2] = [Variant::Turkish, Variant::Dameo];

fn rows(name: &str, header: &str) -> String {
    let path = format!("{}/../../web/src/features/drills/data/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().strip_prefix(&format!("{header}\n")).unwrap().to_owned()
}

fn shipped_starts(variant: Variant, drill: &Drill) -> Vec<Position> {
    let (rows, prefix) = (rows(variant.name(), STARTS_HEADER), format!("{}\t{}\t", drill.name, drill.goal));
    let fens = rows.lines().filter_map(|row| row.strip_prefix(&prefix));
    let starts: Vec<_> = fens.map(|fen| Position::from_fen(variant, fen).unwrap()).collect();
    assert_eq!(starts.len(), starts::wanted(drill), "{variant} {}", drill.name);
    starts
}

/// Each start that the tables cover has its drill's result and idea, and best play reaches the goal under all the rules.
fn check_starts(referee: &Referee, variant: Variant) {
    for drill in course::of(variant) {
        for start in shipped_starts(variant, &drill).into_iter().filter(|start| referee.covers(start)) {
            assert!(starts::fits(referee, &drill, start), "{} {start:?}", drill.name);
            assert_eq!(referee.prospect(&Game::new(start)), starts::prospect(&drill), "{start:?}");
            let end = starts::best_line(referee, &drill, start);
            match starts::prospect(&drill) {
                Prospect::Win => assert_eq!(end.outcome().and_then(|it| it.winner), Some(Color::White), "{start:?}"),
                _ => assert_eq!(referee.prospect(&end), Prospect::Draw, "{start:?}"),
            }
        }
    }
}

#[test]
fn every_start_of_three_pieces_fits_its_drill() {
    for variant in GAMES {
        check_starts(&Referee::new(Tables::built_in(variant)), variant);
    }
}

/// It works out the 4-piece tables, which takes about a minute, so each game has a test of its own.
fn check_scripts(variant: Variant) {
    let referee = Referee::new(Tables::build(variant, |_| {}));
    check_starts(&referee, variant);
    let mut expected = Vec::new();
    for drill in course::of(variant) {
        expected.extend(shipped_starts(variant, &drill).into_iter().flat_map(|it| script::rows(&referee, &drill, it)));
    }
    let shipped = rows(&format!("{variant}-scripts"), SCRIPTS_HEADER);
    assert_eq!(shipped.split_inclusive('\n').count(), expected.len());
    shipped.split_inclusive('\n').zip(expected).for_each(|(row, expected)| assert_eq!(row, expected));
}

#[test]
fn every_turkish_script_is_what_the_four_piece_tables_say() {
    check_scripts(Variant::Turkish);
}

#[test]
fn every_dameo_script_is_what_the_four_piece_tables_say() {
    check_scripts(Variant::Dameo);
}
