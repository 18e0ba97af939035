//! Games as people type, tabulate and forward them.

use crate::{check_each, movetext, read_quietly, read_warned};
use dama_rules::Color;
use dama_rules::pdn::{GameResult, Record};
use std::fs;
use std::path::Path;

const MOVES: [&str; 7] = ["g3-g4", "a6-a5", "g4-f4", "d6-d5", "c3-c4", "a5-a4", "a3xa5"];
const GAME: &str = "1. g3-g4 a6-a5 2. g4-f4 d6-d5 3. c3-c4 a5-a4 4. a3xa5";

fn played(record: &Record) -> Vec<String> {
    record.start.line_notation(&record.main_line.plies.iter().map(|ply| ply.mv).collect::<Vec<_>>())
}

/// The pattern for each pair of moves, with its number for `#N`, and the moves for `#W` and `#B`.
fn rows(pattern: &str) -> String {
    let row = |(number, pair): (u32, &[&str])| {
        pattern.replace("#N", &number.to_string()).replace("#W", pair[0]).replace("#B", pair.get(1).unwrap_or(&""))
    };
    (1..).zip(MOVES.chunks(2)).map(row).collect()
}

#[test]
fn every_typed_sample_is_read_or_named() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typed");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(&folder).unwrap().count());
    check_each(table.lines().skip(1), |row| {
        let [name, must, position, has] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        let (games, warnings) = read_warned(&fs::read_to_string(folder.join(name)).unwrap());
        let [Ok(record)] = &games[..] else { panic!("{name} gave {games:?}") };
        // Black has no piece left in these games, so any result but a win for White is warned of too.
        let is_against_board = has.starts_with("[Result") || name == "header-date.txt";
        let is_warned_of =
            must == "tell" || is_against_board || ["null-move.pdn", "double-forfeit.pdn"].contains(&name);
        assert_eq!(warnings.len(), usize::from(is_warned_of), "{name}: {warnings:?}");
        assert!(position.is_empty() || record.final_position().to_string() == position, "{name}: {record}");
        // That one is what a message would have to say, had the blocks not been read.
        assert!(name == "two-blocks.txt" || record.to_string().contains(has), "{name}: {record}");
        assert_eq!(read_warned(&record.to_string()).0, games, "{name}");
    });
}

#[test]
fn chats_of_any_app_and_locale() {
    let senders = [
        "[12.03.2024 21:15:07] Ali Işık: ",
        "\u{200e}[3/12/24, 9:15:07\u{202f}PM] Player 2: ",
        "[21:15, 12/03/2024] +90 532 123 45 67: ",
        "3/12/24, 9:15 pm - \u{202a}+1 555-123-4567\u{202c}: ",
        "12.03.24 ÖS 9:15 - Ayşe 🌸: ",
        "2024-03-12 21:15:07 ali34: ",
        "12-03-2024 21.15 - Ali: ",
        "12 Mart 2024 21:15 - Ali: ",
        "Mar 12, 2024 9:15 PM Ali: ",
        "Ali, [12.03.2024 21:15]\n",
        "Ali, [12 Mar 2024 at 21:15:07]:\n",
        "Ali — Today at 21:15\n",
        "21:15\nAli\n",
        "[21:15] <ali> ",
        "[21:15] Ali ",
        "21:15\tAli\t",
        "Ali (21:15): ",
        "Ali:",
        "> ",
    ];
    check_each(senders, |sender| {
        let each: String = MOVES.iter().map(|mv| format!("{sender}{mv}\n")).collect();
        for text in [each, rows(&format!("{sender}#N. #W #B\n")), format!("{sender}{GAME} 👏")] {
            assert_eq!(played(&read_quietly(&format!("{sender}selam\n{text}"))), MOVES, "{text}");
        }
    });
}

#[test]
fn numbers_tables_and_markup() {
    let patterns = [
        "#N: #W #B\n",
        "#N:#W #B\n",
        "#N-) #W #B\n",
        "#N.) #W - #B\n",
        "(#N) #W #B\n",
        "##N #W / #B\n",
        "#N - #W #B\n",
        "#N\u{fe0f}\u{20e3} #W #B\n",
        "Hamle #N: #W #B\n",
        "#N. hamle: #W, #B\n",
        "MOVE #N #W #B\n",
        "#N. #W #B; ",
        "#N. #W ; #B ;\n",
        "#N;#W;#B\r\n",
        ";#N;#W;#B;;\n",
        "#N;#W;#B;iyi hamle\n",
        "#N,#W,#B\n",
        "\"#N\",\"#W\",\"#B\"\n",
        "\"#N\";\"#W\";\"#B\"\n",
        "#N\t#W\t#B\n",
        "#W;#B\n",
        "| #N | #W | #B |\n",
        "<tr><td>#N</td><td>#W</td><td>#B</td></tr>\n",
        "#N. **#W** _#B_ ",
        "*#N. #W #B*\n",
        "* #N. `#W` #B\n",
        "• #W #B\n",
        "#N.&nbsp;<b>#W</b> [i]#B[/i]<br>",
        "#N. #W (0:15) #B [1:02:03]\n",
        "#N. #W #B 21:15\n",
        "#N. #W +/- #B ⩲ // eşit\n",
        "#N. #W (iyi) #B güzel hamle\n",
        "#N. #W\n#N... #B\n",
    ];
    check_each(patterns, |pattern| {
        for heading in ["", "No;Beyaz;Siyah\n", "Move,White,Black\n", "| # | White | Black |\n|--|---|---|\n"] {
            assert_eq!(played(&read_quietly(&format!("{heading}{}", rows(pattern)))), MOVES, "{pattern}");
        }
    });
}

#[test]
fn other_ways_to_set_the_moves_out() {
    let texts = [
        "WHITE: g3-g4\nBLACK: a6-a5",
        "1. Beyaz g3-g4, SİYAH a6-a5",
        "**Beyaz:** g3→g4 **Siyah:** a6->a5",
        "Beyaz - g3-g4\nSiyah - a6-a5",
        "W: g3-g4\nB: a6-a5",
        "1. g3-g4\n2. a6-a5",
        "1. g3-g4 -- a6-a5",
        "1;Beyaz;g3-g4\n2;Siyah;a6-a5",
        "1,Ali,g3-g4\n1,Veli,a6-a5",
        "Ali: g3-g4 :)\nVeli: 5\nAli: ;)\nVeli: a6-a5 sıra sende, 2 dk",
        "1,23-31,41-33\n2,,\n3,,",
        "[12.03.2024 21:15] Ali: 23-31\n[12.03.2024 21:16] Veli: 41-33",
        "İşte oyun 1. g3-g4 a6-a5",
    ];
    check_each(texts, |text| assert_eq!(played(&read_quietly(text)), MOVES[..2], "{text}"));
}

#[test]
fn blocks_side_by_side_are_put_in_order() {
    for text in [
        "1. g3-g4 a6-a5   3. c3-c4 a5-a4\n2. g4-f4 d6-d5   4. a3xa5 1-0",
        "1;g3-g4;a6-a5;;4;a3xa5;1-0\n2;g4-f4;d6-d5\n3;c3-c4;a5-a4",
    ] {
        let record = read_quietly(text);
        assert_eq!((movetext(&record), record.result), (GAME.into(), Some(GameResult::Win(Color::White))));
    }
}

#[test]
fn results_in_words_labels_and_fractions() {
    let (white, black) = (GameResult::Win(Color::White), GameResult::Win(Color::Black));
    let endings = [
        (white, &["Beyaz kazandı.", "SİYAH TERK ETTİ", "ve siyah oyunu terk etti", "Black resigns", "(1-0)"][..]),
        (
            white,
            &["*1-0*", "[1–0]", "+:-", "Sonuç: 1:0", "terk 1-0", "1-0 (terk)", "1-0 Beyaz kazandı", "Winner: White"],
        ),
        (black, &["(White resigned)", "Black won on time", "Kazanan: Siyah", "Result = 0 − 1", "; 0-1", "Skor 0-2"]),
        (GameResult::Draw, &["½", "1/2", "1⁄2–1⁄2", "½:½", "0,5-0,5", "Berabere", "draw agreed", "Sonuç: berabere"]),
    ];
    check_each(
        endings.iter().flat_map(|(result, texts)| texts.iter().map(move |text| (result, text))),
        |(result, text)| {
            for joint in [" ", "\n", "\n\n", "\n[12.03.2024 21:15] Ali: "] {
                if !(text.starts_with(';') && joint.ends_with('\n')) {
                    assert_eq!(read_quietly(&format!("{GAME}{joint}{text}")).result, Some(*result), "{joint}{text}");
                }
            }
        },
    );
}

#[test]
fn headings_become_the_standards_tags() {
    let headings = [
        "Beyaz: Ali\nSiyah: Veli\nTarih: 12.03.2024\nSonuç: 0-1",
        "WHITE: Ali, BLACK: Veli, Date: 12 March 2024, Result: Black wins",
        "**Beyaz:** Ali\n**SİYAH:** Veli\n**TARİH:** 12/03/2024\n**Sonuc:** 0–1",
        "Beyaz;Ali;\nSiyah;Veli;\nTarih;12 Mart 2024;\nSonuç;0-1;",
        "Beyaz oyuncu: Ali\nSiyah oyuncu: Veli\nOyun tarihi: 2024/03/12\nSonuç - 0-1",
        "White\tAli\nBlack\tVeli\nDate\tMar 12th, 2024\nResult\t0-2",
        "[beyaz \"Ali\"][SİYAH \"Veli\"][tarih \"12-03-2024\"][SONUÇ \"Siyah kazandı\"]",
        "[white: Ali]\n[BLACK=\"Veli\"]\n[date \"2024-3-12\"]\n[result \"0-1\"]",
    ];
    let expected = "[White \"Ali\"]\n[Black \"Veli\"]\n[Date \"2024.03.12\"]\n[Result \"0-1\"]\n[GameType \"30\"]\n";
    check_each(headings, |heading| {
        let mut texts = vec![format!("{heading}\n{GAME}"), format!("{heading}\n\n{GAME}")];
        texts.extend((!heading.starts_with('[')).then(|| format!("{GAME}\n{heading}")));
        for text in texts {
            let record = read_quietly(&text);
            assert!(record.to_string().starts_with(expected), "{text} gave {record}");
            assert_eq!(read_warned(&format!("{text}\n\n{text}")), (vec![Ok(record); 2], vec![]), "{text}");
        }
    });
    let tags = read_quietly("[timecontrol \"60\"][kulüp \"x\"][Date \"2007\"][eventdate \"?\"] 1. g3-g4").to_string();
    assert!(tags.starts_with("[TimeControl \"60\"]\n[Kulüp \"x\"]\n[Date \"2007.??.??\"]\n[EventDate \"????.??.??\"]"));
}
