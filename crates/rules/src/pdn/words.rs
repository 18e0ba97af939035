//! Words among the moves: names that introduce one, remarks, and what is neither.

use super::dates::read_stamp;
use super::mentions::holds_game_text;
use super::spelling::{is_blank, is_dash, is_line_end, read_fen, read_result, split_line, starts_with_move};
use super::token::{Context, Read, Token, nearby, read_number};
use super::vocabulary::{means_move, side_named, split_letters};
use crate::fen::starts_with_fen;

/// A word that only introduces what follows: `White`, `Move`, `FEN`, or a name with a colon or in a cell.
pub fn read_name(text: &str, context: Context) -> Option<Read<'_>> {
    if let Some(rest) = text.strip_prefix("Z0") {
        return Some((Token::Pass, rest));
    }
    let (name, rest) =
        Some(split_letters(text)).filter(|(name, _)| name.len() > 1 || text[name.len()..].starts_with(':'))?;
    let next = rest.trim_start_matches(|c| is_blank(c) || is_dash(c) || ":;,=*_\"“".contains(c));
    let is_numbered = next.starts_with(char::is_numeric);
    let token = match side_named(name) {
        Some(color) if starts_with_move(next) => Token::Side(color),
        Some(_) => return None,
        None if name.eq_ignore_ascii_case("fen") && read_fen(next).is_some() => Token::Filler,
        None if holds_game_text(name) => return None,
        None if means_move(name) && (is_numbered || starts_with_move(next)) => Token::Filler,
        None if starts_with_move(next) => {
            (rest.starts_with([':', ';', ',', '\t']) && context.expects_speaker()).then_some(Token::Speaker)?
        }
        None if is_numbered && rest.starts_with(':') => Token::Filler,
        None => return None,
    };
    Some((token, next))
}

/// Plain words are a remark, unless they stand where they could be a misspelt move: straight before another.
pub fn read_words(text: &str) -> Read<'_> {
    let ends_words = |c| is_line_end(c) || matches!(c, '{' | '(' | ')' | '[' | ';');
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    let find = |from: usize, found: &dyn Fn(usize, char) -> bool| {
        text[from..]
            .char_indices()
            .map(|(at, c)| (from + at, c))
            .find(|&(at, c)| found(at, c))
            .map_or(text.len(), |(at, _)| at)
    };
    let starts_fen = |at: usize| !text[..at].ends_with(char::is_alphanumeric) && starts_with_fen(&text[at..]);
    let word_end = find(first_length, &|at, c| is_blank(c) || ends_words(c) || c == ',' || starts_fen(at));
    let word = &text[..word_end];
    if word.contains(char::is_numeric) || !word.contains(char::is_alphabetic) {
        return (Token::Word(word), &text[word_end..]);
    }
    let end = find(word_end, &|at, c| c.is_numeric() || ends_words(c) || starts_fen(at));
    if !text[end..].starts_with(char::is_numeric) {
        return (Token::Remark(&text[..end]), &text[end..]);
    }
    let (words, rest) = text.split_at(text[..end].trim_end_matches(char::is_alphabetic).len().max(word_end));
    let is_number = matches!(read_number(rest), Some((Token::Number(_, 1..), _)));
    let is_remark = is_number || read_result(rest).is_some() || read_stamp(rest).is_some();
    if is_remark {
        return (Token::Remark(words), rest);
    }
    // Figures may be part of a remark that ends its line.
    let (ending, _) = split_line(nearby(rest));
    let (remark, after) = text.split_at(words.len() + ending.len());
    let ends_line = after.chars().next().is_none_or(is_line_end) && !ending.contains(ends_words);
    if ends_line && !holds_game_text(ending) { (Token::Remark(remark), after) } else { (Token::Word(word), rest) }
}
