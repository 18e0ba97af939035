//! What a line starts with, if not with a game's own text: a label, a chat message's stamp and sender, or prose.

use super::dates::{read_date, read_stamp};
use super::mentions::{Mentions, holds_game_text, is_diagram_row};
use super::spelling::{is_blank, is_dash, is_line_end, is_symbol, read_fen, split_digits, starts_with_move};
use super::tags::{label_name, opens_quoted_tag};
use super::token::{Context, Token, read_token};
use super::vocabulary::{means_move, means_remark, read_phrase, read_verdict, side_named, split_letters};

/// A line is judged by this many tokens at most.
const TOKENS_JUDGED: usize = 200;
/// The longest stamp and name before a message, in bytes.
const LONGEST_SENDER: usize = 120;
const LONGEST_LABEL: usize = 24;

/// The token that `line` starts with, and its length. `following` is the text after the line.
pub fn read_line_start<'a>(line: &'a str, following: &str, context: Context) -> Option<(Token<'a>, usize)> {
    let whole = Some((Token::Prose, line.len()));
    if line.starts_with('%') || is_diagram_row(line) {
        return whole;
    }
    let body = line.trim_start_matches(|c| is_blank(c) || (is_symbol(c) && !"{[(;)".contains(c)));
    if body.starts_with(['{', ';', ')']) || read_fen(body).is_some() {
        return None;
    }
    if read_phrase(body).is_some() && !body.contains(['{', '[', ';']) {
        return Some((Token::Label("Result", body), line.len()));
    }
    if let Some((token, rest)) = read_label(body) {
        return Some((token, line.len() - rest.len()));
    }
    if let Some(message) = after_sender(body) {
        let (name, after_name) = split_letters(body);
        let is_note = means_remark(name) && after_name.starts_with(':');
        // As in "Opening: e3-e4", above the game itself.
        let next_line = following.trim_start_matches(|c| is_blank(c) || is_line_end(c));
        let is_title = context.numeric.is_none()
            && starts_with_move(message.trim_start())
            && next_line.strip_prefix("1.").is_some_and(|rest| !rest.starts_with(['.', '0', '1']));
        let is_aside =
            !context.expects_speaker() && !message.trim_start().starts_with("1.") && Mentions::of(message).moves > 0;
        return if is_note || is_title || is_aside {
            whole
        } else {
            Some((Token::Speaker, line.len() - message.len()))
        };
    }
    prose_length(line, context).map(|length| (Token::Prose, length))
}

/// `Result: 1-0`, or the same in two cells of a table. The value ends where another label starts.
fn read_label(text: &str) -> Option<(Token<'_>, &str)> {
    let is_padding = |c| is_blank(c) || ":=;,|*_\"".contains(c);
    let phrase = text[..text.floor_char_boundary(LONGEST_LABEL)].find(':').map(|colon| text.split_at(colon));
    let is_label = |(phrase, _): &(&str, &str)| {
        phrase.starts_with(char::is_alphabetic) && phrase.contains(' ') && label_name(phrase).is_some()
    };
    let (label, rest) = phrase.filter(is_label).unwrap_or_else(|| split_letters(text));
    let name = label_name(label)?;
    let after_separator = rest.trim_start_matches(|c| is_padding(c) || is_dash(c));
    let separator = &rest[..rest.len() - after_separator.len()];
    let (value, rest) = after_separator.split_at(next_label(after_separator).unwrap_or(after_separator.len()));
    let value = value.trim_end_matches(is_padding);
    let has_colon = separator.contains([':', '=']);
    let is_cell = separator.contains([';', '\t', '|']) || separator.trim_matches('"') == ",";
    let is_column_title = label_name(split_letters(value).0).is_some() && !has_colon;
    let fits = match name {
        _ if value.is_empty() || is_column_title => false,
        "FEN" => {
            return (has_colon && read_fen(value).is_none() && !holds_game_text(value))
                .then_some((Token::Setup(value), rest));
        }
        "Result" => read_verdict(value).is_some() || (has_colon && Mentions::of(value).moves <= 1),
        "Date" if !has_colon => read_date(value, true).is_clear,
        // "White: 1" is half of a result.
        "White" | "Black" if ["0", "1", "2"].contains(&value) => return Some((Token::Label("Result", text), "")),
        "White" | "Black" if starts_with_move(value) => false,
        _ => (has_colon || is_cell) && !holds_game_text(value),
    };
    fits.then_some((Token::Label(label, value), rest))
}

fn next_label(text: &str) -> Option<usize> {
    text.match_indices(':').find_map(|(colon, _)| {
        let start = text[..colon].trim_end_matches(char::is_alphabetic).len();
        label_name(&text[start..colon]).map(|_| start)
    })
}

/// The message after `[12.03.2024 21:00] Ali: `. Chat apps differ in all but the colon, so the rest is not parsed.
fn after_sender(text: &str) -> Option<&str> {
    let start = &text[..text.floor_char_boundary(LONGEST_SENDER)];
    let ends_name = |&(colon, _): &(usize, &str)| {
        let message = &text[colon + 1..];
        message.starts_with(is_blank) || (text[..colon].ends_with(char::is_alphabetic) && starts_with_move(message))
    };
    let (colon, _) = start.match_indices(':').find(ends_name)?;
    let sender = &text[..colon];
    let is_stamped = read_stamp(sender.trim_start_matches(['[', '('])).is_some_and(|stamp| !stamp.may_be_move);
    let (digits, after_digits) = split_digits(sender);
    let is_numbered = !digits.is_empty() && (after_digits.is_empty() || after_digits.starts_with(['.', ')', '-']));
    let belongs_to_move = side_named(sender).is_some() || means_move(split_letters(sender).0) || is_numbered;
    let is_balanced = sender.matches(['(', '[']).count() == sender.matches([')', ']']).count();
    let starts_fen = read_fen(&text[sender.trim_end().trim_end_matches(char::is_alphanumeric).len()..]).is_some();
    let is_name = (is_stamped || !belongs_to_move) && !starts_fen && !holds_game_text(sender);
    let has_tag = sender.match_indices('[').any(|(at, _)| opens_quoted_tag(&text[at..]));
    (is_name && is_balanced && !has_tag && !sender.contains(['{', ';'])).then(|| &text[colon + 1..])
}

/// How much of a line is prose: all of it, the words before a game or a position, or none.
fn prose_length(line: &str, mut context: Context) -> Option<usize> {
    let (in_game, is_message) = (context.numeric.is_some(), context.line_has_speaker);
    let (mut numbered, mut stamped, mut has_words, mut ends_with_word) = (false, false, false, false);
    let (mut moves, mut has_figures) = (0, false);
    let (mut first_move, mut game_start, mut number) = (None, None, None);
    let mut rest = line;
    for _ in 0..TOKENS_JUDGED {
        let text = rest.trim_start_matches(is_blank);
        let at = line.len() - text.len();
        let Some((token, after)) = read_token(text, context) else { break };
        match &token {
            Token::Filler => stamped |= !has_words && read_stamp(text.trim_start_matches('[')).is_some(),
            Token::Tag(..) | Token::Setup(_) => return (has_words && !numbered).then_some(at),
            Token::Comment(_) | Token::Broken(_) if in_game => return None,
            Token::Comment(_) | Token::LineComment(_) | Token::Broken(_) | Token::Result(_) if !has_words => {
                return None;
            }
            Token::Nag(_) => has_figures = true,
            Token::Side(_) => numbered |= !has_words,
            Token::Number(value, dots) => {
                numbered |= !has_words && *dots > 0;
                has_figures = true;
                number = Some((*value, at));
            }
            Token::Word(words) | Token::Remark(words) => {
                let is_game_text = Mentions::of(words).squares || read_phrase(words).is_some();
                if !has_words && is_game_text && (in_game || numbered) {
                    return None;
                }
                (has_words, ends_with_word) = (true, true);
            }
            // Years, days and scores look like numeric moves.
            Token::Move(written) if written.is_numeric() && !numbered && (has_words || !in_game) => {
                has_figures = true;
                moves += usize::from(!has_words && written.squares().is_ok());
                if moves > 1 && !has_words {
                    return None;
                }
            }
            Token::Move(_) if numbered || !has_words => return None,
            Token::Move(_) => {
                let number = number.filter(|_| context.follows_number);
                first_move.get_or_insert(number.map_or(at, |(_, at)| at));
                game_start = game_start.or(number.filter(|&(value, _)| value == 1).map(|(_, at)| at));
                (moves, ends_with_word) = (moves + 1, false);
            }
            _ => {}
        }
        context.pass(&token);
        context.previous = line[..line.len() - after.len()].chars().next_back()?;
        context.previous = after.chars().next().filter(|&c| is_blank(c)).unwrap_or(context.previous);
        rest = after;
    }
    match first_move {
        None => (has_words || (moves == 0 && (is_message || (!in_game && has_figures)))).then_some(line.len()),
        Some(_) if moves > 1 && game_start.is_some() => game_start,
        Some(at) if stamped && !ends_with_word => Some(at),
        Some(_) => (is_message || ends_with_word || (!in_game && moves == 1)).then_some(line.len()),
    }
}
