//! The scale of strength, and the eight levels on it.

/// A point on Dama's own scale of strength, where a lead of 200 scores about 76%. It is no federation's rating.
///
/// Every point is limited by nodes, so it plays alike on every device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// A first-day beginner.
    pub const MIN: Self = Self(600);
    /// The strongest play that is limited by nodes.
    pub const MAX: Self = Self(3_400);

    /// The rating with these points, from [`Self::MIN`] to [`Self::MAX`].
    pub const fn new(points: u16) -> Option<Self> {
        if points >= Self::MIN.0 && points <= Self::MAX.0 { Some(Self(points)) } else { None }
    }

    /// Its number.
    pub const fn points(self) -> u16 {
        self.0
    }
}

/// How strongly the computer plays, from 1 (a beginner) to 8 (full strength).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(8);

    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Where it stands on the scale. Level 8 stands at the top, and searches on for as long as it is allowed.
    pub const fn rating(self) -> Rating {
        Rating(Rating::MIN.0 + (Rating::MAX.0 - Rating::MIN.0) / 7 * (self.0 as u16 - 1))
    }
}
