//! One game as a bot has seen it, checked at every message.

use anyhow::{Context, Result, ensure};
use dama_room::wire::{ClockReading, Color, Event, GameInfo, Outcome, RatingChange, Sides, Snapshot};
use dama_rules::Position;

pub struct Replica {
    pub info: GameInfo,
    pub you: Color,
    pub seq: u32,
    pub moves: Vec<String>,
    pub end: Option<(Outcome, Option<Sides<RatingChange>>)>,
    /// The events that it was sent, by number. A snapshot stands for the others.
    pub events: Vec<(u32, Event)>,
    position: Position,
    /// The clocks as the present turn began, if that was seen.
    clock: Option<ClockReading>,
}

impl Replica {
    pub fn new(info: GameInfo, player: &str) -> Result<Self> {
        let you = info.seat_of(player).context("told of somebody else's game")?;
        let (seq, moves, end, events, clock) = Default::default();
        Ok(Self { position: info.settings.start()?, info, you, seq, moves, end, events, clock })
    }

    pub fn is_my_turn(&self) -> bool {
        self.end.is_none() && self.you == self.position.turn().into()
    }

    /// `None` if there is none, as between the last move and the end.
    pub fn random_move(&self) -> Option<String> {
        fastrand::choice(self.position.legal_moves().iter()).map(|&mv| self.position.notation(mv))
    }

    /// Gives how much the present turn has cost its player, where that can be told.
    pub fn take_snapshot(&mut self, snapshot: Snapshot) -> Result<Option<u32>> {
        let (known, id) = (self.moves.len(), &self.info.id);
        let nothing_lost = snapshot.moves.starts_with(&self.moves) && snapshot.seq >= self.seq;
        ensure!(nothing_lost, "game {id} had {:?}, and now has {:?}", self.moves, snapshot.moves);
        snapshot.moves[known..].iter().try_for_each(|text| self.play(text, None))?;
        (self.seq, self.end) = (snapshot.seq, snapshot.outcome.map(|outcome| (outcome, snapshot.ratings)));
        let both = |clock: ClockReading| clock.white_ms + clock.black_ms;
        let clocks = self.clock.zip(snapshot.status.clock).filter(|_| self.end.is_none());
        Ok(clocks.map(|(before, now)| both(before).saturating_sub(both(now))))
    }

    pub fn take_event(&mut self, seq: u32, event: &Event) -> Result<()> {
        ensure!(seq == self.seq + 1, "in game {}, event {seq} follows event {}", self.info.id, self.seq);
        self.seq = seq;
        self.events.push((seq, event.clone()));
        match event {
            Event::Moved { text, clock, .. } => self.play(text, *clock)?,
            Event::Ended { outcome, ratings, .. } => self.end = Some((*outcome, *ratings)),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, text: &str, clock: Option<ClockReading>) -> Result<()> {
        let mv =
            self.position.parse_move(text).with_context(|| format!("game {} has the move {text}", self.info.id))?;
        (self.position, self.clock) = (self.position.play_unchecked(mv), clock);
        self.moves.push(text.into());
        Ok(())
    }
}
