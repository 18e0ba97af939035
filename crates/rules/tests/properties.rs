//! What holds in any position.

use dama_rules::{Color, Game, Move, Piece, Position, Role, Setup, Square, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

fn scattered() -> impl Strategy<Value = Position> {
    let piece = (0..64u8, any::<bool>(), prop::bool::weighted(0.2));
    (0..3usize, any::<bool>(), prop::collection::vec(piece, 2..24)).prop_filter_map(
        "impossible",
        |(variant, turn, pieces)| {
            let color = |white| if white { Color::White } else { Color::Black };
            let mut setup = Setup::empty(color(turn));
            for (index, white, king) in pieces {
                let (square, color) = (Square::new(index)?, color(white));
                let role = if king || square.row() == color.crowning_row() { Role::King } else { Role::Man };
                setup.set(square, Some(Piece { color, role }));
            }
            Position::from_setup(Variant::ALL[variant], setup).ok()
        },
    )
}

fn successors(position: &Position) -> Vec<Position> {
    position.legal_moves().iter().map(|&mv| position.play_unchecked(mv)).collect()
}

/// Flips the files, or the rows together with the colours.
fn flipped(position: &Position, colors: bool) -> Position {
    let swap = |color: Color| if colors { !color } else { color };
    let mut setup = Setup::empty(swap(position.turn()));
    for square in Square::all() {
        let image = Square::new(square.index() ^ if colors { 56 } else { 7 }).unwrap();
        setup.set(image, position.piece_at(square).map(|piece| Piece { color: swap(piece.color), ..piece }));
    }
    Position::from_setup(position.variant(), setup).unwrap()
}

fn fens(positions: impl IntoIterator<Item = Position>) -> Vec<String> {
    let mut fens: Vec<_> = positions.into_iter().map(|position| position.to_string()).collect();
    fens.sort();
    fens
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn fen_round_trips(position in scattered()) {
        prop_assert_eq!(Position::from_fen(position.variant(), &position.to_string()), Ok(position));
    }

    #[test]
    fn the_rules_are_symmetric_in_files_and_in_colours(position in scattered(), colors: bool) {
        let images = successors(&position).into_iter().map(|next| flipped(&next, colors));
        prop_assert_eq!(fens(successors(&flipped(&position, colors))), fens(images));
    }

    #[test]
    fn play_then_undo_restores_the_game(position in scattered(), choices in prop::collection::vec(any::<usize>(), 1..30)) {
        let mut history = vec![Game::new(position)];
        let mut game = history[0].clone();
        for choice in choices {
            let moves = game.position().legal_moves();
            if game.outcome().is_none() {
                game.play(moves[choice % moves.len()]).unwrap();
                history.push(game.clone());
            }
        }
        while let Some(earlier) = history.pop() {
            prop_assert_eq!(&game, &earlier);
            game.undo();
        }
    }

    #[test]
    fn following_each_piece_finds_the_generators_moves(position in scattered()) {
        let followed = position.pieces(position.turn()).filter_map(|from| position.follow(from, &[]).ok());
        let followed: Vec<Move> = followed.flat_map(|progress| progress.moves).collect();
        let legal = position.legal_moves();
        prop_assert_eq!(followed.len(), legal.len());
        prop_assert_eq!(followed.iter().collect::<BTreeSet<_>>(), legal.iter().collect::<BTreeSet<_>>());
    }

    #[test]
    fn a_written_move_reads_back(position in scattered()) {
        for &mv in position.legal_moves().iter().take(8) {
            prop_assert_eq!(position.parse_move(&position.notation(mv)), Ok(mv));
        }
    }

    #[test]
    fn moves_are_written_alike_together_and_one_by_one(position in scattered()) {
        let one_by_one: Vec<_> = position.legal_moves().iter().map(|&mv| (mv, position.notation(mv))).collect();
        prop_assert_eq!(position.written_moves(), one_by_one);
    }

    #[test]
    fn counting_moves_equals_listing_them(position in scattered()) {
        let listed: usize = successors(&position).iter().map(|next| next.legal_moves().len()).sum();
        prop_assert_eq!(position.perft(2), listed as u64);
    }
}
