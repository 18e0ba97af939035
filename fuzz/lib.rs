//! What several fuzz targets share.

use dama_engine::{Engine, Limits, Request};
use dama_rules::Game;

/// An offset, a length, and the byte to fill them with.
pub type Edit = (u32, u16, u8);

/// A network or table file, edited and with its checksum mended: chance alone would never get past that.
pub fn edited(file: &[u8], edits: &[Edit], length: Option<u32>) -> Vec<u8> {
    let mut bytes = file[..file.len() - 4].to_vec();
    for &(offset, length, byte) in edits {
        let start = offset as usize % bytes.len();
        bytes[start..].iter_mut().take(length.into()).for_each(|old| *old = byte);
    }
    bytes.truncate(length.map_or(usize::MAX, |length| length as usize));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// A short search gives a legal move, if there is one.
pub fn assert_moves(engine: &mut Engine, game: &Game, mut limits: Limits) {
    limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(300));
    let (best, legal) =
        (engine.search(game, &Request::analysis(limits), |_| {}).best_move(), game.position().legal_moves());
    assert!(best.map_or(legal.is_empty(), |best| legal.contains(&best)));
}
