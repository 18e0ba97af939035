//! The search's margins and reductions. Scores are in hundredths of a man, depths in plies.

use dama_rules::kernel::Rules;

pub struct Tuning {
    /// Half the width of an iteration's first window.
    pub aspiration: i32,
    /// A calm position this far above beta, for each ply left, is not searched.
    pub standing_margin: i32,
    pub standing_depth: i32,
    /// A shallow search that beats beta by this much, plus as much for each ply left, stands for the deep one.
    pub probe_margin: i32,
    pub probe_margin_per_ply: i32,
    pub probe_depth: i32,
    /// This far below alpha, plus as much for each ply left, only forcing moves are tried.
    pub futility_margin: i32,
    pub futility_margin_per_ply: i32,
    pub futility_depth: i32,
    /// After this many moves, plus the square of the depth, only forcing moves are tried.
    pub late_moves: i32,
    /// Late moves lose `log2(depth) * log2(move number)` times this many hundredths of a ply.
    pub reduction: i32,
    /// Hundredths of a ply given back to a move that offers a piece.
    pub offer_relief: i32,
    /// Plies beyond the horizon in which sacrifices are tried, and in which threats must be answered.
    pub sacrifice_plies: i32,
    pub threat_plies: i32,
}

const TURKISH: Tuning = Tuning {
    aspiration: 20,
    standing_margin: 45,
    standing_depth: 4,
    probe_margin: 30,
    probe_margin_per_ply: 8,
    probe_depth: 4,
    futility_margin: 30,
    futility_margin_per_ply: 35,
    futility_depth: 5,
    late_moves: 4,
    reduction: 25,
    offer_relief: 50,
    sacrifice_plies: 1,
    threat_plies: 1,
};

const DAMEO: Tuning = Tuning { late_moves: 5, ..TURKISH };

#[inline(always)]
pub fn tuning<R: Rules>() -> &'static Tuning {
    if R::TURKISH { &TURKISH } else { &DAMEO }
}

/// Sixteen times the base-2 logarithm, straight between powers of two. Integers keep every platform's search equal.
#[inline(always)]
pub fn log2_sixteenths(n: i32) -> i32 {
    let whole = (n | 1).ilog2() as i32;
    16 * whole + (n << 4 >> whole) - 16
}
