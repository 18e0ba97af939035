//! A room as one viewer may see it.

use crate::wire::{ChatLevel, Color, EndReason, Event, GameRecord, GameStatus, Link, PlayerKind, Sides, Snapshot};
use crate::{Millis, Room, span};

/// A player or a spectator. See [`Room::viewer`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewer {
    pub seat: Option<Color>,
    pub chat: ChatLevel,
}

impl Room {
    /// `chat` is what parental controls allow. Guests who meet strangers get presets at most.
    pub fn viewer(&self, player: &str, kind: PlayerKind, chat: ChatLevel) -> Viewer {
        let players = &self.info.players;
        let guests = [kind, players.white.kind, players.black.kind].contains(&PlayerKind::Guest);
        let most = if guests && !self.info.private { ChatLevel::Presets } else { ChatLevel::On };
        Viewer { seat: self.info.seat_of(player), chat: chat.min(most) }
    }

    /// Whether the viewer may see the event. If not, they are sent [`Event::Hidden`] in its place.
    pub fn shows(&self, viewer: Viewer, event: &Event) -> bool {
        match event {
            Event::Said { by, message } => self.chat.shows(viewer, *by, message),
            Event::Muted { by, .. } => viewer.seat == Some(*by),
            _ => true,
        }
    }

    pub fn status(&self, spectators: u32, now: Millis) -> GameStatus {
        let link = |color| match self.away_since[color] {
            None => Link::Online,
            Some(_) => Link::Away { claim_in_ms: self.claimable_at(color).map(|at| span(now, at)) },
        };
        let abort = self.time_limit().filter(|&(_, reason)| reason == EndReason::Aborted && !self.is_paused());
        GameStatus {
            links: Sides::from_fn(link),
            spectators,
            clock: self.clock.as_ref().map(|clock| clock.reading(now)),
            paused: self.is_paused(),
            abort_in_ms: abort.map(|(at, _)| span(now, at)),
        }
    }

    pub fn snapshot(&self, viewer: Viewer, spectators: u32, now: Millis) -> Snapshot {
        let readable = self.chat.lines.iter().filter(|line| self.chat.shows(viewer, line.by, &line.message));
        Snapshot {
            info: self.info.clone(),
            seq: self.seq,
            you: viewer.seat,
            start_fen: self.info.settings.start_fen(),
            moves: self.moves(),
            offers: self.offers.list(),
            outcome: self.outcome,
            ratings: self.ratings,
            rematch: self.rematch.clone(),
            chat: readable.cloned().collect(),
            chat_level: self.chat.level(viewer),
            muted: viewer.seat.is_some_and(|seat| self.chat.muted[seat]),
            status: self.status(spectators, now),
        }
    }

    pub fn record(&self) -> GameRecord {
        GameRecord {
            info: self.info.clone(),
            start_fen: self.info.settings.start_fen(),
            moves: self.moves(),
            outcome: self.outcome,
            ratings: self.ratings,
            ended_at: self.ended_at.map(Millis::cast_signed),
        }
    }
}
