//! `dama review`.

use anyhow::Result;
use dama_engine::review::Review;
use dama_engine::{Engine, Network};
use dama_rules::Game;
use indicatif::ProgressBar;

use crate::pdn;

const PROGRESS_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: pdn::Games,
    /// Positions to search for each move
    #[arg(long, default_value_t = Review::DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    args.games.print_each(|out, mut record, index| {
        let mut game = Game::new(record.start);
        record.main_line.plies.iter().try_for_each(|ply| game.play_past_draw(ply.mv))?;
        let mut engine = Engine::new(Network::built_in(record.start.variant()));
        let bar = ProgressBar::new(PROGRESS_STEPS as u64);
        let review =
            Review::new(&mut engine, &game, args.nodes, |done| bar.set_position((done * PROGRESS_STEPS) as u64));
        bar.finish_and_clear();
        review.annotate(&mut record);
        pdn::write_record(out, &record, index)?;
        Ok(out.flush()?)
    })
}
