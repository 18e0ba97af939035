//! Known move counts.

use dama_rules::{Position, Variant};

fn rows(table: &str) -> Vec<(Position, Vec<u64>)> {
    let row = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        let position = Position::from_fen(cells[0].parse().unwrap(), cells[1]).unwrap();
        (position, cells[2..].iter().map(|count| count.parse().unwrap()).collect())
    };
    table.lines().skip(1).map(row).collect()
}

fn assert_counts(position: Position, counts: &[u64]) {
    for (depth, &count) in (1..).zip(counts) {
        assert_eq!(position.perft(depth), count, "{position:?} at depth {depth}");
    }
}

#[test]
fn turkish_from_the_start() {
    assert_counts(Position::start(Variant::Turkish), &[8, 64, 708, 7_538, 85_090, 931_312, 10_782_308, 123_285_642]);
}

#[test]
fn dameo_from_the_start() {
    assert_counts(Position::start(Variant::Dameo), &[52, 2_704, 135_930, 6_253_934, 275_931_640, 11_335_842_416]);
}

#[test]
fn dameo_diagonal_from_the_start() {
    let counts = [52, 2_704, 127_282, 5_123_570, 193_503_446, 6_589_034_308];
    assert_counts(Position::start(Variant::DameoDiagonal), &counts);
}

#[test]
fn sampled_positions() {
    let rows = rows(include_str!("data/perft.tsv"));
    assert_eq!(rows.len(), 453);
    rows.iter().for_each(|(position, counts)| assert_counts(*position, counts));
}

#[test]
fn the_hardest_captures_are_counted_followed_and_written() {
    let rows = rows(include_str!("data/hard.tsv"));
    assert_eq!(rows.len(), 6);
    for (position, counts) in rows {
        let moves = position.legal_moves();
        assert_eq!(moves.len() as u64, counts[0]);
        let followed = position.pieces(position.turn()).filter_map(|from| position.follow(from, &[]).ok());
        assert_eq!(followed.map(|progress| progress.moves.len()).sum::<usize>(), moves.len());
        let written = position.written_moves();
        for (mv, text) in [&written[0], &written[moves.len() / 2], &written[moves.len() - 1]] {
            assert_eq!((position.parse_move(text), &position.notation(*mv)), (Ok(*mv), text));
        }
    }
}
