//! Hands what the bus and the starter report to the parts that act on it.

use std::pin::pin;
use std::sync::Arc;

use futures_util::StreamExt;

use crate::bus::{BusEvent, SiteMessage};
use crate::games::Signal;
use crate::ids::NodeId;
use crate::site::Site;
use crate::starter::StartedGames;

pub async fn bus_events(site: Arc<Site>) {
    let mut events = pin!(site.bus.events());
    while let Some(event) = events.next().await {
        match event {
            // A node that appears may have been taken for dead, and its players with it.
            BusEvent::Connected | BusEvent::NodeAppeared => site.games.signal_all(&Signal::Resubscribe),
            BusEvent::Disconnected => site.games.signal_all(&Signal::CatchUp),
            BusEvent::Site { node, message } => site_message(&site, &node, message),
            BusEvent::Game { game, node, message } => site.games.signal(&game, Signal::Message(node, message)),
            BusEvent::Unreadable { game } => site.games.signal(&game, Signal::CatchUp),
        }
    }
}

fn site_message(site: &Site, node: &NodeId, message: SiteMessage) {
    match message {
        SiteMessage::Heartbeat { online } => site.bus.peers.set_online(node, online),
        SiteMessage::Started { info, code } => site.announcer.deliver_start(&info, code.as_ref()),
        SiteMessage::Changed { player } => site.announcer.deliver_change(&player),
        SiteMessage::Erased { player } => {
            site.announcer.deliver_change(&player);
            site.games.signal_all(&Signal::Erased(player));
        }
    }
}

/// Loads each new game, so that its first-move timer runs even if neither player comes.
pub async fn started_games(site: Arc<Site>, mut started: StartedGames) {
    while let Some(game) = started.recv().await {
        site.games.load(&game);
    }
}
