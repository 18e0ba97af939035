//! The cheap filter: a search by material alone, in which every move of the defender is a compulsory capture.

use dama_rules::{Move, Position};

/// A line is given up when the attacker is this many men short of its goal.
const DEEPEST_DEBT: i32 = 5;

/// How many sacrifices it takes to win material by force, if just one first move does it with so few.
pub fn only_shot(position: &Position, most_sacrifices: usize) -> Option<usize> {
    let goal = lead(position).max(0) + 1;
    let sacrifices = (0..=most_sacrifices).find(|&sacrifices| attack(position, goal, sacrifices))?;
    let moves = position.legal_moves();
    (sacrifices > 0 && moves.iter().filter(|&&mv| wins(position, mv, goal, sacrifices)).count() == 1)
        .then_some(sacrifices)
}

/// For the side to move, in men, of which a king is worth three.
pub fn lead(position: &Position) -> i32 {
    let board = position.board();
    let worth = |side: u64| (side.count_ones() + 2 * (side & board.kings).count_ones()) as i32;
    worth(board.own) - worth(board.enemy)
}

fn attack(position: &Position, goal: i32, sacrifices: usize) -> bool {
    let captures = position.must_capture();
    if !captures && (lead(position) >= goal || sacrifices == 0 || lead(position) < goal - DEEPEST_DEBT) {
        return lead(position) >= goal;
    }
    position.legal_moves().iter().any(|&mv| wins(position, mv, goal, sacrifices))
}

fn wins(position: &Position, mv: Move, goal: i32, sacrifices: usize) -> bool {
    let next = position.play_unchecked(mv);
    if !next.must_capture() {
        return -lead(&next) >= goal;
    }
    let left = sacrifices - usize::from(!mv.is_capture());
    next.legal_moves().iter().all(|&reply| attack(&next.play_unchecked(reply), goal, left))
}

#[test]
fn counts_the_sacrifices_of_known_combinations() {
    let needs = |fen| only_shot(&Position::from_fen(dama_rules::Variant::Turkish, fen).unwrap(), 3);
    assert_eq!(needs("W:Wc2,c3,c4:Bc6,d7,e4"), Some(1));
    assert_eq!(needs("W:Wd4,f2,f3,f4:Bd6,e7,f6"), Some(2));
    assert_eq!(needs("W:Wd4,h2:Bd5,a7"), None);
    assert_eq!(needs("W:Wc2,c3,c4:Bc6,h7"), None);
}
