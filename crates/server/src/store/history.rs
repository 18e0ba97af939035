//! Reading a game's events back, which a newer Dama may have written, or damage may have reached.

use dama_room::wire::Event;
use dama_room::{Millis, Policy, Room};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::downtime::Downtime;
use super::sql::{Json, sql};
use super::{GameRow, Result, Store, StoreError};
use crate::blocking::compute;
use crate::ids::GameId;
use crate::time::wall;

/// An event of a kind that this version does not know keeps its number and changes nothing, as it does in a client.
pub(super) struct StoredEvent(pub Event);

impl<'de> Deserialize<'de> for StoredEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        Event::deserialize(&value).map(Self).or_else(|error| {
            let is_unknown = |name: &str| error.to_string().starts_with(&format!("unknown variant `{name}"));
            // Anything new in a line of chat can be passed over. A new way for a game to end cannot.
            match value["type"].as_str() {
                Some("said") if is_unknown("") => Ok(Self(Event::Hidden)),
                Some(kind) if is_unknown(&format!("{kind}`")) => Ok(Self(Event::Hidden)),
                _ => Err(D::Error::custom(error)),
            }
        })
    }
}

impl StoreError {
    /// The site's fault, and never that of the player who asked for the game.
    pub(crate) fn unreadable_game(game: &GameId, cause: impl std::fmt::Display) -> Self {
        let advice = "If a newer Dama has written to it, upgrade this one; otherwise restore a backup";
        Self::Unusable(format!("game {game} cannot be read back: {cause}. {advice}"))
    }
}

impl Store {
    /// The game as its events leave it. `now` is the present on the clock that the room will run on.
    pub async fn restore(&self, row: &GameRow, now: Millis) -> Result<Room> {
        let id = GameId::of(&row.info);
        let (events, wall) = (self.history_after(&id, 0).await?, wall());
        let policy = Policy::of(&row.info, row.days);
        let policy = if row.tournament.is_some() { policy.in_tournament() } else { policy };
        // The room counts towards that limit across restarts, so the outages are taken out of its past.
        let downtime = match policy.forgotten_after {
            Some(_) => self.downtime_after(row.info.started_at, &mut *self.read().await?).await?,
            None => Downtime::default(),
        };
        let age = |at: i64| wall.saturating_sub(at).saturating_sub(downtime.since(at));
        let on_room_clock = |at: i64| now.saturating_sub(age(at).try_into().unwrap_or(0));
        let events: Vec<_> = events.into_iter().map(|(at, event)| (on_room_clock(at), event)).collect();
        let room = compute(!events.is_empty(), || Room::replay(row.info.clone(), policy, &events, now));
        let mut room = room.map_err(|error| StoreError::unreadable_game(&id, error))?;
        room.forgive_interruption(now);
        // It would be played on, and rated twice.
        if row.ended.is_some() && room.outcome().is_none() {
            return Err(StoreError::unreadable_game(&id, "its last event is missing"));
        }
        Ok(room)
    }

    /// All of a game's events after event `seq`, each with its time. It fails if one is missing.
    pub async fn history_after(&self, game: &GameId, seq: u32) -> Result<Vec<(i64, Event)>> {
        let statement = sql!("SELECT seq, at, body FROM events WHERE game = $1 AND seq > $2 ORDER BY seq", game, seq);
        let rows = statement.all::<(i64, i64, Json<Vec<StoredEvent>>)>(&mut *self.read().await?).await;
        let rows = rows.map_err(|error| match error {
            StoreError::Unusable(cause) => StoreError::unreadable_game(game, cause),
            other => other,
        })?;
        let mut events = Vec::new();
        for (first, at, Json(action)) in rows {
            let expected = i64::from(seq) + 1 + events.len() as i64;
            if first != expected {
                return Err(StoreError::unreadable_game(game, format_args!("event {expected} is missing")));
            }
            events.extend(action.into_iter().map(|StoredEvent(event)| (at, event)));
        }
        Ok(events)
    }
}
