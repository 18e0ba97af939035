//! Reading and writing tournament report files.

use dama_tournament::trf::{read, write};
use dama_tournament::{Bye, MAX_PLAYERS, MAX_ROUNDS, Outcome, PlayerId, Scoring, System};
use fastrand::Rng;

use crate::{after, boards, field, play, request_byes};

const CLUB: &str = include_str!("../data/club.trf");

fn each_line(change: impl Fn(&str) -> String) -> String {
    CLUB.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn a_club_file_is_read() {
    let tournament = read(CLUB).unwrap();
    assert_eq!((tournament.name.as_str(), tournament.planned_rounds), ("Kış Kupası", Some(5)));
    assert_eq!((tournament.players[0].name.as_str(), tournament.players[0].rating), ("Işık, Çağrı", Some(2105)));
    assert_eq!(tournament.rounds.iter().map(boards).collect::<Vec<_>>(), ["1-4 5-2 3", "2-1 3-4"]);
    assert_eq!(tournament.rounds[0].games[1].outcome, Some(Outcome::BlackWinsByForfeit));
    assert_eq!(tournament.players[4].requested_byes, [(2, Bye::Half)].into());
    assert_eq!(tournament.players[5].requested_byes, [(3, Bye::Zero)].into());
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let padded_by_bytes = |line: &str| match line.char_indices().nth(47) {
        Some((end, _)) => format!("{}{}", &line[..47], &line[end..]),
        None => line.to_owned(),
    };
    let variants = [
        CLUB.replace('\n', "\r"),
        CLUB.replace('\n', "  \r\n\r\n"),
        format!("\u{feff}{CLUB}\u{1a}"),
        format!("Winter cup\n2026 edition\n1620 moves were played\n# 3 rounds to go\n\n{CLUB}"),
        CLUB.replace("XXR", "xxr").replace("white1", "WHİTE1").replace(" w ", " W ").replace("- H", "- h"),
        CLUB.replace("XXR ", "XXR"),
        CLUB.replace(".5", ",5").replace("0000 -", "      "),
        CLUB.replace("- U", "- +").replace("- H", "- =").replace("- Z", "- -"),
        CLUB.replace("w 1", "w W").replace("b 0", "b L").replace(" =", " D"),
        CLUB.replace("  0000 - Z  0000 - Z", "") + "XXZ 6",
        CLUB.replace("  ", " \u{a0}"),
        CLUB.lines().rev().collect::<Vec<_>>().join("\n"),
        each_line(|line| format!("  {line}")),
        each_line(padded_by_bytes),
    ];
    for variant in variants {
        assert_ne!(variant, CLUB);
        assert_eq!(read(&variant), Ok(read(CLUB).unwrap()), "{variant}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    let cases = [
        ("062 6", "062 7", "line 3: 7 players are announced, but only 6"),
        ("XXR 5", "XXR five", "line 5: `five` is not a number of rounds"),
        ("XXR 5", "XXR 1", "line 5: the last round is to be 1"),
        ("XXR 5", "XXR 5\rXXR 6", "line 6: the number of rounds is given in two ways"),
        ("XXR 5", "XXZ 7", "line 5: player 7 has no line"),
        ("XXR 5", "XXP 1 2", "line 5: forbidden pairs"),
        ("XXR 5", "XXS W=3 D=1", "line 5: `3` points for W fits neither"),
        ("XXR 5", "XXS W=2 D=1", "line 7: the score is 2, but the results add up to 4"),
        ("white1", "red1", "line 6: `red1` is not white1"),
        ("001    6", "001    5", "line 12: the starting number 5 is already on line 11"),
        ("001    6", "001    0", "line 12: columns 5 to 8 should hold the starting number"),
        ("001    6", "OO1    6", "line 12: `OO1    6 w    Doğan,` looks like a player's line"),
        ("001    6", "001\t6", "line 12: a player's line has a tab"),
        ("Bram", "Bram ", "line 9: columns 49 to 52 should hold the rating"),
        (" 1.5 ", " 2.5 ", "line 9: the score is 2.5, but the results add up to 1.5"),
        ("4 w 1", "9 w 1", "line 7: in round 1, player 1 meets 9, who has no line"),
        ("4 w 1", "1 w 1", "line 7: in round 1, player 1 is their own opponent"),
        ("4 w 1", "3 w 1", "line 7: in round 1, player 1 meets 3, but line 9 does not have that game"),
        ("4 w 1", "4 b 1", "line 7: in round 1, player 1 meets 4, but line 10 has the same colour"),
        ("4 w 1", "4 w =", "line 7: in round 1, player 1 meets 4, but line 10 has a result that does not go"),
        ("4 w 1", "4 x 1", "line 7: round 1, `4 x 1`, has a colour that is not"),
        ("4 w 1", "4 - 1", "line 7: round 1, `4 - 1`, is a game with no colour"),
        ("4 w 1", "4 w U", "line 7: round 1, `4 w U`, has an opponent, so"),
        ("- H", "- HH", "line 11: round 2, `0000 - HH`, is out of its columns"),
        ("- H", "w =", "line 11: round 2, `0000 w =`, is a game with no opponent"),
        ("Z  0000 - Z", "Z  0000 - U", "line 12: round 3 has this bye but no games"),
        (CLUB, "Dear all", "line 1: no line starts with 001"),
    ];
    for (from, to, expected) in cases {
        let refusal = read(&CLUB.replace(from, to)).expect_err(to).to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn too_many_players_or_rounds_are_refused() {
    let players = |count| (1..=count).map(|id| format!("001 {id:4}\n")).collect::<String>();
    assert_eq!(read(&players(MAX_PLAYERS)).unwrap().players.len(), MAX_PLAYERS);
    assert_eq!(read(&players(MAX_PLAYERS + 1)).unwrap_err().line, MAX_PLAYERS + 1);
    let rounds = |count| format!("{:89}{}", "001    1", "  0000 - U".repeat(count));
    assert_eq!(read(&rounds(MAX_ROUNDS)).unwrap().rounds.len(), MAX_ROUNDS);
    assert!(read(&rounds(MAX_ROUNDS + 1)).unwrap_err().to_string().contains("at most 99 rounds"));
}

#[test]
fn the_scores_tell_the_scoring_if_no_line_does() {
    let doubled = CLUB.replace(" 2.0 ", " 4.0 ").replace(" 1.0 ", " 2.0 ").replace(" 1.5 ", " 3.0 ");
    assert_eq!(read(&doubled.replace(" 0.5 ", " 1.0 ")).unwrap().scoring, Scoring::TwoOneZero);
    assert_eq!(read(&doubled).unwrap_err().line, 10);
}

#[test]
fn a_written_line_has_the_standard_columns_whatever_the_name() {
    let mut tournament = after(System::Swiss, 2, &["1=2"]);
    tournament.players[0].name = "Çağrı\r\nXXR 1\t\u{202e}\u{200f}\u{61c}and a name that is far too long".into();
    tournament.players[0].rating = Some(1850);
    tournament.players[0].withdrawn = true;
    let written = write(&tournament).unwrap();
    let expected =
        "001    1      Çağrı XXR 1 and a name that is fa 1850                             0.5    1     2 w =  0000 - Z";
    assert_eq!(written.lines().nth(4), Some(expected));
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let system = rng.choice([System::Swiss, System::RoundRobin, System::DoubleRoundRobin]).unwrap();
        let mut tournament = field(system, rng.u16(7..20));
        tournament.scoring = rng.choice([Scoring::OneHalfZero, Scoring::TwoOneZero]).unwrap();
        tournament.top_seed_black = rng.bool();
        tournament.players[0].id = PlayerId(rng.choice([1, 9999]).unwrap());
        for _ in 0..5 {
            request_byes(&mut tournament, &mut rng);
            let again = read(&write(&tournament).unwrap()).unwrap();
            assert_eq!((again.pair(), again.standings()), (tournament.pair(), tournament.standings()), "seed {seed}");
            play(&mut tournament, again.pair().unwrap().round, &mut rng);
        }
        tournament.rounds.push(tournament.pair().unwrap().round);
        let written = write(&tournament).unwrap();
        assert_eq!(write(&read(&written).unwrap()).unwrap(), written, "seed {seed}");
    }
}

/// Each game is on two lines and in two scores, so one slip cannot change it unnoticed.
#[test]
fn one_wrong_character_never_changes_a_game() {
    let games = |text: &str| read(text).map(|read| read.rounds.into_iter().flat_map(|round| round.games).collect());
    let (original, expected): (Vec<char>, Vec<_>) = (CLUB.chars().collect(), games(CLUB).unwrap());
    for position in 0..original.len() {
        for typed in ["", " ", "0", "1", "7", "=", "w", "-", "ş", "\n"] {
            for replaced in [0, 1] {
                let mut text = original.clone();
                text.splice(position..position + replaced, typed.chars());
                let text = String::from_iter(text);
                assert!(games(&text).ok().is_none_or(|games| games == expected), "{text}");
            }
        }
    }
}

#[test]
fn a_bye_that_was_booked_for_after_the_last_round_is_not_written() {
    let mut tournament = read(CLUB).unwrap();
    let before = write(&tournament).unwrap();
    tournament.players[0].requested_byes.insert(6, Bye::Half);
    assert_eq!(write(&tournament).unwrap(), before);
}
