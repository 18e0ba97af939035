//! How long those who keep aborting or leaving games wait before they meet another stranger.

use crate::time::{DAY, MINUTE};

/// Walkouts, and the games that excuse them, are counted over this time.
pub const WINDOW: i64 = DAY;
const FREE_WALKOUTS: i64 = 2;
/// Whoever plays a lot also loses their connection more often.
const GAMES_FOR_ONE_MORE: i64 = 10;
const FIRST_WAIT: i64 = 2 * MINUTE;
pub const LONGEST_WAIT: i64 = 120 * MINUTE;

/// The wait after the last of `walkouts`, for a player who had a result in `games` public games meanwhile.
pub fn wait(walkouts: i64, games: i64) -> i64 {
    match walkouts - FREE_WALKOUTS - games / GAMES_FOR_ONE_MORE {
        ..=0 => 0,
        excess => (FIRST_WAIT << (excess - 1).min(16)).min(LONGEST_WAIT),
    }
}

#[test]
fn the_wait_begins_with_the_third_and_doubles_up_to_two_hours() {
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 8, 9, 500].map(|walkouts| wait(walkouts, 0) / MINUTE),
        [0, 0, 0, 2, 4, 8, 64, 120, 120]
    );
    assert_eq!([wait(3, 9), wait(3, 10), wait(5, 30)], [2 * MINUTE, 0, 0]);
}
