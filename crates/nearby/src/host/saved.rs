//! A hosted game as JSON, for a page that may be reloaded or discarded. `docs/storage.md` describes it.

use dama_room::Millis;
use dama_room::wire::{Color, Event, GameInfo, TimeControl};
use serde::{Deserialize, Serialize};

use super::Host;
use super::game::HostedGame;
use crate::Random;
use crate::messages::{Name, SeatKey};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    version: u32,
    name: Name,
    seat: SeatKey,
    host_color: Color,
    info: GameInfo,
    events: Vec<(Millis, Event)>,
    /// Of the present turn. Release 1 neither wrote nor reads it.
    #[serde(default)]
    spent_ms: u32,
}

impl Host {
    /// Changes whenever [`Self::save`] would give something else.
    pub fn revision(&self) -> Option<(&str, u32)> {
        self.unsettled().map(|(_, hosted)| (hosted.id(), hosted.revision))
    }

    fn unsettled(&self) -> Option<&(SeatKey, HostedGame)> {
        self.game.as_ref().filter(|(_, hosted)| !hosted.is_settled)
    }

    /// `None` while there is nothing to go back to: before a guest is seated, and once both know the result.
    pub fn save(&self) -> Option<String> {
        let (seat, HostedGame { room, events, host_color, spent_ms, .. }) = self.unsettled()?;
        let (name, seat, info, events) = (self.name.clone(), seat.clone(), room.info().clone(), events.clone());
        serde_json::to_string(&Saved {
            version: VERSION,
            name,
            seat,
            host_color: *host_color,
            info,
            events,
            spent_ms: *spent_ms,
        })
        .ok()
    }

    /// `None` if the text is damaged, or of a later version.
    pub fn restore(text: &str, random: Random, now: Millis) -> Option<Self> {
        let Saved { version: VERSION, name, seat, host_color, info, events, spent_ms } =
            serde_json::from_str(text).ok()?
        else {
            return None;
        };
        // An earlier version may have begun the game from a position that a new one is refused.
        info.settings.clock.map_or(Ok(()), TimeControl::check).ok()?;
        let host = Self::new_unchecked(name, info.settings.clone(), host_color, random);
        Some(Self {
            game: Some((seat, HostedGame::restore(info, events, spent_ms, host_color, random, now).ok()?)),
            ..host
        })
    }

    pub fn name(&self) -> &Name {
        &self.name
    }
}
