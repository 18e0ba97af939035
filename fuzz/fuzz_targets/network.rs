//! Any network file is refused or gives a network that can be searched with.

#![no_main]

use dama_engine::{Engine, Limits, Network};
use dama_fuzz::{Edit, assert_moves, edited};
use dama_rules::{Game, Position};

const FILE: &[u8] = include_bytes!("../../crates/engine/nets/turkish.bin");

libfuzzer_sys::fuzz_target!(|input: (Vec<Edit>, Option<u32>, &[u8])| {
    let (edits, length, raw) = input;
    for network in [Network::from_bytes(raw), Network::from_bytes(&edited(FILE, &edits, length))].into_iter().flatten()
    {
        let game = Game::new(Position::start(network.variant()));
        assert_moves(&mut Engine::new(network), &game, Limits::default());
    }
});
