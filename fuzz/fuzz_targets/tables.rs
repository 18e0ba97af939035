//! Any table file is refused or gives tables that write the same file, and can be probed and searched with.

#![no_main]

use dama_engine::{Engine, Limits, Network, Tables};
use dama_fuzz::{Edit, assert_moves, edited};
use dama_rules::{Game, Position, Variant};
use std::sync::LazyLock;

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| Tables::built_in(Variant::Turkish).to_bytes());
const ENDINGS: [&str; 5] = ["W:WKa1:B", "W:Wa2:Bh7", "B:WKa6,Kc4:BKf2", "W:Wd4,e2:Bd5,Kh8", "B:WKa1,b2:Bg7"];

libfuzzer_sys::fuzz_target!(|input: (Vec<Edit>, Option<u32>, &[u8])| {
    let (edits, length, raw) = input;
    for file in [raw, &edited(&FILE, &edits, length)] {
        let Ok(tables) = Tables::from_bytes(file) else { continue };
        assert_eq!(tables.to_bytes(), file);
        let mut engine = Engine::new(Network::built_in(tables.variant()));
        engine.set_tables(tables.clone());
        for fen in ENDINGS {
            let position = Position::from_fen(tables.variant(), fen).unwrap();
            tables.probe(&position);
            assert_moves(&mut engine, &Game::new(position), Limits::default());
        }
    }
});
