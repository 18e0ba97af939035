//! Which legal moves a list of squares can mean.

use crate::kernel::subsets::Completions;
use crate::kernel::walk::Jumper;
use crate::{Move, ParseMoveError, Position, Square, Squares};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

type Moves = SmallVec<[Move; 8]>;

/// Every legal move from `from` that `others` describes, in any of the notations. `others` is not empty.
pub fn matching_moves(position: &Position, from: Square, others: &[Square]) -> Moves {
    let own: Moves = position.legal_moves().iter().copied().filter(|mv| mv.from() == from).collect();
    let mut found: Moves = own.iter().copied().filter(|&mv| lists_victims(mv, others)).collect();
    if let Some((&end, waypoints)) = others.split_last() {
        let ending_there: Moves = own.into_iter().filter(|mv| mv.to() == end).collect();
        found.extend(if waypoints.is_empty() {
            ending_there
        } else {
            routes_through(position, &ending_there, waypoints)
        });
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Why the squares, taken as landings, are no move.
pub fn refusal(position: &Position, from: Square, others: &[Square]) -> ParseMoveError {
    let last = *others.last().unwrap_or(&from);
    position.follow(from, others).map_or_else(ParseMoveError::from, |_| ParseMoveError::Unfinished(last))
}

/// The Turkish federation lists the victims. The end square may follow them or, as in the Hub protocol, lead.
fn lists_victims(mv: Move, squares: &[Square]) -> bool {
    let are_victims = |listed: &[Square]| {
        mv.is_capture()
            && listed.len() == mv.victims().len()
            && listed.iter().copied().collect::<Squares>() == mv.victims()
    };
    let end = [mv.to()];
    [Some(squares), squares.strip_suffix(&end), squares.strip_prefix(&end)].into_iter().flatten().any(are_victims)
}

/// Those of `moves` that have a route landing on each waypoint in turn, and maybe elsewhere between them.
fn routes_through(position: &Position, moves: &[Move], waypoints: &[Square]) -> Moves {
    let mut found = Moves::new();
    let Some(&model) = moves.first().filter(|mv| mv.is_capture()) else { return found };
    let (walk, start) = (position.walk(model.from()), Jumper::starting_on(model.from()));
    let completions = Completions::new(&walk, start, moves);
    let mut pending: Vec<(Jumper, usize)> = vec![(start, 0)];
    let mut seen = FxHashSet::default();
    while let Some((jumper, passed)) = pending.pop() {
        let jumps_left = model.victims().len() - Squares(jumper.taken).len();
        if jumps_left <= waypoints.len() - passed {
            continue;
        }
        for (step, after) in completions.jumps(jumper) {
            if jumps_left == 1 {
                found.extend(moves.iter().copied().filter(|mv| mv.to() == step.to && mv.taken == after.taken));
            } else {
                let state = (after, passed + usize::from(waypoints.get(passed) == Some(&step.to)));
                pending.extend(seen.insert(state).then_some(state));
            }
        }
    }
    found
}
