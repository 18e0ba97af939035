//! Whole files, as they come and as people save them again.

use crate::{movetext, read_all, read_one};
use dama_rules::pdn::{GameResult, Reader, Record};
use dama_rules::{Color, Variant};
use std::fs;
use std::path::Path;

struct Sample {
    name: String,
    bytes: Vec<u8>,
    variant: Option<Variant>,
    finals: String,
}

impl Sample {
    fn all() -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
        let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let sample = |row: &str| {
            let [name, variant, finals] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
            let bytes = fs::read(folder.join(name)).unwrap();
            Self { name: name.into(), bytes, variant: variant.parse().ok(), finals: finals.into() }
        };
        let samples: Vec<_> = table.lines().skip(1).map(sample).collect();
        assert_eq!(samples.len(), fs::read_dir(&folder).unwrap().count() - 1);
        samples
    }

    fn check(&self, change: &str, bytes: &[u8], variant: Option<Variant>) -> Vec<Record> {
        let games: Result<Vec<_>, _> = Reader::from_bytes(bytes).unwrap().assuming(variant).collect();
        let games = games.unwrap_or_else(|error| panic!("{}, {change}: {error}", self.name));
        let finals: Vec<_> = games.iter().map(|game| game.final_position().to_string()).collect();
        assert_eq!(finals.join(" "), self.finals, "{}, {change}", self.name);
        games
    }
}

#[test]
fn every_sample_gives_its_position_and_reads_back_the_same() {
    for sample in Sample::all() {
        let games = sample.check("as it is", &sample.bytes, sample.variant);
        let written: Vec<_> = games.iter().map(Record::to_string).collect();
        assert_eq!(sample.check("rewritten", written.join("\n").as_bytes(), None), games);
    }
}

#[test]
fn a_sample_is_warned_of_only_if_it_is_wrong() {
    let mut warned = Vec::new();
    for sample in Sample::all() {
        let mut reader = Reader::from_bytes(&sample.bytes).unwrap().assuming(sample.variant);
        reader.by_ref().for_each(drop);
        assert!(!reader.is_binary(), "{}", sample.name);
        warned.extend(reader.warnings().iter().map(|warning| format!("{}, {warning}", sample.name)));
    }
    let drawn = "turkish-annotated.pdn, line 3: \"1/2-1/2\" was kept as the result, but White has lost on the board";
    assert_eq!(warned, [drawn]);
}

#[test]
fn pictures_and_the_like_are_told_from_text() {
    let noise: Vec<u8> = (0..4000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let is_binary = |bytes: &[u8]| Reader::from_bytes(bytes).unwrap().is_binary();
    for start in [&b"\x89PNG\r\n\x1a\n"[..], b"\xff\xd8\xff\xe0", b"PK\x03\x04", b"\xff\xfe", b"\x7fELF\0\0\0\0"] {
        assert!(is_binary(&[start, &noise].concat()), "{start:?}");
    }
    assert!(is_binary(b"%PDF-1.7\n1 0 obj") && is_binary(&[0; 99]));
    for text in [&b""[..], b"1. a3-a4\x1a", b"1. a3-a4\0\0\0\0\0\0\0\0", b"1\0.\0a\x003\0a\x004\0"] {
        assert!(!is_binary(text), "{text:?}");
    }
}

#[test]
fn every_sample_survives_being_saved_again() {
    for sample in Sample::all() {
        let text = String::from_utf8_lossy(&sample.bytes).replace("\r\n", "\n");
        let untagged: String = text
            .lines()
            .filter(|line| !line.contains("[Variant") && !line.contains("[GameType"))
            .flat_map(|line| [line, "\n"])
            .collect();
        let texts = [
            ("CRLF", text.replace('\n', "\r\n")),
            ("CR", text.replace('\n', "\r")),
            ("one line", text.replace('\n', " ")),
            ("blank lines", format!("\n\n{}\n", text.replace('\n', "\n \n"))),
            ("capitals", text.to_uppercase()),
            ("Turkish capitals", text.replace('i', "İ").to_uppercase()),
            ("small letters", text.to_lowercase()),
            ("a title and a footer", format!("Kulüp gecesi, 12.05.2024 (3. tur)\n=====\n{text}\nEnd of report\n")),
            ("word processor", text.replace('-', "–").replace('x', "×").replace(' ', "\u{a0}").replace("...", "…")),
            ("spaced dashes", text.replace('-', " - ")),
            ("curly quotes", text.replace(" \"", " “").replace("\"]", "”]")),
            ("tabs", text.replace(' ', "\t")),
            ("no variant tag", untagged),
        ];
        for (change, text) in texts {
            sample.check(change, text.as_bytes(), sample.variant);
        }
        for text in [format!("\u{feff}{text}"), text] {
            sample.check(
                "UTF-16LE",
                &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
                sample.variant,
            );
            sample.check(
                "UTF-16BE",
                &text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
                sample.variant,
            );
        }
    }
}

#[test]
fn turkish_names_are_the_same_in_every_encoding_even_in_one_file() {
    let files = [
        &include_bytes!("../records/turkish-windows-1254.pdn")[..],
        include_bytes!("../records/turkish-notepad-bom.pdn"),
    ];
    let joined = files.concat();
    let games: Vec<_> = Reader::from_bytes(&joined).unwrap().map(Result::unwrap).collect();
    let names: Vec<_> = games.iter().map(|game| (game.tag("white"), game.tag("Black"))).collect();
    assert_eq!(names, [(Some("Çağrı Işık"), Some("Gülşen Öztürk")); 2]);
}

#[test]
fn annotations_are_kept() {
    let text = "% for a program\n[GameType \"30\"] {Before} 1. c3-c4! $14 {won 1-0 (see\n  below)} b6-b5(?) \
                (1... a6-a5 [%clk 0:04:58] (1... h6-h5 0-1) 2. a3-a4) ; to the end\n 2. f3-f4 1-1 {agreed}";
    let record = read_one(text).unwrap();
    assert_eq!(record.result, Some(GameResult::Draw));
    assert_eq!(
        movetext(&record),
        "{Before} 1. c3-c4! $14 {won 1-0 (see below)} 1... b6-b5? {to the end} \
         (1... a6-a5 {[%clk 0:04:58]} (1... h6-h5) 2. a3-a4) 2. f3-f4 {agreed}"
    );
}

#[test]
fn results_in_every_spelling() {
    let (white, black) = (Some(GameResult::Win(Color::White)), Some(GameResult::Win(Color::Black)));
    let draw = Some(GameResult::Draw);
    for (text, result) in [
        ("1-0", white),
        ("2–0", white),
        ("0-1", black),
        ("0 - 2", black),
        ("½-½", draw),
        ("1-1", draw),
        ("1/2-1/2", draw),
        ("*", None),
    ] {
        assert_eq!(read_one(&format!("1. a1d4 {text}")).unwrap().result, result, "{text}");
        assert_eq!(read_one(&format!("[Result \"{text}\"] 1. a1d4 *")).unwrap().result, result, "{text}");
    }
}

#[test]
fn games_need_no_result_between_them() {
    let text =
        "Game 1\n1. a1d4 a8d5\n\nGame 2: a quiet one\n1. h1e4 h8e5\n[Variant \"dameo\"]\n\n[Variant \"dameo\"]\nb1b3";
    let games: Vec<_> = read_all(text).iter().map(|game| movetext(game.as_ref().unwrap())).collect();
    assert_eq!(games, ["1. a1-d4 a8-d5", "1. h1-e4 h8-e5", "", "1. b1-b3"]);
}

#[test]
fn titles_may_hold_numbers_and_a_move() {
    for title in [
        "2024-05-01",
        "1. Oyun",
        "Ali - Veli 1-0",
        "10-12 Mayıs",
        "Games 10-12",
        "The a1-d4 opening",
        "*** [Games] ***",
        "# Round 3 {final}",
    ] {
        assert_eq!(movetext(&read_one(&format!("{title}\n1. a1d4")).unwrap()), "1. a1-d4", "{title}");
    }
}

#[test]
fn without_a_tag_the_moves_tell_the_variant() {
    let variant = |text: &str| read_one(text).unwrap().start.variant();
    assert_eq!(variant("1. a3-a4"), Variant::Turkish);
    assert_eq!(variant("1. a1-d4"), Variant::Dameo);
    assert_eq!(variant("[FEN \"W:Wd4:Be5,a7\"] 1. d4xf6"), Variant::DameoDiagonal);
    let tagged = Reader::new("[Variant \"Dameo\"] 1. e3-e4").unwrap().assuming(Some(Variant::Turkish)).next();
    assert_eq!(tagged.unwrap().unwrap().start.variant(), Variant::Dameo);
}
