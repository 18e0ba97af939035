//! Positions to learn from, and their files.

use crate::files;
use anyhow::{Context, Result};
use dama_rules::kernel::Board;
use std::path::Path;

const HEADER: &[u8] = b"DAMASP\x02";
const SAMPLE_BYTES: usize = 29;

/// What the game went on to after a sample.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    /// Nothing that says more about it: the game was given up, or a random move followed.
    Unknown,
    /// The next sample, with the same side to move.
    SameSide,
    /// The next sample, with the other side to move.
    OtherSide,
    Draw,
}

const SEQUELS: [Sequel; 4] = [Sequel::Unknown, Sequel::SameSide, Sequel::OtherSide, Sequel::Draw];

/// A position with no capture pending, as the side to move sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    pub board: Board,
    /// What the search made of it.
    pub score: i16,
    pub sequel: Sequel,
    /// The squares that its best move leaves and reaches.
    pub best: [u8; 2],
}

pub fn write(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = HEADER.to_vec();
    for Sample { board, score, sequel, best } in samples {
        bytes.extend([board.own, board.enemy, board.kings].map(u64::to_le_bytes).as_flattened());
        bytes.extend(score.to_le_bytes());
        bytes.push(*sequel as u8);
        bytes.extend(best);
    }
    files::write_whole(path, &bytes)
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = files::read(path)?;
    let body = bytes.strip_prefix(HEADER).filter(|body| body.len().is_multiple_of(SAMPLE_BYTES));
    let sample = |bytes: &[u8; SAMPLE_BYTES]| {
        let [own, enemy, kings] = std::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]));
        let (score, sequel) = (i16::from_le_bytes([bytes[24], bytes[25]]), *SEQUELS.get(usize::from(bytes[26]))?);
        Some(Sample { board: Board { own, enemy, kings }, score, sequel, best: [bytes[27], bytes[28]] })
    };
    let samples = body.and_then(|body| body.as_chunks().0.iter().map(sample).collect());
    samples.with_context(|| format!("{} is not a whole file of games in today's format: delete it", path.display()))
}
