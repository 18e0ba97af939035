//! What the rules alone can say about the built-in puzzles. `dama-lab puzzles verify` asks the search.

use dama_engine::puzzle::{Puzzle, PuzzleFileError, RatedPuzzle};
use dama_rules::{Game, Position, Variant};
use std::collections::HashSet;

#[test]
fn there_are_enough_and_most_begin_with_a_sacrifice() {
    for (variant, least) in [(Variant::Turkish, 500), (Variant::Dameo, 500), (Variant::DameoDiagonal, 150)] {
        let puzzles = Puzzle::built_in(variant);
        assert!(puzzles.len() >= least, "{variant} has {}", puzzles.len());
        let sacrifices =
            puzzles.iter().filter(|puzzle| !puzzle.lines[0][0].is_capture() && puzzle.lines[0][1].is_capture());
        assert!(sacrifices.count() * 4 > puzzles.len() * 3);
        assert!(puzzles.iter().map(|puzzle| puzzle.level).collect::<HashSet<_>>().len() >= 3);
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
fn every_line_starts_with_the_one_move_and_ends_with_a_gain() {
    for puzzle in Variant::ALL.into_iter().flat_map(Puzzle::built_in) {
        assert!(puzzle.position.legal_moves().len() >= 3, "{puzzle}");
        for line in &puzzle.lines {
            assert!(line[0] == puzzle.lines[0][0] && line.len() % 2 == 1, "{puzzle}");
            let mut game = Game::new(puzzle.position);
            line.iter().for_each(|&mv| game.play(mv).unwrap());
            let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(puzzle.position.turn()));
            assert!(won || -lead(game.position()) > lead(puzzle.position), "{puzzle}");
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
