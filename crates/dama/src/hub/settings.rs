//! What `set-param` sets.

use std::ops::RangeInclusive;

use dama_engine::{Engine, Level, Limits, Network, Rating, Request};
use dama_rules::Variant;

use crate::resources;
use crate::tables::Folder;

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=65_536;
const LINES: RangeInclusive<usize> = 1..=256;
/// From 0, which leaves it to `skill`: a client that held the default to a range from 600 would get a beginner.
const RATING: RangeInclusive<usize> = 0..=Rating::MAX.points() as usize;

pub struct Settings {
    pub variant: Variant,
    pub lines: usize,
    skill: Level,
    rating: Option<Rating>,
    threads: usize,
    hash: usize,
    tables: Folder,
}

impl Settings {
    pub fn new(tables: Folder) -> Self {
        let hash = Engine::DEFAULT_HASH_MEGABYTES;
        Self { variant: Variant::Turkish, skill: Level::MAX, rating: None, lines: 1, threads: 1, hash, tables }
    }

    pub fn describe(&self) -> String {
        let int = |name, value: usize, range: RangeInclusive<usize>| {
            format!("param name={name} value={value} type=int min={} max={}", range.start(), range.end())
        };
        let variants = Variant::ALL.map(Variant::name).join(" ");
        let tables = self.tables.path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
        [
            format!("param name=variant value={} type=enum values=\"{variants}\"", self.variant),
            int("threads", self.threads, THREADS),
            int("hash", self.hash, HASH_MEGABYTES),
            int("skill", self.skill.number().into(), 1..=Level::MAX.number().into()),
            int("rating", self.rating.map_or(0, Rating::points).into(), RATING),
            int("multi-pv", self.lines, LINES),
            format!("param name=tables value=\"{tables}\" type=string"),
        ]
        .join("\n")
    }

    /// Says whether the engine must be made anew.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| format!("{name} goes from {} to {}, not {value}", range.start(), range.end()))
        };
        match name {
            "variant" => self.variant = value.parse::<Variant>().map_err(|error| error.to_string())?,
            "threads" => self.threads = within(THREADS)?,
            "hash" => self.hash = within(HASH_MEGABYTES)?,
            "tables" => self.tables.path = (!value.is_empty()).then(|| value.into()),
            "skill" => self.skill = Level::new(within(1..=Level::MAX.number().into())? as u8).unwrap_or(Level::MAX),
            "rating" => {
                // Whatever was announced is accepted, so a number below the scale means its lowest point.
                let points = within(RATING)? as u16;
                self.rating = (points > 0).then(|| Rating::new(points).unwrap_or(Rating::MIN));
            }
            "multi-pv" => self.lines = within(LINES)?,
            _ => {}
        }
        Ok(matches!(name, "variant" | "threads" | "hash" | "tables"))
    }

    /// The request for a move in a game.
    pub fn play(&self, limits: Limits) -> Request {
        match self.rating {
            Some(rating) => Request::play_at(rating, limits),
            None => Request::play(self.skill, limits),
        }
    }

    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(Network::built_in(self.variant));
        resources::allot(&mut engine, self.threads, self.hash);
        engine.set_tables(self.tables.load(self.variant));
        engine.set_seed(fastrand::u64(..));
        engine
    }
}
