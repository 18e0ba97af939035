//! The characters that come along unseen when text is copied.

/// Direction marks, zero-width characters and the byte order mark. Names need some of them; notation and codes none.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use crate::{Position, Variant};

    #[test]
    fn a_fen_is_read_between_direction_marks() {
        let marks = [('\u{61c}', '\u{200f}'), ('\u{202a}', '\u{202c}'), ('\u{2066}', '\u{2069}')];
        for (before, after) in marks {
            let position = Position::from_fen(Variant::Turkish, &format!("{before}W:Wa2:Ba7{after}")).unwrap();
            assert_eq!(position.to_string(), "W:Wa2:Ba7");
        }
    }
}
