//! Elo ratings, and how much a game counts towards them.

use crate::time::{DAY, MINUTE};

pub const START: i32 = 1500;

/// A game of fewer plies is short: it says little, and costs two friends nothing to stage.
pub const FULL_GAME_PLIES: u32 = 12;
/// Under a day, so that those who meet every evening begin each one afresh.
const SITTING: i64 = 18 * 60 * MINUTE;
/// How far back [`weight`] looks.
pub const MEMORY: i64 = 30 * DAY;

/// An earlier rated game between the same two players.
pub struct Meeting {
    pub age: i64,
    pub plies: u32,
}

/// What a game counts for, from 0 to 1. The weights of one sitting add up to less than 4, and those of a month's short
/// games to less than 2.
pub fn weight(plies: u32, earlier: &[Meeting]) -> f64 {
    let factor = |meeting: &Meeting| {
        let same_sitting = meeting.age < SITTING;
        let short_again = plies < FULL_GAME_PLIES && meeting.plies < FULL_GAME_PLIES && meeting.age < MEMORY;
        (if same_sitting { 0.75 } else { 1.0 }) * (if short_again { 0.5 } else { 1.0 })
    };
    earlier.iter().map(factor).product()
}

/// The rating after a game, for a player who had played `games` before it. `score` is 1, ½ or 0.
pub fn after(rating: i32, games: u32, opponent: i32, score: f64, weight: f64) -> i32 {
    let k = if games < 30 { 40.0 } else { 20.0 };
    let expected = 1.0 / (1.0 + 10f64.powf(f64::from(opponent - rating) / 400.0));
    rating + (weight * k * (score - expected)).round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a new player gains by beating another in games of `plies` that end at these times.
    fn gain(plies: u32, times: impl IntoIterator<Item = i64>) -> i32 {
        let (mut winner, mut loser, mut played) = (START, START, Vec::new());
        for now in times {
            let earlier: Vec<_> = played.iter().map(|at| Meeting { age: now - at, plies }).collect();
            let (games, weight) = (played.len() as u32, weight(plies, &earlier));
            (winner, loser) = (after(winner, games, loser, 1.0, weight), after(loser, games, winner, 0.0, weight));
            played.push(now);
        }
        winner - START
    }

    #[test]
    fn k_is_40_for_thirty_games_and_then_20() {
        let after = |rating, games, opponent, score| after(rating, games, opponent, score, 1.0);
        assert_eq!(
            [after(1500, 0, 1500, 1.0), after(1500, 29, 1500, 0.0), after(1500, 30, 1500, 1.0)],
            [1520, 1480, 1510]
        );
        assert_eq!(
            [after(1900, 0, 1500, 1.0), after(1900, 0, 1500, 0.5), after(1500, 30, 1900, 1.0)],
            [1904, 1884, 1518]
        );
    }

    #[test]
    fn staged_games_soon_gain_nothing_however_they_are_spread() {
        assert_eq!([gain(2, 0..1), gain(2, 0..8), gain(2, 0..81)], [20, 30, 30]);
        for (games, apart) in [(8, DAY / 8), (30, DAY)] {
            assert!(gain(2, (0..games).map(|game| game * apart)) < 40);
        }
        assert!(gain(60, 0..81) < 80 && gain(60, (0..8).map(|game| game * DAY / 8)) < 80);
    }

    #[test]
    fn friends_who_play_every_evening_get_a_real_rating() {
        let evening = |day| (0..3).map(move |game| day * DAY + game * 40 * MINUTE);
        let last_night: Vec<_> = evening(-1).map(|at| Meeting { age: -at, plies: 60 }).collect();
        assert_eq!(weight(60, &last_night), 1.0);
        assert!(gain(60, (0..7).flat_map(evening)) > 150);
    }
}
