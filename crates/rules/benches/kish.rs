//! The rival in `cargo xtask bench`: prints the seconds that `kish` takes for perft 8 of Turkish draughts.

use std::hint::black_box;
use std::time::Instant;

fn main() {
    let began = Instant::now();
    black_box(black_box(kish::Board::new_default()).perft(8));
    println!("{}", began.elapsed().as_secs_f64());
}
