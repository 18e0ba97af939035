//! What each drill asks of its starts. White is the player.

use dama_rules::{Color, Game, Move, Position, Role, Square, Variant};
use std::fmt;
use std::ops::RangeInclusive;

pub enum Goal {
    /// In so many plies, with best play.
    Win(RangeInclusive<u8>),
    /// For so many moves, unless a rule draws the game sooner.
    Hold(usize),
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(_) => f.write_str("win"),
            Self::Hold(moves) => write!(f, "hold {moves}"),
        }
    }
}

pub struct Drill {
    /// As the app knows it.
    pub name: &'static str,
    /// White's pieces and Black's, as `K` and `M`.
    pub material: [&'static str; 2],
    pub goal: Goal,
    /// At how many of its turns in the best line White must find one of at most half of its moves.
    pub hard_turns: usize,
    /// Whether the best line shows the idea that the drill's text teaches.
    pub shows_idea: fn(&Game) -> bool,
}

pub fn of(variant: Variant) -> Vec<Drill> {
    use Goal::{Hold, Win};
    let drill = |name, material, goal, hard_turns, shows_idea: fn(&Game) -> bool| Drill {
        name,
        material,
        goal,
        hard_turns,
        shows_idea,
    };
    match variant {
        Variant::Turkish => vec![
            drill("offerKing", ["KK", "K"], Win(3..=3), 0, gives_a_piece),
            drill("chaseMan", ["KM", "M"], Win(7..=11), 0, catches_before_crowning),
            drill("holdKingTwoMen", ["K", "MM"], Hold(8), 2, takes_a_piece),
            drill("twoKings", ["KK", "K"], Win(9..=15), 0, |line| takes_a_corner(line) && gives_a_piece(line)),
            drill("holdManTwoMen", ["M", "MM"], Hold(8), 3, crowns),
            drill("twoMenMan", ["MM", "M"], Win(13..=25), 2, |line| crowns(line) && keeps_both_until_a_king(line)),
            drill("kingManKing", ["KM", "K"], Win(17..=27), 1, escorts_along_the_edge),
            drill("holdKingKingMan", ["K", "KM"], Hold(8), 3, takes_a_piece),
            drill("twoMenKing", ["MM", "K"], Win(21..=35), 3, crowns_both),
            drill("twoMenEach", ["MM", "MM"], Win(5..=25), 2, wins_a_piece),
            drill("kingManEach", ["KM", "KM"], Win(5..=25), 2, wins_a_piece),
            drill("holdKingThreeMen", ["K", "MMM"], Hold(4), 3, takes_a_piece),
            drill("twoKingsEach", ["KK", "KK"], Win(5..=17), 2, |_| true),
            drill("holdKingManTwoKings", ["KM", "KK"], Hold(4), 3, |_| true),
        ],
        Variant::Dameo => vec![
            drill("kingMan", ["K", "M"], Win(5..=7), 0, catches_before_crowning),
            drill("offerKing", ["KK", "K"], Win(3..=3), 0, gives_a_piece),
            drill("race", ["M", "M"], Win(5..=15), 1, |line| crowns(line) && catches_before_crowning(line)),
            drill("holdTwoMenKing", ["MM", "K"], Hold(8), 2, crowns),
            drill("twoKings", ["KK", "K"], Win(9..=13), 0, |line| takes_a_corner(line) && gives_a_piece(line)),
            drill("kingTwoMen", ["K", "MM"], Win(9..=17), 2, catches_before_crowning),
            drill("holdKingTwoMen", ["K", "MM"], Hold(8), 2, takes_a_piece),
            drill("twoMenMan", ["MM", "M"], Win(11..=25), 3, crowns),
            drill("kingManKing", ["KM", "K"], Win(17..=27), 2, |line| takes_a_corner(line) && crowns(line)),
            drill("holdKingKingMan", ["K", "KM"], Hold(8), 3, takes_a_piece),
            drill("twoMenKing", ["MM", "K"], Win(19..=31), 3, crowns_both),
            drill("twoMenEach", ["MM", "MM"], Win(5..=25), 2, wins_a_piece),
            drill("kingManEach", ["KM", "KM"], Win(5..=25), 2, wins_a_piece),
            drill("holdKingThreeMen", ["K", "MMM"], Hold(4), 3, takes_a_piece),
            drill("twoKingsEach", ["KK", "KK"], Win(5..=17), 2, |_| true),
            drill("holdKingManTwoKings", ["KM", "KK"], Hold(4), 3, |_| true),
        ],
        Variant::DameoDiagonal => Vec::new(),
    }
}

fn moves_of(line: &Game, color: Color) -> impl Iterator<Item = (Position, Move)> {
    let played = line.positions().iter().copied().zip(line.moves().iter().copied());
    played.filter(move |(position, _)| position.turn() == color)
}

fn crownings(line: &Game, color: Color) -> usize {
    moves_of(line, color).filter(|(position, mv)| position.crowns(*mv)).count()
}

fn moves_a(role: Role, position: &Position, mv: Move) -> bool {
    position.piece_at(mv.from()).is_some_and(|piece| piece.role == role)
}

fn is_on_a_side_file(square: Square) -> bool {
    matches!(square.file(), 0 | 7)
}

fn crowns(line: &Game) -> bool {
    crownings(line, Color::White) > 0
}

fn crowns_both(line: &Game) -> bool {
    crownings(line, Color::White) == 2
}

fn catches_before_crowning(line: &Game) -> bool {
    crownings(line, Color::Black) == 0 && takes_a_piece(line)
}

fn takes_a_piece(line: &Game) -> bool {
    moves_of(line, Color::White).any(|(_, mv)| mv.is_capture())
}

fn gives_a_piece(line: &Game) -> bool {
    moves_of(line, Color::Black).any(|(_, mv)| mv.is_capture())
}

/// The first capture is White's.
fn wins_a_piece(line: &Game) -> bool {
    line.moves().iter().position(|mv| mv.is_capture()).is_some_and(|ply| ply % 2 == 0)
}

fn keeps_both_until_a_king(line: &Game) -> bool {
    let crowning = moves_of(line, Color::White).find(|(position, mv)| position.crowns(*mv));
    crowning.is_some_and(|(position, _)| position.count(Color::White) == 2)
}

fn takes_a_corner(line: &Game) -> bool {
    let is_corner = |square: Square| is_on_a_side_file(square) && matches!(square.row(), 0 | 7);
    moves_of(line, Color::White)
        .any(|(position, mv)| moves_a(Role::King, &position, mv) && !mv.is_capture() && is_corner(mv.to()))
}

fn escorts_along_the_edge(line: &Game) -> bool {
    let in_a_corner = |(position, mv): (Position, Move)| position.crowns(mv) && is_on_a_side_file(mv.to());
    takes_a_corner(line) && moves_of(line, Color::White).any(in_a_corner)
}
