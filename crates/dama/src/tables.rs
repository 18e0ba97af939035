//! `dama tables`, and the folder in which table files are kept.

use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use dama_engine::Tables;
use dama_rules::{Color, Position, Variant};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args, Default)]
pub struct Folder {
    /// The folder of endgame tables [default: "tables" in the user's data folder for Dama]
    #[arg(long = "tables", env = "DAMA_TABLES", value_name = "DIR")]
    pub path: Option<PathBuf>,
}

impl Folder {
    fn file(&self, variant: Variant) -> Result<PathBuf> {
        let usual = || crate::storage::data_folder().map(|folder| folder.join("tables"));
        let folder = self.path.clone().or_else(usual).context("there is no home folder: name one with --tables")?;
        Ok(folder.join(format!("{variant}-{}.tables", Tables::MAX_PIECES)))
    }

    /// The largest tables at hand. A file that cannot be used is reported and ignored.
    pub fn load(&self, variant: Variant) -> Tables {
        let stored = self.read(variant).unwrap_or_else(|error| {
            writeln!(io::stderr(), "dama: {error:#}; `dama tables build` makes it anew").ok();
            None
        });
        stored.unwrap_or_else(|| Tables::built_in(variant))
    }

    fn read(&self, variant: Variant) -> Result<Option<Tables>> {
        let Ok(path) = self.file(variant) else { return Ok(None) };
        let ignoring = || format!("ignoring {}", path.display());
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(ignoring)?,
        };
        let tables = Tables::from_bytes(&bytes).with_context(ignoring)?;
        ensure!(tables.variant() == variant, "{}: it holds the tables of {}", ignoring(), tables.variant());
        Ok(Some(tables))
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out every ending with up to 4 pieces; the engine then uses them
    Build {
        /// turkish, dameo or dameo-diagonal
        #[arg(long)]
        variant: Variant,
        /// Pieces on the board, both sides together
        #[arg(long, default_value_t = Tables::MAX_PIECES, value_parser = clap::value_parser!(u32).range(2..=i64::from(Tables::MAX_PIECES)))]
        pieces: u32,
        #[command(flatten)]
        folder: Folder,
    },
    /// Print `win PLIES`, `loss PLIES` or `draw`, for the side to move
    Probe {
        /// turkish, dameo or dameo-diagonal
        #[arg(long)]
        variant: Variant,
        /// The position, such as W:WKc1,d2:BKa7
        fen: String,
        #[command(flatten)]
        folder: Folder,
    },
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Build { pieces, .. } if *pieces <= Tables::BUILT_IN_PIECES => {
            Ok(writeln!(io::stderr(), "Tables for up to {} pieces are built in.", Tables::BUILT_IN_PIECES)?)
        }
        Command::Build { variant, folder, .. } => build(*variant, folder),
        Command::Probe { variant, fen, folder } => probe(Position::from_fen(*variant, fen).context("bad FEN")?, folder),
    }
}

fn build(variant: Variant, folder: &Folder) -> Result<()> {
    let path = folder.file(variant)?;
    let cannot_write = || format!("cannot write {}", path.display());
    let parent = path.parent().with_context(cannot_write)?;
    fs::create_dir_all(parent).with_context(cannot_write)?;
    let partial = path.with_extension("partial");
    // Tried first, so that a folder that cannot be written to costs no minutes; not kept, so that Ctrl+C leaves nothing.
    fs::File::create(&partial).and_then(|_| fs::remove_file(&partial)).with_context(cannot_write)?;
    let tables = Tables::build(variant, progress_display()?);
    let mut file = fs::File::create(&partial).with_context(cannot_write)?;
    let written = file.write_all(&tables.to_bytes()).and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&partial, &path))
        .inspect_err(|_| drop(fs::remove_file(&partial)))
        .with_context(cannot_write)?;
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

/// A bar on a terminal, and a line for each tenth in a log.
fn progress_display() -> Result<impl FnMut(f32)> {
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{wide_bar} {pos}% {elapsed}")?);
    Ok(move |share: f32| {
        let percent = (share * 100.0) as u64;
        if !io::stderr().is_terminal() && percent / 10 > bar.position() / 10 {
            writeln!(io::stderr(), "{percent}%").ok();
        }
        bar.set_position(percent);
    })
}

fn probe(position: Position, folder: &Folder) -> Result<()> {
    let (variant, pieces) = (position.variant(), (position.count(Color::White) + position.count(Color::Black)) as u32);
    ensure!(pieces <= Tables::MAX_PIECES, "the position has {pieces} pieces; tables go up to {}", Tables::MAX_PIECES);
    let tables = if pieces <= Tables::BUILT_IN_PIECES { Tables::built_in(variant) } else { folder.load(variant) };
    let verdict = tables.probe(&position).with_context(|| {
        format!("no table for {pieces} pieces: run `dama tables build --variant {variant} --pieces {pieces}`")
    })?;
    Ok(writeln!(io::stdout(), "{verdict}")?)
}
