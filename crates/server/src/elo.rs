//! Elo ratings.

pub const START: i32 = 1500;

/// The rating after a game, for a player who had played `games` before it. `score` is 1, ½ or 0.
pub fn after(rating: i32, games: u32, opponent: i32, score: f64) -> i32 {
    let k = if games < 30 { 40.0 } else { 20.0 };
    let expected = 1.0 / (1.0 + 10f64.powf(f64::from(opponent - rating) / 400.0));
    rating + (k * (score - expected)).round() as i32
}

#[test]
fn k_is_40_for_thirty_games_and_then_20() {
    assert_eq!([after(1500, 0, 1500, 1.0), after(1500, 29, 1500, 0.0), after(1500, 30, 1500, 1.0)], [1520, 1480, 1510]);
    assert_eq!([after(1900, 0, 1500, 1.0), after(1900, 0, 1500, 0.5), after(1500, 30, 1900, 1.0)], [1904, 1884, 1518]);
}
