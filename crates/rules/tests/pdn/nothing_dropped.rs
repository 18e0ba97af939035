//! Whatever surrounds it, a move, a position or a result shows in the game that is read, or else is named.

use crate::{read_quietly, read_warned};
use dama_rules::{Position, Square, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// What people put around game text. None of it holds any.
const CLUTTER: &[&str] = &[
    "",
    "",
    "",
    "",
    "\n",
    "\n",
    "\n\n",
    ";",
    "; ",
    "%",
    "//",
    "#",
    "*",
    "**",
    "_",
    "\"",
    "|",
    ",",
    "\t",
    "-",
    "--",
    ":",
    "=",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "~",
    "!",
    "±",
    "👏",
    "Ali",
    "Ali: ",
    "Beyaz: ",
    "Black",
    "Sonuç: ",
    "Tarih: ",
    "Not: ",
    "FEN ",
    "hamle",
    "güzel oyun",
    "7.",
    "3) ",
    "12.03.2024",
    "[12.03.2024 21:15] Ali: ",
    "09:15",
    "<b>",
];

/// As it is typed, and as it is written.
const PLANTED: &[(&str, &str)] = &[
    ("h3-h4", "h3-h4"),
    ("H3H4", "h3-h4"),
    ("h6–h5", "h6-h5"),
    ("W:Wh2:Bh5", "W:Wh2:Bh5"),
    ("0-1", "0-1"),
    ("½-½", "1/2-1/2"),
    ("Siyah kazandı", "0-1"),
    ("berabere", "1/2-1/2"),
];

fn clutter() -> impl Strategy<Value = String> {
    prop::collection::vec(select(CLUTTER), 0..3).prop_map(|pieces| pieces.join(" "))
}

/// The clean PDN of a text, or nothing if a game was refused or a warning given.
fn read_in_silence(text: &str) -> Option<String> {
    let (games, warnings) = read_warned(text);
    let written: Result<String, _> = games.into_iter().map(|game| game.map(|record| record.to_string())).collect();
    written.ok().filter(|_| warnings.is_empty()).map(|pdn| pdn.replace('\n', " "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8000,
        rng_seed: RngSeed::Fixed(30),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn planted_text_is_read_or_named(
        (typed, written) in select(PLANTED),
        around in (clutter(), clutter()),
        place in any::<Index>(),
        separator in select(&[" ", "\n"][..]),
    ) {
        let planted = format!("{} {typed} {}", around.0, around.1);
        let mut parts = vec!["[Event \"x\"]", "1. a3-a4", "c6-c5", "2. b3-b4", "*"];
        parts.insert(place.index(parts.len() + 1), &planted);
        let text = parts.join(separator);
        if let Some(pdn) = read_in_silence(&text) {
            prop_assert!(pdn.contains(typed) || pdn.contains(written), "{text:?} gave {pdn}");
            prop_assert!(["a3-a4", "c6-c5", "b3-b4"].iter().all(|mv| pdn.contains(mv)), "{text:?} gave {pdn}");
        }
    }

    #[test]
    fn no_line_of_moves_is_taken_for_anything_else(
        choices in prop::collection::vec((any::<Index>(), select(&[" ", " ", "\n", "; ", "\nAli: "][..]), any::<bool>()), 1..24),
        is_numeric in any::<bool>(),
    ) {
        let (mut position, mut text) = (Position::start(Variant::Turkish), String::from("Veli: "));
        for (ply, (choice, separator, is_numbered)) in choices.into_iter().enumerate() {
            let mv = *choice.get(&position.legal_moves());
            if is_numbered || ply == 0 {
                text += &format!("{}{} ", ply / 2 + 1, if ply % 2 == 0 { "." } else { "..." });
            }
            let numbers = |written: String, square: Square| written.replace(&square.to_string(), &(square.index() + 1).to_string());
            text += &Square::all().filter(|_| is_numeric).fold(position.notation(mv), numbers);
            text += separator;
            position = position.play_unchecked(mv);
        }
        prop_assert_eq!(read_quietly(&text).final_position(), position, "{}", text);
    }

    #[test]
    fn a_cluttered_game_keeps_every_move_or_says_why_not(steps in prop::collection::vec((any::<Index>(), clutter()), 1..6)) {
        let (mut position, mut text, mut moves) = (Position::start(Variant::Turkish), String::new(), Vec::new());
        for (choice, clutter) in steps {
            let mv = *choice.get(&position.legal_moves());
            moves.push(position.notation(mv));
            text += &format!("{clutter} {} ", position.notation(mv));
            position = position.play_unchecked(mv);
        }
        if let Some(pdn) = read_in_silence(&text) {
            // These make comments, or end the game, so the moves may rightly be elsewhere than in its main line.
let is_commented = text.contains(['{', '(', '%', ';']) || text.contains(" * ") || text.contains("//");
            prop_assert!(moves.iter().all(|mv| pdn.contains(mv)), "{text:?} gave {pdn}");
            let end = read_warned(&pdn).0.remove(0).unwrap().final_position();
            prop_assert!(is_commented || end == position, "{text:?} gave {pdn}");
        }
    }
}
