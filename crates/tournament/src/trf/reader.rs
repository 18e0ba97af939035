//! Reads a whole file, and checks its lines against one another.

use super::player_line::{Cell, PlayerLine};
use super::settings::{SCORINGS, Settings};
use super::{Cause, ReadError, decimal, number, rounds};
use crate::history::{self, Entry};
use crate::{Bye, MAX_PLAYERS, MAX_ROUNDS, Player, Scoring, System, Tournament};

/// Reads a tournament. The format does not record board order, so a round's games come in the seeding order of White.
pub fn read(text: &str) -> Result<Tournament, ReadError> {
    let (settings, mut lines) = read_lines(text)?;
    if let Some((line, count)) = settings.player_count.filter(|&(_, count)| usize::from(count) > lines.len()) {
        return Err(Cause::PlayersMissing { announced: count.into(), listed: lines.len() }.at(line));
    }
    if !settings.seeded_by_line {
        lines.sort_by_key(|line| line.player.id);
    }
    let mut tournament = Tournament::new(settings.system.unwrap_or(System::Swiss));
    tournament.name = settings.name;
    tournament.top_seed_black = settings.top_seed_black.unwrap_or(false);
    tournament.planned_rounds = settings.rounds;
    tournament.rounds = rounds::join(&lines)?;
    let played = tournament.rounds.len();
    if let Some(planned) = settings.rounds.filter(|&planned| planned < played) {
        return Err(Cause::PastLastRound { last: planned, round: played }.at(settings.rounds_line));
    }

    tournament.players = lines.iter().map(|line| with_requested_byes(line, played)).collect();
    tournament.scoring = scoring(&tournament, &lines, settings.scoring)?;
    for (line, id) in settings.absent {
        let player = tournament.players.iter_mut().find(|player| player.id == id);
        let player = player.ok_or_else(|| Cause::UnknownPlayer(id).at(line))?;
        if played < MAX_ROUNDS {
            player.requested_byes.entry(played + 1).or_insert(Bye::Zero);
        }
    }
    Ok(tournament)
}

fn read_lines(text: &str) -> Result<(Settings, Vec<PlayerLine>), ReadError> {
    let (mut settings, mut players) = (Settings::default(), Vec::new());
    // Besides blanks, a line may have a byte order mark before it, and DOS's end of file or padding after it.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0');
    for (line, text) in (1..).zip(text.lines().flat_map(|text| text.split('\r'))) {
        let text = text.trim_matches(is_padding);
        let (code, value) = text.split_at_checked(3).unwrap_or(("", text));
        let read = if code == "001" {
            PlayerLine::parse(line, text).and_then(|player| add_player(&mut players, player))
        } else if looks_like_a_player(text) {
            Err(Cause::NoCode(text.into()))
        } else if value.starts_with(char::is_alphanumeric) && !code.starts_with(['X', 'x']) {
            // The start of a longer word or number in a title is no code.
            Ok(())
        } else {
            settings.read(line, &code.to_ascii_uppercase(), value.trim())
        };
        read.map_err(|cause| cause.at(line))?;
    }
    if players.is_empty() {
        return Err(Cause::NoPlayers.at(1));
    }
    Ok((settings, players))
}

/// Unknown lines are passed over, which must not lose a player whose code was mistyped.
fn looks_like_a_player(text: &str) -> bool {
    let has_id = text.split_whitespace().take(2).any(|word| number(word).is_some());
    let near_points: String = text.chars().skip(70).take(20).collect();
    let is_score = |word: &str| word.len() > 2 && word.ends_with(['0', '5']) && word.contains(['.', ',']);
    has_id && text.contains("   ") && near_points.split(' ').any(|word| is_score(word) && decimal(word).is_some())
}

fn add_player(players: &mut Vec<PlayerLine>, new: PlayerLine) -> Result<(), Cause> {
    if let Some(earlier) = players.iter().find(|earlier| earlier.player.id == new.player.id) {
        return Err(Cause::NumberTwice { id: new.player.id, other_line: earlier.line });
    }
    if players.len() == MAX_PLAYERS {
        return Err(Cause::TooManyPlayers);
    }
    players.push(new);
    Ok(())
}

fn with_requested_byes(line: &PlayerLine, played: usize) -> Player {
    let byes = (1..).zip(&line.cells).filter_map(|(round, &cell)| match cell {
        // A past round that does not name the player says as much.
        Cell::Absent(Bye::Zero) if round <= played => None,
        Cell::Absent(bye) => Some((round, bye)),
        _ => None,
    });
    Player { requested_byes: byes.collect(), ..line.player.clone() }
}

/// The scoring in which every stated score is the sum of its results.
fn scoring(tournament: &Tournament, lines: &[PlayerLine], declared: Option<Scoring>) -> Result<Scoring, ReadError> {
    let histories = tournament.histories().expect("the lines have been checked for all that this refuses");
    let errors = |scoring: Scoring| -> Vec<ReadError> {
        let check = |((line, player), history): ((&PlayerLine, &Player), &Vec<Entry>)| {
            let (stated, past) = (line.points?, history::score(history));
            // Programs differ on whether byes to come already count.
            let to_come = player.requested_byes.range(history.len() + 1..).map(|(_, &bye)| Entry::Absent(bye).score());
            let fits = (past..=past + to_come.sum::<u32>()).any(|halves| scoring.points(halves) == stated);
            (!fits).then(|| Cause::Score { stated, sum: scoring.points(past) }.at(line.line))
        };
        lines.iter().zip(&tournament.players).zip(&histories).filter_map(check).collect()
    };
    let [usual, doubled] = SCORINGS;
    let scoring = declared.unwrap_or_else(|| if errors(doubled).len() < errors(usual).len() { doubled } else { usual });
    errors(scoring).into_iter().next().map_or(Ok(scoring), Err)
}
