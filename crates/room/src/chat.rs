//! What players say, and who may read it.

use std::collections::VecDeque;

use crate::decide::ensure;
use crate::wire::{ApiError, ChatLevel, ChatLine, ChatMessage, Color, ErrorCode, Event, Sides};
use crate::{Millis, Viewer};

const MAX_CHARACTERS: usize = 140;
const MESSAGES_IN_WINDOW: usize = 5;
const WINDOW_MS: Millis = 10_000;
const MAX_LINES_EACH: usize = 100;

#[derive(Debug, Clone, Default)]
pub struct Chat {
    pub lines: Vec<ChatLine>,
    /// Whether each side has muted the other.
    pub muted: Sides<bool>,
    recent: Sides<VecDeque<Millis>>,
}

impl Chat {
    pub fn say(&self, by: Color, level: ChatLevel, message: ChatMessage, now: Millis) -> Result<Event, ApiError> {
        ensure(level != ChatLevel::Off, ErrorCode::Restricted)?;
        ensure(level.allows(&message), ErrorCode::PresetsOnly)?;
        let message = match message {
            ChatMessage::Text { text } => ChatMessage::Text { text: clean(&text)? },
            preset => preset,
        };
        ensure(self.lines.iter().filter(|line| line.by == by).count() < MAX_LINES_EACH, ErrorCode::ChatFull)?;

        let recent = &self.recent[by];
        if recent.len() == MESSAGES_IN_WINDOW && recent[0] + WINDOW_MS > now {
            return Err(ApiError::rate_limited(recent[0] + WINDOW_MS - now));
        }
        Ok(Event::Said { by, message })
    }

    /// The rate limit is counted here, so that every copy of a room counts the same messages.
    pub fn add(&mut self, line: ChatLine, now: Millis) {
        let recent = &mut self.recent[line.by];
        if recent.len() == MESSAGES_IN_WINDOW {
            recent.pop_front();
        }
        recent.push_back(now);
        self.lines.push(line);
    }

    pub fn shows(&self, viewer: Viewer, by: Color, message: &ChatMessage) -> bool {
        viewer.chat.allows(message) && !viewer.seat.is_some_and(|seat| seat != by && self.muted[seat])
    }
}

impl ChatLevel {
    pub fn allows(self, message: &ChatMessage) -> bool {
        match message {
            ChatMessage::Preset { .. } => self >= Self::Presets,
            ChatMessage::Text { .. } => self == Self::On,
        }
    }
}

/// One line, with nothing that could steer a terminal or turn the text around it.
pub fn one_line(text: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn clean(text: &str) -> Result<String, ErrorCode> {
    let line = one_line(text);
    ensure((1..=MAX_CHARACTERS).contains(&line.chars().count()), ErrorCode::InvalidMessage)?;
    Ok(line)
}
