//! `dama review`.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use dama_engine::review::{Review, sections};
use dama_engine::{Engine, Network};
use dama_rules::Game;
use indicatif::ProgressBar;

use crate::pdn;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: pdn::Games,
    /// Positions to search for each move
    #[arg(long, default_value_t = Review::DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Threads to search with, by default all that the machine has. The review is the same for any number
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub fn run(args: &Args) -> Result<()> {
    let available = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(available, usize::from);
    args.games.print_each(|out, mut record, index| {
        let mut game = Game::new(record.start);
        record.main_line.plies.iter().try_for_each(|ply| game.play_past_draw(ply.mv))?;
        review(&game, args.nodes, threads).annotate(&mut record);
        pdn::write_record(out, &record, index)?;
        Ok(out.flush()?)
    })
}

/// Each thread has an engine of its own, and takes the next section when it is free.
fn review(game: &Game, nodes: u64, threads: usize) -> Review {
    let new_engine = || Engine::new(Network::built_in(game.position().variant()));
    let bar = ProgressBar::new(game.moves().len() as u64);
    let (count, next) = (sections::count(game), AtomicUsize::new(0));
    let work = |engine: &mut Engine| -> Vec<_> {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&section| section < count);
        taken.flat_map(|section| sections::search(engine, game, nodes, section, || bar.inc(1))).collect()
    };
    let mut engine = new_engine();
    let findings = thread::scope(|scope| {
        // A thread that the system refuses only makes the review slower.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut new_engine())).ok();
        let helpers: Vec<_> = (1..threads.min(count)).filter_map(spawn).collect();
        let mut findings = work(&mut engine);
        findings.extend(helpers.into_iter().flat_map(|helper| helper.join().expect("a search does not panic")));
        findings
    });
    let review = sections::join(&mut engine, game, nodes, findings);
    bar.finish_and_clear();
    review
}
