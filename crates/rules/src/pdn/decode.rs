//! From the bytes of a file to text.
//!
//! Written out because a general decoder would bring its East Asian tables into the browser's download.

use std::borrow::Cow;

/// Windows-1254 from 0x80 to 0x9F. Above that it is Latin-1, but for six Turkish letters.
const WINDOWS_1254: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', '\u{8e}', '\u{8f}', '\u{90}', '‘',
    '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', '\u{9e}', 'Ÿ',
];

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(read_unit) = utf16_byte_order(bytes) {
        let units = bytes.as_chunks().0.iter().map(|&pair| read_unit(pair));
        return char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    }
    // Line by line if need be: a collection may be joined from files in both encodings.
    str::from_utf8(bytes).map_or_else(
        |_| bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).map(decode_line).collect::<String>().into(),
        Cow::Borrowed,
    )
}

/// By the byte order mark, or else by where the zero halves of ASCII characters fall.
fn utf16_byte_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let pairs = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    let mostly_zero = |half: usize| pairs.iter().filter(|p| p[half] == 0 && p[1 - half] != 0).count() > pairs.len() / 2;
    if bytes.starts_with(&[0xff, 0xfe]) || mostly_zero(1) {
        Some(u16::from_le_bytes)
    } else if bytes.starts_with(&[0xfe, 0xff]) || mostly_zero(0) {
        Some(u16::from_be_bytes)
    } else {
        None
    }
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| line.iter().map(|&byte| from_windows_1254(byte)).collect(), Cow::Borrowed)
}

fn from_windows_1254(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1254[usize::from(byte - 0x80)],
        0xd0 => 'Ğ',
        0xdd => 'İ',
        0xde => 'Ş',
        0xf0 => 'ğ',
        0xfd => 'ı',
        0xfe => 'ş',
        _ => char::from(byte),
    }
}
