//! The start of a game, in one transaction with whatever it uses up.

use dama_room::wire::{ErrorCode, Event, GameInfo, GameSettings, Player, PlayerKind, Sides, Variant};
use sqlx::AnyConnection;

use super::accounts::kind;
use super::endings::in_lock_order;
use super::journal::Entry;
use super::sql::sql;
use super::{GameRow, Result, Store};
use crate::elo;
use crate::ids::{GameId, PlayerId, RoomCode, SeekId};
use crate::json::to_json;
use crate::limits::LIVE_GAMES;
use crate::time::{MINUTE, wall};

/// How many games player `$1` is playing.
macro_rules! live_games {
    () => {
        "(SELECT COUNT(*) FROM games WHERE white = $1 AND ended_at IS NULL)
            + (SELECT COUNT(*) FROM games WHERE black = $1 AND ended_at IS NULL)"
    };
}

pub struct NewGame<'a> {
    pub settings: GameSettings,
    pub players: Sides<PlayerId>,
    pub claim: Claim<'a>,
}

/// What a game uses up. Of several that claim the same, one starts.
pub enum Claim<'a> {
    Seeks(&'a [SeekId]),
    Room {
        code: &'a RoomCode,
        spectators: bool,
    },
    /// Event `seq` of the game before, which will name the new one.
    Rematch {
        of: &'a GameInfo,
        room: Option<&'a RoomCode>,
        seq: u32,
        /// What the new game begins with.
        events: &'a [Event],
    },
}

impl Store {
    /// `None` if what it claims is gone.
    pub async fn start_game(&self, new: NewGame<'_>) -> Result<Option<GameRow>> {
        let (id, now, NewGame { settings, players, claim }) = (GameId::random(), wall(), new);
        let mut db = self.write().await?;
        let mut seeks = Vec::<SeekId>::new();
        for color in in_lock_order(&players) {
            let remove = sql!("DELETE FROM seeks WHERE player = $1 RETURNING id", &players[color]);
            seeks.append(&mut remove.column(&mut db).await?);
        }
        let (claimed, private, room, spectators) = match claim {
            Claim::Seeks(ids) => (ids.iter().all(|id| seeks.contains(id)), false, None, true),
            Claim::Room { code, spectators } => {
                let take = sql!("UPDATE rooms SET game = $2 WHERE code = $1 AND game IS NULL", code, &id);
                (take.run(&mut db).await? > 0, true, Some(code), spectators)
            }
            Claim::Rematch { of, room, seq, .. } => {
                let entry = Entry::new(of, seq, &[Event::Rematch { game: id.clone().into() }]);
                (entry.insert(&mut db).await?, of.private, room, of.spectators)
            }
        };
        if !claimed {
            return Ok(None);
        }
        if room.is_some() {
            sql!("UPDATE rooms SET game = $2, used_at = $3 WHERE code = $1", room, &id, now).run(&mut db).await?;
        }

        let white = eligible_player(&players.white, &players.black, settings.variant, &mut db).await?;
        let black = eligible_player(&players.black, &players.white, settings.variant, &mut db).await?;
        if settings.rated && [white.kind, black.kind] != [PlayerKind::Registered; 2] {
            return Err(ErrorCode::RegistrationRequired.into());
        }
        sql!(
            "INSERT INTO games (id, settings, white, black, white_rating, black_rating, private, spectators, room,
                started_at, sweep_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            &id,
            to_json(&settings),
            &players.white,
            &players.black,
            white.rating,
            black.rating,
            private,
            spectators,
            room,
            now,
            now + 10 * MINUTE,
        )
        .run(&mut db)
        .await?;
        let players = Sides { white, black };
        let info = GameInfo { id: id.into(), settings, players, private, spectators, started_at: now };
        if let Claim::Rematch { events: events @ [_, ..], .. } = claim {
            Entry::new(&info, 1, events).insert(&mut db).await?;
        }
        db.commit().await?;
        Ok(Some(GameRow { info, room: room.cloned(), ended: None }))
    }

    pub async fn ensure_free_to_play(&self, player: &PlayerId) -> Result<()> {
        let live = sql!(concat!("SELECT ", live_games!()), player).number(&mut *self.read().await?).await?;
        if live < LIVE_GAMES { Ok(()) } else { Err(ErrorCode::TooManyGames.into()) }
    }
}

/// The player, if they may play this opponent now. Every cause gets the same refusal, so that nobody learns that they
/// were blocked. It is one statement, as SQLite's only writer waits for it.
async fn eligible_player(
    id: &PlayerId,
    opponent: &PlayerId,
    variant: Variant,
    db: &mut AnyConnection,
) -> Result<Player> {
    let text = concat!(
        "SELECT name, (SELECT rating FROM ratings WHERE player = $1 AND variant = $3) FROM players
         WHERE id = $1 AND banned_at IS NULL AND deleted_at IS NULL
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $1 AND blocked = $2) AND $4 > ",
        live_games!()
    );
    let row = sql!(text, id, opponent, variant.name(), LIVE_GAMES).first::<(Option<String>, Option<i64>)>(db).await?;
    let (name, rating) = row.ok_or(ErrorCode::OpponentUnavailable)?;
    let rating = name.is_some().then(|| rating.map_or(elo::START, |rating| rating as i32));
    Ok(Player { id: id.clone().into(), kind: kind(name.as_deref(), None), name, rating })
}
