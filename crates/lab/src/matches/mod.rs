//! Matches from seeded, balanced openings, each played with both colours.

mod external;
mod openings;
mod player;
mod statistics;

pub use openings::Openings;
pub use player::Player;

use crate::progress;
use anyhow::Result;
use dama_rules::{Color, Game, Position, Variant};
use statistics::Tally;

const AGREEING_SCORES: usize = 4;
const WON: i32 = 450;
const DRAWN: i32 = 30;
const DRAWN_PLIES: u32 = 16;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    /// `random`, or settings joined by commas: level=1..8, rating=R, seconds=S, nodes=N, threads=N, network=FILE,
    /// hub=COMMAND, or any of the search's margins
    first: String,
    /// The opponent, in the same form
    second: String,
    /// Openings, two games each
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once the games tell which of these two Elo differences is the true one
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// End a game early when both sides see a clear win, or shuffle with level scores
    #[arg(long)]
    adjudicate: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(args.seed);
    let mut player = |spec| Player::new(spec, args.variant, random.u64(..));
    let mut players = [player(&args.first)?, player(&args.second)?];
    let mut openings = Openings::new(args.variant, random.u64(..));
    let (mut tally, mut verdict) = (Tally::default(), None);
    let bar = progress::bar(args.variant.to_string(), args.pairs);
    while bar.position() < args.pairs && verdict.is_none() {
        tally.add(play_pair(&mut players, openings.next(), args.adjudicate)?);
        if let [low, high] = args.sprt[..] {
            verdict = tally.sprt(low, high);
        }
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    let [first, second] = players.map(|player| player.time_a_move());
    println!("{} {} against {}: {tally}; {first:.1?} and {second:.1?} a move", args.variant, args.first, args.second);
    if !args.sprt.is_empty() {
        println!("SPRT {}", verdict.map_or("undecided", |passed| if passed { "passed" } else { "failed" }));
    }
    Ok(())
}

/// The first player's half points, with White and with Black.
pub fn play_pair(players: &mut [Player; 2], start: Position, adjudicates: bool) -> Result<[usize; 2]> {
    Ok([play(players, Color::White, start, adjudicates)?, play(players, Color::Black, start, adjudicates)?])
}

fn play(players: &mut [Player; 2], first_plays: Color, start: Position, adjudicates: bool) -> Result<usize> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let (mut game, mut scores) = (Game::new(start), Vec::new());
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner.map_or(1, |winner| 2 * usize::from(winner == first_plays)));
        }
        if let Some(half_points) = adjudicate(&scores, game.plies_without_progress()).filter(|_| adjudicates) {
            return Ok(half_points);
        }
        let is_first = game.position().turn() == first_plays;
        let (mv, score) = players[usize::from(!is_first)].choose(&game)?;
        scores.extend(score.map(|score| if is_first { score } else { -score }));
        game.play(mv)?;
    }
}

/// The first player's half points, if the last scores, which are from its side, leave no doubt.
fn adjudicate(scores: &[i32], idle_plies: u32) -> Option<usize> {
    let last = scores.last_chunk::<AGREEING_SCORES>()?;
    if last.iter().all(|&score| score >= WON) {
        Some(2)
    } else if last.iter().all(|&score| score <= -WON) {
        Some(0)
    } else {
        (idle_plies >= DRAWN_PLIES && last.iter().all(|score| score.abs() <= DRAWN)).then_some(1)
    }
}

#[test]
fn a_game_is_adjudicated_only_when_both_sides_keep_agreeing() {
    assert_eq!(adjudicate(&[0, WON, WON, WON, WON], 0), Some(2));
    assert_eq!(adjudicate(&[-WON; 4], 0), Some(0));
    assert_eq!(adjudicate(&[WON, WON, 0, WON], 0), None);
    assert_eq!([DRAWN_PLIES - 1, DRAWN_PLIES].map(|idle| adjudicate(&[0; 4], idle)), [None, Some(1)]);
}
