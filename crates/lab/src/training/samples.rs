//! Positions to learn from, and their files.

use crate::files;
use anyhow::{Context, Result};
use dama_rules::kernel::Board;
use std::path::Path;

const HEADER: &[u8] = b"DAMASP\x01";
const SAMPLE_BYTES: usize = 27;

/// A position with no capture pending, as the side to move sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    pub board: Board,
    /// What the search made of it.
    pub score: i16,
    /// How the game ended: 0 lost, 1 drawn, 2 won.
    pub half_points: u8,
}

pub fn write(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = HEADER.to_vec();
    for Sample { board, score, half_points } in samples {
        bytes.extend([board.own, board.enemy, board.kings].map(u64::to_le_bytes).as_flattened());
        bytes.extend(score.to_le_bytes());
        bytes.push(*half_points);
    }
    files::write_whole(path, &bytes)
}

pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = files::read(path)?;
    let body = bytes.strip_prefix(HEADER).filter(|body| body.len().is_multiple_of(SAMPLE_BYTES));
    let body = body.with_context(|| format!("{} is not a whole file of games: delete it", path.display()))?;
    let sample = |bytes: &[u8; SAMPLE_BYTES]| {
        let [own, enemy, kings] = std::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]));
        Sample {
            board: Board { own, enemy, kings },
            score: i16::from_le_bytes([bytes[24], bytes[25]]),
            half_points: bytes[26],
        }
    };
    Ok(body.as_chunks().0.iter().map(sample).collect())
}
