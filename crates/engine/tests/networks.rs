//! Network files of every width.

use dama_engine::layout::{BLOCK, MAX_HIDDEN, Shape};
use dama_engine::{Engine, FileError, Limits, Network, Request};
use dama_rules::{Game, Position, Variant};

const RELEASE_1: &[u8] = include_bytes!("data/turkish-v1.bin");

#[test]
fn a_file_of_version_2_opens_whole() {
    let file = include_bytes!("data/turkish-v2.bin");
    let (variant, shape, weights) = Network::decode(file).unwrap();
    assert_eq!((variant, shape.hidden, weights.len()), (Variant::Turkish, 256, 69_896));
    assert_eq!(weights[shape.output_biases..], [-1, 0, 0, 1, 0, 64, -50, 3]);
    assert_eq!(Network::from_bytes(file).unwrap().variant(), variant);
}

#[test]
fn units_that_weigh_nothing_change_no_search() {
    let (variant, narrow, weights) = Network::decode(RELEASE_1).unwrap();
    let (rows, output_biases) = weights.split_at(narrow.output_biases);
    let padded = rows.chunks(narrow.hidden).flat_map(|row| [&[0; BLOCK], row].concat());
    let wide = Network::encode(variant, &padded.chain(output_biases.iter().copied()).collect::<Vec<_>>());
    let [narrow, wide] = [RELEASE_1, &wide].map(|file| {
        let (mut engine, game) = (Engine::new(Network::from_bytes(file).unwrap()), Game::new(Position::start(variant)));
        let analysis = engine.search(&game, &Request::analysis(Limits::depth(8)), |_| {});
        (analysis.lines, analysis.nodes)
    });
    assert_eq!(narrow, wide);
}

#[test]
fn the_widest_file_is_under_1_mb_and_other_lengths_are_refused() {
    let file = |weights| Network::encode(Variant::Dameo, &vec![0; weights]);
    let widest = file(Shape::new(MAX_HIDDEN).weights);
    assert!(widest.len() < 1_000_000 && Network::from_bytes(&widest).is_ok());
    for weights in [0, Shape::new(0).weights, Shape::new(100).weights, Shape::new(MAX_HIDDEN + BLOCK).weights] {
        assert_eq!(Network::from_bytes(&file(weights)).err(), Some(FileError::Damaged));
    }
}

#[test]
fn a_later_version_is_named() {
    let mut file = RELEASE_1.to_vec();
    file[6] = 3;
    assert_eq!(Network::from_bytes(&file).err(), Some(FileError::UnknownVersion(3)));
}
