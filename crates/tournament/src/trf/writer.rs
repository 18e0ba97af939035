//! Writes a whole file.

use std::collections::BTreeMap;

use crate::colors::Color;
use crate::history::{DRAW, Entry, WIN};
use crate::{Bye, Error, MAX_ROUNDS, Player, Scoring, System, Tournament};

const NAME_WIDTH: usize = 33;

/// Writes a tournament, with each name cut to the 33 characters of its field.
pub fn write(tournament: &Tournament) -> Result<String, Error> {
    let places: BTreeMap<_, _> = tournament.standings()?.iter().map(|row| (row.player, row.place)).collect();
    let mut lines = settings(tournament);
    for (player, history) in tournament.players.iter().zip(tournament.histories()?) {
        let entries: Vec<_> = history.into_iter().map(Some).chain(absences_to_come(tournament, player)).collect();
        let points = tournament.scoring.points(entries.iter().flatten().map(|entry| entry.score()).sum());
        // The field has four columns. Only 2-1-0 reaches a hundred, and it has no halves.
        let points = format!("{points:.*}", usize::from(points < 100.0));
        let rating = player.rating.filter(|rating| (1..=9999).contains(rating)).map(|rating| rating.to_string());
        let (id, name, rating) = (player.id, one_line(&player.name), rating.unwrap_or_default());
        let cells: String = entries.into_iter().map(|entry| cell(tournament, entry)).collect();
        let place = places[&id];
        lines.push(format!(
            "001 {id:>4}      {name:<NAME_WIDTH$.NAME_WIDTH$} {rating:>4} {:27}{points:>4} {place:>4}{cells}",
            ""
        ));
    }
    // The format asks for a carriage return, and most programs want a line feed.
    Ok(lines.join("\r\n") + "\r\n")
}

fn settings(tournament: &Tournament) -> Vec<String> {
    let system = match tournament.system {
        System::Swiss => "Swiss System",
        System::RoundRobin => "Round Robin",
        System::DoubleRoundRobin => "Double Round Robin",
    };
    let seeding = if tournament.players.is_sorted_by_key(|player| player.id) { "" } else { "rank " };
    let mut lines = vec![
        format!("012 {}", one_line(&tournament.name)),
        format!("062 {}", tournament.players.len()),
        format!("092 Individual: {system}"),
        format!("XXC {seeding}{}", if tournament.top_seed_black { "black1" } else { "white1" }),
    ];
    lines.extend(tournament.planned_rounds.map(|rounds| format!("XXR {rounds}")));
    if tournament.scoring == Scoring::TwoOneZero {
        lines.push("XXS WW=2.0 BW=2.0 WD=1.0 BD=1.0 FW=2.0 PAB=2.0 FPB=2.0 HPB=1.0".into());
    }
    lines
}

/// The format has no mark for a withdrawal, so that becomes an absence from the next round.
fn absences_to_come(tournament: &Tournament, player: &Player) -> impl Iterator<Item = Option<Entry>> {
    let next = tournament.rounds.len() + 1;
    let mut byes = player.requested_byes.clone();
    if player.withdrawn {
        byes.entry(next).or_insert(Bye::Zero);
    }
    byes.retain(|&round, _| round <= tournament.planned_rounds.unwrap_or(MAX_ROUNDS));
    let last = byes.keys().next_back().copied().unwrap_or(0);
    (next..=last).map(move |round| byes.get(&round).copied().map(Entry::Absent))
}

fn cell(tournament: &Tournament, entry: Option<Entry>) -> String {
    let game = |opponent: usize, color, result| {
        format!("{:>6} {} {result}", tournament.players[opponent].id, if color == Color::White { 'w' } else { 'b' })
    };
    match entry {
        Some(Entry::Played { opponent, color, score: WIN }) => game(opponent, color, '1'),
        Some(Entry::Played { opponent, color, score: DRAW }) => game(opponent, color, '='),
        Some(Entry::Played { opponent, color, .. }) => game(opponent, color, '0'),
        Some(Entry::Forfeit { opponent, color, won }) => game(opponent, color, if won { '+' } else { '-' }),
        Some(Entry::Pending { opponent, color }) => game(opponent, color, ' '),
        Some(Entry::AllocatedBye) => "  0000 - U".into(),
        Some(Entry::Absent(Bye::Full)) => "  0000 - F".into(),
        Some(Entry::Absent(Bye::Half)) => "  0000 - H".into(),
        Some(Entry::Absent(Bye::Zero)) => "  0000 - Z".into(),
        None => " ".repeat(10),
    }
}

/// A name must not start a line of its own, nor turn round the text after it.
fn one_line(name: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let words = name.split(|c: char| c.is_whitespace() || c.is_control() || is_invisible(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
