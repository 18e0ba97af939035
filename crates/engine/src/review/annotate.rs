//! A review written into a game record.

use super::{Continuation, Fault, Review, Severity};
use dama_rules::Color;
use dama_rules::pdn::{Line, Ply, Record};

const CHANCES_COMMAND: &str = "[%chances ";
/// Starts the comment of each variation that a review adds.
const BETTER: &str = "Better:";
const ALLOWED: &str = "With the best answer:";

impl Review {
    /// Writes the review into the record of the same game. It keeps the record's own comments and variations, and
    /// replaces those of an earlier review.
    pub fn annotate(&self, record: &mut Record) {
        for (color, name) in [(Color::White, "WhiteAccuracy"), (Color::Black, "BlackAccuracy")] {
            record.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
            record.tags.extend(self.accuracy(color).map(|accuracy| (name.to_owned(), format!("{accuracy:.0}"))));
        }
        let mut position = record.start;
        for (index, (ply, chances)) in record.main_line.plies.iter_mut().zip(&self.chances[1..]).enumerate() {
            forget_earlier_review(ply);
            ply.comment = format!("{} {CHANCES_COMMAND}{:.0}]", ply.comment, chances * 100.0).trim_start().to_owned();
            if let Some(fault) = self.faults.iter().find(|fault| fault.ply == index) {
                mark(ply, fault, &position.notation(fault.better.moves[0]));
            }
            position = position.play_unchecked(ply.mv);
        }
    }
}

/// What a review adds to a comment runs from its command to the end.
fn forget_earlier_review(ply: &mut Ply) {
    if let Some(start) = ply.comment.find(CHANCES_COMMAND) {
        ply.comment.truncate(ply.comment[..start].trim_end().len());
        let count = ply.variations.len();
        ply.variations.retain(|line| !line.comment.starts_with(BETTER) && !line.comment.starts_with(ALLOWED));
        if ply.variations.len() < count {
            ply.nags.clear();
        }
    }
}

fn mark(ply: &mut Ply, fault: &Fault, better_move: &str) {
    let (nag, word) = match fault.severity {
        Severity::Inaccuracy => (6, "Inaccuracy"),
        Severity::Mistake => (2, "Mistake"),
        Severity::Blunder => (4, "Blunder"),
    };
    // A move has one verdict. Glyphs above 6 are about the position.
    ply.nags.retain(|&known| known > 6);
    ply.nags.insert(0, nag);
    ply.comment += &format!(" {word}. {better_move} was better.");
    ply.variations.push(variation(BETTER, &fault.better));
    if fault.played.moves.len() > 1 {
        ply.variations.push(variation(ALLOWED, &fault.played));
    }
}

fn variation(label: &str, continuation: &Continuation) -> Line {
    let amounts = [(continuation.pieces, "piece"), (continuation.kings, "king")];
    let changes = amounts.iter().filter(|(count, _)| *count != 0).map(|(count, noun)| {
        let (verb, plural) = (if *count > 0 { "gains" } else { "loses" }, if count.abs() > 1 { "s" } else { "" });
        format!("{verb} {} {noun}{plural}", count.abs())
    });
    let comment = format!("{label} {}", changes.collect::<Vec<_>>().join(", "));
    Line { comment: comment.trim_end().to_owned(), ..continuation.moves.iter().copied().collect() }
}
