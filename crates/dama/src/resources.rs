//! Giving the engine the threads and the memory that were asked for.

use std::io::{self, Write};

use dama_engine::Engine;

/// Says on standard error if the machine has less of either.
pub fn allot(engine: &mut Engine, threads: usize, hash_megabytes: usize) {
    engine.set_threads(threads);
    engine.set_hash_megabytes(hash_megabytes);
    if engine.threads() < threads {
        let used = engine.threads();
        writeln!(io::stderr(), "dama: threads is {used}, not {threads}: this machine runs no more at once").ok();
    }
    if engine.hash_megabytes() < hash_megabytes {
        let used = engine.hash_megabytes();
        writeln!(io::stderr(), "dama: hash is {used} MB, not {hash_megabytes}: this machine gave no more memory").ok();
    }
}
