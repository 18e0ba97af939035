//! Scoring a position by the endgame tables, which leave out the no-progress rule.

use super::Node;
use crate::score::{LIKELY_WIN, WIN};
use crate::{Tables, Verdict};
use dama_rules::MoveList;
use dama_rules::kernel::{Board, Rules};

/// This close to the no-progress draw, trying every move is cheap.
const PLIES_TRIED: u32 = 4;

/// A win counts as proven only if it ends before the no-progress rule could.
pub(super) fn table_score<R: Rules>(tables: &Tables, node: &Node) -> i32 {
    let (sign, plies) = match tables.verdict(&node.board) {
        Verdict::Draw => return 0,
        Verdict::Win(plies) => (1, u32::from(plies)),
        Verdict::Loss(plies) => (-1, u32::from(plies)),
    };
    if !R::TURKISH && node.board.is_one_each_draw::<R>((node.idle + plies).saturating_sub(1)) {
        return 0;
    }
    let left = R::VARIANT.no_progress_limit().saturating_sub(node.idle);
    if left <= PLIES_TRIED && !progresses_in_time::<R>(tables, &node.board, left, sign > 0) {
        return 0;
    }
    let top = if plies <= left { WIN } else { LIKELY_WIN };
    sign * (top - node.ply as i32 - plies as i32)
}

/// Whether the winning side can force progress or the end within `left` plies, and keep its win.
#[cold]
fn progresses_in_time<R: Rules>(tables: &Tables, board: &Board, left: u32, winner_moves: bool) -> bool {
    let plies = match (tables.verdict(board), winner_moves) {
        (Verdict::Win(plies), true) | (Verdict::Loss(plies), false) => u32::from(plies),
        _ => return false,
    };
    if plies <= left || left == 0 {
        return plies <= left;
    }
    let mut moves = MoveList::default();
    board.moves::<R>(&mut moves);
    let mut results = moves.iter().map(|&mv| {
        let left = if board.is_progress(mv) { u32::MAX } else { left - 1 };
        progresses_in_time::<R>(tables, &board.play(mv), left, !winner_moves)
    });
    if winner_moves { results.any(|in_time| in_time) } else { results.all(|in_time| in_time) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dama_rules::kernel::Dameo;
    use dama_rules::{Position, Variant};

    #[test]
    fn a_man_that_can_advance_in_time_keeps_the_win() {
        let position = Position::from_fen(Variant::Dameo, "W:WKc1,d2:BKa7").unwrap();
        let score = |idle| {
            let node = Node::root(*position.board(), idle);
            table_score::<Dameo>(&Tables::built_in(Variant::Dameo), &node)
        };
        assert_eq!([score(19), score(20), score(46), score(50)], [WIN - 31, LIKELY_WIN - 31, LIKELY_WIN - 31, 0]);
    }
}
