//! Whether a win in the tables can still be forced, given the game's repetitions and its count without progress.
//!
//! The quickest way to progress never visits a position twice, so only those that have already stood twice are barred.

use super::{Referee, merit, pieces, plies, ranked_moves};
use crate::{Tables, Verdict};
use dama_rules::kernel::{Board, KING_AGAINST_KING_PLIES};
use dama_rules::{Color, EndReason, Game, Move, Position};
use std::collections::HashMap;

pub(super) struct ForcedWin<'a> {
    referee: &'a Referee,
    game: &'a Game,
    winner: Color,
    /// Reaching one of these again draws the game.
    barred: Vec<Position>,
    /// The tables' quickest win from a position nearer to the end than this meets none of them.
    nearest_barred: u8,
    /// For each position, the most plies that proved too few, and the fewest that were enough.
    known: HashMap<(Board, Color), (u32, u32)>,
}

impl<'a> ForcedWin<'a> {
    /// The tables must call the game's position won, for either side.
    pub fn new(referee: &'a Referee, game: &'a Game) -> Self {
        let position = game.position();
        let wins = matches!(referee.verdict(&position), Verdict::Win(_));
        let recent = &game.positions()[game.moves().len() - game.plies_without_progress() as usize..];
        let stood_before = |&(index, position): &(usize, &Position)| recent[..index].contains(position);
        let barred: Vec<_> = recent.iter().enumerate().filter(stood_before).map(|(_, &position)| position).collect();
        let distances = barred.iter().filter_map(|position| plies(referee.verdict(position)));
        let nearest_barred = distances.min().unwrap_or(u8::MAX);
        let winner = if wins { position.turn() } else { !position.turn() };
        Self { referee, game, winner, barred, nearest_barred, known: HashMap::new() }
    }

    /// Whether the tables' own quickest win goes through.
    pub fn is_unhindered(&self) -> bool {
        let distance = self.distance(&self.game.position());
        distance.is_some_and(|distance| self.is_clear(distance, self.game.plies_to_draw()))
    }

    pub fn exists(&mut self) -> bool {
        let (position, left) = (self.game.position(), self.game.plies_to_draw());
        let shortest = self.distance(&position).map_or(left, u32::from).min(left);
        // With all the plies at once, the search would walk in circles until they ran out.
        (shortest..left).step_by(2).chain([left]).any(|plies| self.within(&position, plies))
    }

    /// The rule that draws the game, when no win [`Self::exists`].
    pub fn obstacle(mut self) -> EndReason {
        if let Some(outcome) = self.game.outcome() {
            return outcome.reason;
        }
        (self.barred, self.nearest_barred) = (Vec::new(), u8::MAX);
        let position = self.game.position();
        if self.exists() {
            EndReason::Repetition
        } else if pieces(&position) == 2 && has_only_kings(&position) {
            EndReason::OnePieceEach
        } else {
            EndReason::NoProgress
        }
    }

    /// The plies to the end, if the tables give the position to the winner.
    fn distance(&self, position: &Position) -> Option<u8> {
        match (self.referee.verdict(position), position.turn() == self.winner) {
            (Verdict::Win(plies), true) | (Verdict::Loss(plies), false) => Some(plies),
            _ => None,
        }
    }

    fn is_clear(&self, distance: u8, left: u32) -> bool {
        u32::from(distance) <= left && distance <= self.nearest_barred
    }

    /// Whether the winner can force the end, or progress that keeps the win, in `left` plies.
    fn within(&mut self, position: &Position, left: u32) -> bool {
        let Some(distance) = self.distance(position) else { return false };
        if self.is_clear(distance, left) {
            return true;
        }
        // Among three kings only a capture is progress, and a win follows it within the limit for king against king.
        let only_captures_count = pieces(position) <= Tables::BUILT_IN_PIECES && has_only_kings(position);
        if left == 0 || (only_captures_count && u32::from(distance) > left + KING_AGAINST_KING_PLIES) {
            return false;
        }
        let key = (*position.board(), position.turn());
        let (too_few, enough) = self.known.get(&key).copied().unwrap_or((0, u32::MAX));
        if left <= too_few || left >= enough {
            return left >= enough;
        }
        let wins = self.some_or_every_move_wins(position, left);
        let (too_few, enough) = self.known.entry(key).or_insert((0, u32::MAX));
        *(if wins { enough } else { too_few }) = left;
        wins
    }

    fn some_or_every_move_wins(&mut self, position: &Position, left: u32) -> bool {
        let is_progress = |mv: Move| position.board().is_progress(mv.seen_by(position.turn()));
        // The moves that need no search go first, and then the best.
        let moves = ranked_moves(position, &|mv| match position.play_unchecked(mv) {
            next if is_progress(mv) || self.barred.contains(&next) => i32::MAX,
            next => merit(self.referee.verdict(&next)),
        });
        let winner_moves = position.turn() == self.winner;
        let mut wins = moves.map(|mv| match position.play_unchecked(mv) {
            next if is_progress(mv) => self.distance(&next).is_some(),
            next => !self.barred.contains(&next) && self.within(&next, left - 1),
        });
        if winner_moves { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
    }
}

fn has_only_kings(position: &Position) -> bool {
    let board = position.board();
    board.kings == board.own | board.enemy
}
