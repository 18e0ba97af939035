//! The crate through its public items, with what the tests share.

mod round_robin;
mod standings;
mod swiss;
mod trf;
mod violations;

use dama_tournament::{Bye, Game, Outcome, Player, PlayerId, Round, System, Tournament};
use fastrand::Rng;

fn field(system: System, players: u16) -> Tournament {
    let mut tournament = Tournament::new(system);
    tournament.players = (1..=players).map(|id| Player::new(PlayerId(id), format!("Player {id}"))).collect();
    tournament
}

/// Each round is written as `1>2 3=4 5<6 7+8 9`: a win, a draw, a loss, a win by forfeit, and a bye.
fn after(system: System, players: u16, rounds: &[&str]) -> Tournament {
    let mut tournament = field(system, players);
    let id = |text: &str| PlayerId(text.parse().unwrap());
    let signs = [
        ('>', Outcome::WhiteWins),
        ('=', Outcome::Draw),
        ('<', Outcome::BlackWins),
        ('+', Outcome::WhiteWinsByForfeit),
    ];
    for boards in rounds {
        let mut round = Round::default();
        for board in boards.split(' ') {
            match signs.iter().find_map(|&(sign, outcome)| Some((board.split_once(sign)?, outcome))) {
                Some(((white, black), outcome)) => {
                    let mut game = Game::new(id(white), id(black));
                    game.outcome = Some(outcome);
                    round.games.push(game);
                }
                None => round.byes.push(id(board)),
            }
        }
        tournament.rounds.push(round);
    }
    tournament
}

/// A round as `1-2 3-4 5`.
fn boards(round: &Round) -> String {
    let games = round.games.iter().map(|game| format!("{}-{}", game.white, game.black));
    games.chain(round.byes.iter().map(PlayerId::to_string)).collect::<Vec<_>>().join(" ")
}

/// Marks a few players, but never the first, as absent from the next round.
fn request_byes(tournament: &mut Tournament, rng: &mut Rng) {
    let round = tournament.rounds.len() + 1;
    for player in &mut tournament.players[1..] {
        let bye = [Bye::Zero, Bye::Half, Bye::Full].get(rng.usize(..30));
        player.requested_byes.extend(bye.map(|&bye| (round, bye)));
    }
}

fn play(tournament: &mut Tournament, mut round: Round, rng: &mut Rng) {
    use Outcome::*;
    for game in &mut round.games {
        let played = [WhiteWins, Draw, BlackWins];
        let outcomes = if rng.u8(..10) == 0 { [WhiteWinsByForfeit, BlackWinsByForfeit, DoubleForfeit] } else { played };
        game.outcome = game.outcome.or(rng.choice(outcomes));
    }
    tournament.rounds.push(round);
}
