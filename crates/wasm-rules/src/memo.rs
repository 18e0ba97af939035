//! The latest answers about a move in progress.
//!
//! Among scattered men a king's captures take a phone up to a tenth of a second, and one tap asks the same question
//! several times: to judge it, to mark the next squares, and to play the move.

use dama_rules::{Position, Progress, Refusal, Square};
use std::cell::RefCell;
use std::collections::VecDeque;

const REMEMBERED: usize = 8;

struct Entry {
    position: Position,
    from: Square,
    landings: Vec<Square>,
    answer: Result<Progress, Refusal>,
}

thread_local! {
    static RECENT: RefCell<VecDeque<Entry>> = const { RefCell::new(VecDeque::new()) };
}

/// [`Position::follow`], remembered.
pub fn follow(position: &Position, from: Square, landings: &[Square]) -> Result<Progress, Refusal> {
    RECENT.with_borrow_mut(|recent| {
        let same = |entry: &&Entry| entry.position == *position && entry.from == from && entry.landings == landings;
        if let Some(entry) = recent.iter().find(same) {
            return entry.answer.clone();
        }
        let answer = position.follow(from, landings);
        recent.truncate(REMEMBERED - 1);
        recent.push_front(Entry { position: *position, from, landings: landings.to_vec(), answer: answer.clone() });
        answer
    })
}
