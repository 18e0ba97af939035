//! Reviews of games whose verdicts are proven, so that no network can change them.

use dama_engine::review::{Continuation, Review, Severity, sections};
use dama_engine::{Engine, Network};
use dama_rules::pdn::{Reader, Record};
use dama_rules::{Color, Game, Position, Variant};

const NODES: u64 = 20_000;
/// White takes everything with c4-d4.
const SHOT: &str = "W:Wc2,c3,c4:Bc6,d7,e4";

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(variant, fen).unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

fn random_game(variant: Variant, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() {
        game.play(*random.choice(&game.position().legal_moves()[..]).unwrap()).unwrap();
    }
    game
}

fn engine(game: &Game) -> Engine {
    Engine::new(Network::untrained(game.position().variant()))
}

fn review(game: &Game) -> Review {
    Review::new(&mut engine(game), game, NODES, |_| {})
}

#[test]
fn a_missed_combination_is_shown_to_its_end() {
    let game = game(Variant::Turkish, SHOT, "c2-b2");
    let review = review(&game);
    let [fault] = &review.faults[..] else { panic!("{review:?}") };
    assert_eq!((fault.ply, fault.severity, fault.better.pieces), (0, Severity::Blunder, 2));
    assert_eq!(game.positions()[0].line_notation(&fault.better.moves), ["c4-d4", "e4xc4", "c3xc5xc7xe7"]);
    assert_eq!(review.chances[0], 1.0);
    assert!(review.accuracy(Color::White).unwrap() < 30.0);
    assert_eq!(review.accuracy(Color::Black), None);
}

#[test]
fn the_move_that_allows_it_is_blamed_and_not_the_forced_capture() {
    let game = game(Variant::Turkish, "B:Wc2,c3,c4:Bc6,d7,e5", "e5-e4 c4-d4 e4xc4 c3xc5xc7xe7");
    let review = review(&game);
    let [fault] = &review.faults[..] else { panic!("{review:?}") };
    assert_eq!((fault.ply, &fault.played.moves[..], fault.played.pieces), (0, game.moves(), -2));
    assert_eq!(review.chances[1..], [1.0; 4]);
    assert_eq!(review.accuracy(Color::White), Some(100.0));
}

#[test]
fn a_second_try_is_judged_alike() {
    let judge = |moves| {
        let game = game(Variant::Turkish, SHOT, moves);
        Review::last_move(&mut engine(&game), &game, NODES).map(|fault| fault.severity)
    };
    assert_eq!([judge("c4-d4"), judge("c2-b2"), judge("")], [None, Some(Severity::Blunder), None]);
}

#[test]
fn a_draw_by_rule_is_level_and_an_agreed_one_is_not() {
    assert_eq!(review(&game(Variant::Turkish, "W:Wd4:Bd5,h7", "d4xd6")).chances, [0.5, 0.5]);
    for moves in ["", "c4-d4"] {
        let mut agreed = game(Variant::Turkish, SHOT, moves);
        agreed.agree_draw().unwrap();
        assert_eq!(review(&agreed).chances.last(), Some(&1.0));
    }
}

#[test]
fn random_games_get_legal_lines_and_steady_progress() {
    let mut random = fastrand::Rng::with_seed(7);
    for variant in Variant::ALL {
        let game = random_game(variant, &mut random);
        let mut shares = Vec::new();
        let review = Review::new(&mut Engine::new(Network::built_in(variant)), &game, 1_000, |done| shares.push(done));
        assert!(shares.is_sorted() && shares.last() == Some(&1.0));
        assert_eq!(review.chances.len(), game.positions().len());
        assert!(!review.faults.is_empty());
        for fault in &review.faults {
            assert_eq!(fault.played.moves[0], game.moves()[fault.ply]);
            assert_ne!(fault.better.moves[0], fault.played.moves[0]);
            for line in [&fault.better, &fault.played] {
                assert!(line.moves.iter().try_fold(game.positions()[fault.ply], |at, &mv| at.play(mv)).is_some());
            }
        }
    }
}

#[test]
fn sections_give_the_same_review_whichever_engine_searches_them_in_whatever_order() {
    let mut random = fastrand::Rng::with_seed(8);
    for variant in Variant::ALL {
        let game = random_game(variant, &mut random);
        let mut engines = [(); 3].map(|()| Engine::new(Network::built_in(variant)));
        let mut order: Vec<_> = (0..sections::count(&game)).collect();
        assert!(order.len() > engines.len());
        random.shuffle(&mut order);
        let search = |section| sections::search(&mut engines[random.usize(..3)], &game, 1_000, section, || {});
        let findings = order.into_iter().flat_map(search).collect();
        let joined = sections::join(&mut engines[0], &game, 1_000, findings);
        assert_eq!(joined, Review::new(&mut engines[1], &game, 1_000, |_| {}));
    }
}

/// With one node a search, a section can hardly foresee the next.
#[test]
fn what_a_later_section_reveals_reaches_the_moves_before_it() {
    let mut random = fastrand::Rng::with_seed(9);
    for variant in Variant::ALL {
        let game = random_game(variant, &mut random);
        let review = Review::new(&mut engine(&game), &game, 1, |_| {});
        for (position, pair) in game.positions().iter().zip(review.chances.windows(2)) {
            let gained = (pair[1] - pair[0]) * if position.turn() == Color::White { 1.0 } else { -1.0 };
            assert!(gained < 1e-6, "a move is worth more than the position that it was played in: {position}");
            assert!(position.legal_moves().len() > 1 || gained > -1e-6, "a forced move lost chances: {position}");
        }
    }
}

#[test]
fn a_line_ends_with_its_captures() {
    let game = game(Variant::Turkish, "W:Wa2,e6:Be7,g7", "e6xe8 g7-g6 a2-a3 g6-g5 e8-e4 g5-g4 e4xh4");
    let line = Continuation::new(game.positions()[0], game.moves());
    assert_eq!((line.moves.len(), line.pieces, line.kings), (1, 1, 1));
}

#[test]
fn annotating_keeps_the_records_own_notes_and_replaces_an_earlier_review() {
    let game = game(Variant::Turkish, SHOT, "c2-b2");
    let read = |text: &str| -> Record { Reader::new(text).unwrap().next().unwrap().unwrap() };
    let mut record = read(&format!("[GameType \"30\"]\n[FEN \"{SHOT}\"]\n1. c2-b2! {{Mine}} (1. c2-d2)"));
    review(&game).annotate(&mut record);
    let once = record.to_string();
    let words = once.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in
        ["c2-b2?? {Mine [%chances ", "Blunder. c4-d4 was better.}", "(1. c2-d2)", "{Better: gains 2 pieces} 1. c4-d4"]
    {
        assert!(words.contains(part), "{part} in {once}");
    }
    let mut again = read(&once);
    review(&game).annotate(&mut again);
    assert_eq!(again.to_string(), once);
}
