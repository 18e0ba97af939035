//! The opening explorer's sums.

use std::collections::BTreeMap;

use dama_room::wire::explorer::{ExplorerPosition, PLIES};
use dama_rules::Position;

use super::*;

const WHITE_WINS: Outcome = Outcome { winner: Some(Color::White), reason: EndReason::Resignation };
const BLACK_WINS: Outcome = Outcome { winner: Some(Color::Black), ..WHITE_WINS };
const DRAW: Outcome = Outcome { winner: None, reason: EndReason::Agreement };
const ABORTED: Outcome = Outcome { winner: None, reason: EndReason::Aborted };

fn after(variant: Variant, line: &str) -> Position {
    let play = |position: Position, text| position.play_unchecked(position.parse_move(text).unwrap());
    line.split_whitespace().fold(Position::start(variant.into()), play)
}

fn scores(answer: &ExplorerPosition) -> Vec<(&str, [u32; 3])> {
    answer.moves.iter().map(|mv| (mv.text.as_str(), [mv.white_wins, mv.draws, mv.black_wins])).collect()
}

fn games(answer: &ExplorerPosition) -> Vec<(&str, u32)> {
    answer.games.iter().map(|game| (game.id.as_str(), game.ply)).collect()
}

impl Site {
    async fn end_at(&self, at: i64, game: GameInfo, line: &str, outcome: Outcome) -> String {
        let end = vec![Event::Ended { outcome, clock: None, ratings: None }];
        self.nodes[0].append(&game, 1, end, || line.split_whitespace().map(String::from).collect()).await.unwrap();
        self.nodes[0].change(sql!("UPDATE games SET ended_at = $2 WHERE id = $1", &game.id, at)).await.unwrap();
        game.id
    }

    /// A public game between Ann and Bob.
    async fn played_at(&self, at: i64, line: &str, outcome: Outcome) -> String {
        self.end_at(at, self.game(0, 1).await, line, outcome).await
    }

    async fn count_all(&self, node: usize) {
        while self.nodes[node].count_games_for_explorer().await.unwrap() {}
    }

    async fn explored(&self, line: &str) -> ExplorerPosition {
        self.count_all(0).await;
        self.nodes[1].explore(after(POOL.variant, line)).await.unwrap()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn transpositions_meet_and_a_repeated_position_counts_once() {
    let site = Site::new().await;
    let direct = site.played_at(1, "a3-a4 h6-h5 c3-c4 f6-f5 e3-e4", WHITE_WINS).await;
    let transposed = site.played_at(2, "c3-c4 f6-f5 a3-a4 h6-h5 e3-e4", DRAW).await;
    let longer =
        site.played_at(3, "a3-a4 h6-h5 a4-b4 h5-g5 b4-c4 g5-f5 c4-b4 f5-g5 b4-a4 g5-h5 c3-c4 f6-f5", DRAW).await;
    let repeating = site.played_at(4, "a3-a4 h6-h5 c3-c4 f6-f5 a4-b4 h5-g5 b4-a4 g5-h5 e3-e4", BLACK_WINS).await;

    let met = site.explored("a3-a4 h6-h5 c3-c4 f6-f5").await;
    assert_eq!(scores(&met), [("e3-e4", [1, 1, 0]), ("a4-b4", [0, 0, 1])]);
    assert_eq!(games(&met), [(&*repeating, 4), (&*longer, 12), (&*transposed, 4), (&*direct, 4)]);
    assert_eq!((met.games[0].winner, met.games[0].ended_at, met.games[1].winner), (Some(Color::Black), 4, None));
    assert_eq!(scores(&site.explored("").await), [("a3-a4", [1, 1, 1]), ("c3-c4", [0, 1, 0])]);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_public_games_that_both_played_to_a_result_count() {
    let site = Site::new().await;
    let (store, code) = (&site.nodes[0], site.room(0).await);
    let private = site.start(0, 0, 1, Claim::Room { code: &code, spectators: true }).await.unwrap().unwrap();
    site.end_at(1, private, "b3-b4 h6-h5", WHITE_WINS).await;
    site.played_at(2, "c3-c4 h6-h5", ABORTED).await;
    site.played_at(3, "d3-d4", WHITE_WINS).await;
    let running = site.game(0, 1).await;
    let counted = site.played_at(4, "a3-a4 h6-h5", BLACK_WINS).await;

    let start = site.explored("").await;
    assert_eq!((scores(&start), games(&start)), (vec![("a3-a4", [0, 0, 1])], vec![(&*counted, 0)]));
    site.end_at(5, running, "a3-a4 g6-g5", DRAW).await;
    assert_eq!(scores(&site.explored("").await), [("a3-a4", [0, 1, 1])]);

    store.erase(&site.players[0]).await.unwrap();
    let players = site.explored("").await.games.remove(0).players;
    assert_eq!((players.white, players.black.name), (Player::deleted(site.players[0].as_str()), Some("Bob".into())));
}

#[tokio::test(flavor = "multi_thread")]
async fn variants_with_one_start_are_kept_apart() {
    let site = Site::new().await;
    let players = Sides { white: site.players[0].clone(), black: site.players[1].clone() };
    let settings = Pool { variant: Variant::Dameo, ..POOL }.into();
    let game = site.nodes[0].start_game(NewGame { settings, days: None, players, claim: Claim::Seeks(&[]) }).await;
    site.end_at(1, game.unwrap().unwrap().info, "c3-c4 f6-f5", DRAW).await;
    site.count_all(0).await;
    for (variant, moves) in [(Variant::Dameo, 1), (Variant::DameoDiagonal, 0)] {
        assert_eq!(site.nodes[0].explore(after(variant, "")).await.unwrap().moves.len(), moves);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_game_holds_up_no_other() {
    let site = Site::new().await;
    let store = &site.nodes[0];
    let whole = site.played_at(1, "a3-a4 h6-h5", WHITE_WINS).await;
    for at in 2..12 {
        site.played_at(at, "b3-b4 h6-h1", WHITE_WINS).await;
    }
    store.change(sql!("UPDATE games SET ending = '{' WHERE ended_at = 2")).await.unwrap();
    store.change(sql!("UPDATE games SET settings = '{' WHERE ended_at = 3")).await.unwrap();
    assert_eq!(games(&site.explored("").await), [(&*whole, 0)]);

    store.change(sql!("UPDATE games SET ending = '{' WHERE id = $1", &whole)).await.unwrap();
    let start = site.explored("").await;
    assert_eq!((scores(&start), games(&start)), (vec![("a3-a4", [1, 0, 0])], vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_batch_that_fails_is_counted_whole_by_the_next_try() {
    let site = Site::new().await;
    let store = &site.nodes[0];
    site.played_at(1, "a3-a4 h6-h5", WHITE_WINS).await;
    store.change(sql!("ALTER TABLE explorer_moves RENAME TO away")).await.unwrap();
    assert!(store.count_games_for_explorer().await.is_err());
    store.change(sql!("ALTER TABLE away RENAME TO explorer_moves")).await.unwrap();
    assert_eq!(scores(&site.explored("").await), [("a3-a4", [1, 0, 0])]);
}

/// Each ply takes one of the first three legal moves, so that the games share and repeat positions.
fn random_line(seed: &mut u64, plies: usize) -> Vec<(Position, String)> {
    let (mut position, mut line) = (after(POOL.variant, ""), Vec::new());
    for _ in 0..plies {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let moves = position.legal_moves();
        let mv = moves[(*seed >> 33) as usize % moves.len().min(3)];
        line.push((position, position.notation(mv)));
        position = position.play_unchecked(mv);
    }
    line
}

#[tokio::test(flavor = "multi_thread")]
async fn nodes_that_count_together_and_out_of_order_agree_with_a_plain_count() {
    let (site, mut seed, mut played) = (Site::new().await, 18, Vec::new());
    for index in 0..40 {
        let (line, result) = (random_line(&mut seed, PLIES as usize + 4), index % 3);
        let text = line.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ");
        let at = index as i64 * 17 % 40;
        played.push((at, site.played_at(at, &text, [WHITE_WINS, DRAW, BLACK_WINS][result]).await, line, result));
        if index % 20 == 19 {
            join_all([0, 1, 0, 1].map(|node| site.count_all(node))).await;
        }
    }
    site.count_all(0).await;
    played.sort_by_key(|(at, ..)| -at);

    for (position, _) in played.iter().step_by(4).flat_map(|(_, _, line, _)| line) {
        let (mut expected_scores, mut expected_games) = (BTreeMap::<&str, [u32; 3]>::new(), Vec::new());
        for (_, id, line, result) in &played {
            if let Some((ply, (_, text))) = (0..PLIES).zip(line).find(|(_, (other, _))| other == position) {
                expected_scores.entry(text).or_default()[*result] += 1;
                expected_games.push((id.as_str(), ply));
            }
        }
        expected_games.truncate(crate::limits::EXPLORER_GAMES);
        let answer = site.nodes[1].explore(*position).await.unwrap();
        assert_eq!((BTreeMap::from_iter(scores(&answer)), games(&answer)), (expected_scores, expected_games));
    }
}
