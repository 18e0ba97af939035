//! The digits that Arabic and Persian keyboards type.

/// ASCII's, the Arabic-Indic and the Persian. The other nine digits follow each.
pub const ZEROS: [char; 3] = ['0', '\u{660}', '\u{6f0}'];

/// `text` with every digit taken from the set that starts at `zero`.
pub fn with_digits(zero: char, text: &str) -> String {
    let value = |c: char| ZEROS.iter().find_map(|&zero| u32::from(c).checked_sub(zero.into()).filter(|&n| n < 10));
    text.chars().map(|c| value(c).and_then(|value| char::from_u32(u32::from(zero) + value)).unwrap_or(c)).collect()
}
