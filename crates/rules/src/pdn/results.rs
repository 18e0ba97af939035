//! Everything that a text says of a game's result, held against itself and against the board.

use super::GameResult;
use super::error::excerpt;
use super::warning::{Doubt, Warnings};
use crate::Position;

/// PDN's result for a game that both sides lost.
pub const BOTH_LOST: &str = "0-0";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Score(GameResult),
    BothLost,
    /// By a side that is not named.
    Resigned,
    Unfinished,
}

struct Claim {
    verdict: Verdict,
    line: usize,
    text: String,
}

#[derive(Default)]
pub struct Results {
    in_header: Option<Claim>,
    after_moves: Option<Claim>,
    /// It may be the result, or only the annotator's verdict.
    in_last_comment: Option<Claim>,
}

impl Results {
    pub fn add(&mut self, verdict: Verdict, line: usize, text: &str, follows_moves: bool, warnings: &mut Warnings) {
        if verdict != Verdict::Unfinished {
            let slot = if follows_moves { &mut self.after_moves } else { &mut self.in_header };
            *slot = prefer(slot.take(), Some(Claim { verdict, line, text: excerpt(text) }), warnings);
        }
    }

    pub fn add_comment(&mut self, verdict: Verdict, line: usize, text: &str) {
        self.in_last_comment = Some(Claim { verdict, line, text: excerpt(text) });
    }

    /// The game went on, so what stood after its moves was not its result.
    pub fn withdraw(&mut self, warnings: &mut Warnings) {
        self.in_last_comment = None;
        if let Some(claim) = self.after_moves.take() {
            warnings.add(claim.line, &claim.text, Doubt::NotRead);
        }
    }

    /// They belong to no game.
    pub fn discard(self, warnings: &mut Warnings) {
        for claim in [self.in_header, self.after_moves].into_iter().flatten() {
            warnings.add(claim.line, &claim.text, Doubt::NotRead);
        }
    }

    /// The result of a game that ends in this position. It is never [`Verdict::Resigned`].
    pub fn settle(self, end: Position, warnings: &mut Warnings) -> Verdict {
        let (loser, is_lost) = (end.turn(), !end.must_capture() && end.legal_moves().is_empty());
        let loss = Verdict::Score(GameResult::Win(!loser));
        let header_fits_board = is_lost && self.in_header.as_ref().is_some_and(|claim| claim.verdict == loss);
        let (first, second) =
            if header_fits_board { (self.in_header, self.after_moves) } else { (self.after_moves, self.in_header) };
        let Some(Claim { verdict, line, text }) = prefer(first, second, warnings) else {
            self.in_last_comment
                .into_iter()
                .for_each(|claim| warnings.add(claim.line, &claim.text, Doubt::KeptAsComment));
            return Verdict::Unfinished;
        };
        match verdict {
            Verdict::BothLost => warnings.add(line, &text, Doubt::BothLost),
            Verdict::Resigned if !is_lost => warnings.add(line, &text, Doubt::ResignationAssumed { loser }),
            Verdict::Score(_) if is_lost && verdict != loss => {
                warnings.add(line, &text, Doubt::ResultAgainstBoard { loser });
            }
            _ => {}
        }
        if verdict == Verdict::Resigned { loss } else { verdict }
    }
}

/// The first, unless the second says more.
fn prefer(first: Option<Claim>, second: Option<Claim>, warnings: &mut Warnings) -> Option<Claim> {
    let (kept, other) = match (first, second) {
        (Some(first), Some(second)) if first.verdict == Verdict::Resigned => (second, first),
        (Some(first), Some(second)) => (first, second),
        (first, second) => return first.or(second),
    };
    let spelling = match (kept.verdict, other.verdict) {
        (Verdict::Score(GameResult::Win(_)), Verdict::Resigned) => None,
        (kept, other) if kept == other => None,
        (Verdict::Score(result), _) => Some(result.to_string()),
        _ => Some(BOTH_LOST.to_owned()),
    };
    spelling.into_iter().for_each(|kept| warnings.add(other.line, &other.text, Doubt::TwoResults { kept }));
    Some(kept)
}
