//! One named example for each rule.

use dama_rules::Variant::{Dameo, DameoDiagonal, Turkish};
use dama_rules::{Color, EndReason, Game, Outcome, PlayError, Position, Variant};

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

/// The legal moves, sorted and joined by spaces.
fn moves(variant: Variant, fen: &str) -> String {
    let position = position(variant, fen);
    let mut moves: Vec<_> = position.legal_moves().iter().map(|&mv| position.notation(mv)).collect();
    moves.sort();
    moves.join(" ")
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
}

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(variant, fen));
    play(&mut game, moves);
    game
}

fn after(variant: Variant, fen: &str, moves: &str) -> String {
    game(variant, fen, moves).position().to_string()
}

fn draw(reason: EndReason) -> Option<Outcome> {
    Some(Outcome { winner: None, reason })
}

fn win(winner: Color, reason: EndReason) -> Option<Outcome> {
    Some(Outcome { winner: Some(winner), reason })
}

#[test]
fn the_men_start_where_the_rules_put_them() {
    assert_eq!(Position::start(Turkish), position(Turkish, "W:Wa2-h3:Ba6-h7"));
    assert_eq!(Position::start(Dameo), position(Dameo, "W:Wa1-h1,b2-g2,c3-f3:Ba8-h8,b7-g7,c6-f6"));
}

#[test]
fn a_turkish_man_moves_forward_or_sideways() {
    assert_eq!(moves(Turkish, "W:Wd4:Bh7"), "d4-c4 d4-d5 d4-e4");
    assert_eq!(moves(Turkish, "B:Wd4:Bh7"), "h7-g7 h7-h6");
}

#[test]
fn a_dameo_man_moves_straight_or_diagonally_forward() {
    assert_eq!(moves(Dameo, "W:Wd4:Bh7"), "d4-c5 d4-d5 d4-e5");
    assert_eq!(moves(Dameo, "B:Wd4:Bh7"), "h7-g6 h7-h6");
}

#[test]
fn any_front_part_of_a_line_advances() {
    assert_eq!(moves(Dameo, "W:Wa1,a2,a3:Bh8"), "a1-a4 a1-b2 a2-a4 a2-b3 a3-a4 a3-b4");
    assert_eq!(after(Dameo, "W:Wa1,b2,c3:Bh8", "a1-d4"), "B:Wb2,c3,d4:Bh8");
}

#[test]
fn a_king_breaks_a_line_and_turkish_has_none() {
    assert!(position(Dameo, "W:Wa1,Ka2,a3:Bh8").parse_move("a1-a4").is_err());
    assert!(position(Dameo, "W:WKa1,a2:Bh8").parse_move("a1-a3").is_err());
    assert_eq!(moves(Turkish, "W:Wa2,a3:Bh7"), "a2-b2 a3-a4 a3-b3");
}

#[test]
fn a_linear_move_crowns_its_front_man() {
    assert_eq!(after(Dameo, "W:Wa6,a7:Bh5", "a6-a8"), "B:Wa7,Ka8:Bh5");
}

#[test]
fn a_king_moves_like_a_rook_in_turkish_and_like_a_queen_in_dameo() {
    assert_eq!(position(Turkish, "W:WKd4:Bh7").legal_moves().len(), 14);
    assert_eq!(position(Dameo, "W:WKd4:Bh7").legal_moves().len(), 27);
}

#[test]
fn the_directions_in_which_a_man_captures() {
    let surrounded = "W:Wd4:Bc3,c4,c5,d3,d5,e3,e4,e5";
    assert_eq!(moves(Turkish, surrounded), "d4xb4 d4xd6 d4xf4");
    assert_eq!(moves(Dameo, surrounded), "d4xb4 d4xd2 d4xd6 d4xf4");
    assert_eq!(moves(DameoDiagonal, "W:Wd4:Bc3,e5"), "d4xb2 d4xf6");
}

#[test]
fn a_king_captures_diagonally_only_in_dameo_diagonal() {
    assert!(!position(Dameo, "W:WKa1:Bf6").must_capture());
    assert_eq!(moves(DameoDiagonal, "W:WKa1:Bf6"), "a1xg7 a1xh8");
}

#[test]
fn capturing_is_compulsory() {
    for variant in Variant::ALL {
        assert_eq!(moves(variant, "W:Wa2,d4:Bd5"), "d4xd6");
    }
}

#[test]
fn the_most_pieces_must_be_taken_and_a_king_counts_as_one() {
    for variant in Variant::ALL {
        assert_eq!(moves(variant, "W:Wa2,h2:BKa3,h3,h5"), "h2xh4xh6");
        assert_eq!(moves(variant, "W:Wa2,h2:BKa3,h3"), "a2xa4 h2xh4");
    }
}

#[test]
fn a_king_captures_from_afar_and_lands_anywhere_beyond() {
    assert_eq!(moves(Turkish, "W:WKa1:Ba5"), "a1xa6 a1xa7 a1xa8");
    assert_eq!(moves(Turkish, "W:WKa1:Ba5,g7"), "a1xa7xh7");
    assert!(!position(Turkish, "W:WKa1:Ba5,a6").must_capture());
}

#[test]
fn turkish_victims_leave_at_once_and_dameo_victims_stay() {
    // After three jumps the king can stand on f3, with only its first victim, d3, between it and b3.
    let fen = "W:WKd1:Bb3,d3,e5,f4";
    assert_eq!(moves(Turkish, fen), "d1xd5xf5xf3xa3");
    assert_eq!(moves(Dameo, fen), "d1xd5xf5xf1 d1xd5xf5xf2 d1xd5xf5xf3");
}

#[test]
fn a_turkish_king_may_not_turn_straight_back() {
    assert_eq!(moves(Turkish, "W:WKd1:BKb1,Kg1"), "d1xa1 d1xh1");
}

#[test]
fn a_capture_can_end_where_it_began_and_its_two_routes_are_one_move() {
    let position = position(Dameo, "W:Wb2:Bb3,c4,d3,c2");
    assert_eq!(position.legal_moves().len(), 1);
    assert_eq!(position.parse_move("b2xb4xd4xd2xb2"), Ok(position.legal_moves()[0]));
    assert_eq!(position.parse_move("b2xd2xd4xb4xb2"), Ok(position.legal_moves()[0]));
    assert_eq!(position.play_unchecked(position.legal_moves()[0]).to_string(), "B:Wb2:B");
}

#[test]
fn a_man_is_crowned_only_where_its_move_ends() {
    assert_eq!(after(Turkish, "W:Wa7:Bh7,h6", "a7-a8"), "B:WKa8:Bh6,h7");
    assert_eq!(after(Dameo, "W:Wb6:Bb7,c8,d7,h7", "b6xb8xd8xd6"), "B:Wd6:Bh7");
    // On the far row it still jumps as a man, so f8 is out of its reach.
    assert_eq!(moves(Turkish, "W:Wb6:Bb7,c8,f8"), "b6xb8xd8");
    assert_eq!(after(Turkish, "W:Wb6:Bb7,c8,f8", "b6xb8xd8"), "B:WKd8:Bf8");
}

#[test]
fn a_side_with_no_pieces_loses() {
    assert_eq!(game(Dameo, "W:Wd4:Bd5", "d4xd6").outcome(), win(Color::White, EndReason::NoPieces));
}

#[test]
fn a_blocked_side_loses() {
    assert_eq!(game(Turkish, "W:Wa2:Ba3,a4,b2,c2", "").outcome(), win(Color::Black, EndReason::Blocked));
}

#[test]
fn players_may_agree_a_draw_or_resign_but_only_once() {
    let mut game = Game::new(Position::start(Dameo));
    game.agree_draw().unwrap();
    assert_eq!(game.outcome(), draw(EndReason::Agreement));
    assert_eq!(game.resign(Color::White), Err(PlayError::GameOver));
    assert_eq!(game.play(game.position().legal_moves()[0]), Err(PlayError::GameOver));
    game.undo();
    game.resign(Color::White).unwrap();
    assert_eq!(game.outcome(), win(Color::Black, EndReason::Resignation));
}

#[test]
fn a_third_repetition_draws() {
    let mut game = game(Turkish, "W:Wa2,a3:Bh6,h7", "a2-b2 h7-g7 b2-a2 g7-h7 a2-b2 h7-g7 b2-a2");
    assert_eq!(game.outcome(), None);
    play(&mut game, "g7-h7");
    assert_eq!(game.outcome(), draw(EndReason::Repetition));
}

/// Plays king's moves that take, offer and repeat nothing.
fn shuffle(game: &mut Game, plies: u32) {
    for _ in 0..plies {
        let position = game.position();
        let calm = |mv: &&dama_rules::Move| {
            let next = position.play_unchecked(**mv);
            let home = if position.turn() == Color::White { 0..4 } else { 4..8 };
            let apart = home.contains(&mv.to().row()) && home.contains(&mv.to().file());
            apart && !next.must_capture() && !game.positions().contains(&next)
        };
        game.play(*position.legal_moves().iter().find(calm).unwrap()).unwrap();
    }
}

#[test]
fn too_long_without_progress_draws() {
    for (variant, limit) in [(Turkish, 100), (Dameo, 50), (DameoDiagonal, 50)] {
        let mut game = game(variant, "W:WKa1,Ka2:BKh7,Kh8", "");
        shuffle(&mut game, limit - 1);
        assert_eq!((game.outcome(), game.plies_to_draw()), (None, 1));
        shuffle(&mut game, 1);
        assert_eq!(game.outcome(), draw(EndReason::NoProgress));
    }
}

#[test]
fn only_a_capture_or_a_man_leaving_its_row_is_progress() {
    let mut game = game(Turkish, "W:Wa2,Kb1:Bh6,h7", "a2-b2 h7-g7 b1-a1");
    assert_eq!(game.plies_without_progress(), 3);
    play(&mut game, "h6-h5");
    assert_eq!(game.plies_without_progress(), 0);
}

#[test]
fn one_piece_each_is_gayyim_unless_the_mover_can_capture() {
    assert_eq!(game(Turkish, "W:WKa1:Bh7", "").outcome(), draw(EndReason::OnePieceEach));
    assert_eq!(game(Turkish, "W:WKa1:Ba7", "").outcome(), None);
}

#[test]
fn dameo_king_against_king_is_drawn_after_four_plies() {
    let mut game = game(Dameo, "W:WKa1:BKh7", "a1-a2 h7-h6 a2-a3");
    assert_eq!((game.outcome(), game.plies_to_draw()), (None, 1));
    play(&mut game, "h6-h5");
    assert_eq!(game.outcome(), draw(EndReason::OnePieceEach));
}

#[test]
fn a_win_comes_before_a_draw_on_the_same_move() {
    // Black's king steps between a1 and b2 behind a wall, until White shuts it in on the fiftieth ply.
    let mut game = game(Dameo, "B:Wa2,a3,b1,b3,b4,c1,c2,Kc3,d2,Kh8:BKb2", "");
    let waiting = ["b2-a1", "h8-h7", "a1-b2", "h7-h8"].into_iter().cycle().take(49);
    for text in waiting.chain(["c3-b2"]) {
        game.play_past_draw(game.position().parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(game.plies_without_progress(), 50);
    assert_eq!(game.outcome(), win(Color::White, EndReason::Blocked));
}
