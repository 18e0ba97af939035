//! What a game allows and demands, worked out once from its pace and its origin.

use crate::Millis;
use crate::wire::GameInfo;

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Pace {
    /// With a clock.
    Live,
    /// So many days for each move. The host keeps the deadline, and calls [`crate::Room::time_out`].
    Days(u32),
    Untimed,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Origin {
    /// Open to anybody.
    Lobby,
    /// A private room, or a challenge by name or by link.
    Invitation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Policy {
    pub pace: Pace,
    /// The room aborts the game if either side's first move takes longer.
    pub first_move: Option<Millis>,
    /// The room ends the game if a later move takes longer.
    pub forgotten_after: Option<Millis>,
    /// Whether an absent player can be claimed against.
    pub claims: bool,
    /// Whether aborting or leaving counts against a player.
    pub walkouts: bool,
    pub takebacks: bool,
    /// Whether a player may call the game off before both have moved. If not, resigning then is a loss.
    pub aborts: bool,
    pub rematches: bool,
    /// Whether the two are expected at the board together. If so, a fault pauses the game, and a rematch needs both.
    pub in_one_sitting: bool,
}

impl Policy {
    /// `days` is the time for a move in a slow game, for which a [`GameInfo`] has no field.
    pub fn of(info: &GameInfo, days: Option<u32>) -> Self {
        let pace = match (days, info.settings.clock) {
            (Some(days), _) => Pace::Days(days),
            (None, Some(_)) => Pace::Live,
            (None, None) => Pace::Untimed,
        };
        let origin = if info.private { Origin::Invitation } else { Origin::Lobby };
        let in_one_sitting = days.is_none();
        Self {
            pace,
            first_move: in_one_sitting.then_some(match origin {
                Origin::Lobby => MINUTE,
                // The host may still be passing the link around.
                Origin::Invitation => 30 * MINUTE,
            }),
            forgotten_after: (pace == Pace::Untimed).then_some(7 * DAY),
            claims: pace == Pace::Live,
            walkouts: in_one_sitting && origin == Origin::Lobby,
            takebacks: !info.settings.rated,
            aborts: true,
            rematches: true,
            in_one_sitting,
        }
    }

    /// The same game as part of a tournament, where a missed first move is a forfeit and costs nothing else.
    #[doc(hidden)]
    pub fn in_tournament(self) -> Self {
        // Time to notice a push, and to open the app.
        let first_move = self.first_move.and(Some(2 * MINUTE));
        Self { first_move, walkouts: false, takebacks: false, aborts: false, rematches: false, ..self }
    }

    /// The time for a move, if it is a slow game.
    pub fn days(self) -> Option<u32> {
        if let Pace::Days(days) = self.pace { Some(days) } else { None }
    }
}
