//! The search's margins and reductions. Scores are in hundredths of a man, depths in plies. `dama-lab tune` fits them.

use dama_rules::Variant;

/// Each row is a name, its value in Turkish draughts and in Dameo, and the step by which tuning tries it.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $turkish:expr, $dameo:expr, $step:expr;)+) => {
        /// It is not part of the stable API.
        #[derive(Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)+
        }

        impl Tuning {
            /// The values that the engine plays with.
            pub fn of(variant: Variant) -> Self {
                if variant == Variant::Turkish { Self { $($name: $turkish,)+ } } else { Self { $($name: $dameo,)+ } }
            }

            /// Each value, with its name and its step.
            pub fn values(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tuning! {
    /// Half the width of an iteration's first window.
    aspiration: 12, 15, 6;
    /// A calm position this far above beta, plus as much for each ply left, is not searched.
    standing_margin: -2, -2, 12;
    standing_margin_per_ply: 28, 26, 9;
    standing_depth: 5, 5, 1;
    /// A side with so many pieces, and this far above beta, may pass. That costs these quarters of a ply, and one more
    /// for each ply left.
    null_move_pieces: 8, 7, 2;
    null_move_margin: -12, 8, 20;
    null_move_reduction: 13, 14, 3;
    /// A shallow search that beats beta by this much, plus as much for each ply left, stands for the deep one.
    probe_margin: 4, 2, 12;
    probe_margin_per_ply: 9, 9, 3;
    probe_depth: 4, 4, 1;
    /// It is tried only where the evaluation is this far above beta.
    probe_gate: -5, -9, 30;
    /// The shallow search's share of the depth, in hundredths.
    probe_share: 39, 37, 8;
    /// This far below alpha, plus as much for each ply left, only forcing moves are tried.
    futility_margin: 40, 36, 16;
    futility_margin_per_ply: 54, 46, 10;
    /// After this many moves, plus as many tenths of the depth's square, only forcing moves are tried.
    late_moves: 5, 4, 1;
    late_moves_growth: 11, 11, 4;
    /// From this depth, a position that the hash table does not know loses a ply.
    unknown_depth: 4, 4, 1;
    /// Hundredths of a ply taken from every move but the expected one, and for each man below alpha.
    base_reduction: 32, 41, 30;
    deficit_reduction: 51, 52, 15;
    /// Late moves lose `log2(depth) * log2(move number)` times this many hundredths of a ply.
    reduction: 26, 29, 8;
    /// Hundredths of a ply given back on the main line, for the best history, to a move that offers a piece, and
    /// to the answers to a threat.
    open_relief: 132, 121, 35;
    history_relief: 94, 121, 35;
    offer_relief: 135, 105, 45;
    threat_relief: 69, 39, 45;
    /// Beyond the horizon, no sacrifice is tried this far below alpha.
    sacrifice_margin: 173, 162, 45;
    /// Up to this depth, a move is forcing only if the piece that it offers is paid back at once.
    trade_depth: 3, 3, 1;
    /// Up to this depth, a move that leaves a threatened piece to be taken for nothing is not tried.
    gift_depth: 1, 2, 1;
    /// What a refutation adds to a move's history for each ply, and the hundredths of it that the moves before it lose.
    history_bonus: 242, 213, 50;
    history_penalty: 55, 48, 20;
    /// What a move's history gains for each point by which it betters the evaluation, counted from this offset.
    gain_bonus: 5, 5, 4;
    gain_offset: 1, 0, 12;
    /// What a move that may offer a piece has added to its history.
    offer_priority: 1_260, 431, 1_500;
}

/// Sixteen times the base-2 logarithm, straight between powers of two. Integers keep every platform's search equal.
#[inline(always)]
pub fn log2_sixteenths(n: i32) -> i32 {
    let whole = (n | 1).ilog2() as i32;
    16 * whole + (n << 4 >> whole) - 16
}
