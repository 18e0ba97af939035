//! Checks a round that is already in the tournament, such as one that was changed by hand.

use crate::colors::{Color, Colors};
use crate::history::Entry;
use crate::{Error, System, Tournament, Violation};

impl Tournament {
    /// The rules that the last round breaks. Only a Swiss has rules for colours and byes.
    pub fn last_round_violations(&self) -> Result<Vec<Violation>, Error> {
        let histories = self.histories()?;
        let is_swiss = self.system == System::Swiss;
        let meetings_allowed = if self.system == System::DoubleRoundRobin { 2 } else { 1 };
        let opponent_of = |entry: Entry| match entry {
            Entry::Pending { opponent, .. } => Some(opponent),
            _ => entry.opponent_met(self.system),
        };
        let mut violations = Vec::new();
        for (player, history) in self.players.iter().zip(&histories) {
            let Some((&last, earlier)) = history.split_last() else { break };
            if last == Entry::AllocatedBye && earlier.contains(&last) {
                violations.push(Violation::SecondBye(player.id));
            }
            let (Entry::Played { color, .. } | Entry::Pending { color, .. } | Entry::Forfeit { color, .. }) = last
            else {
                continue;
            };
            let Some(opponent) = opponent_of(last) else { continue };
            let meetings = earlier.iter().filter(|&&entry| opponent_of(entry) == Some(opponent)).count();
            if color == Color::White && meetings >= meetings_allowed {
                violations.push(Violation::Rematch(player.id, self.players[opponent].id));
            }
            if is_swiss {
                violations.extend(Colors::new(earlier).violations(player.id, color));
            }
        }
        Ok(violations)
    }
}
