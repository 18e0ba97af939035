//! Telling forcing moves from calm ones. Captures are compulsory, so a move that offers a piece is this game's check.

use dama_rules::kernel::shift::{self, FAR_ROW, slide, step};
use dama_rules::kernel::{Board, Rules, Selection};
use dama_rules::{Move, MoveList};

/// Holds every quiet move that gives the opponent a capture, unless it has one already, and few others.
#[inline(always)]
pub fn offers<R: Rules>(board: &Board) -> Selection {
    let mut offers = Selection::default();
    add_attack(&mut offers, board, shift::SOUTH, true);
    add_attack(&mut offers, board, shift::EAST, true);
    add_attack(&mut offers, board, shift::WEST, true);
    add_attack(&mut offers, board, shift::NORTH, !R::TURKISH);
    if R::DIAGONAL_CAPTURES {
        add_attack(&mut offers, board, shift::NORTH_EAST, true);
        add_attack(&mut offers, board, shift::NORTH_WEST, true);
        add_attack(&mut offers, board, shift::SOUTH_EAST, true);
        add_attack(&mut offers, board, shift::SOUTH_WEST, true);
    }
    offers
}

#[inline(always)]
fn add_attack(offers: &mut Selection, board: &Board, direction: i32, men_too: bool) {
    let (kings, empty) = (board.enemy & board.kings, board.empty());
    let mut attackers = if men_too { board.enemy } else { kings };
    if kings != 0 {
        let reach = slide(kings, empty, direction);
        attackers |= reach;
        // A piece that steps out of a king's way opens the line behind it.
        offers.leaving |= step(reach, direction);
    }
    let attacked = step(attackers, direction);
    offers.reaching |= attacked & step(empty, -direction);
    offers.leaving |= step(attacked & board.own, direction);
    // A piece that steps straight at an attacker frees the square to land on.
    let faced = attacked & empty & step(board.own, -direction);
    offers.paired |= faced | step(faced, direction);
}

const LAST_ROWS: u64 = FAR_ROW | FAR_ROW >> 8;

/// Also holds every move that [nears the crown](nears_crown).
#[inline(always)]
pub fn forcing(offers: Selection) -> Selection {
    Selection { reaching: offers.reaching | LAST_ROWS, ..offers }
}

/// Whether the move brings a man to the last two rows.
#[inline(always)]
pub fn nears_crown(board: &Board, mv: Move) -> bool {
    !board.kings >> mv.from().index() & LAST_ROWS >> mv.to().index() & 1 != 0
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

/// Whether a [trade](is_trade) takes back more than it gave, or ends on the far row, which crowns a man.
#[inline(always)]
pub fn is_shot<R: Rules>(offered: &Board, scratch: &mut MoveList) -> bool {
    if !offered.can_capture::<R>() {
        return false;
    }
    offered.captures::<R>(scratch);
    let (given, after) = (scratch[0].victims().len(), offered.play(scratch[0]));
    if !after.may_capture_much::<R>() {
        return false;
    }
    for &capture in &scratch[1..] {
        if !offered.play(capture).can_capture::<R>() {
            return false;
        }
    }
    after.captures::<R>(scratch);
    scratch[0].victims().len() > given || scratch[0].to().row() == 7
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
                        assert!(super::offers::<R>(board).holds(mv.seen_by(position.turn())), "{position:?} {mv:?}");
                    }
                });
                let Some(&mv) = random.choice(moves.iter()) else { break };
                position = position.play_unchecked(mv);
            }
        }
        assert!(offers > 10_000);
    }

    /// The same without the short cuts.
    fn is_plain_shot<R: Rules>(offered: &Board) -> bool {
        let mut captures = MoveList::default();
        is_trade::<R>(offered, &mut captures) && {
            let given = captures[0];
            offered.play(given).captures::<R>(&mut captures);
            captures[0].victims().len() > given.victims().len() || captures[0].to().row() == 7
        }
    }

    #[test]
    fn short_cuts_change_no_list_of_forcing_moves_and_no_shot() {
        let (mut random, mut shots) = (fastrand::Rng::with_seed(3), 0);
        for variant in Variant::ALL.into_iter().cycle().take(1_200) {
            let mut position = Position::start(variant);
            for _ in 0..120 {
                let board = position.board();
                with_rules!(variant, R => {
                    let (wanted, mut selected, mut filtered) = (forcing(super::offers::<R>(board)), vec![], vec![]);
                    board.each_selected_move::<R>(&wanted, |mv| selected.push(mv));
                    board.each_quiet_move::<R>(|mv| filtered.extend(wanted.holds(mv).then_some(mv)));
                    assert_eq!(selected, filtered, "{position:?}");
                    assert_eq!(board.has_quiet_move::<R>(), board.count_quiet_moves::<R>() > 0);
                    assert_eq!(is_shot::<R>(board, &mut MoveList::default()), is_plain_shot::<R>(board), "{position:?}");
                    shots += u32::from(is_plain_shot::<R>(board));
                });
                let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
                position = position.play_unchecked(mv);
            }
        }
        assert!(shots > 200, "{shots}");
    }
}
