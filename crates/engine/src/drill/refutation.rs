//! The line that shows what is wrong with a move.

use super::{Referee, after};
use crate::Verdict;
use dama_rules::{Game, Move, Position};

/// A draw that leads to no exchange is shown for this long, and then to the end of its captures.
const PLIES_OF_A_DRAW: usize = 3;
/// How far, and through how many positions, to look for a forced way to one piece each.
const DEEPEST_DRAW: u32 = 13;
const DRAW_NODES: u32 = 20_000;

impl Referee {
    /// Best play from the position after a mistake: to the end of the game, unless it is a draw that has no end.
    pub(super) fn refutation(&self, game: &Game) -> Vec<Move> {
        let drawn = self.verdict(&game.position()) == Verdict::Draw;
        let (mut game, played) = (game.clone(), game.moves().len());
        let mut forced = if drawn { self.forced_draw(&game.position()) } else { None }.map(Vec::into_iter);
        while game.outcome().is_none() {
            let shown_enough = drawn && game.moves().len() - played >= PLIES_OF_A_DRAW;
            let next = match &mut forced {
                Some(line) => line.next(),
                None if shown_enough && !game.position().must_capture() => None,
                None => self.best_move(&game),
            };
            let Some(mv) = next else { break };
            game = after(&game, mv);
        }
        game.moves()[played..].to_vec()
    }

    /// The quickest way for the side to move to force one piece each, against the longest resistance.
    fn forced_draw(&self, position: &Position) -> Option<Vec<Move>> {
        let mut nodes = DRAW_NODES;
        let mut line = (0..=DEEPEST_DRAW).find_map(|plies| self.draw_within(position, true, plies, &mut nodes))?;
        line.reverse();
        Some(line)
    }

    /// The line comes last move first.
    fn draw_within(&self, position: &Position, defends: bool, plies: u32, nodes: &mut u32) -> Option<Vec<Move>> {
        if self.is_dead_draw(position) {
            return Some(Vec::new());
        }
        if plies == 0 {
            return None;
        }
        *nodes = nodes.checked_sub(1)?;
        let moves = position.legal_moves();
        let drawing = moves.iter().filter(|&&mv| self.verdict(&position.play_unchecked(mv)) == Verdict::Draw);
        let mut lines = drawing.map(|&mv| {
            let mut line = self.draw_within(&position.play_unchecked(mv), !defends, plies - 1, nodes)?;
            line.push(mv);
            Some(line)
        });
        if defends {
            lines.find_map(|line| line)
        } else {
            lines.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len)
        }
    }
}
