//! The three rule sets.

use std::fmt;
use std::str::FromStr;

/// A rule set. It is written and parsed as `turkish`, `dameo` or `dameo-diagonal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Turkish draughts (Dama).
    Turkish,
    /// Christian Freeling's Dameo.
    Dameo,
    /// Dameo with captures in all eight directions.
    DameoDiagonal,
}

impl Variant {
    /// Every variant.
    pub const ALL: [Self; 3] = [Self::Turkish, Self::Dameo, Self::DameoDiagonal];

    /// The name used on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Turkish => "turkish",
            Self::Dameo => "dameo",
            Self::DameoDiagonal => "dameo-diagonal",
        }
    }

    /// How many men each side starts with.
    pub const fn men_at_start(self) -> usize {
        self.white_start().count_ones() as usize
    }

    /// How many plies without a capture or a man leaving its row draw the game.
    pub const fn no_progress_limit(self) -> u32 {
        match self {
            Self::Turkish => 100,
            Self::Dameo | Self::DameoDiagonal => 50,
        }
    }

    /// Whether a victim leaves the board as it is jumped, rather than when the move ends.
    pub const fn removes_victims_at_once(self) -> bool {
        matches!(self, Self::Turkish)
    }

    pub(crate) const fn white_start(self) -> u64 {
        match self {
            Self::Turkish => u64::from_le_bytes([0, 0xff, 0xff, 0, 0, 0, 0, 0]),
            Self::Dameo | Self::DameoDiagonal => u64::from_le_bytes([0xff, 0b0111_1110, 0b0011_1100, 0, 0, 0, 0, 0]),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text, which names no variant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}: choose turkish, dameo or dameo-diagonal")]
pub struct ParseVariantError(pub String);

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |variant: &Self| variant.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseVariantError(text.to_owned()))
    }
}
