//! Reads the lines that are not a player's.

use super::{Cause, decimal, number};
use crate::history::{DRAW, WIN};
use crate::{MAX_ROUNDS, PlayerId, Scoring, System};

pub const SCORINGS: [Scoring; 2] = [Scoring::OneHalfZero, Scoring::TwoOneZero];

/// What a check against the players can refuse keeps the number of its line.
#[derive(Default)]
pub struct Settings {
    pub name: String,
    pub system: Option<System>,
    pub scoring: Option<Scoring>,
    pub top_seed_black: Option<bool>,
    pub seeded_by_line: bool,
    pub rounds: Option<usize>,
    pub rounds_line: usize,
    pub player_count: Option<(usize, u16)>,
    pub absent: Vec<(usize, PlayerId)>,
}

impl Settings {
    /// Takes the code in capitals. A line that has no bearing on pairing or scores is passed over.
    pub fn read(&mut self, line: usize, code: &str, value: &str) -> Result<(), Cause> {
        let mut words = value.split_whitespace();
        match code {
            "012" => self.name = value.to_owned(),
            "062" => self.player_count = words.next().and_then(number).map(|count| (line, count)),
            "092" => self.system = Some(system(value)),
            "XXR" | "142" => {
                let rounds = number(value).map(usize::from).filter(|rounds| (1..=MAX_ROUNDS).contains(rounds));
                let rounds =
                    rounds.ok_or_else(|| invalid(value, &format!("a number of rounds from 1 to {MAX_ROUNDS}")))?;
                set(&mut self.rounds, rounds, "number of rounds")?;
                self.rounds_line = line;
            }
            "XXC" | "152" => words.try_for_each(|word| self.configure(word))?,
            "XXZ" => {
                for word in words {
                    let id = number(word).ok_or_else(|| invalid(word, "a starting number"))?;
                    self.absent.push((line, PlayerId(id)));
                }
            }
            "XXS" => {
                for word in words {
                    let (result, points) = word.split_once('=').unwrap_or((word, ""));
                    self.set_points(&result.to_ascii_uppercase(), points)?;
                }
            }
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => self.set_points(code, value)?,
            // To pass over these would pair another tournament than the file's.
            "XXA" | "250" => return Err(Cause::Unsupported { setting: "accelerated pairings", code: code.into() }),
            "XXP" | "260" => return Err(Cause::Unsupported { setting: "forbidden pairs", code: code.into() }),
            "162" | "240" | "299" => return Err(Cause::LaterFormat(code.into())),
            _ if code.starts_with("XX") => return Err(Cause::UnknownCode(code.into())),
            _ => {}
        }
        Ok(())
    }

    fn configure(&mut self, word: &str) -> Result<(), Cause> {
        // A Turkish keyboard has a dotted capital I and a dotless small one.
        match word.replace(['İ', 'ı'], "i").to_ascii_lowercase().as_str() {
            "white1" | "w" => set(&mut self.top_seed_black, false, "first colour")?,
            "black1" | "b" => set(&mut self.top_seed_black, true, "first colour")?,
            "rank" => self.seeded_by_line = true,
            _ => return Err(invalid(word, "white1, black1 or rank")),
        }
        Ok(())
    }

    fn set_points(&mut self, result: &str, points: &str) -> Result<(), Cause> {
        let halves = match result {
            "W" | "WW" | "BW" | "FW" | "PAB" | "FPB" | "BBW" | "BBU" => WIN,
            "D" | "WD" | "BD" | "HPB" | "BBD" => DRAW,
            "L" | "WL" | "BL" | "FL" | "ZPB" | "BBL" | "BBZ" | "BBF" => 0,
            _ => return Err(invalid(result, "a kind of result")),
        };
        match SCORINGS.into_iter().find(|scoring| decimal(points) == Some(scoring.points(halves))) {
            None => Err(Cause::Scoring { points: points.into(), result: result.into() }),
            Some(_) if halves == 0 => Ok(()),
            Some(scoring) => set(&mut self.scoring, scoring, "scoring"),
        }
    }
}

/// The type of a tournament is free text.
fn system(text: &str) -> System {
    let text = text.to_ascii_lowercase();
    match (text.contains("robin"), text.contains("double")) {
        (false, _) => System::Swiss,
        (true, false) => System::RoundRobin,
        (true, true) => System::DoubleRoundRobin,
    }
}

fn set<T: Copy + PartialEq>(setting: &mut Option<T>, value: T, what: &'static str) -> Result<(), Cause> {
    if *setting.get_or_insert(value) == value { Ok(()) } else { Err(Cause::Contradiction(what)) }
}

fn invalid(found: &str, expected: &str) -> Cause {
    Cause::InvalidValue { found: found.into(), expected: expected.into() }
}
