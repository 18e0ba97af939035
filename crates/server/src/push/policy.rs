//! Which switch a notice is under, how long it is worth pushing, and when a device may be disturbed.

use dama_room::wire::notices::{Notice, NoticeKind::*};
use dama_room::wire::push::{PushHours, PushKinds};
use dama_room::wire::tournaments::TournamentNews;

use crate::ids::GameId;
use crate::store::{Store, StoreError};
use crate::time::{DAY, MINUTE};

/// For what has no deadline of its own.
const USUAL_LIFE: i64 = 3 * DAY;
/// By then a private game without a first move has been aborted.
const LIVE_START_LIFE: i64 = 30 * MINUTE;
/// By then the round has opened, and a game without a first move has been forfeited.
const ROUND_START_LIFE: i64 = 7 * MINUTE;

pub struct Timing {
    pub expires_at: i64,
    /// Worth waking a phone that is saving its battery.
    pub is_urgent: bool,
}

pub fn is_switched_on(notice: &Notice, kinds: PushKinds) -> bool {
    match notice.about {
        Challenged { .. } | ChallengeDeclined { .. } | ChallengeExpired { .. } | GameStarted { .. } => kinds.challenges,
        YourMove { .. } | Offered { .. } => kinds.moves,
        DeadlineNear { .. } => kinds.deadlines,
        GameEnded { .. } => kinds.results,
        FriendRequest { .. } | FriendAccepted { .. } => kinds.friends,
        Tournament { news: TournamentNews::Finished { .. }, .. } => kinds.results,
        Tournament { .. } | Reported => true,
    }
}

pub fn game_of(notice: &Notice) -> Option<GameId> {
    match &notice.about {
        GameStarted { game }
        | YourMove { game }
        | DeadlineNear { game }
        | GameEnded { game, .. }
        | Offered { game, .. }
        | Tournament { news: TournamentNews::RoundOpened { game, .. }, .. } => Some(game.as_str().into()),
        _ => None,
    }
}

pub async fn timing(notice: &Notice, store: &Store) -> Result<Timing, StoreError> {
    let deadline = async |game: &str| store.turn_deadline(&game.into()).await;
    let (expiry, is_urgent) = match &notice.about {
        YourMove { game } => (deadline(game).await?, false),
        DeadlineNear { game } => (deadline(game).await?, true),
        Challenged { challenge } => (store.challenge_expiry(challenge).await?, true),
        GameStarted { game } if deadline(game).await?.is_none() => (Some(notice.at + LIVE_START_LIFE), true),
        Tournament { news: TournamentNews::StartsSoon | TournamentNews::RoundOpened { .. }, .. } => {
            (Some(notice.at + ROUND_START_LIFE), true)
        }
        _ => (None, false),
    };
    Ok(Timing { expires_at: expiry.unwrap_or(notice.at + USUAL_LIFE), is_urgent })
}

/// The first moment from `time` on that is within the hours.
pub fn next_within(hours: Option<PushHours>, time: i64) -> i64 {
    let Some(PushHours { from, to }) = hours.filter(|hours| hours.from != hours.to) else { return time };
    let since_start = |moment: i64| (moment - i64::from(from) * MINUTE).rem_euclid(DAY);
    if since_start(time) < since_start(i64::from(to) * MINUTE) { time } else { time + DAY - since_start(time) }
}

#[test]
fn outside_the_hours_a_push_waits_for_their_start() {
    let next = |from: u32, to: u32, hour: i64| {
        (next_within(Some(PushHours { from: from * 60, to: to * 60 }), 9 * DAY + hour * 60 * MINUTE) - 9 * DAY)
            / (60 * MINUTE)
    };
    assert_eq!([7, 8, 19, 20].map(|hour| next(8, 20, hour)), [8, 8, 19, 32]);
    assert_eq!([1, 2, 21, 23].map(|hour| next(22, 2, hour)), [1, 22, 22, 23]);
    assert_eq!(next(8, 8, 3), 3);
}
