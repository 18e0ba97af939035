//! The reader's warnings, as data for the message catalogue.

use dama_rules::pdn::{Doubt, Reader, Warning};
use dama_wasm::types::{Color, Variant};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PdnWarnings {
    shown: Vec<PdnWarning>,
    left_out: usize,
}

/// Games and lines count from 1.
#[derive(Serialize, Tsify)]
pub struct PdnWarning {
    game: usize,
    line: usize,
    text: String,
    doubt: PdnDoubt,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PdnDoubt {
    NotRead,
    KeptAsComment,
    NewPosition,
    WrongNumber { expected: u32, color: Color },
    WrongSide { color: Color },
    TwoResults { kept: String },
    ResultAgainstBoard { color: Color },
    ResignationAssumed { color: Color },
    BothLost,
    UnclearDate,
    VariantGuessed { variant: Variant },
    TwoVariants { variant: Variant },
    MaybeOtherGame,
}

impl PdnWarnings {
    pub fn of(reader: &Reader) -> Self {
        let copy =
            |Warning { game, line, text, doubt, .. }| PdnWarning { game, line, text, doubt: PdnDoubt::from(doubt) };
        Self { shown: reader.warnings().iter().cloned().map(copy).collect(), left_out: reader.warnings_left_out() }
    }
}

impl From<Doubt> for PdnDoubt {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::NotRead => Self::NotRead,
            Doubt::KeptAsComment => Self::KeptAsComment,
            Doubt::NewPosition => Self::NewPosition,
            Doubt::WrongNumber { expected, color } => Self::WrongNumber { expected, color: color.into() },
            Doubt::WrongSide { color } => Self::WrongSide { color: color.into() },
            Doubt::TwoResults { kept } => Self::TwoResults { kept },
            Doubt::ResultAgainstBoard { loser } => Self::ResultAgainstBoard { color: loser.into() },
            Doubt::ResignationAssumed { loser } => Self::ResignationAssumed { color: loser.into() },
            Doubt::BothLost => Self::BothLost,
            Doubt::UnclearDate => Self::UnclearDate,
            Doubt::VariantGuessed { variant } => Self::VariantGuessed { variant: variant.into() },
            Doubt::TwoVariants { variant } => Self::TwoVariants { variant: variant.into() },
            Doubt::MaybeOtherGame => Self::MaybeOtherGame,
        }
    }
}
