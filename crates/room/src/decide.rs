//! Judges what a player asks for.

use dama_rules::{Position, Square};

use crate::room::OPENING_PLIES;
use crate::wire::{Action, ApiError, ClockReading, Color, EndReason, ErrorCode, Event, Outcome};
use crate::{Millis, Room, Viewer};

/// Past this many events, players can no longer make events that would let a game's history grow without end.
const MANY_EVENTS: u32 = 5_000;

/// What the host of a room must do about an action.
#[derive(Debug, Clone, PartialEq)]
pub enum Decision {
    /// Store and apply these, then acknowledge. There are none if it has been done already.
    Events(Vec<Event>),
    /// The move came after the flag fell. Store and apply this end, then refuse the move.
    TooLate(Event),
    /// Start a game with the colours swapped, and store and apply an [`Event::Rematch`] that names it.
    Rematch,
}

impl From<Event> for Decision {
    fn from(event: Event) -> Self {
        Self::Events(vec![event])
    }
}

impl Room {
    /// Judges an action by a viewer who had seen event `seen`. It changes nothing but the lag quota.
    pub fn decide(&mut self, viewer: Viewer, seen: u32, action: Action, now: Millis) -> Result<Decision, ApiError> {
        let by = viewer.seat.ok_or(ErrorCode::NotAPlayer)?;
        Ok(match action {
            Action::Move { text, think_ms } => self.decide_move(by, seen, &text, think_ms, now)?,
            Action::Resign => {
                self.ensure_running()?;
                self.end(Some(!by), EndReason::Resignation, now).into()
            }
            Action::Abort => {
                self.ensure_running()?;
                ensure(!self.is_under_way() && self.policy.aborts, ErrorCode::NotNow)?;
                self.end(None, EndReason::Aborted, now).into()
            }
            Action::Claim { draw } => {
                self.ensure_running()?;
                ensure(self.claimable_at(!by).is_some_and(|at| at <= now), ErrorCode::NotNow)?;
                self.end((!draw).then_some(by), EndReason::Abandoned, now).into()
            }
            Action::Offer { kind } => self.offer(by, kind, seen, now)?,
            Action::Accept { kind } => self.accept(by, kind, seen, now)?,
            Action::Decline { kind } => self.decline(by, kind)?,
            Action::Say { message } => self.chat.say(by, self.chat.level(viewer), message, now)?.into(),
            Action::Mute { muted } if muted == self.chat.muted[by] => Decision::Events(Vec::new()),
            Action::Mute { muted } => {
                ensure(muted || self.has_room_for_events(), ErrorCode::NotNow)?;
                Event::Muted { by, muted }.into()
            }
        })
    }

    fn decide_move(
        &mut self,
        by: Color,
        seen: u32,
        text: &str,
        think_ms: Option<u32>,
        now: Millis,
    ) -> Result<Decision, ApiError> {
        let squares: Result<Vec<Square>, _> = text.split(['-', 'x']).map(str::parse).collect();
        let squares = squares.map_err(|error| ErrorCode::IllegalMove.because(error))?;
        let written = |separator| squares.iter().map(Square::to_string).collect::<Vec<_>>().join(separator);

        let first_unseen = self.plies.get(self.plies.partition_point(|ply| ply.seq <= seen));
        if first_unseen.is_some_and(|ply| ply.by == by && ply.text.replace('x', "-") == written("-")) {
            return Ok(Decision::Events(Vec::new()));
        }
        self.ensure_running()?;
        ensure((self.position_seq..=self.seq).contains(&seen), ErrorCode::Stale)?;
        ensure(self.turn() == by, ErrorCode::NotYourTurn)?;

        // The player's own route is kept, so that both sides see the same jumps.
        let text = written(if self.game.position().must_capture() { "x" } else { "-" });
        self.play(&text).map_err(|error| explain_short_capture(self.game.position(), &squares).unwrap_or(error))?;
        let outcome = self.game.outcome().map(Outcome::from);
        self.game.undo();

        let running = (outcome.is_none() && self.plies.len() + 1 >= OPENING_PLIES).then_some(!by);
        let clock = match self.clock.as_mut().map(|clock| clock.charge(think_ms, now)) {
            Some(None) => return Ok(Decision::TooLate(self.end(Some(!by), EndReason::Timeout, now))),
            charged => charged.flatten().map(|left| ClockReading::new(left, running)),
        };
        let mut events = vec![Event::Moved { by, text, clock }];
        events.extend(match outcome {
            Some(outcome) => Some(Event::Ended { outcome, clock, ratings: None }),
            None => self.offers.after_move(by),
        });
        Ok(Decision::Events(events))
    }

    /// The host fills in the ratings. A game that ends before both have moved counts as aborted, if it may be.
    pub(crate) fn end(&self, winner: Option<Color>, reason: EndReason, now: Millis) -> Event {
        let aborted = Outcome { winner: None, reason: EndReason::Aborted };
        let counts = self.is_under_way() || reason == EndReason::Resignation && !self.policy.aborts;
        let outcome = if counts { Outcome { winner, reason } } else { aborted };
        let clock = self.clock.as_ref().map(|clock| ClockReading { running: None, ..clock.reading(now) });
        Event::Ended { outcome, clock, ratings: None }
    }

    pub(crate) fn ensure_running(&self) -> Result<(), ErrorCode> {
        ensure(self.outcome.is_none(), ErrorCode::GameOver)
    }

    pub(crate) fn has_room_for_events(&self) -> bool {
        self.seq < MANY_EVENTS
    }
}

/// For a capture that is given by its start and end alone, which the rules take for a wrong first jump.
fn explain_short_capture(position: Position, squares: &[Square]) -> Option<ApiError> {
    let &[from, to] = squares else { return None };
    let legal = position.legal_moves();
    let fitting = legal.iter().filter(|mv| mv.is_capture() && (mv.from(), mv.to()) == (from, to));
    let mut routes = fitting.map(|&mv| position.notation(mv));
    Some(ErrorCode::IllegalMove.because(match (routes.next()?, routes.next()) {
        (only, None) => format!("give every landing square, as in {only}"),
        (one, Some(other)) => format!("{from}x{to} is ambiguous: give every landing square, as in {one} or {other}"),
    }))
}

pub(crate) fn ensure(condition: bool, refusal: ErrorCode) -> Result<(), ErrorCode> {
    if condition { Ok(()) } else { Err(refusal) }
}
