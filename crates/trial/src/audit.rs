//! Compares what the players saw with what the database holds.

use std::collections::HashMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use dama_room::wire::{EndReason, Event, GameRecord, Profile};
use dama_trial::Client;

use crate::bot::Bot;
use crate::database;
use crate::node::Node;
use crate::replica::Replica;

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
pub async fn audit(bots: &[Bot], node: &Node) -> Result<Audit> {
    let mut client = Client::new(node.address);
    let stored = database::events(&node.database_url).await?;
    let mut games: HashMap<&str, Vec<&Replica>> = HashMap::new();
    bots.iter()
        .flat_map(|bot| &bot.finished)
        .for_each(|replica| games.entry(&replica.info.id).or_default().push(replica));

    let mut audit = Audit::default();
    for (id, replicas) in games {
        let record: GameRecord = client.get(&format!("/api/games/{id}")).await?;
        let end = record.outcome.map(|outcome| (outcome, record.ratings));
        ensure!(replicas.len() == 2, "{} players saw game {id}", replicas.len());
        for replica in replicas {
            let agrees = replica.moves == record.moves && replica.end == end;
            ensure!(agrees, "a player saw {:?} and {:?}, but the database has {record:?}", replica.moves, replica.end);
            audit_events(replica, stored.get(id).map_or(&[], Vec::as_slice))
                .with_context(|| format!("in game {id}"))?;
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

/// A server restores a live game from its events, and not from the summary, so they must tell the same game.
fn audit_events(seen: &Replica, stored: &[Event]) -> Result<()> {
    let mut replayed = Replica::new(seen.info.clone(), &seen.info.players[seen.you].id)?;
    (1..).zip(stored).try_for_each(|(seq, event)| replayed.take_event(seq, event))?;
    let agrees = (replayed.seq, &replayed.moves, replayed.end) == (seen.seq, &seen.moves, seen.end);
    ensure!(agrees, "a player saw {:?} and {:?}, but the stored events are {stored:?}", seen.moves, seen.end);
    for (seq, event) in &seen.events {
        let kept = &stored[*seq as usize - 1];
        ensure!(kept == event, "event {seq} was sent as {event:?}, and stored as {kept:?}");
    }
    Ok(())
}

/// Each change starts where the last one ended, and the profile has each once.
fn audit_ratings(bot: &Bot, profile: &Profile) -> Result<()> {
    for stored in &profile.variants {
        let replicas = bot.finished.iter().filter(|replica| replica.info.settings.variant == stored.rating.variant);
        let (mut rating, mut history) = (1500, Vec::new());
        for change in replicas.filter_map(|replica| Some(replica.end?.1?[replica.you])) {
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
