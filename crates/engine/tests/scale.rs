//! The scale of strength. `dama-lab match` measures its steps; these tests hold what must be true of any fit.

use dama_engine::{Analysis, Engine, Level, Limits, Network, Rating, Request};
use dama_rules::{Color, Game, Position, Variant};

fn engine(variant: Variant) -> Engine {
    let mut engine = Engine::new(Network::built_in(variant));
    engine.set_hash_megabytes(1);
    engine
}

fn think(engine: &mut Engine, game: &Game, points: u16) -> Analysis {
    engine.search(game, &Request::play_at(Rating::new(points).unwrap(), Limits::default()), |_| {})
}

#[test]
fn the_levels_are_evenly_spaced_from_end_to_end() {
    let points: Vec<_> = (1..=8).map(|number| Level::new(number).unwrap().rating().points()).collect();
    assert_eq!(points, [600, 1_000, 1_400, 1_800, 2_200, 2_600, 3_000, 3_400]);
    assert_eq!([599, 600, 3_400, 3_401].map(Rating::new), [None, Some(Rating::MIN), Some(Rating::MAX), None]);
}

#[test]
fn a_level_below_8_plays_as_its_rating() {
    for variant in Variant::ALL {
        let start = Game::new(Position::start(variant));
        for level in (1..8).filter_map(Level::new) {
            let by_level = engine(variant).search(&start, &Request::play(level, Limits::default()), |_| {});
            let by_rating = think(&mut engine(variant), &start, level.rating().points());
            assert_eq!((by_level.lines, by_level.nodes), (by_rating.lines, by_rating.nodes));
        }
    }
}

#[test]
fn every_rating_ends_by_itself_and_owes_nothing_to_earlier_searches_or_to_threads() {
    for variant in Variant::ALL {
        let (start, mut used) = (Game::new(Position::start(variant)), engine(variant));
        used.set_threads(2);
        for points in (600..=3_400).step_by(175) {
            used.search(&start, &Request::analysis(Limits::nodes(20_000)), |_| {});
            used.set_seed(0);
            let (fresh, again) = (think(&mut engine(variant), &start, points), think(&mut used, &start, points));
            assert!(fresh.nodes < 1_000_000, "{variant} {points}");
            assert_eq!((fresh.lines, fresh.nodes), (again.lines, again.nodes), "{variant} {points}");
        }
    }
}

#[test]
fn only_a_beginner_puts_a_man_where_it_is_taken_for_nothing() {
    for (variant, fen) in [(Variant::Turkish, "W:Wd3,a2,b2:Bd5,g7,h7"), (Variant::Dameo, "W:Wd3,a1,b1:Bd5,g8,h8")] {
        let (game, mut engine) = (Game::new(Position::from_fen(variant, fen).unwrap()), engine(variant));
        let mut gifts = |points| {
            let mut gives = || game.position().play_unchecked(think(&mut engine, &game, points).lines[0].moves[0]);
            (0..100).filter(|_| gives().must_capture()).count()
        };
        assert!(gifts(600) > 0, "{variant}");
        assert_eq!([1_400, 1_650, 1_900, 2_400].map(gifts), [0; 4], "{variant}");
    }
}

#[test]
fn a_lead_of_600_wins_most_games() {
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for weaker in [600, 1_300, 2_000] {
            let mut half_points = 0;
            for stronger in Color::ALL.into_iter().cycle().take(12) {
                let mut game = Game::new(Position::start(variant));
                while game.outcome().is_none() {
                    let points = if game.position().turn() == stronger { weaker + 600 } else { weaker };
                    game.play(think(&mut engine, &game, points).lines[0].moves[0]).unwrap();
                }
                half_points += game.outcome().unwrap().winner.map_or(1, |winner| 2 * u32::from(winner == stronger));
            }
            assert!(half_points >= 18, "{variant} {weaker}: {half_points} of 24");
        }
    }
}

#[test]
fn an_analysis_owes_nothing_to_a_weaker_search_before_it() {
    for variant in Variant::ALL {
        let (start, mut used) = (Game::new(Position::start(variant)), engine(variant));
        think(&mut used, &start, 2_200);
        let [fresh, again] = [engine(variant), used]
            .map(|mut engine| engine.search(&start, &Request::analysis(Limits::depth(6)), |_| {}));
        assert_eq!((fresh.lines, fresh.nodes), (again.lines, again.nodes), "{variant}");
    }
}
