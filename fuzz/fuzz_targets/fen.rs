//! Any text is refused or gives a position, whose FEN reads back the same and whose moves can be played.

#![no_main]

use dama_rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        let Ok(position) = Position::from_fen(variant, text) else { continue };
        assert_eq!(Position::from_fen(variant, &position.to_string()), Ok(position));
        if let Some(&mv) = position.legal_moves().last() {
            assert_eq!(position.parse_move(&position.notation(mv)), Ok(mv));
        }
    }
});
