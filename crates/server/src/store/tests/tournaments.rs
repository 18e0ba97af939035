//! A tournament's steps, taken twice, or by a node that dies before the next.

use dama_room::wire::tournaments::*;

use super::*;
use crate::ids::TournamentId;

/// Round 1 is stored, with Ann against Bob and Cem against Dua, and no game has begun.
async fn paired(site: &Site) -> TournamentId {
    let store = &site.nodes[0];
    let terms = TournamentTerms {
        variant: POOL.variant,
        clock: Some(POOL.clock),
        days: None,
        rated: true,
        format: TournamentFormat::RoundRobin,
        points_for_win: 1,
        pause_seconds: 0,
        open: true,
    };
    let id =
        store.add_tournament(&site.players[0], &NewTournament { name: None, terms, starts_at: None }).await.unwrap();
    for player in &site.players {
        store.enter_tournament(&id, player).await.unwrap();
    }
    let boards = [0, 2].map(|white| Board {
        round: 1,
        number: white as u32 + 1,
        white: site.players[white].clone(),
        black: Some(site.players[white + 1].clone()),
        game: None,
        result: None,
        breaks_rules: 0,
    });
    let seen = store.tournament(&id, None).await.unwrap();
    join_all(site.nodes.iter().map(|node| node.add_round(&seen, &boards))).await.into_iter().for_each(Result::unwrap);
    id
}

async fn start(site: &Site, node: usize, tournament: &TournamentId, white: usize) -> Option<GameInfo> {
    let claim = Claim::Board { tournament, round: 1, number: white as u32 + 1, code: None };
    site.start(node, white, white + 1, claim).await.unwrap()
}

/// As a node does a minute later.
async fn review(store: &Store) -> Step {
    store.calendar.skip_uptime(61_000);
    let due = store.due_deadlines().await.unwrap().pop().unwrap();
    store.review_tournament(&store.lease(due).await.unwrap().unwrap()).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_and_each_of_its_games_begin_once_whoever_dies_in_between() {
    let site = Site::new().await;
    let id = paired(&site).await;
    let twice = join_all([0, 1].map(|node| start(&site, node, &id, 0))).await;
    assert_eq!(twice.into_iter().flatten().count(), 1);
    // A node takes the lease, and dies.
    site.nodes[0].lease(site.nodes[0].due_deadlines().await.unwrap().pop().unwrap()).await.unwrap().unwrap();
    for _ in 0..2 {
        let Step::Play(row, boards) = review(&site.nodes[1]).await else { panic!("the round is not over") };
        assert_eq!((row.round, boards.iter().map(|board| board.game.is_some()).collect()), (1, vec![true, false]));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missed_first_move_is_a_forfeit_and_a_double_one_if_black_never_came() {
    let site = Site::new().await;
    let (store, id) = (&site.nodes[0], paired(&site).await);
    let outcome = Outcome { winner: None, reason: EndReason::Aborted };
    for white in [0, 2] {
        let game = start(&site, 0, &id, white).await.unwrap();
        if white == 0 {
            store.note_black_came(&id, &GameId::of(&game)).await.unwrap();
        }
        site.append(1, &game, 1, &[Event::Ended { outcome, clock: None, ratings: None }]).await.unwrap();
    }
    assert!(matches!(review(store).await, Step::Proceed { .. }));
    let results = store.tournament_state(&id).await.unwrap().boards.into_iter().map(|board| board.result.unwrap().0);
    assert_eq!(results.collect::<Vec<_>>(), [BoardResult::BlackWinsByForfeit, BoardResult::DoubleForfeit]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_cannot_start_does_not_hold_up_its_batch() {
    let site = Site::new().await;
    let gone = ["gone".into()];
    let new = |white: usize, seeks| NewGame {
        settings: POOL.into(),
        days: None,
        players: Sides { white: site.players[white].clone(), black: site.players[white + 1].clone() },
        claim: Claim::Seeks(seeks),
    };
    let started = site.nodes[0].start_games(&[new(0, &[]), new(1, &gone), new(2, &[])]).await;
    assert_eq!(started.into_iter().map(|row| row.unwrap().is_some()).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(site.nodes[1].count_live_games().await.unwrap(), 2);
}
