//! Repeated games, the leaderboard and walkouts.

use super::*;
use crate::time::MINUTE;

impl Site {
    async fn win(&self, winner: usize, loser: usize, plies: usize) {
        let (game, moves) = (self.game(winner, loser).await, || vec!["a3-a4".into(); plies]);
        self.nodes[loser % 2].append(&game, 1, vec![white_wins()], moves).await.unwrap().unwrap();
    }

    async fn listed(&self) -> Vec<String> {
        self.nodes[1].leaderboard(POOL.variant).await.unwrap().into_iter().map(|row| row.name).collect()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn eight_staged_games_gain_30_points_even_if_they_end_together() {
    let (site, end) = (Site::new().await, [white_wins()]);
    let games = join_all((0..8).map(|_| site.game(0, 1))).await;
    join_all(games.iter().enumerate().map(|(index, game)| site.append(index % 2, game, 1, &end))).await;
    assert_eq!([site.rating(0).await, site.rating(1).await], [(1530, 8), (1470, 8)]);
    site.win(1, 0, 2).await;
    assert_eq!(site.rating(1).await, (1470, 9), "the colours do not matter");
    site.win(0, 2, 2).await;
    assert_eq!(site.rating(0).await, (1548, 10), "a new opponent counts in full");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leaderboard_needs_five_full_games_against_three_opponents() {
    let site = Site::new().await;
    for (loser, plies) in [(1, 12), (1, 40), (1, 40), (2, 40), (2, 40), (3, 11)] {
        site.win(0, loser, plies).await;
    }
    let so_far = site.nodes[0].qualification(&site.players[0], POOL.variant).await.unwrap();
    assert_eq!((so_far.games, so_far.opponents, site.listed().await.len()), (5, 2, 0));
    site.win(0, 3, 12).await;
    site.win(1, 2, 12).await;
    assert_eq!(site.listed().await, ["Ann"]);
    site.win(3, 1, 12).await;
    assert_eq!(site.listed().await, ["Ann", "Bob"]);
    assert_eq!(site.nodes[0].leaderboard(Variant::Dameo).await.unwrap(), []);
    site.nodes[0].set_banned(Actor::Operator, &site.players[0], true).await.unwrap();
    assert_eq!(site.listed().await, ["Bob"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_has_played_enough_is_not_on_the_leaderboard() {
    let site = Site::new().await;
    let store = &site.nodes[0];
    for player in &site.players {
        store.declare_bot(player).await.unwrap();
    }
    for loser in [1, 1, 2, 2, 3] {
        let game = site
            .start(0, 0, loser, Claim::Room { code: &site.room(0).await, spectators: false })
            .await
            .unwrap()
            .unwrap();
        store.append(&game, 1, vec![white_wins()], || vec!["a3-a4".into(); 40]).await.unwrap().unwrap();
    }
    let so_far = store.qualification(&site.players[0], POOL.variant).await.unwrap();
    assert_eq!((so_far.games, so_far.opponents, site.listed().await.len()), (5, 3, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn results_that_the_first_release_stored_count_too() {
    let site = Site::new().await;
    for (loser, plies) in [(1, 40), (1, 40), (2, 40), (2, 40), (3, 40), (3, 2), (3, 2), (3, 2), (3, 2), (3, 2)] {
        site.win(0, loser, plies).await;
    }
    site.win(1, 2, 40).await;
    let store = &site.nodes[0];
    store.change(sql!("UPDATE results SET opponent = NULL, plies = NULL")).await.unwrap();
    store.change(sql!("DELETE FROM qualified")).await.unwrap();
    store.change(sql!("UPDATE games SET ending = '{' WHERE white = $1", &site.players[1])).await.unwrap();
    store.complete_results().await.unwrap();
    assert_eq!(site.listed().await, ["Ann"]);
    let (before, _) = site.rating(0).await;
    site.win(0, 3, 2).await;
    assert_eq!(site.rating(0).await.0, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wait_holds_on_every_node_ends_when_it_said_and_is_forgotten_in_a_day() {
    let site = Site::new().await;
    let (ann, start) = (&site.players[0], wall());
    let walk_out = async |game: &str, at| site.nodes[0].add_walkout(ann, &game.into(), at).await.unwrap();
    let wait = async |at| {
        site.nodes[0].sweep_walkouts(at).await.unwrap();
        let wait = site.nodes[1].pairing_wait(ann, at).await.unwrap();
        (wait.walkouts, i64::from(wait.wait_ms), i64::from(wait.next_wait_ms))
    };
    site.seek(0, "a").await.unwrap();
    for game in ["a", "b", "b"] {
        walk_out(game, start).await;
    }
    assert_eq!(wait(start).await, (2, 0, 2 * MINUTE));
    assert_eq!(site.nodes[1].seeks(&"node".into(), 0).await.unwrap().len(), 1);

    let third = start + DAY - 1;
    walk_out("c", third).await;
    assert_eq!(site.nodes[1].seeks(&"node".into(), 0).await.unwrap(), []);
    assert_eq!(wait(third).await, (3, 2 * MINUTE, 4 * MINUTE));
    assert_eq!(wait(third + MINUTE).await, (3, MINUTE, 0));
    assert_eq!(wait(third + 2 * MINUTE).await, (1, 0, 0));
    assert_eq!(wait(third + 2 * DAY).await, (0, 0, 0));
    assert_eq!(site.nodes[0].walkouts_of(ann).await.unwrap(), [""; 0]);
}
