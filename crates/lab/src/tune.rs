//! Tunes the search's margins by SPSA: all are moved up or down at random, the two opposite settings play a pair of
//! games, and each margin takes a small step towards the winner's.

use crate::matches::{self, Player};
use crate::progress;
use anyhow::Result;
use dama_engine::Tuning;
use dama_rules::Variant;
use fastrand::Rng;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    /// Who plays, as in `match`. Its margins are the starting point
    player: String,
    /// Openings, two games each
    #[arg(long, default_value_t = 5_000)]
    pairs: u64,
    /// The share of its step that a margin moves for each point of lead, at first
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Margin {
    value: f64,
    step: f64,
}

/// Rounding at random keeps a small whole number's mean where its value is.
fn with_values(mut tuning: Tuning, values: impl Iterator<Item = f64>, dither: f64) -> Tuning {
    tuning.values().into_iter().zip(values).for_each(|((_, slot, _), value)| *slot = (value + dither).floor() as i32);
    tuning
}

pub fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut players = [Player::new(&args.player, args.variant, 1)?, Player::new(&args.player, args.variant, 2)?];
    let mut start = players[0].tuning();
    let mut margins: Vec<_> = start
        .values()
        .into_iter()
        .map(|(_, value, step)| Margin { value: (*value).into(), step: step.into() })
        .collect();
    let (mut openings, bar) =
        (matches::Openings::new(args.variant, random.u64(..)), progress::bar("tuning".to_owned(), args.pairs));
    for pair in bar.wrap_iter(0..args.pairs) {
        let signs: Vec<f64> = margins.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let dither = random.f64();
        for (player, side) in players.iter_mut().zip([1.0, -1.0]) {
            let values = margins.iter().zip(&signs).map(|(margin, sign)| margin.value + side * sign * margin.step);
            player.set_tuning(with_values(start, values, dither));
        }
        let lead = matches::play_pair(&mut players, openings.next(), true)?.iter().sum::<usize>() as f64 - 2.0;
        let rate = args.rate * (1.0 - 0.6 * pair as f64 / args.pairs as f64);
        for (margin, sign) in margins.iter_mut().zip(signs) {
            margin.value += rate * lead * sign * margin.step;
        }
    }
    let names = start.values().into_iter().map(|(name, ..)| name);
    let tuned: Vec<_> = names.zip(&margins).map(|(name, margin)| format!("{name}={:.0}", margin.value)).collect();
    println!("{}", tuned.join(","));
    Ok(())
}
