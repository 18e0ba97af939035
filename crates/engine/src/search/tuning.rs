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
    /// After this many moves, plus as many tenths of the depth's square, only forcing moves are tried.
    pub late_moves: i32,
    pub late_moves_growth: i32,
    /// From this depth, a position that the hash table does not know loses a ply.
    pub unknown_depth: i32,
    /// Hundredths of a ply taken from every move but the expected one, and for each man below alpha.
    pub base_reduction: i32,
    pub deficit_reduction: i32,
    /// Late moves lose `log2(depth) * log2(move number)` times this many hundredths of a ply.
    pub reduction: i32,
    /// Hundredths of a ply given back on the main line, for the best history, and to a move that offers a piece.
    pub open_relief: i32,
    pub history_relief: i32,
    pub offer_relief: i32,
    /// Plies beyond the horizon in which sacrifices are tried, and in which threats must be answered.
    pub sacrifice_plies: i32,
    pub threat_plies: i32,
    /// Beyond the horizon, no sacrifice is tried this far below alpha.
    pub sacrifice_margin: i32,
    /// Up to this depth, a move is forcing only if the piece that it offers is paid back at once.
    pub trade_depth: i32,
}

const TURKISH: Tuning = Tuning {
    aspiration: 20,
    standing_margin: 30,
    standing_depth: 4,
    probe_margin: 10,
    probe_margin_per_ply: 8,
    probe_depth: 4,
    futility_margin: 30,
    futility_margin_per_ply: 35,
    late_moves: 4,
    late_moves_growth: 10,
    unknown_depth: 4,
    base_reduction: 50,
    deficit_reduction: 40,
    reduction: 35,
    open_relief: 100,
    history_relief: 100,
    offer_relief: 50,
    sacrifice_plies: 1,
    threat_plies: 1,
    sacrifice_margin: 150,
    trade_depth: 2,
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
