//! Counting the leaves of the move tree.

use super::{Board, Cpu, Portable, Rules};
use crate::MoveList;

pub fn perft<R: Rules>(board: &Board, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut lists = vec![MoveList::default(); depth as usize];
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = super::Avx2::detect() {
        return leaves::<R, _>(cpu, board, &mut lists);
    }
    leaves::<R, _>(Portable, board, &mut lists)
}

/// There is one list for each ply that remains.
fn leaves<R: Rules, C: Cpu>(cpu: C, board: &Board, lists: &mut [MoveList]) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            let Some((list, deeper)) = lists.split_first_mut() else { return 1 };
            board.moves::<R>(list);
            let mut total = 0;
            if let [last] = deeper {
                for &mv in list.iter() {
                    total += count_moves::<R>(&board.play(mv), last);
                }
            } else {
                for &mv in list.iter() {
                    total += leaves::<R, C>(cpu, &board.play(mv), deeper);
                }
            }
            total
        },
    )
}

#[inline(always)]
fn count_moves<R: Rules>(board: &Board, list: &mut MoveList) -> u64 {
    if board.can_capture::<R>() {
        board.count_captures::<R>(list) as u64
    } else {
        board.count_quiet_moves::<R>().into()
    }
}
