//! The endgame tables against known results, and their files.

use dama_engine::{FileError, Tables, Verdict};
use dama_rules::{Color, Game, Piece, Position, Role, Setup, Square, Variant};

fn position(variant: Variant, turn: Color, pieces: &[(u8, Color, Role)]) -> Option<Position> {
    let mut setup = Setup::empty(turn);
    for &(index, color, role) in pieces {
        let square = Square::new(index).filter(|&square| setup.piece_at(square).is_none())?;
        setup.set(square, Some(Piece { color, role }));
    }
    Position::from_setup(variant, setup).ok()
}

#[test]
fn known_endings() {
    let rows: Vec<Vec<_>> =
        include_str!("data/endings.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 108);
    for row in rows {
        let position = Position::from_fen(row[0].parse().unwrap(), row[1]).unwrap();
        assert_eq!(Tables::built_in(position.variant()).probe(&position).unwrap().to_string(), row[2], "{position:?}");
    }
}

#[test]
fn two_kings_against_one() {
    for (variant, won, longest) in [(Variant::Turkish, 124_784, 15), (Variant::Dameo, 124_832, 13)] {
        let tables = Tables::built_in(variant);
        let squares = (0..64).flat_map(|a| (0..a).flat_map(move |b| (0..64).map(move |c| (a, b, c))));
        let kings =
            |(a, b, c)| [(a, Color::White, Role::King), (b, Color::White, Role::King), (c, Color::Black, Role::King)];
        let verdicts: Vec<_> =
            squares.filter_map(|at| tables.probe(&position(variant, Color::White, &kings(at))?)).collect();
        let wins: Vec<_> =
            verdicts.iter().filter_map(|v| if let Verdict::Win(plies) = v { Some(*plies) } else { None }).collect();
        assert_eq!((verdicts.len(), wins.len(), wins.iter().max()), (124_992, won, Some(&longest)));
    }
}

#[test]
fn every_verdict_follows_from_those_one_move_on() {
    let mut random = fastrand::Rng::with_seed(3);
    for variant in Variant::ALL {
        let tables = Tables::built_in(variant);
        for _ in 0..20_000 {
            let colors = [Color::White, Color::Black, Color::ALL[random.usize(..2)]];
            let pieces =
                colors.map(|color| (random.u8(..64), color, if random.bool() { Role::King } else { Role::Man }));
            let Some(position) = position(variant, colors[2], &pieces) else { continue };
            let position = position.play_unchecked(position.legal_moves()[0]);
            if position.count(Color::White) + position.count(Color::Black) < 3
                || Game::new(position).outcome().is_some()
            {
                continue;
            }
            let merit = |verdict: Verdict| match verdict {
                Verdict::Win(plies) => 1_000 - i32::from(plies),
                Verdict::Loss(plies) => i32::from(plies) - 1_000,
                Verdict::Draw => 0,
            };
            let replies = position.legal_moves();
            let best =
                replies.iter().map(|&mv| -merit(tables.probe(&position.play_unchecked(mv)).unwrap())).max().unwrap();
            assert_eq!(merit(tables.probe(&position).unwrap()), best - best.signum(), "{position:?}");
        }
    }
}

#[test]
fn a_position_outside_the_tables_has_no_verdict() {
    let tables = Tables::built_in(Variant::Turkish);
    assert_eq!(tables.probe(&Position::start(Variant::Turkish)), None);
    assert_eq!(tables.probe(&Position::from_fen(Variant::Dameo, "W:WKa1:BKh7").unwrap()), None);
}

#[test]
fn a_file_reads_back_and_damage_is_noticed() {
    let bytes = Tables::built_in(Variant::Dameo).to_bytes();
    assert!(Tables::from_bytes(&bytes).unwrap().to_bytes() == bytes);
    let changed = |at: usize| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 2;
        Tables::from_bytes(&bytes).err()
    };
    assert_eq!(changed(0), Some(FileError::WrongKind("endgame table")));
    assert_eq!(changed(6), Some(FileError::UnknownVersion(3)));
    for at in [7, 8, 9, 100_000, bytes.len() - 1] {
        assert_eq!(changed(at), Some(FileError::Damaged));
    }
    for length in [6, 9, 12, bytes.len() - 1] {
        assert_eq!(Tables::from_bytes(&bytes[..length]).err(), Some(FileError::Damaged));
    }
}

/// The checksum covers the numbering of positions, so files on users' disks stay readable while this holds.
#[test]
fn version_1_of_the_format_is_unchanged() {
    let fingerprint = |variant| {
        let bytes = Tables::built_in(variant).to_bytes();
        (bytes.len(), u32::from_le_bytes(*bytes.last_chunk().unwrap()))
    };
    assert_eq!(
        Variant::ALL.map(fingerprint),
        [(1_728_013, 2_464_072_295), (1_728_013, 2_403_293_970), (1_728_013, 2_916_743_210)]
    );
}
