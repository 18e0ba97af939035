//! Telling forcing moves from calm ones. Captures are compulsory, so a move that offers a piece is this game's check.

use dama_rules::kernel::shift::{self, FAR_ROW, slide, step};
use dama_rules::kernel::{Board, Rules};
use dama_rules::{Move, MoveList};

/// The squares that a move must reach or leave to give the opponent a capture that it does not have now.
#[derive(Clone, Copy)]
pub struct Contact {
    exposed: u64,
    guards: u64,
    men: u64,
}

impl Contact {
    #[inline(always)]
    pub fn of<R: Rules>(board: &Board) -> Self {
        let mut contact = Self { exposed: 0, guards: 0, men: board.own & !board.kings };
        let (kings, empty) = (board.enemy & board.kings, board.empty());
        let mut attack = |direction: i32, men_too: bool| {
            let mut attackers = if men_too { board.enemy } else { kings };
            if kings != 0 {
                attackers |= slide(kings, empty, direction);
                // A piece that steps out of a king's way opens the line behind it.
                contact.guards |= step(slide(kings, empty, direction), direction);
            }
            let attacked = step(attackers, direction);
            contact.exposed |= attacked & step(!board.enemy, -direction);
            contact.guards |= step(attacked & board.own, direction);
        };
        attack(shift::SOUTH, true);
        attack(shift::EAST, true);
        attack(shift::WEST, true);
        attack(shift::NORTH, !R::TURKISH);
        if R::DIAGONAL_CAPTURES {
            attack(shift::NORTH_EAST, true);
            attack(shift::NORTH_WEST, true);
            attack(shift::SOUTH_EAST, true);
            attack(shift::SOUTH_WEST, true);
        }
        contact
    }

    /// Never false for a move that offers a piece, unless the opponent could capture already.
    #[inline(always)]
    pub fn may_offer(&self, mv: Move) -> bool {
        (self.exposed >> mv.to().index() | self.guards >> mv.from().index()) & 1 != 0
    }

    /// Whether the move brings a man to the last two rows.
    #[inline(always)]
    pub fn nears_crown(&self, mv: Move) -> bool {
        self.men >> mv.from().index() & (FAR_ROW | FAR_ROW >> 8) >> mv.to().index() & 1 != 0
    }
}

/// Whether the opponent, now to move, must capture and so, whichever way it does, lets a capture follow.
#[inline(always)]
pub fn is_trade<R: Rules>(offered: &Board, scratch: &mut MoveList) -> bool {
    if !offered.can_capture::<R>() {
        return false;
    }
    offered.captures::<R>(scratch);
    for &capture in scratch.iter() {
        if !offered.play(capture).can_capture::<R>() {
            return false;
        }
    }
    true
}

/// Whether a [trade](is_trade) takes back more than it gave, or crowns a man.
#[inline(always)]
pub fn is_shot<R: Rules>(offered: &Board, scratch: &mut MoveList) -> bool {
    is_trade::<R>(offered, scratch) && {
        let (given, after) = (scratch[0].victims().len(), offered.play(scratch[0]));
        after.captures::<R>(scratch);
        scratch[0].victims().len() > given || scratch[0].to().row() == 7
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dama_rules::{Position, Variant, with_rules};

    #[test]
    fn no_offer_of_a_piece_is_overlooked() {
        let (mut random, mut offers) = (fastrand::Rng::with_seed(2), 0);
        for variant in Variant::ALL.into_iter().cycle().take(900) {
            let mut position = Position::start(variant);
            for _ in 0..120 {
                let (moves, board) = (position.legal_moves(), position.board());
                with_rules!(variant, R => if !board.can_capture::<R>() && !board.passed().can_capture::<R>() {
                    for mv in moves.iter().filter(|&&mv| position.play_unchecked(mv).must_capture()) {
                        offers += 1;
                        assert!(Contact::of::<R>(board).may_offer(mv.seen_by(position.turn())), "{position:?} {mv:?}");
                    }
                });
                let Some(&mv) = random.choice(moves.iter()) else { break };
                position = position.play_unchecked(mv);
            }
        }
        assert!(offers > 10_000);
    }
}
