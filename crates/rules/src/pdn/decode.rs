//! Chooses the encoding of a file, since PDN declares none. A library does the decoding.

use std::borrow::Cow;

/// Decodes bytes, given a label of the WHATWG Encoding Standard.
pub type Decoder = fn(label: &str, bytes: &[u8]) -> String;

/// The decoder for all but the browser, which has its own.
pub fn with_encoding_rs(label: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).expect("our labels are the standard's");
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// The text of a file in UTF-8, UTF-16 or `code_page`, which is Windows-1254 unless one is named.
pub fn decode<'a>(bytes: &'a [u8], code_page: Option<&str>, decoder: Decoder) -> Cow<'a, str> {
    if let Some(label) = utf16_label(bytes) {
        return decoder(label, bytes.as_chunks::<2>().0.as_flattened()).into();
    }
    let code_page = code_page.unwrap_or("windows-1254");
    let decode_line = |line| {
        let line = <[u8]>::strip_prefix(line, "\u{feff}".as_bytes()).unwrap_or(line);
        str::from_utf8(line).map_or_else(|_| decoder(code_page, line).into(), Cow::Borrowed)
    };
    // By the line, since a collection may be joined from files in both encodings.
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    str::from_utf8(bytes).map_or_else(|_| lines.map(decode_line).collect::<String>().into(), Cow::Borrowed)
}

/// Whether a decoded file is a picture, an archive or the like. About a tenth of such bytes are no text at all.
pub fn is_binary(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(8192)];
    // A text may be padded with zeros.
    let start = if start.starts_with('\0') { start } else { start.trim_end_matches('\0') };
    let is_junk = |c: &char| matches!(c, '\0'..='\u{8}' | '\u{e}'..='\u{19}' | '\u{e000}'..='\u{f8ff}');
    let junk = start.chars().filter(is_junk).count();
    text.starts_with("%PDF-") || (junk >= 4 && junk * 50 > start.chars().count())
}

/// By the byte order mark, or else by where the zero halves of ASCII characters fall.
fn utf16_label(bytes: &[u8]) -> Option<&'static str> {
    let units = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    let orders = [("utf-16le", [0xff, 0xfe], 1), ("utf-16be", [0xfe, 0xff], 0)];
    let found = orders.into_iter().find(|&(_, mark, high)| {
        bytes.starts_with(&mark)
            || units.iter().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count() > units.len() / 2
    });
    found.map(|(label, ..)| label)
}
