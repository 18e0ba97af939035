//! Judging the moves of an ending and answering them, by the tables and the game's own draw rules.

mod choice;
mod forced_win;
mod refutation;

use crate::{Tables, Verdict};
use dama_rules::{EndReason, Game, Move, Position};
use forced_win::ForcedWin;
use std::cmp::Ordering;

/// What the side to move can force, with the draw rules counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

impl Prospect {
    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(_) => Self::Win,
            Verdict::Loss(_) => Self::Loss,
            Verdict::Draw => Self::Draw,
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
        }
    }
}

/// What a move was worth to the side that made it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub prospect: Prospect,
    /// The plies from the move to the end of a won or lost game, unless a draw rule may make it longer.
    pub plies: Option<u8>,
    /// The rule that draws a position which the tables call won.
    pub rule: Option<EndReason>,
    /// If the move gave something away, one that did not.
    pub better: Option<Move>,
    /// The opponent's reply, or the whole refutation if there was a better move. Empty if the game is over.
    pub line: Vec<Move>,
}

/// Plays and judges positions that its tables cover, and panics on any other.
///
/// It takes the tables' word for a position just after a capture or a man's advance. That is exact for 3 pieces,
/// where every win ends within the no-progress limit; with 4, the caller must keep to wins that do.
pub struct Referee(Tables);

impl Referee {
    pub fn new(tables: Tables) -> Self {
        Self(tables)
    }

    pub fn covers(&self, position: &Position) -> bool {
        self.0.probe(position).is_some()
    }

    /// The tables' result, which knows nothing of the game's past.
    pub fn verdict(&self, position: &Position) -> Verdict {
        self.0.verdict(position.board())
    }

    pub fn prospect(&self, game: &Game) -> Prospect {
        match game.outcome() {
            Some(outcome) => outcome.winner.map_or(Prospect::Draw, |_| Prospect::Loss),
            None => match Prospect::of(self.verdict(&game.position())) {
                decided if decided != Prospect::Draw && ForcedWin::new(self, game).exists() => decided,
                _ => Prospect::Draw,
            },
        }
    }

    /// Judges the game's last move. `None` if it has none.
    pub fn judge(&self, game: &Game) -> Option<Judgement> {
        let mut before = game.clone();
        before.undo()?;
        let prospect = self.prospect(game).reversed();
        let (better, line) = match prospect.cmp(&self.prospect(&before)) {
            Ordering::Less => (self.best_move(&before), self.refutation(game)),
            _ => (None, self.best_move(game).into_iter().collect()),
        };
        let decided = self.verdict(&game.position()) != Verdict::Draw;
        let rule = (decided && prospect == Prospect::Draw).then(|| ForcedWin::new(self, game).obstacle());
        Some(Judgement { prospect, plies: self.plies_to_end(game), rule, better, line })
    }

    /// How long a won or lost game lasts with best play, if no draw rule has a bearing on that.
    pub fn plies_to_end(&self, game: &Game) -> Option<u8> {
        plies(self.verdict(&game.position())).filter(|_| ForcedWin::new(self, game).is_unhindered())
    }
}

fn plies(verdict: Verdict) -> Option<u8> {
    match verdict {
        Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
        Verdict::Draw => None,
    }
}

/// Higher is better for the side that has just moved: a quick win, a slow one, a draw, a slow loss, a quick one.
fn merit(after: Verdict) -> i32 {
    match after {
        Verdict::Loss(plies) => 256 - i32::from(plies),
        Verdict::Win(plies) => i32::from(plies) - 256,
        Verdict::Draw => 0,
    }
}

/// The legal moves, by falling `rank`. The library's sorts would add tens of kilobytes to the browser's engine.
fn ranked_moves(position: &Position, rank: &dyn Fn(Move) -> i32) -> impl Iterator<Item = Move> + use<> {
    let mut moves: Vec<(i32, Move)> = Vec::new();
    for &mv in &position.legal_moves() {
        let rank = rank(mv);
        moves.insert(moves.partition_point(|&(other, _)| other >= rank), (rank, mv));
    }
    moves.into_iter().map(|(_, mv)| mv)
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("a legal move of a running game");
    next
}

fn pieces(position: &Position) -> u32 {
    (position.board().own | position.board().enemy).count_ones()
}
