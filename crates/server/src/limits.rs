//! Every limit that the server sets. `docs/server.md` lists them.

use dama_room::Millis;

/// Of a request's body, and of a message on the socket.
pub const MESSAGE_BYTES: usize = 4096;
/// Messages that wait for a client. One that lets more pile up is dropped.
pub const OUTBOX_MESSAGES: usize = 256;
pub const MESSAGES_AT_ONCE: u64 = 100;
pub const MESSAGES_A_SECOND: u64 = 20;
pub const FOLLOWED_GAMES: usize = 20;
pub const CONNECTIONS_OF_PLAYER: usize = 10;
/// For each player that an address may have.
pub const CONNECTIONS_OF_ADDRESS: usize = 4;
pub const LIVE_GAMES: i64 = 10;
pub const SLOW_GAMES: i64 = 100;
pub const WAITING_CHALLENGES: i64 = 20;
pub const LISTED_CHALLENGES: i64 = 100;
pub const LIVE_CHALLENGE_DAYS: i64 = 1;
pub const SLOW_CHALLENGE_DAYS: i64 = 14;
pub const NOTICES: i64 = 200;
pub const NOTICE_DAYS: i64 = 30;
pub const WAITING_ROOMS: i64 = 5;
/// That a player hosts, and that have not ended.
pub const HOSTED_TOURNAMENTS: i64 = 5;
/// That a player is playing in, and that have not ended.
pub const ENTERED_TOURNAMENTS: i64 = 20;
pub const LISTED_TOURNAMENTS: i64 = 50;
pub const INVITATIONS: i64 = 100;
pub const OWNER_LINK_DAYS: i64 = 7;
/// Of reports, members and the audit log, in one answer.
pub const STAFF_PAGE: i64 = 50;
pub const BLOCKS: i64 = 1000;
/// With the requests that the player has sent.
pub const FRIENDS: i64 = 200;
pub const LISTED_FRIEND_REQUESTS: i64 = 100;
pub const SEARCH_RESULTS: i64 = 20;
pub const SEARCH_CHARACTERS: usize = 40;
pub const LISTED_BOTS: i64 = 100;
/// The recent games that the opening explorer lists for a position, and stores for each move.
pub const EXPLORER_GAMES: usize = 5;
pub const ENDPOINT_BYTES: usize = 2048;
pub const PUSH_TRIES: u32 = 6;
/// On one node.
pub const PUSHES_AT_ONCE: usize = 16;
/// Each may have one push subscription.
pub const SESSIONS: i64 = 20;
pub const SESSION_DAYS: i64 = 365;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;

/// How often something may be done in a window of time, on all nodes together.
#[derive(Clone, Copy)]
pub struct Rate {
    pub name: &'static str,
    pub times: i64,
    pub window: Millis,
}

const fn rate(name: &'static str, times: i64, window: Millis) -> Rate {
    Rate { name, times, window }
}

// For an address, these are multiplied by the number of players that it may have.
pub const REQUESTS: Rate = rate("requests", 120, MINUTE);
pub const GUESTS: Rate = rate("guests", 4, HOUR);
pub const SIGN_UPS: Rate = rate("sign-ups", 1, HOUR);
pub const PICTURES: Rate = rate("pictures", 2, MINUTE);
pub const WRONG_SECRETS: Rate = rate("secrets", 2, 10 * MINUTE);
pub const WRONG_CODES: Rate = rate("codes", 1, 10 * MINUTE);
// For an account. A stranger at one address cannot lock its owner out.
pub const WRONG_SECRETS_FROM_ONE_ADDRESS: Rate = rate("guesses", 10, 10 * MINUTE);
pub const WRONG_SECRETS_FROM_ANYWHERE: Rate = rate("all-guesses", 100, HOUR);
pub const PIN_TRIES: Rate = rate("pins", 5, HOUR);
pub const HASHES: Rate = rate("hashes", 30, 10 * MINUTE);
pub const NEW_ROOMS: Rate = rate("rooms", 60, HOUR);
pub const NEW_CHALLENGES: Rate = rate("challenges", 30, HOUR);
pub const CHALLENGE_ANSWERS: Rate = rate("answers", 120, HOUR);
/// Of a player's running games, challenges, notices and friends, and of the bots.
pub const LOOKUPS: Rate = rate("lookups", 240, MINUTE);
pub const FRIEND_REQUESTS: Rate = rate("friends", 60, HOUR);
/// Ending a friendship, choosing who may challenge, a bot's token, and starting or erasing sync.
pub const SETTINGS: Rate = rate("settings", 120, HOUR);
/// Subscribing, unsubscribing and choosing the kinds.
pub const PUSH_SETTINGS: Rate = rate("push", 120, HOUR);
pub const SEARCHES: Rate = rate("searches", 60, MINUTE);
pub const SYNC_READS: Rate = rate("sync-reads", 120, MINUTE);
pub const SYNC_UPLOADS: Rate = rate("sync-uploads", 60, MINUTE);
pub const NICKNAMES: Rate = rate("nicknames", 30, HOUR);
pub const REPORTS: Rate = rate("reports", 10, HOUR);
pub const EXPORTS: Rate = rate("exports", 5, HOUR);
pub const NEW_TOURNAMENTS: Rate = rate("tournaments", 10, HOUR);
/// Entering, leaving, and what a host does.
pub const TOURNAMENT_ACTIONS: Rate = rate("entries", 120, HOUR);
pub const TOURNAMENT_DOWNLOADS: Rate = rate("tournament-pdn", 20, HOUR);
