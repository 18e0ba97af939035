//! Whatever we write, we read back the same; and nothing that we read makes us panic.

use crate::{read_all, read_one};
use dama_rules::pdn::{GameResult, Line, Ply, Record};
use dama_rules::{Color, Position, Variant};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRng};

/// Words that mean something elsewhere in a file.
const WORDS: [&str; 24] = [
    "çağrı",
    "İ",
    "1-0",
    "*",
    "(",
    ")",
    "[Event",
    "\"x\"]",
    "[%clk",
    "0:01]",
    ";",
    "%",
    "\\",
    "\"",
    "”]",
    "1.",
    "e3-e4",
    "$1",
    "!?",
    "<b>",
    "]",
    "Ali:",
    "Beyaz oyuncu:",
    "terk",
];

fn pick<T: Copy>(random: &mut TestRng, items: &[T]) -> T {
    items[random.next_u32() as usize % items.len()]
}

fn text(random: &mut TestRng) -> String {
    (0..pick(random, &[0, 0, 0, 1, 12])).map(|_| pick(random, &WORDS)).collect::<Vec<_>>().join(" ")
}

fn line(random: &mut TestRng, mut position: Position, length: usize) -> Line {
    let mut line = Line { comment: text(random), plies: Vec::new() };
    while line.plies.len() < length && !position.legal_moves().is_empty() {
        let mv = pick(random, &position.legal_moves());
        let variations = if length > 3 { pick(random, &[0, 0, 0, 0, 0, 0, 0, 0, 1, 2]) } else { 0 };
        line.plies.push(Ply {
            mv,
            nags: (0..pick(random, &[0, 0, 1, 2])).map(|_| pick(random, &[0, 1, 2, 3, 4, 5, 6, 7, 255])).collect(),
            comment: text(random),
            variations: (0..variations).map(|_| self::line(random, position, length / 4)).collect(),
        });
        position = position.play_unchecked(mv);
    }
    line
}

fn record(mut random: TestRng) -> Record {
    let random = &mut random;
    let opening = Position::start(pick(random, &Variant::ALL));
    let skipped = pick(random, &[0, 0, 1, 40]);
    let start = Record { main_line: line(random, opening, skipped), ..Record::new(opening) }.final_position();
    let length = pick(random, &[0, 1, 20, 90]);
    let results =
        [None, Some(GameResult::Draw), Some(GameResult::Win(Color::White)), Some(GameResult::Win(Color::Black))];
    Record {
        tags: ["Event", "White", "Kulüp"].map(|name| (name.to_owned(), text(random))).into(),
        start,
        main_line: line(random, start, length),
        result: pick(random, &results),
    }
}

fn fragment() -> impl Strategy<Value = String> {
    let pieces =
        ["a1d4", "a8d5", "h1-e4", "[Variant \"dameo\"]", "{", "}", "[", "]", " ", " ", "\n", "\r", "x", "-", "12"];
    prop_oneof![4 => select(pieces.to_vec()).prop_map(String::from), 2 => select(WORDS.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(30), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_we_write_reads_back_the_same(record in Just(()).prop_perturb(|(), random| record(random))) {
        prop_assert_eq!(read_all(&format!("{record}\n{record}")), [Ok(record.clone()), Ok(record)]);
    }

    #[test]
    fn no_text_breaks_out_of_its_tag_or_comment(fragments in prop::collection::vec(fragment(), 0..20)) {
        let mut record = read_one("1. a1d4 a8d5").unwrap();
        record.tags.push((fragments.concat(), fragments.concat()));
        record.main_line.plies[0].comment = fragments.concat();
        let again = read_one(&record.to_string()).unwrap();
        prop_assert_eq!((again.final_position(), again.tags.len()), (record.final_position(), 1));
    }

    #[test]
    fn whatever_is_read_is_written_without_loss(fragments in prop::collection::vec(fragment(), 0..30)) {
        for record in read_all(&fragments.concat()).into_iter().flatten() {
            prop_assert_eq!(read_one(&record.to_string()), Ok(record));
        }
    }
}
