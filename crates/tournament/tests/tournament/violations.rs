use dama_tournament::{Outcome, PlayerId, System, Violation};
use fastrand::Rng;

use crate::{after, field};

#[test]
fn a_round_made_by_hand_is_held_to_the_rules() {
    let [one, two, three] = [1, 2, 3].map(PlayerId);
    let broken = |system, rounds: &[&str]| after(system, 3, rounds).last_round_violations().unwrap();
    assert_eq!(broken(System::Swiss, &[]), []);
    assert_eq!(broken(System::Swiss, &["1>2 3", "2=1 3"]), [Violation::Rematch(two, one), Violation::SecondBye(three)]);
    assert_eq!(broken(System::Swiss, &["1+2 3", "2=1"]), [], "a forfeit is no meeting");
    assert_eq!(broken(System::RoundRobin, &["1+2 3", "2=1 3"]), [Violation::Rematch(two, one)]);
    assert_eq!(broken(System::DoubleRoundRobin, &["1>2 3", "2=1 3"]), []);
}

#[test]
fn an_accepted_round_breaks_the_rules_that_its_pairing_named() {
    let mut rng = Rng::with_seed(1);
    let mut named = 0;
    for players in 2..10 {
        let mut tournament = field(System::Swiss, players);
        for _ in 0..players + 2 {
            let mut pairing = tournament.pair().unwrap();
            for game in &mut pairing.round.games {
                game.outcome = rng.choice([Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins]);
            }
            tournament.rounds.push(pairing.round);
            let found = tournament.last_round_violations().unwrap();
            assert_eq!(found.len(), pairing.violations.len());
            assert!(pairing.violations.iter().all(|violation| found.contains(violation)));
            named += found.len();
        }
    }
    assert!(named > 0);
}
