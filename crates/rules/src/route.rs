//! A move square by square, as a player makes it on a board.

use crate::kernel::shift::{NORTH, SOUTH};
use crate::kernel::subsets::Completions;
use crate::kernel::walk::{Jumper, Walk};
use crate::{Color, Move, Position, Refusal, Square, Squares};
use rustc_hash::FxHashMap;

/// One leg of a move: a jump, or the whole of a move that takes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// Where the piece lands.
    pub to: Square,
    /// The piece that it jumps.
    pub victim: Option<Square>,
}

/// How far a move has got. See [`Position::follow`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    /// The steps made so far.
    pub made: Vec<Step>,
    /// The steps that may come next. It is empty once the move is complete.
    pub next: Vec<Step>,
    /// The legal moves that these steps can still become. There is at least one.
    pub moves: Vec<Move>,
}

impl Progress {
    /// The move, once its last step is made.
    pub fn complete(&self) -> Option<Move> {
        self.moves.first().copied().filter(|_| self.next.is_empty())
    }
}

impl Position {
    /// The steps of a legal move. Of a capture with several routes it gives the one with the nearest landings.
    pub fn route(&self, mv: Move) -> Vec<Step> {
        self.route_after(mv, &[]).unwrap_or_default()
    }

    /// The steps of a legal move by a route that begins with these landings, if it has one.
    pub fn route_after(&self, mv: Move, landings: &[Square]) -> Option<Vec<Step>> {
        if !mv.is_capture() {
            return [mv.to()].starts_with(landings).then(|| vec![Step { to: mv.to(), victim: None }]);
        }
        self.capture_routes(&[mv], landings).remove(&mv)
    }

    /// The routes of some captures of one piece, each beginning with these landings.
    pub(crate) fn capture_routes(&self, moves: &[Move], landings: &[Square]) -> FxHashMap<Move, Vec<Step>> {
        let (from, length) = (moves[0].from(), moves[0].victims().len());
        let start = Jumper::starting_on(from);
        let unvisited = Completions::new(&self.walk(from), start, moves);
        let mut search =
            RouteSearch { from, length, landings, unvisited, steps: Vec::new(), routes: FxHashMap::default() };
        search.visit(start);
        search.routes
    }

    pub(crate) fn walk(&self, from: Square) -> Walk {
        let (own, enemy) = (self.pieces(self.turn()).0, self.pieces(!self.turn()).0);
        let forward = if self.turn() == Color::White { NORTH } else { SOUTH };
        Walk { variant: self.variant(), king: !self.is_man(from), forward, empty: !(own | enemy) | from.bit(), enemy }
    }

    /// Follows a piece from `from` through its landing squares so far, and says what may come next.
    ///
    /// ```
    /// use dama_rules::{Position, Square, Variant};
    ///
    /// let square = |name: &str| name.parse::<Square>().unwrap();
    /// let position = Position::from_fen(Variant::Turkish, "W:Wa2,d4:Bc6,d5,e6")?;
    ///
    /// let progress = position.follow(square("d4"), &[square("d6")])?;
    /// let next: Vec<_> = progress.next.iter().map(|step| step.to.to_string()).collect();
    /// assert_eq!(next, ["f6", "b6"]);
    /// assert!(position.follow(square("d4"), &[square("d6"), square("b6")])?.complete().is_some());
    ///
    /// let refusal = position.follow(square("a2"), &[]).unwrap_err();
    /// assert_eq!(refusal.to_string(), "you must take 2 pieces, from d4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(&self, from: Square, landings: &[Square]) -> Result<Progress, Refusal> {
        let legal = self.legal_moves();
        let moves: Vec<Move> = legal.iter().copied().filter(|mv| mv.from() == from).collect();
        match moves.first() {
            None => Err(self.refuse_piece(from, &legal)),
            Some(mv) if mv.is_capture() => self.follow_capture(landings, &moves, &legal),
            Some(_) => self.follow_quiet(from, landings, moves),
        }
    }

    fn follow_quiet(&self, from: Square, landings: &[Square], mut moves: Vec<Move>) -> Result<Progress, Refusal> {
        let steps = |moves: &[Move]| moves.iter().map(|mv| Step { to: mv.to(), victim: None }).collect();
        let Some((&to, rest)) = landings.split_first() else {
            return Ok(Progress { made: Vec::new(), next: steps(&moves), moves });
        };
        moves.retain(|mv| mv.to() == to);
        match (moves.is_empty(), rest) {
            (true, _) => Err(self.refuse_quiet(from, to)),
            (false, []) => Ok(Progress { made: steps(&moves), next: Vec::new(), moves }),
            (false, _) => Err(Refusal::MoveIsOver),
        }
    }

    fn follow_capture(&self, landings: &[Square], moves: &[Move], legal: &[Move]) -> Result<Progress, Refusal> {
        let (walk, mut jumper) = (self.walk(moves[0].from()), Jumper::starting_on(moves[0].from()));
        let (count, mut made) = (legal[0].victims().len(), Vec::new());
        for &to in landings {
            if made.len() == count {
                return Err(Refusal::MoveIsOver);
            }
            let jump = walk.jumps(jumper).into_iter().find(|(step, _)| step.to == to);
            let (step, after) = jump.ok_or_else(|| self.refuse_jump(&walk, jumper, to, legal))?;
            made.push(step);
            jumper = after;
        }
        let completions = Completions::new(&walk, jumper, moves);
        let next = completions.jumps(jumper).iter().map(|&(step, _)| step).collect();
        let mut moves = completions.moves;
        if moves.is_empty() {
            return Err(Refusal::TakesTooFew { count, from: origins(legal) });
        }
        moves.sort_unstable();
        Ok(Progress { made, next, moves })
    }
}

/// Depth first, so the first route to reach a move is the one with the nearest landings.
struct RouteSearch<'a> {
    from: Square,
    /// How the routes must begin.
    landings: &'a [Square],
    length: usize,
    unvisited: Completions,
    steps: Vec<Step>,
    routes: FxHashMap<Move, Vec<Step>>,
}

impl RouteSearch<'_> {
    fn visit(&mut self, jumper: Jumper) {
        if self.steps.len() == self.length {
            if self.length >= self.landings.len() {
                let mv = Move { from: self.from.0, to: jumper.at.0, taken: jumper.taken };
                self.routes.entry(mv).or_insert_with(|| self.steps.clone());
            }
            return;
        }
        for &(step, after) in &self.unvisited.jumps(jumper) {
            let allowed = self.landings.get(self.steps.len()).is_none_or(|&landing| landing == step.to);
            if allowed && self.routes.len() < self.unvisited.moves.len() {
                self.unvisited.remove(after);
                self.steps.push(step);
                self.visit(after);
                self.steps.pop();
            }
        }
    }
}

pub(crate) fn origins(moves: &[Move]) -> Squares {
    moves.iter().map(|mv| mv.from()).collect()
}
