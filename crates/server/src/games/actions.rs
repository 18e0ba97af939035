//! How a host changes its game: decide, store, and only then apply and tell.
//!
//! What an ordinary move does not need is boxed, since a future is as large as its largest branch.

use dama_room::Decision;
use dama_room::wire::{Action, ApiError, ErrorCode, Event, OfferKind, Sides};

use super::Act;
use super::host::Host;
use crate::blocking::compute;
use crate::bus::GameMessage;
use crate::ids::PlayerId;
use crate::store::{Claim, NewGame, StoreError};
use crate::time::now;

/// How often an action is decided again after another node wrote first. More than a few in a row hardly happen.
pub const TRIES: usize = 8;

impl Host {
    pub async fn act(&mut self, act: Act) -> Result<(), ApiError> {
        let result = self.decide_and_store(&act).await;
        if result.as_ref().is_err_and(|error| error.code == ErrorCode::StorageUnavailable) {
            self.may_be_stale = true;
            Box::pin(self.pause(act.received_at)).await;
        }
        result
    }

    async fn decide_and_store(&mut self, act: &Act) -> Result<(), ApiError> {
        if self.may_be_stale {
            Box::pin(self.catch_up()).await?;
        }
        if self.room.policy().days().is_some() {
            Box::pin(self.end_if_overdue()).await?;
        }
        if matches!(act.action, Action::Claim { .. }) && !self.knows_who_is_connected() {
            return Err(ErrorCode::NotNow.because("the server cannot tell at the moment who is connected"));
        }
        if let Action::Offer { kind: OfferKind::Rematch } | Action::Accept { kind: OfferKind::Rematch } = act.action
            && act.viewer.seat.is_some()
        {
            let players = &self.room.info().players;
            Box::pin(self.games.store.ensure_unblocked(&PlayerId::of(&players.white), &PlayerId::of(&players.black)))
                .await?;
        }
        for _ in 0..TRIES {
            let at = self.games.time().at(act.received_at);
            let decision =
                compute(self.room.may_be_costly(), || self.room.decide(act.viewer, act.seen, act.action.clone(), at));
            match decision? {
                Decision::Events(events) if events.is_empty() => return Ok(()),
                Decision::Events(events) => {
                    if self.commit(events).await? {
                        if matches!(act.action, Action::Move { .. }) {
                            self.games.metrics.count_move(now() - act.received_at);
                        } else if matches!(act.action, Action::Abort | Action::Resign | Action::Claim { .. }) {
                            Box::pin(self.note_walkout(act.viewer.seat)).await;
                        }
                        return Ok(());
                    }
                }
                Decision::TooLate(end) => {
                    if self.commit(vec![end]).await? {
                        return Err(ErrorCode::GameOver.because("the time had run out"));
                    }
                }
                Decision::Rematch => {
                    if Box::pin(self.start_rematch()).await? {
                        return Ok(());
                    }
                }
            }
        }
        Err(ErrorCode::Stale.into())
    }

    /// False if another node wrote first.
    pub async fn commit(&mut self, events: Vec<Event>) -> Result<bool, ApiError> {
        let (store, info, seq, moves) =
            (&self.games.store, self.room.info(), self.room.seq() + 1, || self.room.moves());
        let stored = match self.room.policy().days() {
            Some(days) => Box::pin(store.append_slow(info, days, seq, events, moves)).await?,
            None => store.append(info, seq, events, moves).await?,
        };
        self.apply_stored(stored).await
    }

    async fn start_rematch(&mut self) -> Result<bool, ApiError> {
        let of = self.room.info();
        let players = Sides::from_fn(|color| PlayerId::of(&of.players[!color]));
        let events = &self.room.rematch_events();
        let claim = Claim::Rematch { of, room: self.code.as_ref(), seq: self.room.seq() + 1, events };
        let new = NewGame { settings: of.settings.clone(), days: self.room.policy().days(), players, claim };
        let next = self.games.starter.start(new).await?;
        self.apply_stored(next.map(|next| vec![Event::Rematch { game: next.id }])).await
    }

    /// Applies and publishes what was stored, or catches up if another node wrote first.
    async fn apply_stored(&mut self, stored: Option<Vec<Event>>) -> Result<bool, ApiError> {
        let Some(events) = stored else {
            self.games.metrics.conflicts.inc();
            Box::pin(self.catch_up()).await?;
            return Ok(false);
        };
        let seq = self.room.seq() + 1;
        events.iter().try_for_each(|event| self.apply(event))?;
        if self.games.bus.is_shared() {
            Box::pin(self.publish(&GameMessage::Events { seq, events })).await;
            Box::pin(self.publish_pause()).await;
        }
        Ok(true)
    }

    /// The next turn is timed from now, when its player is told, however long ago the event was stored.
    pub fn apply(&mut self, event: &Event) -> Result<(), ApiError> {
        let was_paused = self.room.is_paused();
        compute(self.room.may_be_costly(), || self.room.apply(event, self.games.game_now()))
            .map_err(|error| StoreError::unreadable_game(&self.id(), error))?;
        self.followers.send_event(&self.room, event);
        self.deadline_unsent |= matches!(event, Event::Moved { .. } | Event::TookBack { .. } | Event::Ended { .. });
        if was_paused != self.room.is_paused() {
            self.send_status();
        } else if !matches!(event, Event::Said { .. } | Event::Muted { .. }) {
            self.send_status_if_somebody_is_away();
        }
        Ok(())
    }

    /// Applies the stored events that this host has missed.
    pub async fn catch_up(&mut self) -> Result<(), ApiError> {
        let was_stale = std::mem::replace(&mut self.may_be_stale, true);
        let missed = self.games.store.history_after(&self.id(), self.room.seq()).await;
        self.polled_at = now();
        let missed = missed?;
        missed.iter().try_for_each(|(_, event)| self.apply(event))?;
        self.may_be_stale = false;
        if was_stale && !missed.is_empty() {
            // The missed events may be this node's own, from a write that seemed to fail, and so were never published.
            self.publish_state(false).await;
        }
        Ok(())
    }
}
