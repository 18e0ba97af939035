//! The judgements that a drill needs from the 4-piece tables, which the app does not have.
//!
//! The opponent always answers a move alike, so a start with few good moves leads to few positions. A script has a
//! row for each: the start, the moves since, and for every legal move its result and the reply or the refutation.

use super::course::Drill;
use super::starts::{is_over, prospect};
use dama_engine::drill::{Judgement, Prospect, Referee};
use dama_engine::{Tables, Verdict};
use dama_rules::{Color, Game, Move, Position};
use std::ops::RangeInclusive;

/// With fewer, the drill would be one of 3 pieces in all but its first move.
const TURNS: RangeInclusive<usize> = 2..=8;
const LONGEST_REFUTATION: usize = 9;

pub fn pieces(position: &Position) -> u32 {
    Color::ALL.iter().map(|&color| position.count(color) as u32).sum()
}

/// Whether the move keeps the tables' result.
pub fn keeps(referee: &Referee, position: &Position, mv: Move) -> bool {
    matches!(
        (referee.verdict(position), referee.verdict(&position.play_unchecked(mv))),
        (Verdict::Win(_), Verdict::Loss(_)) | (Verdict::Draw, Verdict::Draw)
    )
}

/// Every game in which the player can come to move with 4 pieces on the board.
/// `None` if there are too few or too many, or if a draw rule could overturn a result in one of them.
pub fn turns(referee: &Referee, drill: &Drill, start: Position) -> Option<Vec<Game>> {
    if pieces(&start) <= Tables::BUILT_IN_PIECES {
        return Some(Vec::new());
    }
    let mut turns = vec![Game::new(start)];
    let mut done = 0;
    while let Some(game) = turns.get(done).cloned() {
        done += 1;
        for &mv in &game.position().legal_moves() {
            let mut next = game.clone();
            next.play(mv).ok()?;
            if referee.verdict(&next.position()) != Verdict::Draw && referee.plies_to_end(&next).is_none() {
                return None;
            }
            if !keeps(referee, &game.position(), mv) || is_over(drill, &next) {
                continue;
            }
            next.play(referee.best_move(&next)?).ok()?;
            if pieces(&next.position()) > Tables::BUILT_IN_PIECES && !is_over(drill, &next) {
                turns.push(next);
            }
            if turns.len() > *TURNS.end() {
                return None;
            }
        }
    }
    let with_a_choice = turns.iter().filter(|game| !game.position().must_capture()).count();
    TURNS.contains(&with_a_choice).then_some(turns)
}

/// Each ends in a line break. A start of 3 pieces has none.
pub fn rows(referee: &Referee, drill: &Drill, start: Position) -> Vec<String> {
    let row = |game: Game| {
        let mut moves = game.position().legal_moves().to_vec();
        let best = referee.best_move(&game);
        moves.sort_by_key(|&mv| Some(mv) != best);
        let entries: Vec<_> = moves.into_iter().map(|mv| entry(referee, drill, &game, mv)).collect();
        format!("{start}\t{}\t{}\n", start.line_notation(game.moves()).join(" "), entries.join("\t"))
    };
    turns(referee, drill, start).expect("the start fits its drill").into_iter().map(row).collect()
}

/// Such as `a1-a2 w6 b3-b2`: the move, then `w` or `l` with the plies to the end or else `d`, then the line.
fn entry(referee: &Referee, drill: &Drill, game: &Game, mv: Move) -> String {
    let mut next = game.clone();
    next.play(mv).expect("the move is legal");
    let judgement = referee.judge(&next).expect("the game has a move");
    let result = match (judgement.prospect, judgement.plies) {
        (Prospect::Win, Some(plies)) => format!("w{plies}"),
        (Prospect::Loss, Some(plies)) => format!("l{plies}"),
        _ => "d".to_owned(),
    };
    let shown = if judgement.prospect == prospect(drill) { &judgement.line } else { shortened(&judgement) };
    let words = [game.position().notation(mv), result].into_iter().chain(next.position().line_notation(shown));
    words.collect::<Vec<_>>().join(" ")
}

/// A lost game is shown until its first captures end, and a draw with no capture by its first move.
fn shortened(Judgement { prospect, line, .. }: &Judgement) -> &[Move] {
    let first_capture = line.iter().position(|mv| mv.is_capture());
    let plies = match (prospect, first_capture) {
        (Prospect::Draw, Some(_)) => line.len(),
        (Prospect::Draw, None) => 1,
        (_, Some(ply)) if ply < LONGEST_REFUTATION => ply + line[ply..].iter().take_while(|mv| mv.is_capture()).count(),
        _ => LONGEST_REFUTATION,
    };
    &line[..plies.min(line.len())]
}
