//! FIDE's tournament report file, TRF16, with the `XX` lines that JaVaFo added for pairing.

mod error;
mod player_line;
mod reader;
mod rounds;
mod settings;
mod writer;

pub use error::{Cause, ReadError};
pub use reader::read;
pub use writer::write;

/// The largest file that a caller should take, in bytes. The largest tournament fits, even in UTF-16.
pub const MAX_FILE_SIZE: usize = 4 << 20;

/// Digits only, unlike `parse`, which takes a sign.
fn number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// Points, with a decimal point or comma.
fn decimal(text: &str) -> Option<f64> {
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
    text.replace(',', ".").parse().ok().filter(|_| is_plain)
}
