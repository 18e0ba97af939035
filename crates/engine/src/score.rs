//! Scores, inside the search and as reported.

use crate::eval::layout::SCORE_PER_LOGIT;
use std::fmt;

/// A win at the root. A win `n` plies later scores `WIN - n`.
pub const WIN: i32 = 30_000;
pub const INFINITY: i32 = WIN + 1;
/// Scores beyond this are proven wins.
pub const PROVEN: i32 = WIN - 1_000;
/// A win in the tables that the no-progress rule might spoil.
pub const LIKELY_WIN: i32 = 12_000;
/// Evaluations stay within this.
pub const MAX_ESTIMATE: i32 = 8_000;

/// Whether a score comes from the end of the game or from the tables, so that margins mean nothing to it.
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > (MAX_ESTIMATE + LIKELY_WIN) / 2
}

/// What a position is worth to the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    /// An estimate; 100 is roughly a man.
    Estimate(i32),
    /// A forced win in this many plies.
    Win(u16),
    /// A forced loss in this many plies.
    Loss(u16),
}

impl Score {
    pub(crate) fn from_search(score: i32) -> Self {
        match score {
            PROVEN.. => Self::Win((WIN - score) as u16),
            _ if score <= -PROVEN => Self::Loss((WIN + score) as u16),
            _ => Self::Estimate(score),
        }
    }

    /// The share of the points, from 0 to 1, that the side to move can expect. The networks are fitted to the
    /// results of self-play through this same curve.
    pub fn expected_points(self) -> f32 {
        self.share_at_scale(SCORE_PER_LOGIT as f32)
    }

    /// `scale` is the estimate at which the odds are e to 1.
    pub(crate) fn share_at_scale(self, scale: f32) -> f32 {
        match self {
            Self::Estimate(score) => 1.0 / (1.0 + (-score as f32 / scale).exp()),
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
        }
    }
}

/// `+0.35`, `win 13` or `loss 6`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Estimate(score) => {
                format!("{}{}.{:02}", if score < 0 { '-' } else { '+' }, score.abs() / 100, score.abs() % 100)
            }
            Self::Win(plies) => format!("win {plies}"),
            Self::Loss(plies) => format!("loss {plies}"),
        })
    }
}
