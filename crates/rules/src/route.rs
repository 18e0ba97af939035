//! A move square by square, as a player makes it on a board.

use crate::kernel::shift::{self, EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST};
use crate::{Color, Move, Position, Refusal, Square, Squares, Variant, with_rules};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

const DIRECTIONS: [i32; 8] = [NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST];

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

/// A piece in mid-capture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Jumper {
    pub at: Square,
    pub taken: u64,
    /// Set only where the rules forbid turning back.
    pub came: Option<i32>,
}

/// The jumps of one piece.
pub(crate) struct Walk {
    variant: Variant,
    king: bool,
    forward: i32,
    own: u64,
    enemy: u64,
}

impl Walk {
    pub fn new(position: &Position, from: Square) -> (Self, Jumper) {
        let turn = position.turn();
        let walk = Self {
            variant: position.variant(),
            king: !position.is_man(from),
            forward: if turn == Color::White { NORTH } else { SOUTH },
            own: position.pieces(turn).0 & !from.bit(),
            enemy: position.pieces(!turn).0,
        };
        (walk, Jumper { at: from, taken: 0, came: None })
    }

    fn directions(&self) -> &'static [i32] {
        &DIRECTIONS[..if self.variant == Variant::DameoDiagonal { 8 } else { 4 }]
    }

    /// The enemy pieces beyond which the piece might land on this square.
    fn victims_before(&self, landing: Square) -> u64 {
        let open = !self.own & if self.variant.removes_victims_at_once() { !0 } else { !self.enemy };
        let in_sight = |&direction: &i32| shift::step(shift::slide(landing.bit(), open, direction), direction);
        self.directions().iter().map(in_sight).fold(0, |all, ray| all | ray) & self.enemy
    }

    /// Every jump from here, whether or not it leads to the longest capture.
    pub fn jumps(&self, jumper: Jumper) -> SmallVec<[(Step, Jumper); 16]> {
        let turkish = self.variant == Variant::Turkish;
        let free = !(self.own | if turkish { self.enemy & !jumper.taken } else { self.enemy });
        let runway = if self.king { free } else { 0 };
        let mut jumps = SmallVec::new();
        for &direction in self.directions() {
            if jumper.came == Some(-direction) || (turkish && !self.king && direction == -self.forward) {
                continue;
            }
            let victim =
                shift::step(shift::slide(jumper.at.bit(), runway, direction), direction) & self.enemy & !jumper.taken;
            let mut landing = shift::step(victim, direction) & free;
            while let Some(to) = Squares(landing).next() {
                let after = Jumper { at: to, taken: jumper.taken | victim, came: turkish.then_some(direction) };
                jumps.push((Step { to, victim: Squares(victim).next() }, after));
                landing = shift::step(landing, direction) & runway;
            }
        }
        jumps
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
        let (walk, start) = Walk::new(self, mv.from());
        let last_victims = walk.victims_before(mv.to());
        let mut search =
            RouteSearch { walk, goal: mv, last_victims, landings, tried: FxHashSet::default(), steps: Vec::new() };
        search.reaches_goal(start).then_some(search.steps)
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
            Some(mv) if mv.is_capture() => self.follow_capture(from, landings, &legal),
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

    fn follow_capture(&self, from: Square, landings: &[Square], legal: &[Move]) -> Result<Progress, Refusal> {
        let (walk, mut jumper) = Walk::new(self, from);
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
        let (mut next, mut moves) = (Vec::new(), Vec::new());
        if made.len() == count {
            moves.push(Move { from: from.0, to: jumper.at.0, taken: jumper.taken });
        }
        for (step, after) in walk.jumps(jumper) {
            let longest = self.continuations(from, after);
            if longest[0].victims().len() == count {
                next.push(step);
                moves.extend(longest);
            }
        }
        if moves.is_empty() {
            return Err(Refusal::TakesTooFew { count, from: origins(legal) });
        }
        moves.sort_unstable();
        moves.dedup();
        Ok(Progress { made, next, moves })
    }

    /// The longest captures that a piece can still make after at least one jump. There is at least one.
    fn continuations(&self, from: Square, jumper: Jumper) -> Vec<Move> {
        let so_far = Move { from: from.0, to: jumper.at.0, taken: jumper.taken }.seen_by(self.turn());
        let came = match jumper.came {
            Some(along_file @ (NORTH | SOUTH)) if self.turn() == Color::Black => -along_file,
            came => came.unwrap_or(0),
        };
        let longest = with_rules!(self.variant(), R => self.board().continuations::<R>(so_far, came));
        longest.iter().map(|mv| mv.seen_by(self.turn())).collect()
    }
}

struct RouteSearch<'a> {
    walk: Walk,
    goal: Move,
    /// One of these must be left for the last jump.
    last_victims: u64,
    /// How the route must begin.
    landings: &'a [Square],
    tried: FxHashSet<Jumper>,
    steps: Vec<Step>,
}

impl RouteSearch<'_> {
    fn reaches_goal(&mut self, jumper: Jumper) -> bool {
        if jumper.taken == self.goal.taken {
            return jumper.at == self.goal.to() && self.steps.len() >= self.landings.len();
        }
        if self.last_victims & self.goal.taken & !jumper.taken == 0 {
            return false;
        }
        for (step, after) in self.walk.jumps(jumper) {
            let allowed = self.landings.get(self.steps.len()).is_none_or(|&landing| landing == step.to);
            if allowed && after.taken & !self.goal.taken == 0 && self.tried.insert(after) {
                self.steps.push(step);
                if self.reaches_goal(after) {
                    return true;
                }
                self.steps.pop();
            }
        }
        false
    }
}

pub(crate) fn origins(moves: &[Move]) -> Squares {
    moves.iter().map(|mv| mv.from()).collect()
}
