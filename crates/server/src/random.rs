//! Ids, codes and tokens that cannot be guessed.

use dama_room::wire::{Color, Sides};
use dama_rules::is_invisible;

use crate::digits::with_digits;

const LETTERS_AND_DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// Without the characters that are taken for each other.
const READABLE: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

fn text(alphabet: &[u8], length: usize) -> String {
    // Higher bytes would favour the start of the alphabet.
    let fair = 256 - 256 % alphabet.len();
    let draws = std::iter::repeat_with(bytes::<48>).flatten().map(usize::from).filter(|&draw| draw < fair);
    draws.take(length).map(|draw| char::from(alphabet[draw % alphabet.len()])).collect()
}

pub fn id() -> String {
    text(LETTERS_AND_DIGITS, 12)
}

pub fn token() -> String {
    text(LETTERS_AND_DIGITS, 32)
}

/// For people to read and type.
pub fn code(length: usize) -> String {
    text(READABLE, length)
}

/// A typed [`code`] as it was made.
pub fn normalize_code(typed: &str) -> String {
    // A code that is copied from Arabic text may bring direction marks with it.
    with_digits('0', typed).replace(|c: char| c.is_whitespace() || c == '-' || is_invisible(c), "").to_ascii_uppercase()
}

/// Seats the host at `color`, or by chance.
pub fn seats<T>(host: T, color: Option<Color>, guest: T) -> Sides<T> {
    match color.unwrap_or_else(|| Color::BOTH[usize::from(bytes::<1>()[0] % 2)]) {
        Color::White => Sides { white: host, black: guest },
        Color::Black => Sides { white: guest, black: host },
    }
}
