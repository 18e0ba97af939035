//! What players say, and who may read it.

use std::collections::VecDeque;

use crate::decide::ensure;
use crate::text::chat_line;
use crate::wire::{ApiError, ChatLevel, ChatLine, ChatMessage, Color, ErrorCode, Event, Sides};
use crate::{Millis, Room, Viewer};

const MESSAGES_IN_WINDOW: usize = 5;
const WINDOW_MS: Millis = 10_000;
const MAX_LINES_EACH: usize = 100;

#[derive(Debug, Clone, Default)]
pub struct Chat {
    pub lines: Vec<ChatLine>,
    /// Whether each side has muted the other.
    pub muted: Sides<bool>,
    /// Whether each side could read no typed text, when it last followed the game.
    presets_only: Sides<bool>,
    recent: Sides<VecDeque<Millis>>,
}

impl Chat {
    pub fn say(&self, by: Color, level: ChatLevel, message: ChatMessage, now: Millis) -> Result<Event, ApiError> {
        ensure(level != ChatLevel::Off, ErrorCode::Restricted)?;
        ensure(level.allows(&message), ErrorCode::PresetsOnly)?;
        let message = match message {
            ChatMessage::Text { text } => ChatMessage::Text { text: chat_line(&text)? },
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

    /// A player cannot type to an opponent who could not read it.
    pub fn level(&self, viewer: Viewer) -> ChatLevel {
        let is_unread = viewer.seat.is_some_and(|seat| self.presets_only[!seat]);
        if is_unread { viewer.chat.min(ChatLevel::Presets) } else { viewer.chat }
    }

    pub fn shows(&self, viewer: Viewer, by: Color, message: &ChatMessage) -> bool {
        // What the opponent typed stays in view, or they could hide it by switching typing off.
        let level = if viewer.seat == Some(by) { self.level(viewer) } else { viewer.chat };
        level.allows(message) && !viewer.seat.is_some_and(|seat| seat != by && self.muted[seat])
    }
}

impl Room {
    /// Tells whether a player reads no typed text. True if that is news, which their opponent needs in a snapshot.
    #[doc(hidden)]
    pub fn set_presets_only(&mut self, color: Color, presets_only: bool) -> bool {
        std::mem::replace(&mut self.chat.presets_only[color], presets_only) != presets_only
    }

    /// The events that a rematch begins with: whoever muted their opponent still has, with the other colour.
    #[doc(hidden)]
    pub fn rematch_events(&self) -> Vec<Event> {
        let muting = Color::BOTH.into_iter().filter(|&color| self.chat.muted[color]);
        muting.map(|color| Event::Muted { by: !color, muted: true }).collect()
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
