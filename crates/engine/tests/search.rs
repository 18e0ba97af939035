//! The engine's play. Every limit here is in nodes or plies, so no test depends on the machine's speed.

use dama_engine::{Analysis, Engine, Instructions, Level, Limits, Network, Request, Score, bench};
use dama_rules::{Color, Game, Position, Variant};
use std::collections::HashSet;

fn engine(variant: Variant) -> Engine {
    Engine::new(Network::built_in(variant))
}

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

fn analyse(game: &Game, limits: Limits) -> Analysis {
    engine(game.position().variant()).search(game, &Request::analysis(limits), |_| {})
}

fn at_level(number: u8) -> Request {
    Request::play(Level::new(number).unwrap(), Limits::nodes(100_000))
}

#[test]
fn each_built_in_network_is_for_its_variant_and_knows_more_than_material() {
    for variant in Variant::ALL {
        assert_eq!(Network::built_in(variant).variant(), variant);
        let score = |network| {
            let game = game(variant, "W:Wa5,b5,c2,d2:Be7,f7,g7,h7");
            Engine::new(network).search(&game, &Request::analysis(Limits::depth(1)), |_| {}).lines[0].score
        };
        assert_eq!(score(Network::untrained(variant)), Score::Estimate(0));
        assert!(score(Network::built_in(variant)).expected_points() > 0.7, "{variant}");
    }
}

#[test]
fn a_network_file_of_release_1_loads_and_beats_random_moves() {
    let network = Network::from_bytes(include_bytes!("data/turkish-v1.bin")).unwrap();
    assert_eq!(network.variant(), Variant::Turkish);
    let mut engine = Engine::new(network);
    // Material is level, so only weights that were read rightly can tell who is about to make a king.
    for (fen, is_ahead) in [("W:Wa5,b5,c2,d2:Be7,f7,g7,h7", true), ("W:We2,f2,g2,h2:Ba4,b4,c7,d7", false)] {
        let analysis = engine.search(&game(Variant::Turkish, fen), &Request::analysis(Limits::depth(1)), |_| {});
        let points = analysis.lines[0].score.expected_points();
        assert!(if is_ahead { points > 0.7 } else { points < 0.3 }, "{fen}: {points}");
    }
    let (mut game, mut random) = (Game::new(Position::start(Variant::Turkish)), fastrand::Rng::with_seed(1));
    while game.outcome().is_none() {
        let mv = match game.position().turn() {
            Color::White => engine.search(&game, &Request::analysis(Limits::nodes(5_000)), |_| {}).best_move(),
            Color::Black => random.choice(&game.position().legal_moves()[..]).copied(),
        };
        game.play(mv.unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn only_the_root_moves_that_are_asked_for_are_searched() {
    for variant in Variant::ALL {
        let game = Game::new(Position::start(variant));
        // Black's moves, since the search sees them turned round.
        let game = Game::new(game.position().play(game.position().legal_moves()[0]).unwrap());
        let asked: Vec<_> = game.position().legal_moves().iter().copied().step_by(3).collect();
        let request = Request::analysis(Limits::depth(4)).with_lines(256).with_root_moves(asked.clone());
        let lines = engine(variant).search(&game, &request, |_| {}).lines;
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>(), HashSet::from_iter(asked));
    }
}

#[test]
fn a_sacrifice_that_wins_is_played() {
    // Black must take on d4, and c3 then takes three men.
    let game = game(Variant::Turkish, "W:Wa2,b3,c3,d3:Bd5,f3,g4,h7");
    let line = analyse(&game, Limits::nodes(50_000)).lines.remove(0);
    assert_eq!(game.position().notation(line.moves[0]), "d3-d4");
}

#[test]
fn every_line_is_legal_and_several_lines_differ_in_order_of_merit() {
    for variant in Variant::ALL {
        let (mut game, mut engine) = (Game::new(Position::start(variant)), engine(variant));
        while game.outcome().is_none() {
            let analysis = engine.search(&game, &Request::analysis(Limits::depth(5)).with_lines(3), |_| {});
            let firsts: HashSet<_> = analysis.lines.iter().map(|line| line.moves[0]).collect();
            assert_eq!(firsts.len(), game.position().legal_moves().len().min(3));
            assert!(analysis.lines.is_sorted_by(|a, b| a.score.expected_points() >= b.score.expected_points()));
            for line in &analysis.lines {
                assert!(line.moves.iter().try_fold(game.position(), |position, &mv| position.play(mv)).is_some());
            }
            game.play(analysis.best_move().unwrap()).unwrap();
        }
    }
}

#[test]
fn node_and_depth_limits_are_kept() {
    let start = Game::new(Position::start(Variant::Dameo));
    assert_eq!(analyse(&start, Limits::depth(6)).depth, 6);
    assert!((20_000..20_100).contains(&analyse(&start, Limits::nodes(20_000)).nodes));
    assert_eq!(analyse(&start, Limits::nodes(0)).depth, 1);
}

#[test]
fn a_stopped_search_still_gives_a_legal_move_on_any_number_of_threads() {
    let (game, mut engine) = (Game::new(Position::start(Variant::Turkish)), engine(Variant::Turkish));
    for (threads, depth) in [(1, 0), (1, 6), (3, 0), (3, 8)] {
        engine.set_threads(threads);
        let request = Request::analysis(Limits::default());
        if depth == 0 {
            request.signals.stop();
        }
        let analysis = engine.search(&game, &request, |analysis| {
            if analysis.depth == depth {
                request.signals.stop();
            }
        });
        assert_eq!(analysis.depth, depth);
        assert!(game.position().play(analysis.best_move().unwrap()).is_some());
    }
}

#[test]
fn a_lost_position_has_no_line() {
    assert_eq!(analyse(&game(Variant::Turkish, "W:Wa2:Ba3,a4,b2,c2"), Limits::depth(3)).best_move(), None);
}

#[test]
fn the_losing_side_takes_a_third_repetition() {
    let mut game = game(Variant::Turkish, "W:Wa2,a3,b3,c3,d3,e3:Bh7,h6");
    for text in ["a2-b2", "h7-g7", "b2-a2", "g7-h7", "a2-b2", "h7-g7", "b2-a2"] {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    let line = analyse(&game, Limits::depth(6)).lines.remove(0);
    assert_eq!((game.position().notation(line.moves[0]).as_str(), line.score), ("g7-h7", Score::Estimate(0)));
}

#[test]
fn the_position_with_2233_captures_is_searched() {
    let fen = "W:WKa8,Kb8,Kd8,Ke8:Ba3,a6,b2,b6,c2,c4,c6,d2,d6,e2,e6,Kf1,f4,f5,g3,g7,h2,h6";
    assert!(analyse(&game(Variant::Dameo, fen), Limits::nodes(20_000)).lines[0].score.expected_points() > 0.9);
}

#[test]
fn from_level_6_a_won_ending_is_finished_against_the_best_defence() {
    let endings = [
        (Variant::Turkish, "W:Wa7,g1:BKd1"),
        (Variant::Turkish, "W:WKa1,Kb1,c2,d2:BKh8"),
        (Variant::Dameo, "W:WKc1,d2:BKa7"),
        (Variant::Dameo, "W:WKa1,Kb1,Kc1,d1:BKh7"),
        (Variant::DameoDiagonal, "W:WKa1,Kb1,Kc1,Kd1,Ke1:Bh7,g7"),
    ];
    for (variant, fen) in endings {
        for level in 6..=8 {
            let (mut game, mut engine) = (game(variant, fen), engine(variant));
            while game.outcome().is_none() {
                let request = at_level(if game.position().turn() == Color::White { level } else { 8 });
                game.play(engine.search(&game, &request, |_| {}).best_move().unwrap()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, Some(Color::White), "level {level}, {variant} {fen}");
        }
    }
}

fn opening(variant: Variant, level: u8, seed: u64) -> Position {
    let (mut game, mut engine) = (Game::new(Position::start(variant)), engine(variant));
    engine.set_seed(seed);
    for _ in 0..4 {
        game.play(engine.search(&game, &at_level(level), |_| {}).best_move().unwrap()).unwrap();
    }
    game.position()
}

#[test]
fn openings_vary_with_the_seed_at_every_level_and_only_with_it() {
    for variant in [Variant::Turkish, Variant::Dameo] {
        for level in 1..=8 {
            let openings: HashSet<_> = (0..5).map(|seed| opening(variant, level, seed)).collect();
            assert!(openings.len() >= 3, "{variant} level {level}");
            assert!(openings.contains(&opening(variant, level, 0)));
        }
    }
}

#[test]
fn a_draw_is_taken_when_losing_or_dead_level_and_refused_when_winning_or_just_begun() {
    let (mut engine, lopsided) = (engine(Variant::Turkish), game(Variant::Turkish, "W:Wa2-h3:Ba7-f7"));
    assert!(engine.accepts_draw(&lopsided, Color::Black));
    assert!(!engine.accepts_draw(&lopsided, Color::White));
    assert!(engine.accepts_draw(&game(Variant::Turkish, "W:Wg5,h1:BKh4"), Color::White));
    assert!(!engine.accepts_draw(&Game::new(Position::start(Variant::Turkish)), Color::Black));
}

#[test]
fn simd_and_scalar_search_the_same_nodes() {
    for variant in Variant::ALL {
        let nodes = |instructions| bench(Network::built_in(variant), instructions).nodes;
        assert_eq!(nodes(Instructions::Best), nodes(Instructions::Scalar));
    }
}

/// The game after this many plies without progress, ending in the position that it began in.
fn after_idling(variant: Variant, fen: &str, plies: u32) -> Game {
    let start = game(variant, fen).position();
    let mut random = fastrand::Rng::with_seed(1);
    let mut quiet_move = |position: Position| *random.choice(position.legal_moves().iter()).unwrap();
    // Kings' moves can be taken back, so a random walk from the position leads to it when reversed.
    let mut trail = vec![start];
    while trail.len() <= plies as usize {
        let mut setup = trail[trail.len() - 1].setup();
        setup.turn = !setup.turn;
        let mover = Position::from_setup(variant, setup).unwrap();
        let mut earlier = mover.play_unchecked(quiet_move(mover)).setup();
        earlier.turn = setup.turn;
        let earlier = Position::from_setup(variant, earlier).unwrap();
        if !mover.must_capture() && !earlier.must_capture() && !trail.contains(&earlier) {
            trail.push(earlier);
        } else if trail.len() > 1 {
            trail.pop();
        }
    }
    let mut game = Game::new(trail.pop().unwrap());
    while let Some(next) = trail.pop() {
        let position = game.position();
        game.play(*position.legal_moves().iter().find(|&&mv| position.play_unchecked(mv) == next).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_table_win_that_comes_too_late_is_a_draw() {
    let score =
        |plies| analyse(&after_idling(Variant::Dameo, "W:WKb2,Kg3:BKe6", plies), Limits::depth(6)).lines[0].score;
    let Score::Win(length) = score(0) else { panic!("two kings beat one") };
    assert_eq!(score(50 - u32::from(length)), Score::Win(length));
    assert!(matches!(score(51 - u32::from(length)), Score::Estimate(_)));
    for plies in 45..50 {
        assert_eq!(score(plies), Score::Estimate(0), "{plies}");
    }
}

#[test]
fn no_more_threads_search_than_the_machine_runs_at_once() {
    let mut engine = engine(Variant::Dameo);
    engine.set_threads(100_000);
    assert_eq!(engine.threads(), std::thread::available_parallelism().unwrap().get());
}
