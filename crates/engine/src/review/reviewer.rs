//! Judging a game's moves one at a time, from the last to the first.

use super::sections::{Finding, Question};
use super::{Continuation, Fault, Severity, winning_chances};
use crate::{Engine, Limits, Request};
use dama_rules::{Game, Move};

/// No line that is shown is longer.
const LONGEST_LINE: usize = 24;

/// The winning chances of the side to move, and the line that gives them.
#[derive(Debug, Clone, PartialEq)]
pub struct Outlook {
    /// From 0 to 1.
    pub chances: f32,
    /// Empty if the game is over.
    pub line: Vec<Move>,
}

impl Outlook {
    /// The same outlook one ply earlier, for the player of `mv`.
    fn before(mut self, mv: Move) -> Self {
        self.line.insert(0, mv);
        self.line.truncate(LONGEST_LINE);
        Self { chances: 1.0 - self.chances, line: self.line }
    }
}

pub(super) struct Reviewer<'a> {
    engine: &'a mut Engine,
    game: Game,
    nodes: u64,
    /// A question that is answered here needs no search. Each search adds its answer.
    pub findings: Vec<Finding>,
}

impl<'a> Reviewer<'a> {
    /// Stands at the position after this many plies, with nothing left in the engine from earlier searches.
    pub fn new(engine: &'a mut Engine, game: &Game, plies: usize, nodes: u64) -> Self {
        engine.new_game();
        // Replayed without any resignation or agreed draw, which say nothing about the last position.
        let mut replayed = Game::new(game.positions()[0]);
        let moves = &game.moves()[..plies];
        moves.iter().try_for_each(|&mv| replayed.play_past_draw(mv)).expect("a game's moves are legal");
        Self { engine, game: replayed, nodes, findings: Vec::new() }
    }

    /// The outlook of the position that it stands at.
    pub fn outlook(&mut self) -> Outlook {
        self.ask(Question::Outlook, |reviewer| Some(reviewer.search_outlook())).expect("every position has an outlook")
    }

    /// Takes back the move that led to `next`, and compares it with the best other one. Returns the outlook of the
    /// better of the two, or `None` at the start of the game.
    pub fn judge_previous(&mut self, next: Outlook) -> Option<(Outlook, Option<Fault>)> {
        let played = next.before(self.game.undo()?);
        let position = self.game.position();
        let rival = if position.legal_moves().len() > 1 { self.rival(&played) } else { None };
        let Some(rival) = rival.filter(|rival| rival.chances > played.chances) else { return Some((played, None)) };
        let fault = Severity::of(rival.chances - played.chances).map(|severity| Fault {
            ply: self.game.moves().len(),
            severity,
            better: Continuation::new(position, &rival.line),
            played: Continuation::new(position, &played.line),
        });
        Some((rival, fault))
    }

    fn rival(&mut self, played: &Outlook) -> Option<Outlook> {
        let accuses = |other: &Outlook| Severity::of(other.chances - played.chances).is_some();
        let mut best = self.ask(Question::BestMove, |reviewer| reviewer.search(1).next())?;
        if best.line[0] == played.line[0] {
            if !accuses(&best) {
                return None;
            }
            // The search makes the player's mistake, which only later positions reveal.
            let is_other = |other: &Outlook| other.line[0] != played.line[0];
            best = self.ask(Question::OtherMove, |reviewer| reviewer.search(2).find(is_other))?;
        }
        if !accuses(&best) {
            return Some(best);
        }
        // The move played has had a search to itself. Its rival must stand up to the same.
        self.ask(Question::RivalsWorth, |reviewer| {
            reviewer.game.play_past_draw(best.line[0]).ok()?;
            let outlook = reviewer.search_outlook().before(best.line[0]);
            reviewer.game.undo();
            Some(outlook)
        })
    }

    fn ask(&mut self, question: Question, search: impl FnOnce(&mut Self) -> Option<Outlook>) -> Option<Outlook> {
        let ply = self.game.moves().len();
        if let Some(known) = self.findings.iter().find(|known| (known.ply, known.question) == (ply, question)) {
            return Some(known.answer.clone());
        }
        let answer = search(self)?;
        self.findings.push(Finding { ply, question, answer: answer.clone() });
        Some(answer)
    }

    fn search(&mut self, lines: usize) -> impl Iterator<Item = Outlook> + use<> {
        let variant = self.game.position().variant();
        let request = Request::analysis(Limits::nodes(self.nodes)).with_lines(lines);
        let lines = self.engine.search(&self.game, &request, |_| {}).lines.into_iter();
        lines.map(move |line| Outlook { chances: winning_chances(variant, line.score), line: line.moves })
    }

    fn search_outlook(&mut self) -> Outlook {
        let drawn = self.game.outcome().is_some_and(|outcome| outcome.winner.is_none());
        let searched = if drawn { None } else { self.search(1).next() };
        searched.unwrap_or(Outlook { chances: if drawn { 0.5 } else { 0.0 }, line: Vec::new() })
    }
}
