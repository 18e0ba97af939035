//! Dates and times: the stamps that chat apps put on messages, and the values of date tags.

use super::spelling::{is_blank, is_cross, is_dash, split_digits};
use super::vocabulary::{fold, split_letters};

pub const UNKNOWN_DATE: &str = "????.??.??";

const MONTHS: [[&str; 2]; 12] = [
    ["january", "ocak"],
    ["february", "subat"],
    ["march", "mart"],
    ["april", "nisan"],
    ["may", "mayis"],
    ["june", "haziran"],
    ["july", "temmuz"],
    ["august", "agustos"],
    ["september", "eylul"],
    ["october", "ekim"],
    ["november", "kasim"],
    ["december", "aralik"],
];

/// A date, a time, or both.
pub struct Stamp<'a> {
    pub rest: &'a str,
    /// `21:15` is also a capture, in a game whose squares are numbers.
    pub may_be_move: bool,
}

pub fn read_stamp(text: &str) -> Option<Stamp<'_>> {
    let Some(rest) = after_date(text) else { return read_time(text) };
    let time = read_time(rest.trim_start_matches(|c| c == ',' || c == 'T' || is_blank(c)));
    Some(Stamp { rest: time.map_or(rest, |time| time.rest), may_be_move: false })
}

fn after_date(text: &str) -> Option<&str> {
    let (first, rest) = split_digits(text);
    let separator = rest.chars().next().filter(|&c| c == '.' || c == '/' || is_dash(c))?;
    let (second, rest) = split_digits(&rest[separator.len_utf8()..]);
    let (third, rest) = split_digits(rest.strip_prefix(separator)?);
    let parts = [first, second, third];
    let is_no_square = |part: &&str| part.len() == 4 || part.starts_with('0');
    let fits = parts.iter().all(|part| (1..=4).contains(&part.len())) && second.len() <= 2;
    (fits && (!is_dash(separator) || parts.iter().any(is_no_square))).then_some(rest)
}

fn read_time(text: &str) -> Option<Stamp<'_>> {
    fn after_sixtieths(text: &str, separator: char) -> Option<&str> {
        let (digits, rest) = split_digits(text.strip_prefix(separator)?);
        (digits.len() == 2 && digits < "60").then_some(rest)
    }
    let (hours, rest) = split_digits(text);
    hours.parse::<u8>().ok().filter(|&hour| hour < 24 && hours.len() <= 2)?;
    let separator = if rest.starts_with('.') { '.' } else { ':' };
    let rest = after_sixtieths(rest, separator)?;
    let rest = after_sixtieths(rest, separator).unwrap_or(rest);
    let (word, after_word) = split_letters(rest.trim_start_matches(is_blank));
    if word.len() <= 4 && ["am", "pm", "oo", "os"].contains(&fold(word).as_str()) {
        return Some(Stamp { rest: after_word, may_be_move: false });
    }
    let joint = rest.trim_start_matches(is_blank).strip_prefix(|c| is_dash(c) || is_cross(c));
    let goes_on = joint.is_some_and(|next| next.trim_start_matches(is_blank).starts_with(|c: char| c.is_ascii_digit()));
    let has_zero = text[..text.len() - rest.len()].split(separator).any(|part| part.starts_with('0'));
    (!goes_on || has_zero).then_some(Stamp { rest, may_be_move: separator == ':' && !has_zero })
}

/// A date tag's value as PDN spells it.
pub struct Date {
    pub standard: String,
    /// Whether it says all that was written.
    pub is_whole: bool,
    pub is_clear: bool,
}

/// Dots, or `day_first`, settle what `01/02/2024` leaves open.
pub fn read_date(text: &str, day_first: bool) -> Date {
    let parts: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|part| !part.is_empty()).take(8).collect();
    if parts.iter().all(|part| part.chars().all(|c| c == '?')) {
        return Date { standard: UNKNOWN_DATE.into(), is_whole: true, is_clear: true };
    }
    let year = parts.iter().take(3).position(|part| part.len() == 4 && (part == &"????" || is_number(part)));
    let others: Vec<&str> = (0..parts.len().min(3)).filter(|&index| Some(index) != year).map(|i| parts[i]).collect();
    let month_and_day = match (year, &others[..]) {
        (None, _) => None,
        (_, []) => Some((0, 0)),
        (_, [month]) => read_month(month).map(|month| (month, 0)),
        (Some(0), [month, day]) => calendar_day(month, day),
        (_, [first, second]) => match (calendar_day(second, first), calendar_day(first, second)) {
            (Some(one), Some(other)) if one != other && !day_first && !text.contains('.') => None,
            (one, other) => one.or(other),
        },
        _ => None,
    };
    let two_digits = |number| if number == 0 { "??".into() } else { format!("{number:02}") };
    let (month, day) = month_and_day.unwrap_or((0, 0));
    Date {
        standard: format!("{}.{}.{}", year.map_or("????", |index| parts[index]), two_digits(month), two_digits(day)),
        is_whole: month_and_day.is_some() && parts.len() <= 3,
        is_clear: month_and_day.is_some(),
    }
}

fn is_number(text: &str) -> bool {
    split_digits(text).1.is_empty()
}

/// 0 stands for one that is not known.
fn read_month(text: &str) -> Option<usize> {
    let name = fold(text);
    let named = MONTHS.iter().position(|names| name.len() >= 3 && names.iter().any(|full| full.starts_with(&name)));
    named.map(|index| index + 1).or_else(|| read_count(text, 12))
}

fn calendar_day(month: &str, day: &str) -> Option<(usize, usize)> {
    let month = read_month(month)?;
    let day = ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day);
    Some((month, read_count(day, [31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month])?))
}

fn read_count(text: &str, most: usize) -> Option<usize> {
    if text == "??" { Some(0) } else { text.parse().ok().filter(|&count| count <= most) }
}
