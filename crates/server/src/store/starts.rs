//! The start of a game, in one transaction with whatever it uses up.

use dama_room::wire::notices::NoticeKind;
use dama_room::wire::tournaments::TournamentNews;
use dama_room::wire::{Color, ErrorCode, Event, GameInfo, GameSettings, Player, PlayerKind, Sides, Variant};
use futures_util::future::join_all;
use sqlx::AnyConnection;

use super::accounts::kind;
use super::bots::ensure_bots_may_play;
use super::challenges;
use super::consent::{ensure_may_rematch, has_blocked};
use super::endings::in_lock_order;
use super::journal::Entry;
use super::notices::{NewNotice, offers_in, retract};
use super::profiles::player_with_rating;
use super::sql::sql;
use super::tournaments::boards;
use super::{GameRow, Result, Store, StoreError, Write};
use crate::elo;
use crate::ids::{ChallengeId, GameId, PlayerId, RoomCode, SeekId, TournamentId};
use crate::json::to_json;
use crate::limits::{LIVE_GAMES, SLOW_GAMES};
use crate::time::{MINUTE, wall};

/// How many games player `$1` is playing: slow ones if `$2` is 1, and the others if it is 0.
macro_rules! running_games {
    () => {
        "(SELECT COUNT(*) FROM games WHERE white = $1 AND ended_at IS NULL AND (days IS NOT NULL) = ($2 = 1))
            + (SELECT COUNT(*) FROM games WHERE black = $1 AND ended_at IS NULL AND (days IS NOT NULL) = ($2 = 1))"
    };
}

#[derive(Clone)]
pub struct NewGame<'a> {
    pub settings: GameSettings,
    /// The time for a move, if it is a slow game.
    pub days: Option<u32>,
    pub players: Sides<PlayerId>,
    pub claim: Claim<'a>,
}

/// What a game uses up. Of several that claim the same, one starts.
#[derive(Clone, Copy)]
pub enum Claim<'a> {
    Seeks(&'a [SeekId]),
    Room {
        code: &'a RoomCode,
        spectators: bool,
    },
    Challenge {
        id: &'a ChallengeId,
        /// For its spectators, if a private game is to have any.
        code: Option<&'a RoomCode>,
    },
    /// A pairing of a tournament's round.
    Board {
        tournament: &'a TournamentId,
        round: u32,
        number: u32,
        /// For its spectators, unless it is public.
        code: Option<&'a RoomCode>,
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
        Ok(self.start_together(vec![new]).await?.and_then(|mut rows| rows.pop()))
    }

    /// Gives each its own result. On SQLite they share a commit if all of them can start. On PostgreSQL they run side
    /// by side, since one transaction with many players' locks could deadlock.
    pub async fn start_games(&self, games: &[NewGame<'_>]) -> Vec<Result<Option<GameRow>>> {
        if self.pools.is_sqlite() && games.len() > 1 {
            match self.start_together(games.to_vec()).await {
                Ok(Some(rows)) => return rows.into_iter().map(|row| Ok(Some(row))).collect(),
                Err(error @ StoreError::Failed(_)) => return games.iter().map(|_| Err(error.clone())).collect(),
                Ok(None) | Err(_) => {}
            }
        }
        join_all(games.iter().map(|new| self.start_game(new.clone()))).await
    }

    /// All or none.
    async fn start_together(&self, games: Vec<NewGame<'_>>) -> Result<Option<Vec<GameRow>>> {
        let (mut db, mut rows) = (self.write().await?, Vec::new());
        for new in games {
            let Some(row) = self.insert_game(new, &mut db).await? else { return Ok(None) };
            rows.push(row);
        }
        db.commit().await.map(|()| Some(rows))
    }

    async fn insert_game(&self, new: NewGame<'_>, db: &mut Write) -> Result<Option<GameRow>> {
        let (now, NewGame { settings, days, players, claim }) = (wall(), new);
        // So that a challenge's link leads on to its game.
        let id = if let Claim::Challenge { id, .. } = claim { id.as_str().into() } else { GameId::random() };
        let mut seeks = Vec::<SeekId>::new();
        // A slow game leaves its players free to look for a live one.
        for color in in_lock_order(&players).into_iter().filter(|_| days.is_none()) {
            let remove = sql!("DELETE FROM seeks WHERE player = $1 RETURNING id", &players[color]);
            seeks.append(&mut remove.column(db).await?);
        }
        let (mut challenger, mut tournament) = (None, None);
        let (claimed, private, room, spectators) = match claim {
            Claim::Seeks(ids) => (ids.iter().all(|id| seeks.contains(id)), false, None, true),
            Claim::Room { code, spectators } => {
                let take = sql!("UPDATE rooms SET game = $2 WHERE code = $1 AND game IS NULL", code, &id);
                (take.run(db).await? > 0, true, Some(code), spectators)
            }
            Claim::Challenge { id: challenge, code } => {
                let Some(claimed) = challenges::claim(challenge, self.calendar.now(), db).await? else {
                    return Ok(None);
                };
                let private = claimed.is_private();
                challenger = Some(claimed.host);
                (true, private, code.filter(|_| private), !private || code.is_some())
            }
            Claim::Board { tournament: of, round, number, code } => {
                tournament = Some(of);
                (boards::claim(of, round, number, &id, db).await?, code.is_some(), code, true)
            }
            Claim::Rematch { of, room, seq, .. } => {
                ensure_may_rematch(of, db).await?;
                let entry = Entry::new(of, seq, &[Event::Rematch { game: id.clone().into() }]);
                (entry.insert(db).await?, of.private, room, of.spectators)
            }
        };
        if !claimed {
            return Ok(None);
        }
        if room.is_some() {
            sql!("UPDATE rooms SET game = $2, used_at = $3 WHERE code = $1", room, &id, now).run(db).await?;
        }

        let seated = if tournament.is_some() {
            // They were checked as the round was paired, and neither a block nor their other games may hold it up.
            let white = player_with_rating(&players.white, settings.variant, db).await?;
            Sides { white, black: player_with_rating(&players.black, settings.variant, db).await? }
        } else {
            eligible_players(&players, &settings, days, private, db).await?
        };
        sql!(
            "INSERT INTO games (id, settings, white, black, white_rating, black_rating, private, spectators, room,
                started_at, sweep_at, days, tournament) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
            &id,
            to_json(&settings),
            &players.white,
            &players.black,
            seated.white.rating,
            seated.black.rating,
            private,
            spectators,
            room,
            now,
            // The first release would sweep a slow game too, and abort it.
            if days.is_some() { i64::MAX } else { now + 10 * MINUTE },
            days.map(i64::from),
            tournament,
        )
        .run(db)
        .await?;
        let info = GameInfo { id: id.into(), settings, players: seated, private, spectators, started_at: now };
        if let Claim::Rematch { events: events @ [_, ..], .. } = claim {
            Entry::new(&info, 1, events).insert(db).await?;
        }
        if tournament.is_some() {
            mute_blocked_opponents(&info, &players, db).await?;
        }
        let mut turn = None;
        if let Some(days) = days {
            turn = Some(self.begin_slow_game(&info, days, db).await?);
            // Counted again under the locks of the players' inboxes, since another node may have started one too.
            for player in [&players.white, &players.black] {
                if tournament.is_none() && count_running(player, Some(days), db).await? > SLOW_GAMES {
                    return Err(ErrorCode::OpponentUnavailable.into());
                }
                if let Claim::Rematch { of, .. } = claim {
                    retract(player, &offers_in(&of.id), db).await?;
                }
            }
        } else if let Some(to) = &challenger {
            let from = Some(if *to == players.white { &players.black } else { &players.white });
            let about = NoticeKind::GameStarted { game: info.id.clone() };
            self.notify(NewNotice { to, from, private, about }, db).await?;
        } else if let Claim::Board { tournament, round, .. } = claim {
            for color in in_lock_order(&players) {
                let news = TournamentNews::RoundOpened { round, game: info.id.clone() };
                let about = NoticeKind::Tournament { tournament: tournament.to_string(), news };
                self.notify(NewNotice { to: &players[color], from: Some(&players[!color]), private, about }, db)
                    .await?;
            }
        }
        Ok(Some(GameRow { info, room: room.cloned(), days, tournament: tournament.cloned(), turn, ended: None }))
    }

    /// Slow games, which have `days`, are counted apart from the others.
    pub async fn ensure_free_to_play(&self, player: &PlayerId, days: Option<u32>) -> Result<()> {
        let running = count_running(player, days, &mut *self.read().await?).await?;
        if running < most_games(days) { Ok(()) } else { Err(ErrorCode::TooManyGames.into()) }
    }

    /// Whether the player is in a game other than a slow one.
    pub async fn has_live_game(&self, player: &PlayerId) -> Result<bool> {
        Ok(count_running(player, None, &mut *self.read().await?).await? > 0)
    }
}

fn most_games(days: Option<u32>) -> i64 {
    if days.is_some() { SLOW_GAMES } else { LIVE_GAMES }
}

async fn count_running(player: &PlayerId, days: Option<u32>, db: &mut AnyConnection) -> Result<i64> {
    sql!(concat!("SELECT ", running_games!()), player, days.is_some()).number(db).await
}

/// A tournament can pair two of whom one has blocked the other. The other is not told.
async fn mute_blocked_opponents(info: &GameInfo, players: &Sides<PlayerId>, db: &mut AnyConnection) -> Result<()> {
    let mut events = Vec::new();
    for by in Color::BOTH {
        if has_blocked(&players[by], &players[!by], db).await? {
            events.push(Event::Muted { by, muted: true });
        }
    }
    if !events.is_empty() {
        Entry::new(info, 1, &events).insert(db).await?;
    }
    Ok(())
}

async fn eligible_players(
    players: &Sides<PlayerId>,
    settings: &GameSettings,
    days: Option<u32>,
    private: bool,
    db: &mut AnyConnection,
) -> Result<Sides<Player>> {
    let white = eligible_player(&players.white, &players.black, settings.variant, days, db).await?;
    let black = eligible_player(&players.black, &players.white, settings.variant, days, db).await?;
    if settings.rated && [white.kind, black.kind] != [PlayerKind::Registered; 2] {
        return Err(ErrorCode::RegistrationRequired.into());
    }
    let seated = Sides { white, black };
    ensure_bots_may_play(&seated, settings.rated, private).map(|()| seated)
}

/// The player, if they may play this opponent now. Every cause gets the same refusal, so that nobody learns that they
/// were blocked. It is one statement, as SQLite's only writer waits for it.
async fn eligible_player(
    id: &PlayerId,
    opponent: &PlayerId,
    variant: Variant,
    days: Option<u32>,
    db: &mut AnyConnection,
) -> Result<Player> {
    let text = concat!(
        "SELECT name, (SELECT rating FROM ratings WHERE player = $1 AND variant = $3) FROM players
         WHERE id = $1 AND banned_at IS NULL AND deleted_at IS NULL
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker = $1 AND blocked = $4) AND $5 > ",
        running_games!()
    );
    let statement = sql!(text, id, days.is_some(), variant.name(), opponent, most_games(days));
    let row = statement.first::<(Option<String>, Option<i64>)>(db).await?;
    let (name, rating) = row.ok_or(ErrorCode::OpponentUnavailable)?;
    let rating = name.is_some().then(|| rating.map_or(elo::START, |rating| rating as i32));
    Ok(Player { id: id.clone().into(), kind: kind(name.as_deref(), None), name, rating })
}
