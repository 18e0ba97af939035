//! Any bytes give games and refusals, and every game reads back the same from what we write.

#![no_main]

use dama_rules::pdn::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::from_bytes(bytes).unwrap().flatten() {
        let again: Vec<_> = Reader::new(&record.to_string()).unwrap().collect();
        assert_eq!(again, [Ok(record)]);
    }
});
