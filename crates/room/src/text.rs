//! Makes what a player typed safe to show to another.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::decide::ensure;
use crate::wire::{ApiError, ErrorCode};

const MAX_CHARACTERS: usize = 140;
/// Pointed Hebrew and Burmese reach five.
const MAX_MARKS_ON_LETTER: usize = 5;

/// One line, with nothing that could steer a terminal or turn the text around it.
pub fn one_line(text: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The text as it goes into a chat. Stored lines are not judged again.
pub(crate) fn chat_line(text: &str) -> Result<String, ApiError> {
    let line = one_line(text);
    ensure((1..=MAX_CHARACTERS).contains(&line.chars().count()), ErrorCode::InvalidMessage)?;
    let (mut is_visible, mut marks) = (false, 0);
    for c in line.chars() {
        match c.general_category() {
            GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark => marks += 1,
            // Joiners and vowel signs are part of the letter before them, so a pile goes on past them.
            GeneralCategory::Format | GeneralCategory::SpacingMark => {}
            GeneralCategory::SpaceSeparator => marks = 0,
            _ if is_blank(c) => {}
            _ => (is_visible, marks) = (true, 0),
        }
        if marks > MAX_MARKS_ON_LETTER {
            let cause = format_args!("a letter has at most {MAX_MARKS_ON_LETTER} combining marks");
            return Err(ErrorCode::InvalidMessage.because(cause));
        }
    }
    if is_visible { Ok(line) } else { Err(ErrorCode::InvalidMessage.because("this one has none that can be seen")) }
}

/// Drawn as nothing, though Unicode's category does not say so: the Hangul fillers, the empty Braille cell and note
/// head, the object placeholder, and the code points that are reserved as invisible.
fn is_blank(c: char) -> bool {
    matches!(
        u32::from(c),
        0x115f | 0x1160 | 0x3164 | 0xffa0 | 0x2800 | 0x1d159 | 0xfffc | 0x2065 | 0xfff0..=0xfff8 | 0xe0000..=0xe0fff
    )
}
