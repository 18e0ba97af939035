//! Acts on the stored deadlines as they come due. While none is, it costs two indexed reads a second.

use std::sync::Arc;
use std::time::Duration;

use dama_room::wire::ApiError;
use tokio::time::sleep;

use crate::site::Site;
use crate::store::{Deadline, DeadlineKind, StoreError};

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub async fn run(site: Arc<Site>) {
    loop {
        if !act_on_batch(&site).await.inspect_err(StoreError::log).unwrap_or(false) {
            sleep(LOOK_EVERY).await;
        }
    }
}

/// True if more may be due.
async fn act_on_batch(site: &Site) -> Result<bool, StoreError> {
    site.store.note_uptime().await?;
    let batch = site.store.due_deadlines().await?;
    let found_some = !batch.is_empty();
    for due in batch {
        // Or a long batch would pass for an outage.
        site.store.note_uptime().await?;
        if let Some(leased) = site.store.lease(due).await? {
            // A failure has been logged, and the row comes due again when its lease ends.
            act(site, &leased).await.ok();
        }
    }
    Ok(found_some)
}

async fn act(site: &Site, due: &Deadline) -> Result<(), ApiError> {
    match due.kind {
        DeadlineKind::Turn | DeadlineKind::Reminder => {
            if site.store.review_turn(due).await? {
                site.games.load(&due.subject()).end_if_overdue().await?;
            }
        }
        DeadlineKind::Challenge => site.store.expire_challenge(due).await?,
        DeadlineKind::Tournament => site.tournaments.advance(due).await?,
    }
    Ok(())
}
