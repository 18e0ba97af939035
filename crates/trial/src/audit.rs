//! Compares what the players saw with what the database holds.

use std::collections::HashMap;
use std::fmt;
use std::net::SocketAddr;

use anyhow::{Result, ensure};
use dama_room::wire::{EndReason, GameRecord, Profile};
use dama_trial::Client;

use crate::bot::Bot;
use crate::table::Table;

#[derive(Default)]
pub struct Audit {
    pub games: usize,
    pub moves: usize,
    pub rated: usize,
    pub lost_on_time: usize,
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, moves, rated, lost_on_time } = self;
        write!(
            f,
            "Both players and the database agree on {games} games ({rated} rated, {lost_on_time} lost on time) and {moves} moves"
        )
    }
}

/// The routes that it asks read the database, not a game in memory.
pub async fn audit(bots: &[Bot], node: SocketAddr) -> Result<Audit> {
    let mut client = Client::new(node);
    let mut games: HashMap<&str, Vec<&Table>> = HashMap::new();
    bots.iter().flat_map(|bot| &bot.finished).for_each(|table| games.entry(&table.info.id).or_default().push(table));

    let mut audit = Audit::default();
    for (id, tables) in games {
        let record: GameRecord = client.get(&format!("/api/games/{id}")).await?;
        let end = record.outcome.map(|outcome| (outcome, record.ratings));
        ensure!(tables.len() == 2, "{} players saw game {id}", tables.len());
        for table in tables {
            let agrees = table.moves == record.moves && table.end == end;
            ensure!(agrees, "a player saw {:?} and {:?}, but the database has {record:?}", table.moves, table.end);
        }
        audit.games += 1;
        audit.moves += record.moves.len();
        audit.rated += usize::from(record.ratings.is_some());
        audit.lost_on_time += usize::from(record.outcome.is_some_and(|outcome| outcome.reason == EndReason::Timeout));
    }
    for (bot, name) in bots.iter().filter_map(|bot| Some((bot, bot.name.as_ref()?))) {
        audit_ratings(bot, &client.get(&format!("/api/players/{name}")).await?)?;
    }
    Ok(audit)
}

/// Each change starts where the last one ended, and the profile has each once.
fn audit_ratings(bot: &Bot, profile: &Profile) -> Result<()> {
    for stored in &profile.variants {
        let tables = bot.finished.iter().filter(|table| table.info.settings.variant == stored.rating.variant);
        let (mut rating, mut history) = (1500, Vec::new());
        for change in tables.filter_map(|table| Some(table.end?.1?[table.you])) {
            ensure!(change.before == rating, "{} had {rating}, and then {change:?}", profile.name);
            rating = change.after;
            history.push(rating);
        }
        let agrees = (stored.rating.rating, stored.rating.games as usize) == (rating, history.len())
            && stored.history.iter().map(|point| point.rating).eq(history.iter().copied());
        ensure!(agrees, "{} saw the ratings {history:?}, but the database has {stored:?}", profile.name);
    }
    Ok(())
}
