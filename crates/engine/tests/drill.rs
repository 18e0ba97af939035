//! The drills' referee against the rules themselves.

use dama_engine::drill::{Judgement, Prospect, Referee};
use dama_engine::{Tables, Verdict};
use dama_rules::{Color, EndReason, Game, Move, Position, Variant};

fn referee(variant: Variant) -> Referee {
    Referee::new(Tables::built_in(variant))
}

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let start = Game::new(Position::from_fen(variant, fen).unwrap());
    moves.split_whitespace().fold(start, |game, text| after(&game, game.position().parse_move(text).unwrap()))
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn end_of(game: &Game, judgement: &Judgement) -> Game {
    judgement.line.iter().fold(game.clone(), |game, &mv| after(&game, mv))
}

/// Whether White wins against every defence, by trying all moves up to the draw.
fn white_wins(referee: &Referee, game: &Game) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(Color::White);
    }
    let white_moves = game.position().turn() == Color::White;
    let won =
        matches!((referee.verdict(&game.position()), white_moves), (Verdict::Win(_), true) | (Verdict::Loss(_), false));
    if !won || game.plies_without_progress() == 0 {
        return won;
    }
    let moves = game.position().legal_moves();
    let mut wins = moves.iter().map(|&mv| white_wins(referee, &after(game, mv)));
    if white_moves { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

const WINS: [(Variant, &str); 6] = [
    (Variant::Turkish, "W:WKd5,Ke2:BKc3"),
    (Variant::Turkish, "W:Wf3,Kh7:BKd8"),
    (Variant::Turkish, "W:Wc2,Kd5:Bg4"),
    (Variant::Dameo, "W:WKa7,Kb4:BKc6"),
    (Variant::Dameo, "W:Wa3,Ka8:BKd7"),
    (Variant::Dameo, "W:WKc1,d2:BKa7"),
];

/// The referee relies on this after every capture and every advance of a man.
#[test]
fn every_win_of_three_pieces_ends_within_the_no_progress_limit() {
    for variant in Variant::ALL {
        // Between the file's header and its checksum, a byte is the plies to the end plus one.
        let bytes = Tables::built_in(variant).to_bytes();
        let longest = bytes[9..bytes.len() - 4].iter().max().unwrap() - 1;
        assert!((30..=variant.no_progress_limit()).contains(&longest.into()), "{variant}: {longest}");
    }
}

#[test]
fn a_won_game_gets_the_longest_resistance() {
    for (variant, fen) in WINS {
        let (referee, mut game) = (referee(variant), game(variant, fen, ""));
        let plies = referee.plies_to_end(&game).unwrap();
        while let Some(mv) = referee.best_move(&game) {
            game = after(&game, mv);
        }
        assert_eq!((game.outcome().unwrap().winner, game.moves().len()), (Some(Color::White), plies.into()));
    }
}

#[test]
fn a_mistake_is_refuted_and_has_a_better_move() {
    let referee = referee(Variant::Turkish);
    let mut game = game(Variant::Turkish, "W:WKd5,Ke2:BKc3", "e2-c2");
    let judgement = referee.judge(&game).unwrap();
    assert_eq!((judgement.prospect, judgement.rule), (Prospect::Draw, None));
    assert_eq!(end_of(&game, &judgement).outcome().unwrap().reason, EndReason::OnePieceEach);
    game.undo();
    assert_eq!(referee.judge(&after(&game, judgement.better.unwrap())).unwrap().prospect, Prospect::Win);
}

#[test]
fn a_move_that_allows_a_third_repetition_throws_the_win_away() {
    let referee = referee(Variant::Turkish);
    let shuffle = |moves| game(Variant::Turkish, "W:WKa8,Kb7:BKh1", moves);
    assert_eq!(referee.judge(&shuffle("b7-c7 h1-g1 c7-b7")).unwrap().better, None);
    let game = shuffle("b7-c7 h1-g1 c7-b7 g1-h1 b7-c7 h1-g1 c7-b7");
    let judgement = referee.judge(&game).unwrap();
    assert_eq!((judgement.prospect, judgement.rule), (Prospect::Draw, Some(EndReason::Repetition)));
    assert_eq!(game.position().line_notation(&judgement.line), ["g1-h1"]);
}

/// White dawdles, often back to where it was. What the referee lets pass must win, and what it refuses must not.
#[test]
fn a_dawdling_player_is_stopped_exactly_in_time() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut rules = Vec::new();
    for (variant, fen) in WINS.repeat(2) {
        let (referee, mut game) = (referee(variant), game(variant, fen, ""));
        while game.outcome().is_none() {
            let mut tries: Vec<_> = game.position().legal_moves().iter().map(|&mv| after(&game, mv)).collect();
            random.shuffle(&mut tries);
            let repeats = random.bool();
            tries.sort_by_key(|next| {
                let plies = if let Verdict::Loss(plies) = referee.verdict(&next.position()) { plies } else { 0 };
                (next.plies_without_progress() == 0, !(repeats && next.repetitions() > 1), plies < 8)
            });
            let judged = tries.iter().map(|next| (next, referee.judge(next).unwrap()));
            let mut kept = judged.filter(|(next, judgement)| {
                if next.plies_to_draw() <= 5 {
                    assert_eq!(judgement.prospect == Prospect::Win, white_wins(&referee, next), "{next:?}");
                }
                if let Some(rule) = judgement.rule {
                    assert_eq!(end_of(next, judgement).outcome().and_then(|it| it.winner), None, "{next:?}");
                    rules.push(rule);
                }
                judgement.better.is_none()
            });
            let (next, judgement) = kept.next().expect("some move keeps the win");
            game = end_of(next, &judgement);
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Color::White), "{game:?}");
    }
    assert!(rules.contains(&EndReason::Repetition) && rules.contains(&EndReason::NoProgress), "{rules:?}");
}

#[test]
fn against_a_draw_the_opponent_keeps_it_and_leaves_ways_to_go_wrong() {
    let (referee, start) = (referee(Variant::Turkish), game(Variant::Turkish, "W:WKb2:BKa5,e8", ""));
    let held = after(&start, referee.best_move(&start).unwrap());
    let next = end_of(&held, &referee.judge(&held).unwrap());
    assert_eq!(referee.prospect(&next), Prospect::Draw);
    let replies = next.position().legal_moves();
    let losing = replies.iter().filter(|&&reply| referee.prospect(&after(&next, reply)) == Prospect::Win);
    assert!(2 * losing.count() > replies.len(), "{next:?}");
}
