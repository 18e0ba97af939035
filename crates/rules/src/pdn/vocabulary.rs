//! The English and Turkish words that people write around moves.

use super::GameResult;
use super::results::Verdict;
use super::spelling::read_result;
use crate::Color;
use smallvec::SmallVec;

/// Every word that we know is shorter.
const LONGEST_WORD: usize = 24;

const WINS: &[&str] = &[
    "wins",
    "won",
    "winner",
    "victory",
    "kazandi",
    "kazanir",
    "kazanmis",
    "kazanmistir",
    "kazanan",
    "galip",
    "galibiyet",
    "yendi",
];
const LOSES: &[&str] =
    &["loses", "lost", "forfeits", "forfeited", "kaybetti", "kaybeder", "kaybetmis", "kaybeden", "yenildi", "maglup"];
const RESIGNS: &[&str] = &["resign", "resigns", "resigned", "terk", "pes", "abandone"];
const DRAWS: &[&str] = &["draw", "drawn", "berabere", "beraberlik", "remi", "remis", "remise", "gayyim"];
/// These also set a problem's task, as in "Beyaz oynar, kazanır", so they give a result only in a phrase that we know.
const STIPULATIONS: &[&str] = &["kazanir", "kaybeder"];
/// Words that change nothing in a statement of the result.
const FILLERS: &[&str] = &[
    "a",
    "agreed",
    "agreement",
    "and",
    "anlasmali",
    "bitti",
    "by",
    "eder",
    "etti",
    "game",
    "geldi",
    "has",
    "hukmen",
    "is",
    "maci",
    "on",
    "oyun",
    "oyunu",
    "resignation",
    "result",
    "sonuc",
    "sureden",
    "the",
    "time",
    "ve",
];

/// Only the letters and digits, in lower case, and the same whether or not a Turkish keyboard typed them.
pub fn fold(text: &str) -> String {
    folded(text).collect()
}

/// A test of whether a known word is this text, folded. Every word of a file is tried, so it folds once, on the stack.
pub fn word_test(text: &str) -> impl Fn(&str) -> bool {
    let word: SmallVec<[u8; LONGEST_WORD]> =
        folded(text).take(LONGEST_WORD).map(|c| u8::try_from(c).unwrap_or(0)).collect();
    move |known| known.as_bytes().eq_ignore_ascii_case(&word)
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    let plain = |c: char| match c {
        'İ' | 'ı' => 'i',
        'Ü' | 'ü' => 'u',
        'Ö' | 'ö' => 'o',
        'Ç' | 'ç' => 'c',
        'Ş' | 'ş' => 's',
        'Ğ' | 'ğ' => 'g',
        c => c.to_ascii_lowercase(),
    };
    text.chars().filter(|c| c.is_alphanumeric()).map(plain)
}

/// Splits off the letters that a text starts with, with any accents that were stored apart from them.
pub fn split_letters(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic() && !is_accent(c)).unwrap_or(text.len()))
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

fn is_one_of(word: &str, lists: &[&[&str]]) -> bool {
    lists.iter().copied().flatten().copied().any(word_test(word))
}

pub fn side_named(word: &str) -> Option<Color> {
    let white = is_one_of(word, &[&["white", "beyaz", "beyazlar"]]).then_some(Color::White);
    white.or_else(|| is_one_of(word, &[&["black", "siyah", "siyahlar"]]).then_some(Color::Black))
}

/// As in `Move 12:` and `12. hamle`.
pub fn means_move(word: &str) -> bool {
    is_one_of(word, &[&["move", "hamle"]])
}

pub fn means_remark(word: &str) -> bool {
    is_one_of(word, &[&["note", "comment", "not", "yorum"]])
}

pub fn is_about_result(word: &str) -> bool {
    is_one_of(word, &[WINS, LOSES, RESIGNS, DRAWS]) && !is_one_of(word, &[STIPULATIONS])
}

/// A result as a score, in words, or both. A question or a word that we do not know may turn the sense, so gives none.
pub fn read_verdict(text: &str) -> Option<Verdict> {
    let Some((score, rest)) = read_result(text.trim()) else { return read_phrase(text) };
    let agrees = read_phrase(rest).is_none_or(|said| said == score || said == Verdict::Resigned);
    (agrees && !rest.contains(char::is_numeric)).then_some(score)
}

pub fn read_phrase(text: &str) -> Option<Verdict> {
    let (mut side, mut verb) = (None, None);
    for word in text.split(|c: char| !c.is_alphanumeric() && !is_accent(c)).filter(|word| !word.is_empty()) {
        let is_repeated = if let Some(color) = side_named(word) {
            side.replace(color).is_some()
        } else if let Some(list) = [WINS, LOSES, RESIGNS, DRAWS].into_iter().find(|list| is_one_of(word, &[list])) {
            verb.replace(list).is_some()
        } else if is_one_of(word, &[FILLERS]) {
            false
        } else {
            return None;
        };
        if is_repeated {
            return None;
        }
    }
    match (side, verb.filter(|_| !text.contains('?'))?) {
        (Some(color), WINS) => Some(Verdict::Score(GameResult::Win(color))),
        (Some(color), LOSES | RESIGNS) => Some(Verdict::Score(GameResult::Win(!color))),
        (None, DRAWS) => Some(Verdict::Score(GameResult::Draw)),
        (None, RESIGNS) => Some(Verdict::Resigned),
        _ => None,
    }
}
