//! Joins the players' lines into rounds. Each game is on two lines, which must agree.

use std::collections::BTreeMap;

use super::player_line::{Cell, PlayerLine};
use super::{Cause, ReadError};
use crate::colors::Color;
use crate::{Game, Outcome, PlayerId, Round};

/// Every round up to the last in which anybody was paired. Cells after that are absences to come.
pub fn join(lines: &[PlayerLine]) -> Result<Vec<Round>, ReadError> {
    let by_id: BTreeMap<_, _> = lines.iter().map(|line| (line.player.id, line)).collect();
    let is_paired = |cell: &Cell| matches!(cell, Cell::Game { .. } | Cell::AllocatedBye);
    let count = lines.iter().filter_map(|line| line.cells.iter().rposition(is_paired)).max().map_or(0, |last| last + 1);
    let mut rounds = vec![Round::default(); count];
    for (number, round) in (1..).zip(&mut rounds) {
        for line in lines {
            round.games.extend(game_as_white(line, number, &by_id).map_err(|cause| cause.at(line.line))?);
            round.byes.extend((line.cell(number) == Cell::AllocatedBye).then_some(line.player.id));
        }
    }
    // A bye entered ahead of its round would otherwise pass for a round that everybody else missed.
    if let Some(last) = rounds.last().filter(|last| last.games.is_empty())
        && lines.iter().any(|line| line.cell(count) == Cell::Blank)
    {
        return Err(Cause::EarlyBye { round: count }.at(by_id[&last.byes[0]].line));
    }
    Ok(rounds)
}

fn game_as_white(
    line: &PlayerLine,
    round: usize,
    by_id: &BTreeMap<PlayerId, &PlayerLine>,
) -> Result<Option<Game>, Cause> {
    let id = line.player.id;
    let Cell::Game { opponent, color, result } = line.cell(round) else { return Ok(None) };
    if opponent == id {
        return Err(Cause::OwnOpponent { round, id });
    }
    let other = by_id.get(&opponent).ok_or(Cause::UnknownOpponent { round, id, opponent })?;
    let mismatch = |problem| Cause::Mismatch { round, id, opponent, other_line: other.line, problem };
    let (other_color, other_result) = match other.cell(round) {
        Cell::Game { opponent, color, result } if opponent == id => (color, result),
        _ => return Err(mismatch("does not have that game")),
    };
    if color.is_some() && color == other_color {
        return Err(mismatch("has the same colour"));
    }
    // A forfeit need not have colours.
    let is_white = color.or(other_color.map(|color| !color)).map_or(id < opponent, |color| color == Color::White);
    let outcome = match if is_white { (result, other_result) } else { (other_result, result) } {
        ('1', '0') => Some(Outcome::WhiteWins),
        ('=', '=') => Some(Outcome::Draw),
        ('0', '1') => Some(Outcome::BlackWins),
        ('+', '-') => Some(Outcome::WhiteWinsByForfeit),
        ('-', '+') => Some(Outcome::BlackWinsByForfeit),
        ('-', '-') => Some(Outcome::DoubleForfeit),
        (' ', ' ') => None,
        _ => return Err(mismatch("has a result that does not go with this one")),
    };
    Ok(is_white.then_some(Game { white: id, black: opponent, outcome }))
}
