//! Choosing a move: the quickest win, the longest resistance, or the draw that is hardest to hold.

use super::{Prospect, Referee, after, merit, pieces, ranked_moves};
use crate::{Tables, Verdict};
use dama_rules::{Game, Move, Position};

/// A share of 1. Whole numbers make every platform choose alike.
const CERTAIN: u32 = 1 << 20;

impl Referee {
    /// A move that keeps the best result, the same one every time. `None` if the game is over.
    pub fn best_move(&self, game: &Game) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        let (position, prospect) = (game.position(), self.prospect(game));
        let keeps = |&mv: &Move| self.prospect(&after(game, mv)).reversed() == prospect;
        let merit_of = |&mv: &Move| merit(self.verdict(&position.play_unchecked(mv)));
        if prospect == Prospect::Draw && matches!(self.verdict(&position), Verdict::Loss(_)) {
            // Saved by a draw rule, it takes the draw as soon as it can.
            let rank = |mv| if after(game, mv).outcome().is_some() { i32::MAX } else { merit_of(&mv) };
            return ranked_moves(&position, &rank).find(keeps);
        }
        let moves: Vec<_> = ranked_moves(&position, &|mv| merit_of(&mv)).collect();
        let first = *moves.iter().find(|mv| keeps(mv))?;
        if merit_of(&first) > 0 {
            return Some(first);
        }
        // With more pieces, two turns are millions of positions.
        let turns = if prospect == Prospect::Draw && pieces(&position) <= Tables::BUILT_IN_PIECES { 2 } else { 1 };
        let equals = moves.into_iter().filter(|mv| merit_of(mv) == merit_of(&first) && keeps(mv));
        equals.min_by_key(|&mv| {
            let next = after(game, mv);
            let over = next.outcome().is_some();
            let share = if over { CERTAIN } else { self.share_kept(&next.position(), turns) };
            (share, over, next.position().must_capture(), next.repetitions())
        })
    }

    /// The chance that the side to move keeps its result for so many turns, if it moves at random.
    fn share_kept(&self, position: &Position, turns: u32) -> u32 {
        if turns == 0 || is_drawn_at_once(position) {
            return CERTAIN;
        }
        let after_best_reply = |next: Position| match turns > 1 && !is_drawn_at_once(&next) {
            true => self.keeping(&next).map(|reply| self.share_kept(&reply, turns - 1)).min().unwrap_or(CERTAIN),
            false => CERTAIN,
        };
        self.keeping(position).map(after_best_reply).sum::<u32>() / position.legal_moves().len().max(1) as u32
    }

    /// Where the moves lead that keep the tables' result.
    fn keeping(&self, position: &Position) -> impl Iterator<Item = Position> {
        let (moves, wanted) = (position.legal_moves(), Prospect::of(self.verdict(position)).reversed());
        let next = (0..moves.len()).map(move |index| position.play_unchecked(moves[index]));
        next.filter(move |next| Prospect::of(self.verdict(next)) == wanted)
    }

    /// Whether one piece each draws the game, now or after the few plies that king against king is given.
    pub(super) fn is_dead_draw(&self, position: &Position) -> bool {
        is_one_each_draw(position, u32::MAX) && self.verdict(position) == Verdict::Draw
    }
}

fn is_drawn_at_once(position: &Position) -> bool {
    is_one_each_draw(position, 0)
}

fn is_one_each_draw(position: &Position, idle: u32) -> bool {
    dama_rules::with_rules!(position.variant(), R => position.board().is_one_each_draw::<R>(idle))
}
