//! Draws, takebacks and rematches: what needs the opponent's consent.

use crate::decide::ensure;
use crate::room::OPENING_PLIES;
use crate::wire::{ClockReading, Color, EndReason, ErrorCode, Event, Offer, OfferKind, Sides, Takeback};
use crate::{Decision, Millis, Room};

const PLIES_BETWEEN_DRAW_OFFERS: usize = 10;
const MAX_REMATCH_OFFERS: u32 = 3;

/// One player's earlier offers, which limit how often they may offer again.
#[derive(Debug, Clone, Copy, Default)]
struct OfferHistory {
    next_draw_ply: usize,
    takeback_seq: u32,
    rematches: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Offers {
    /// Each with the event that made it; at most one of a kind.
    open: Vec<(u32, Offer)>,
    history: Sides<OfferHistory>,
}

impl Offers {
    pub fn list(&self) -> Vec<Offer> {
        self.open.iter().map(|(_, offer)| offer.clone()).collect()
    }

    pub fn replace(&mut self, offers: &[Offer], seq: u32, ply: usize) {
        self.open.retain(|(_, offer)| offers.contains(offer));
        for offer in offers {
            if self.find(offer.kind).is_none() {
                self.open.push((seq, offer.clone()));
                let history = &mut self.history[offer.by];
                match offer.kind {
                    OfferKind::Draw => history.next_draw_ply = ply + PLIES_BETWEEN_DRAW_OFFERS,
                    OfferKind::Takeback => history.takeback_seq = seq,
                    OfferKind::Rematch => history.rematches += 1,
                }
            }
        }
    }

    pub fn close(&mut self) {
        self.open.clear();
    }

    /// Only the mover's own draw offer outlasts a move.
    pub fn after_move(&self, mover: Color) -> Option<Event> {
        let mut offers = self.list();
        offers.retain(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
        (offers.len() < self.open.len()).then_some(Event::Offers { offers, declined: None })
    }

    fn find(&self, kind: OfferKind) -> Option<&(u32, Offer)> {
        self.open.iter().find(|(_, offer)| offer.kind == kind)
    }

    fn without(&self, kind: OfferKind) -> Vec<Offer> {
        self.list().into_iter().filter(|offer| offer.kind != kind).collect()
    }
}

impl Room {
    pub(crate) fn offer(&self, by: Color, kind: OfferKind, seen: u32, now: Millis) -> Result<Decision, ErrorCode> {
        match self.offers.find(kind) {
            Some((_, open)) if open.by == by => return Ok(Decision::Events(Vec::new())),
            Some(_) if kind == OfferKind::Takeback => return Err(ErrorCode::NotNow),
            Some(_) => return self.accept(by, kind, self.seq, now),
            None => {}
        }
        let (history, mut takeback) = (self.offers.history[by], None);
        match kind {
            OfferKind::Draw => {
                self.ensure_running()?;
                ensure(self.is_under_way(), ErrorCode::NotNow)?;
                ensure(self.plies.len() >= history.next_draw_ply, ErrorCode::OfferTooSoon)?;
            }
            OfferKind::Takeback => {
                self.ensure_running()?;
                // A second copy of a request that has been answered must not ask for another move.
                if seen < history.takeback_seq {
                    return Ok(Decision::Events(Vec::new()));
                }
                ensure(self.policy.takebacks, ErrorCode::RatedTakeback)?;
                ensure(self.has_room_for_events(), ErrorCode::NotNow)?;
                let index = self.plies.iter().rposition(|ply| ply.by == by).ok_or(ErrorCode::NotNow)?;
                ensure(self.plies[index].seq <= seen, ErrorCode::Stale)?;
                ensure(history.takeback_seq < self.position_seq, ErrorCode::OfferTooSoon)?;
                takeback = Some(Takeback { plies: index as u32, text: self.plies[index].text.to_string() });
            }
            OfferKind::Rematch => {
                ensure(self.policy.rematches && self.outcome.is_some() && self.rematch.is_none(), ErrorCode::NotNow)?;
                ensure(history.rematches < MAX_REMATCH_OFFERS, ErrorCode::OfferTooSoon)?;
            }
        }
        let mut offers = self.offers.list();
        offers.push(Offer { kind, by, takeback });
        Ok(Event::Offers { offers, declined: None }.into())
    }

    pub(crate) fn accept(&self, by: Color, kind: OfferKind, seen: u32, now: Millis) -> Result<Decision, ErrorCode> {
        let open = self.offers.find(kind).filter(|(seq, offer)| offer.by != by && *seq <= seen);
        let (_, offer) = open.ok_or(ErrorCode::NoOffer)?;
        match kind {
            OfferKind::Draw => Ok(self.end(None, EndReason::Agreement, now).into()),
            OfferKind::Takeback => {
                let plies = offer.takeback.as_ref().ok_or(ErrorCode::NoOffer)?.plies;
                let undone = self.plies.get(plies as usize).ok_or(ErrorCode::NoOffer)?;
                let running = (plies as usize >= OPENING_PLIES).then_some(undone.by);
                let clock = self.clock.as_ref().map(|_| ClockReading::new(undone.clocks_before, running));
                // A draw was offered in a position that is gone.
                let closed = Event::Offers { offers: Vec::new(), declined: None };
                Ok(Decision::Events(vec![Event::TookBack { plies, clock }, closed]))
            }
            OfferKind::Rematch => {
                let can_begin = self.away_since[offer.by].is_none() || !self.policy.in_one_sitting;
                ensure(can_begin, ErrorCode::OpponentUnavailable)?;
                Ok(Decision::Rematch)
            }
        }
    }

    pub(crate) fn decline(&self, by: Color, kind: OfferKind) -> Result<Decision, ErrorCode> {
        let (_, offer) = self.offers.find(kind).ok_or(ErrorCode::NoOffer)?;
        let declined = (offer.by != by).then(|| offer.clone());
        Ok(Event::Offers { offers: self.offers.without(kind), declined }.into())
    }
}
