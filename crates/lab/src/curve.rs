//! Fits the curve from scores to winning chances.

use crate::{casual, progress};
use anyhow::Result;
use dama_engine::{Engine, Level, Limits, Network, Request, Score};
use dama_rules::{Position, Variant};
use fastrand::Rng;

/// A fair club player, whose games are the ones that get reviewed.
const PLAYER: Level = Level::new(5).unwrap();
const PLIES_BETWEEN_SAMPLES: usize = 9;
const SAMPLE_NODES: u64 = 10_000;
/// Scores beyond this come from the tables, not from the evaluation.
const LARGEST_SCORE: i32 = 8_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    #[arg(long, default_value_t = 300)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A score, and the points that its side went on to win.
type Sample = (f64, f64);

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut random) = (casual::engine(Network::built_in(args.variant)), Rng::with_seed(args.seed));
    let bar = progress::bar(format!("{} games", args.variant), args.games);
    let samples: Vec<_> = bar.wrap_iter(0..args.games).flat_map(|_| play(&mut engine, &mut random)).collect();
    let scale = fit(&samples);
    println!("scale {scale}, from {} positions of {} games", samples.len(), args.games);
    println!("predicted  scored  positions");
    for band in 0..5 {
        let rows = samples.iter().map(|&(score, points)| (predict(score, scale), points));
        let rows: Vec<_> = rows.filter(|(predicted, _)| ((predicted * 5.0) as u8).min(4) == band).collect();
        let mean = |of: fn(&Sample) -> f64| rows.iter().map(of).sum::<f64>() / rows.len() as f64;
        println!("{:>9.2}  {:>6.2}  {:>9}", mean(|row| row.0), mean(|row| row.1), rows.len());
    }
    Ok(())
}

fn play(engine: &mut Engine, random: &mut Rng) -> Vec<Sample> {
    let (mut game, mut scores) = (casual::opening(Position::start(engine.variant()), random), Vec::new());
    while !casual::is_over(&game) {
        if game.moves().len() % PLIES_BETWEEN_SAMPLES == 0 {
            let analysis = engine.search(&game, &Request::analysis(Limits::nodes(SAMPLE_NODES)), |_| {});
            if let Score::Estimate(score) = analysis.lines[0].score
                && score.abs() <= LARGEST_SCORE
            {
                scores.push((f64::from(score), game.position().turn()));
            }
        }
        game.play(casual::choose(engine, &game, PLAYER)).expect("a legal move in a running game");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    scores.into_iter().map(|(score, side)| (score, winner.map_or(0.5, |won| f64::from(won == side)))).collect()
}

fn predict(score: f64, scale: u32) -> f64 {
    1.0 / (1.0 + (-score / f64::from(scale)).exp())
}

/// The scale with the least squared error.
fn fit(samples: &[Sample]) -> u32 {
    let error = |scale| samples.iter().map(|&(score, points)| (predict(score, scale) - points).powi(2)).sum::<f64>();
    (10..=1_000).step_by(5).min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or_default()
}

#[test]
fn the_fit_recovers_the_scale_that_made_the_results() {
    let mut random = Rng::with_seed(1);
    let mut sample = |score| (score, f64::from(random.f64() < predict(score, 180)));
    let samples: Vec<_> = (-3_000..3_000).map(|step| sample(f64::from(step) / 5.0)).collect();
    assert!(fit(&samples).abs_diff(180) <= 15);
}
