//! Players' names, and when two are too alike.

use dama_room::wire::ErrorCode;
use dama_room::wire::bots::BOT_MARK;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

/// What the app calls those who are not a named player.
const RESERVED: [&[&str]; 2] = [
    &["guest", "misafir", "konuk", "admin", "moderator", "dama", "computer", "bilgisayar", "deleted"],
    &["ضيف", "زائر", "مدير", "المدير", "مشرف", "المشرف", "داما", "دامة", "الحاسوب", "الكمبيوتر", "محذوف"],
];

pub struct Name {
    pub text: String,
    pub key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self, ErrorCode> {
        let text: String = typed.trim().nfc().collect();
        let allowed = |c: char| c == '_' || c == '-' || c.is_alphanumeric() && c.identifier_allowed();
        let valid = (3..=20).contains(&text.chars().count()) && text.chars().all(allowed);
        if !valid || !text.chars().any(char::is_alphanumeric) || !text.as_str().is_single_script() {
            return Err(ErrorCode::InvalidName);
        }
        let key = Self::key_of(&text);
        if RESERVED.into_iter().flatten().any(|reserved| Self::key_of(reserved) == key) {
            return Err(ErrorCode::NameTaken);
        }
        Ok(Self { text, key })
    }

    /// The same for names that differ in case, in the dots of their i's, or in letters that look alike. A bot's mark
    /// is no part of it.
    pub fn key_of(name: &str) -> String {
        let name = name.trim().strip_suffix(BOT_MARK).unwrap_or(name);
        let capitals = name.trim().nfc().collect::<String>().to_uppercase().replace('İ', "I").replace('_', "-");
        // Letters can look alike as capitals, as I and l do, or as small letters, as m and rn do.
        let small = skeleton(&capitals).collect::<String>().to_lowercase();
        skeleton(&small).collect()
    }

    /// What stands in a key for the marks that people leave out as they type: the cedilla, the breve and the two dots,
    /// which are also those of ta marbuta; the hamza above and below; the madda and the shadda.
    pub fn optional_marks() -> [char; 7] {
        ["ş", "ğ", "ü", "أ", "إ", "آ", "\u{651}"].map(|letter| Self::key_of(letter).pop().expect("a letter has a key"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_share_a_key() {
        let groups: [&[&str]; 5] = [
            &["Işık", "IŞIK", "işik", "İŞİK", "lşlk", "1ş1k", "Is\u{327}ık"],
            &["Bob", "B0B", "ВОВ"],
            &["emre", "EMRE", "ernre"],
            &["a_b", "A-B"],
            &["isik"],
        ];
        let keys = groups.map(|group| Name::parse(group[0]).unwrap().key);
        for (group, key) in groups.iter().zip(&keys) {
            group.iter().for_each(|name| assert_eq!(&Name::parse(name).unwrap().key, key, "{name}"));
            assert_eq!(keys.iter().filter(|other| *other == key).count(), 1);
        }
    }

    #[test]
    fn arabic_names_follow_the_same_rules() {
        for name in ["محمد", "عبد_الله", "نور٢٠١٠", "سارة-7", "مُحَمَّد"] {
            assert!(Name::parse(name).is_ok(), "{name}");
        }
        // A Persian keyboard has its own kaf and ya.
        assert_eq!(Name::key_of("كريم"), Name::key_of("کریم"));
        for name in ["Aliعلي", "علي\u{200f}", "عـــلي"] {
            assert_eq!(Name::parse(name).err(), Some(ErrorCode::InvalidName), "{name}");
        }
        for name in ["ضيف", "ضیف", "المشرف"] {
            assert_eq!(Name::parse(name).err(), Some(ErrorCode::NameTaken), "{name}");
        }
    }

    #[test]
    fn odd_and_reserved_names_are_refused() {
        for name in ["", "ab", "a b c", "<b>x", "a\0bc", "a\u{200b}bc", "---", "pаypal", "ａｂｃ", &"x".repeat(21)]
        {
            assert_eq!(Name::parse(name).err(), Some(ErrorCode::InvalidName), "{name}");
        }
        assert_eq!(Name::parse("MİSAFİR").err(), Some(ErrorCode::NameTaken));
    }
}
