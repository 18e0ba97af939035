//! A move square by square, as a player makes it on a board.
//!
//! This walks one square at a time, unlike the kernel, and tests hold the two equal.

use crate::{Color, Move, Position, Refusal, Square, Squares, Variant};
use rustc_hash::{FxHashMap, FxHashSet};

/// Files and rows.
pub(crate) type Direction = (i8, i8);

const DIRECTIONS: [Direction; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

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
    pub came: Option<Direction>,
}

/// The jumps of one piece.
pub(crate) struct Walk {
    variant: Variant,
    from: Square,
    king: bool,
    forward: i8,
    own: u64,
    enemy: u64,
}

impl Walk {
    pub fn new(position: &Position, from: Square) -> (Self, Jumper) {
        let turn = position.turn();
        let walk = Self {
            variant: position.variant(),
            from,
            king: !position.is_man(from),
            forward: if turn == Color::White { 1 } else { -1 },
            own: position.pieces(turn).0 & !from.bit(),
            enemy: position.pieces(!turn).0,
        };
        (walk, Jumper { at: from, taken: 0, came: None })
    }

    /// Every jump from here, whether or not it leads to the longest capture.
    pub fn jumps(&self, jumper: Jumper) -> Vec<(Step, Jumper)> {
        let turkish = self.variant == Variant::Turkish;
        let blocked = self.own | if turkish { self.enemy & !jumper.taken } else { self.enemy };
        let free = |square: &Square| blocked & square.bit() == 0;
        let reach = if self.king { 7 } else { 1 };
        let mut jumps = Vec::new();
        for &direction in &DIRECTIONS[..if self.variant == Variant::DameoDiagonal { 8 } else { 4 }] {
            let turns_back = jumper.came == Some((-direction.0, -direction.1));
            if turns_back || (turkish && !self.king && direction.1 == -self.forward) {
                continue;
            }
            let ray = |start: Square| std::iter::successors(start.offset(direction), move |s| s.offset(direction));
            let met = ray(jumper.at).take(reach).find(|square| !free(square));
            let Some(victim) = met.filter(|square| self.enemy & !jumper.taken & square.bit() != 0) else { continue };
            jumps.extend(ray(victim).take(reach).take_while(free).map(|to| {
                let after = Jumper { at: to, taken: jumper.taken | victim.bit(), came: turkish.then_some(direction) };
                (Step { to, victim: Some(victim) }, after)
            }));
        }
        jumps
    }
}

/// Finds which of some legal captures a piece can still make, visiting each state once.
struct Goals {
    walk: Walk,
    length: u32,
    /// Sorted.
    moves: Vec<Move>,
    victims: u64,
    reached: Vec<Move>,
    leads_to_goal: FxHashMap<Jumper, bool>,
}

impl Goals {
    fn new(walk: Walk, mut moves: Vec<Move>) -> Self {
        moves.sort_unstable();
        let length = moves.first().map_or(0, |mv| mv.taken.count_ones());
        let victims = moves.iter().fold(0, |all, mv| all | mv.taken);
        Self { walk, length, moves, victims, reached: Vec::new(), leads_to_goal: FxHashMap::default() }
    }

    fn good_jumps(&mut self, jumper: Jumper) -> Vec<(Step, Jumper)> {
        let mut jumps = self.walk.jumps(jumper);
        jumps.retain(|&(_, after)| self.explore(after));
        jumps
    }

    fn explore(&mut self, jumper: Jumper) -> bool {
        if jumper.taken & !self.victims != 0 {
            return false;
        }
        if let Some(&known) = self.leads_to_goal.get(&jumper) {
            return known;
        }
        let good = if jumper.taken.count_ones() == self.length {
            let mv = Move { from: self.walk.from.0, to: jumper.at.0, taken: jumper.taken };
            let wanted = self.moves.binary_search(&mv).is_ok();
            self.reached.extend(wanted.then_some(mv));
            wanted
        } else {
            !self.good_jumps(jumper).is_empty()
        };
        self.leads_to_goal.insert(jumper, good);
        good
    }
}

impl Position {
    /// The steps of a legal move. Of a capture with several routes it gives the one with the nearest landings.
    pub fn route(&self, mv: Move) -> Vec<Step> {
        if !mv.is_capture() {
            return vec![Step { to: mv.to(), victim: None }];
        }
        let (walk, start) = Walk::new(self, mv.from());
        let mut steps = Vec::new();
        first_route(&walk, start, mv, &mut FxHashSet::default(), &mut steps);
        steps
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
            Some(mv) if mv.is_capture() => self.follow_capture(from, landings, moves, &legal),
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

    fn follow_capture(
        &self,
        from: Square,
        landings: &[Square],
        moves: Vec<Move>,
        legal: &[Move],
    ) -> Result<Progress, Refusal> {
        let (walk, mut jumper) = Walk::new(self, from);
        let (mut goals, mut made) = (Goals::new(walk, moves), Vec::new());
        for &to in landings {
            if jumper.taken.count_ones() == goals.length {
                return Err(Refusal::MoveIsOver);
            }
            let jump = goals.walk.jumps(jumper).into_iter().find(|(step, _)| step.to == to);
            let (step, after) = jump.ok_or_else(|| self.refuse_jump(&goals.walk, jumper, to, legal))?;
            made.push(step);
            jumper = after;
        }
        if !goals.explore(jumper) {
            return Err(Refusal::TakesTooFew { count: goals.length as usize, from: origins(legal) });
        }
        let next = goals.good_jumps(jumper).into_iter().map(|(step, _)| step).collect();
        goals.reached.sort_unstable();
        goals.reached.dedup();
        Ok(Progress { made, next, moves: goals.reached })
    }
}

fn first_route(walk: &Walk, jumper: Jumper, goal: Move, tried: &mut FxHashSet<Jumper>, steps: &mut Vec<Step>) -> bool {
    if jumper.taken == goal.taken {
        return jumper.at == goal.to();
    }
    for (step, after) in walk.jumps(jumper) {
        if after.taken & !goal.taken == 0 && tried.insert(after) {
            steps.push(step);
            if first_route(walk, after, goal, tried, steps) {
                return true;
            }
            steps.pop();
        }
    }
    false
}

pub(crate) fn origins(moves: &[Move]) -> Squares {
    moves.iter().map(|mv| mv.from()).collect()
}
