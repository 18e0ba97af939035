//! Matches from seeded, balanced openings, each played with both colours and to the end that the rules give.

mod external;
mod player;
mod statistics;

use crate::progress;
use anyhow::Result;
use dama_engine::{Engine, Limits, Network, Request, Score};
use dama_rules::{Color, Game, Position, Variant};
use player::Player;
use statistics::Tally;

const OPENING_PLIES: usize = 6;
const OPENING_NODES: u64 = 5_000;
const BALANCED: i32 = 70;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: Variant,
    /// `random`, or settings joined by commas: level=1..8, seconds=S, nodes=N, threads=N, network=FILE, hub=COMMAND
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
}

pub fn run(args: &Args) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(args.seed);
    let mut player = |spec| Player::new(spec, args.variant, random.u64(..));
    let mut players = [player(&args.first)?, player(&args.second)?];
    let mut judge = Engine::new(Network::built_in(args.variant));
    let (mut tally, mut verdict) = (Tally::default(), None);
    let bar = progress::bar(args.variant.to_string(), args.pairs);
    while bar.position() < args.pairs && verdict.is_none() {
        let start = opening(&mut judge, &mut random);
        tally.add([play(&mut players, Color::White, start)?, play(&mut players, Color::Black, start)?]);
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

fn opening(judge: &mut Engine, random: &mut fastrand::Rng) -> Position {
    loop {
        let mut random_move =
            |position: Position| Some(position.play_unchecked(*random.choice(position.legal_moves().iter())?));
        let line = (0..OPENING_PLIES).try_fold(Position::start(judge.variant()), |position, _| random_move(position));
        let Some(position) = line.filter(|position| !position.must_capture()) else { continue };
        let analysis = judge.search(&Game::new(position), &Request::analysis(Limits::nodes(OPENING_NODES)), |_| {});
        if analysis
            .lines
            .first()
            .is_some_and(|line| matches!(line.score, Score::Estimate(score) if score.abs() <= BALANCED))
        {
            return position;
        }
    }
}

/// The first player's half points.
fn play(players: &mut [Player; 2], first_plays: Color, start: Position) -> Result<usize> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let mut game = Game::new(start);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner.map_or(1, |winner| 2 * usize::from(winner == first_plays)));
        }
        game.play(players[usize::from(game.position().turn() != first_plays)].choose(&game)?)?;
    }
}
