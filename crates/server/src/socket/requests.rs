//! What a connected client may ask for.

use std::sync::Arc;

use dama_room::wire::extras::ExtraMessage;
use dama_room::wire::{ApiError, ClientMessage, CloseReason, ErrorCode, OnlineLevel, Request, ServerMessage, VERSION};
use dama_room::{Millis, Viewer};
use serde::Deserialize;

use super::End;
use crate::connections::{Outbox, Outgoing};
use crate::games::{Follower, Game};
use crate::http::Session;
use crate::ids::{GameId, RoomCode};
use crate::limits::{FOLLOWED_GAMES, MESSAGES_A_SECOND, MESSAGES_AT_ONCE};
use crate::site::Site;
use crate::store::StoreError;
use crate::time::now;

/// What reads the database, or may have searched a costly position in vain, counts as this many messages more.
const SURCHARGE: u64 = 3;

struct Followed {
    id: GameId,
    game: Game,
    viewer: Viewer,
}

pub struct Connection {
    pub site: Arc<Site>,
    pub outbox: Outbox,
    pub wants_extras: bool,
    session: Session,
    followed: Vec<Followed>,
    /// When the messages so far would have ended at the allowed pace.
    paid_until: Millis,
}

/// Without its account, a connection cannot know what it may do.
fn close_on_store_error(error: StoreError) -> End {
    error.log();
    Some(CloseReason::Restarting)
}

impl Connection {
    pub fn new(site: Arc<Site>, session: Session, outbox: Outbox, wants_extras: bool) -> Self {
        Self { site, outbox, wants_extras, session, followed: Vec::new(), paid_until: 0 }
    }

    pub async fn welcome(&self) -> Result<ServerMessage, End> {
        // The account may have changed before this connection could be told.
        self.recheck().await?;
        let (store, player) = (&self.site.store, &self.session.player);
        let mut games = store.live_games_of(&player.id).await.map_err(close_on_store_error)?;
        let restrictions = self.session.restrictions();
        for game in &mut games {
            store.add_nicknames(&mut game.info, restrictions.chat).await.map_err(close_on_store_error)?;
        }
        // A full disk must not keep a player from coming back to a game.
        store.note_device(&player.id, self.session.client.is_controlled).await.unwrap_or_else(|error| error.log());
        if self.wants_extras {
            let inbox = store.inbox(&player.id).await.map_err(close_on_store_error)?;
            self.outbox.push(&Outgoing::extra(&ExtraMessage::Inbox { inbox }));
        }
        let may_follow = |private| private || restrictions.online == OnlineLevel::On;
        Ok(ServerMessage::Welcome {
            protocol: VERSION,
            account: store.account(player.clone()).await.map_err(close_on_store_error)?,
            restrictions,
            games: games.into_iter().map(|row| row.info).filter(|info| may_follow(info.private)).collect(),
            rooms: store.waiting_rooms(&player.id).await.map_err(close_on_store_error)?,
        })
    }

    pub async fn recheck(&self) -> Result<(), End> {
        match self.site.store.session(&self.session.id).await.map_err(close_on_store_error)? {
            Some(player) if player.banned => Err(Some(CloseReason::Banned)),
            Some(player) if player == self.session.player => Ok(()),
            Some(_) => Err(Some(CloseReason::AccountChanged)),
            None => Err(Some(CloseReason::LoggedOut)),
        }
    }

    pub async fn leave(&mut self) {
        self.followed.drain(..).for_each(|followed| followed.game.unfollow(self.outbox.id()));
        self.site.lobby.leave(&self.session.player.id, self.outbox.id()).await;
    }

    /// Counts messages against the allowed pace.
    pub fn charge(&mut self, messages: u64) -> Result<(), End> {
        const EACH: Millis = 1000 / MESSAGES_A_SECOND;
        self.paid_until = self.paid_until.max(now()) + messages * EACH;
        if self.paid_until > now() + MESSAGES_AT_ONCE * EACH { Err(Some(CloseReason::Flooding)) } else { Ok(()) }
    }

    pub async fn handle_text(&mut self, text: &str) -> Result<(), End> {
        self.charge(1)?;
        let (id, result) = match serde_json::from_str(text) {
            Ok(ClientMessage { id, request }) => {
                if !matches!(request, Request::Ping | Request::Act { .. } | Request::Unfollow { .. }) {
                    self.charge(SURCHARGE)?;
                }
                (id, self.handle_request(request).await)
            }
            Err(error) => (id_in(text), Err(ErrorCode::BadRequest.because(error))),
        };
        match result {
            Ok(()) => id.into_iter().for_each(|id| self.outbox.send(&ServerMessage::Ok { id })),
            Err(error) => {
                if error.code == ErrorCode::IllegalMove {
                    self.charge(SURCHARGE)?;
                }
                self.outbox.send(&ServerMessage::Error { id, error });
            }
        }
        Ok(())
    }

    async fn handle_request(&mut self, request: Request) -> Result<(), ApiError> {
        let (site, player, outbox) = (&self.site, &self.session.player.id, &self.outbox);
        let require_public_play = || self.session.require(OnlineLevel::On);
        if matches!(request, Request::Seek { .. } | Request::Challenge { .. } | Request::AcceptChallenge { .. }) {
            Box::pin(self.session.require_admitted(site)).await?;
        }
        match request {
            Request::Ping => outbox.send(&ServerMessage::Pong),
            Request::WatchLobby { watch: false } => site.lobby.stop_watching(outbox.id()),
            Request::WatchLobby { watch: true } => {
                require_public_play()?;
                Box::pin(site.lobby.watch(player, outbox)).await?;
            }
            Request::Seek { pool } => {
                require_public_play()?;
                Box::pin(site.lobby.seek(player, outbox, pool, None, false)).await?;
            }
            Request::Challenge { pool, color } => {
                require_public_play()?;
                Box::pin(site.lobby.seek(player, outbox, pool, color, true)).await?;
            }
            Request::AcceptChallenge { challenge } => {
                require_public_play()?;
                Box::pin(site.lobby.accept_challenge(player, challenge.as_str().into())).await?;
            }
            Request::Cancel => Box::pin(site.lobby.cancel_seek(player, outbox)).await?,
            Request::Follow { game, code } => {
                Box::pin(self.follow(game.as_str().into(), code.as_deref().map(RoomCode::from_input))).await?;
            }
            Request::Unfollow { game } => {
                let game = GameId::from(game.as_str());
                self.followed.extract_if(.., |followed| followed.id == game).for_each(|f| f.game.unfollow(outbox.id()));
            }
            Request::Act { game, seen, action } => {
                let game = GameId::from(game.as_str());
                let followed =
                    self.followed.iter().find(|followed| followed.id == game).ok_or(ErrorCode::NotFollowing)?;
                followed.game.act(followed.viewer, seen, action).await?;
            }
        }
        Ok(())
    }

    async fn follow(&mut self, id: GameId, code: Option<RoomCode>) -> Result<(), ApiError> {
        if self.followed.iter().filter(|followed| followed.id != id).count() >= FOLLOWED_GAMES {
            return Err(ErrorCode::TooManyGames.into());
        }
        let (player, restrictions, has_code) = (&self.session.player, self.session.restrictions(), code.is_some());
        let follower = Follower {
            player: player.id.clone(),
            kind: player.kind,
            chat: restrictions.chat,
            private_only: restrictions.online < OnlineLevel::On,
            code,
            outbox: self.outbox.clone(),
        };
        let game = self.site.games.load(&id);
        let viewer =
            self.site.limiter.limit_wrong_codes(has_code, self.session.client.address, game.follow(follower)).await?;
        self.followed.retain(|followed| followed.id != id);
        self.followed.push(Followed { id, game, viewer });
        Ok(())
    }
}

/// The id of a malformed message, so that it too gets its answer.
fn id_in(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str(text).ok().map(|Numbered { id }| id)
}
