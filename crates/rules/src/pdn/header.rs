//! A game's tags, and what they say of how to read its moves.

use super::dates::read_date;
use super::error::{Located, Problem, excerpt};
use super::mentions::Mentions;
use super::spelling::read_fen;
use super::tags::{FIRST_MOVE_NUMBER, printable, standard_name};
use super::vocabulary::{fold, is_about_result, read_verdict};
use super::warning::{Doubt, Warnings};
use crate::{Setup, Variant};
use rustc_hash::FxHashSet;

/// PDN's number for Turkish draughts. Dameo has none.
pub const TURKISH_GAME_TYPE: &str = "30";

/// A game's tags, with those that steer the reading taken out.
#[derive(Default)]
pub struct Header {
    pub tags: Vec<(String, String)>,
    names: FxHashSet<String>,
    first_number: Option<u32>,
    /// Each of these with its line.
    game_type: Option<(usize, String)>,
    variant: Option<(usize, String)>,
    pub fen: Option<(usize, String)>,
}

/// The name under which a tag is kept.
pub fn name_for(name: &str, value: &str) -> String {
    let is_one_of = |names: &[&str]| names.contains(&fold(name).as_str());
    match standard_name(name) {
        _ if read_fen(value).is_some() && is_one_of(&["setup", "position", "pozisyon", "konum", "dizilis"]) => {
            "FEN".to_owned()
        }
        // In Turkish, `Tür` is a kind but `Tur` a round, and `Varyant` is also a variation.
        _ if is_one_of(&["tur", "varyant"])
            && !value.starts_with(TURKISH_GAME_TYPE)
            && variant_named(value).is_some() =>
        {
            "Variant".to_owned()
        }
        Some(standard) => standard.to_owned(),
        None => {
            // PDN wants a capital first.
            let mut name = name.to_owned();
            name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            name
        }
    }
}

/// PDN's ways to say that a value is not known.
pub fn is_stated(value: &str) -> bool {
    !matches!(value.trim(), "" | "?" | "-")
}

impl Header {
    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Takes a tag under the name that was written. A result is left to the caller.
    pub fn add(&mut self, line: usize, written: &str, value: &str, warnings: &mut Warnings) {
        let (name, value) = (name_for(written, value), value.chars().map(printable).collect::<String>());
        match name.as_str() {
            "GameType" | "Variant" if is_stated(&value) && fold(&value) != "fromposition" => {
                let named = |tag: &Option<(usize, String)>| tag.as_ref().and_then(|(_, value)| variant_named(value));
                let before = named(&self.variant).or(named(&self.game_type));
                *(if name == "Variant" { &mut self.variant } else { &mut self.game_type }) =
                    Some((line, value.clone()));
                let after = named(&self.variant).or(named(&self.game_type));
                if let (Some(before), Some(now), Some(variant)) = (before, variant_named(&value), after)
                    && before != now
                {
                    warnings.add(line, &value, Doubt::TwoVariants { variant });
                }
            }
            "FEN" if is_stated(&value) => self.fen = Some((line, value)),
            FIRST_MOVE_NUMBER => self.first_number = value.parse().ok(),
            "GameType" | "Variant" | "FEN" | "SetUp" | "Result" => {}
            "Date" | "EventDate" | "UTCDate" | "PublicationDate" => {
                let date = read_date(&value, fold(written).contains("tarih"));
                if !date.is_clear {
                    warnings.add(line, &value, Doubt::UnclearDate);
                }
                self.tags.push((name.clone(), date.standard));
                self.tags.extend((!date.is_whole).then(|| (format!("{name}AsWritten"), value)));
            }
            _ => {
                if standard_name(&name).is_none() && hides_game_text(&name, &value) {
                    warnings.add(line, &format!("{written} {value}"), Doubt::NotRead);
                }
                self.tags.push((name.clone(), value));
            }
        }
        self.names.insert(name);
    }

    /// The variant that a tag names.
    pub fn variant(&self) -> Result<Option<Variant>, Located> {
        let tags = || [("Variant", &self.variant), ("GameType", &self.game_type)].into_iter();
        let stated = || tags().filter_map(|(name, tag)| Some((name, tag.as_ref()?)));
        let other_board = stated()
            .find(|(name, (_, value))| *name == "GameType" && value.contains(',') && variant_named(value).is_none());
        let variant = stated().find_map(|(_, (_, value))| variant_named(value));
        match other_board.or(stated().next().filter(|_| variant.is_none())) {
            Some((name, (line, value))) => Err((*line, Problem::OtherGame(format!("{name} {}", excerpt(value))))),
            None => Ok(variant),
        }
    }

    /// The arrangement in the FEN tag, and the tag's line.
    pub fn setup(&self) -> Result<Option<(usize, Setup)>, Located> {
        let read = |(line, fen): &(usize, String)| match fen.parse() {
            Ok(setup) => Ok((*line, setup)),
            Err(error) => Err((*line, Problem::Fen(error))),
        };
        self.fen.as_ref().map(read).transpose()
    }

    /// The number of the first move, if the FEN ends with one as PlayStrategy's do.
    pub fn first_number(&self) -> Option<u32> {
        let in_fen =
            |fen: &str| fen.rsplit(':').next()?.trim().strip_prefix(['F', 'f'])?.trim_end_matches('.').parse().ok();
        self.first_number.or_else(|| in_fen(&self.fen.as_ref()?.1))
    }
}

/// Whether a tag that we do not know holds what belongs in one that we do, or among the moves.
fn hides_game_text(name: &str, value: &str) -> bool {
    let mentions = Mentions::of(value);
    let has_moves = mentions.moves > 1 && !matches!(name, "Opening" | "Variation");
    has_moves || read_fen(value).is_some() || read_verdict(value).is_some() || is_about_result(name)
}

fn variant_named(value: &str) -> Option<Variant> {
    let mut attributes = value.split(',').map(str::trim);
    if attributes.next() == Some(TURKISH_GAME_TYPE) {
        // Any other attribute changes the board, or where its squares are counted from.
        let ours: [&[&str]; 5] = [&["W"], &["8"], &["8"], &["A0", "N0"], &["0"]];
        let mut allowed = ours.into_iter();
        let is_ours =
            |given: &str| allowed.next().is_some_and(|ours| ours.iter().any(|a| a.eq_ignore_ascii_case(given)));
        return attributes.filter(|given| !given.is_empty()).all(is_ours).then_some(Variant::Turkish);
    }
    match fold(value).as_str() {
        "turkish" | "turkishdraughts" | "turkishcheckers" | "turkishdama" | "turkdamasi" | "dama" => {
            Some(Variant::Turkish)
        }
        "dameo" => Some(Variant::Dameo),
        "dameodiagonal" | "dameodiagonalcaptures" => Some(Variant::DameoDiagonal),
        _ => None,
    }
}
