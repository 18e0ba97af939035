//! `dama analyse`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use dama_engine::hub::parse_seconds;
use dama_engine::{Analysis, Engine, Limits, Network, Request};
use dama_rules::{Game, Position};

use crate::{position, resources, tables};

const DEFAULT_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: position::Args,
    /// How long to think [default: 2, unless --depth or --nodes is given]
    #[arg(long, value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// Stop at this many plies
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// Stop after this many positions
    #[arg(long)]
    nodes: Option<u64>,
    /// How many of the best moves to show
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Threads to search with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Size of the hash table
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    hash: u16,
    #[command(flatten)]
    tables: tables::Folder,
}

pub fn run(args: &Args) -> Result<()> {
    let position = args.start.position()?;
    let mut engine = Engine::new(Network::built_in(position.variant()));
    resources::allot(&mut engine, args.threads.into(), args.hash.into());
    engine.set_tables(args.tables.load(position.variant()));
    let mut limits = Limits::default();
    (limits.depth, limits.nodes) = (args.depth, args.nodes);
    limits.time = args.seconds.or((limits == Limits::default()).then_some(DEFAULT_TIME));
    let request = Request::analysis(limits).with_lines(args.lines.into());
    let mut shown = Vec::new();
    let analysis = engine.search(&Game::new(position), &request, |analysis| {
        shown.clone_from(&analysis.lines);
        if print(&position, analysis).is_err() {
            request.signals.stop();
        }
    });
    let best = analysis.best_move().with_context(|| format!("{} has no move, and has lost", position.turn()))?;
    if shown != analysis.lines {
        print(&position, &analysis)?;
    }
    Ok(writeln!(io::stdout(), "best {}", position.notation(best))?)
}

fn print(position: &Position, analysis: &Analysis) -> io::Result<()> {
    let Analysis { depth, nodes, .. } = analysis;
    analysis.lines.iter().try_for_each(|line| {
        let moves = position.line_notation(&line.moves).join(" ");
        writeln!(io::stdout(), "depth {depth:>2}  score {:>7}  nodes {nodes:>10}  {moves}", line.score)
    })
}
