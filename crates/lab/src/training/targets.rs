//! What the network should say of each sample.

use super::samples::{Sample, Sequel};
use dama_engine::layout::SCORE_PER_LOGIT;
use dama_rules::kernel::{Board, Rules};
use dama_rules::{Move, MoveList, Variant, with_rules};

pub struct Example {
    pub board: Board,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The λ-returns of TD learning: a sample's own score, moved by the share `lambda` towards the target of the next.
/// Later searches have seen further, and a game's result alone would be too noisy.
pub fn examples(variant: Variant, samples: &[Sample], lambda: f32) -> Vec<Example> {
    let mut next = 0.5;
    let example = |sample: &Sample| {
        let searched = sigmoid(f32::from(sample.score) / SCORE_PER_LOGIT as f32);
        let later = match sample.sequel {
            Sequel::Unknown => searched,
            Sequel::SameSide => next,
            Sequel::OtherSide => 1.0 - next,
            Sequel::Draw => 0.5,
        };
        next = searched + lambda * (later - searched);
        let is_shot = with_rules!(variant, R => begins_shot::<R>(sample));
        (!is_shot).then_some(Example { board: sample.board, target: next })
    };
    samples.iter().rev().filter_map(example).collect()
}

/// Whether the best move gives pieces and takes more back at once. The quiescence search finds that by itself, so a
/// network that had learnt to expect it would count it twice.
fn begins_shot<R: Rules>(sample: &Sample) -> bool {
    let (offered, mut captures) = (sample.board.play(Move::quiet(sample.best[0], sample.best[1])), MoveList::default());
    offered.captures::<R>(&mut captures);
    captures.first().copied().is_some_and(|given| {
        offered.play(given).captures::<R>(&mut captures);
        captures.first().is_some_and(|taken| taken.victims().len() > given.victims().len())
    })
}

#[test]
fn a_later_score_counts_for_its_own_side_and_only_in_its_own_game() {
    let sample = |score, sequel| Sample { board: Board::default(), score, sequel, best: [0; 2] };
    let games = [
        sample(2_000, Sequel::Draw),
        sample(0, Sequel::Unknown),
        sample(0, Sequel::SameSide),
        sample(0, Sequel::OtherSide),
        sample(2_000, Sequel::Unknown),
    ];
    let targets: Vec<f32> = examples(Variant::Dameo, &games, 0.5).iter().rev().map(|example| example.target).collect();
    assert_eq!(targets, [0.75, 0.5, 0.375, 0.25, 1.0]);
}

#[test]
fn a_position_whose_best_move_is_a_shot_is_left_out() {
    let board = *dama_rules::Position::from_fen(Variant::Turkish, "W:Wa2,b3,c3,d3:Bd5,f3,g4,h7").unwrap().board();
    let kept =
        |best| examples(Variant::Turkish, &[Sample { board, score: 0, sequel: Sequel::Unknown, best }], 0.5).len();
    assert_eq!([[19, 27], [8, 16]].map(kept), [0, 1]);
}
