//! What the rules alone can say about the built-in puzzles. `dama-lab puzzles verify` asks the search.

use dama_engine::puzzle::{Puzzle, PuzzleFileError, RatedPuzzle};
use dama_rules::{Color, Game, Position, Variant};
use std::collections::HashSet;

fn is_defence(puzzle: &Puzzle) -> bool {
    puzzle.themes.iter().any(|theme| theme == "defence")
}

fn released(variant: Variant) -> Vec<Puzzle> {
    let path = format!("{}/tests/data/{variant}-puzzles-v1.tsv", env!("CARGO_MANIFEST_DIR"));
    Puzzle::read_file(variant, &std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn there_are_enough_of_each_kind_and_for_every_strength() {
    assert!(Puzzle::built_in(Variant::DameoDiagonal).len() >= 150);
    for variant in [Variant::Turkish, Variant::Dameo] {
        let puzzles = Puzzle::built_in(variant);
        let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| test(puzzle)).count();
        let is_quiet = |Puzzle { position, lines, .. }: &Puzzle| {
            !lines[0][0].is_capture() && !position.play_unchecked(lines[0][0]).must_capture()
        };
        assert!(puzzles.len() >= 1_500, "{variant}");
        assert!(count(&|puzzle| puzzle.lines[0].len() >= 7 && !is_defence(puzzle)) >= 300, "{variant}");
        assert!(count(&|puzzle| is_quiet(puzzle) && !is_defence(puzzle)) >= 150, "{variant}");
        assert!(count(&is_defence) >= 100, "{variant}");
        assert!(count(&|puzzle| Color::ALL.map(|side| puzzle.position.count(side)).iter().sum::<usize>() <= 8) >= 100);
        for level in 2..=7 {
            assert!(count(&|puzzle| puzzle.level.number() == level) >= 20, "{variant} level {level}");
        }
    }
}

#[test]
fn every_puzzle_of_release_1_is_still_there_and_accepts_its_first_move() {
    for variant in Variant::ALL {
        let puzzles = Puzzle::built_in(variant);
        for old in released(variant) {
            let same = |puzzle: &Puzzle| puzzle.position == old.position && puzzle.lines[0][0] == old.lines[0][0];
            assert!(puzzles.iter().any(same), "{old}");
        }
    }
}

#[test]
fn none_repeats_another_with_colours_or_wings_exchanged() {
    for variant in Variant::ALL {
        let mut seen = HashSet::new();
        for puzzle in Puzzle::built_in(variant) {
            let board = puzzle.position.board();
            let sets = [board.own, board.enemy, board.kings];
            assert!(seen.insert(sets.min(sets.map(|set| set.reverse_bits().swap_bytes()))), "{puzzle}");
        }
    }
}

/// For the side to move, with a king worth three men.
fn lead(position: Position) -> i32 {
    let board = position.board();
    let worth = |side: u64| (side.count_ones() + 2 * (side & board.kings).count_ones()) as i32;
    worth(board.own) - worth(board.enemy)
}

#[test]
fn every_line_ends_with_the_solvers_move_and_a_win_with_a_gain() {
    for variant in Variant::ALL {
        let known: HashSet<_> = released(variant).iter().map(|puzzle| puzzle.position).collect();
        for puzzle in Puzzle::built_in(variant) {
            assert!(puzzle.position.legal_moves().len() >= 3, "{puzzle}");
            for (number, line) in puzzle.lines.iter().enumerate() {
                assert!(line.len() % 2 == 1, "{puzzle}");
                let mut game = Game::new(puzzle.position);
                line.iter().for_each(|&mv| game.play(mv).unwrap());
                // Another winning move in a released puzzle is accepted at once.
                if number > 0 && known.contains(&puzzle.position) {
                    continue;
                }
                assert_eq!(line[0], puzzle.lines[0][0], "{puzzle}");
                let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(puzzle.position.turn()));
                assert!(won || is_defence(&puzzle) || -lead(game.position()) > lead(puzzle.position), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_file_of_each_version_opens_whole() {
    for (variant, text, count) in [
        (Variant::Turkish, include_str!("data/turkish-puzzles-v1.tsv"), 505),
        (Variant::Dameo, include_str!("data/dameo-puzzles-v1.tsv"), 522),
        (Variant::DameoDiagonal, include_str!("data/dameo-diagonal-puzzles-v1.tsv"), 177),
    ] {
        assert_eq!(Puzzle::read_file(variant, text).unwrap().len(), count);
    }
    let text = include_str!("data/turkish-puzzles-v2.tsv");
    assert_eq!(RatedPuzzle::write_file(&RatedPuzzle::read_file(Variant::Turkish, text).unwrap()), text);
}

#[test]
fn version_1_is_read_and_written_back_and_a_bad_row_is_named() {
    let text = "# Dama puzzles, version 1\nW:WKg1,Kh1:BKb6\tg1-g6 b6xh6 h1xh7\t3\tsacrifice king\tg1-g6 b6xh6 h1xh8\n";
    let read = |text: &str| Puzzle::read_file(Variant::Turkish, text);
    assert_eq!(Puzzle::write_file(&read(text).unwrap()), text);
    assert_eq!(read(&text.replace("h1xh8", "h1xh9")), Err(PuzzleFileError(2)));
    assert_eq!(read(&text.replace("version 1", "version 3")), Err(PuzzleFileError(1)));
}

#[test]
fn version_2_has_a_rating_from_which_the_level_follows() {
    let text = "# Dama puzzles, version 2\nW:WKg1,Kh1:BKb6\tg1-g6 b6xh6 h1xh7\t1400\tsacrifice\tg1-g6 b6xh6 h1xh8\n";
    assert_eq!(RatedPuzzle::write_file(&RatedPuzzle::read_file(Variant::Turkish, text).unwrap()), text);
    let level =
        |rating| Puzzle::read_file(Variant::Turkish, &text.replace("1400", rating)).map(|all| all[0].level.number());
    assert_eq!(["600", "1400", "1401", "3400"].map(level), [Ok(1), Ok(3), Ok(4), Ok(8)]);
    assert_eq!(["3", "3401"].map(level), [Err(PuzzleFileError(2)); 2]);
}
