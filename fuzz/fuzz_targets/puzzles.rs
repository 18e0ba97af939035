//! Any puzzle file is refused or gives puzzles, which read back the same from what we write.

#![no_main]

use dama_engine::puzzle::{Puzzle, RatedPuzzle};
use dama_rules::Variant;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        let Ok(puzzles) = Puzzle::read_file(variant, text) else { continue };
        assert_eq!(Puzzle::read_file(variant, &Puzzle::write_file(&puzzles)), Ok(puzzles));
        let rated = RatedPuzzle::read_file(variant, text);
        assert_eq!(RatedPuzzle::read_file(variant, &RatedPuzzle::write_file(rated.as_ref().unwrap())), rated);
    }
});
