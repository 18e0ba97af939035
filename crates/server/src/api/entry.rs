//! Coming and going: guests, registering, logging in and out, and recovery.

use std::net::IpAddr;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use dama_room::wire::{Account, ApiError, Credentials, ErrorCode, PlayerKind, Recovery, Registration};

use super::session::{Caller, SetCookie, set_cookie};
use super::{Answer, Body, Shared};
use crate::bus::SiteNews;
use crate::limits::{
    GUESTS, HASHES, SIGN_UPS, WRONG_SECRETS, WRONG_SECRETS_FROM_ANYWHERE, WRONG_SECRETS_FROM_ONE_ADDRESS,
};
use crate::names::Name;
use crate::random;
use crate::secrets::{self, digest};
use crate::site::Site;
use crate::store::PlayerRow;

type Entered<T> = Answer<(SetCookie, Json<T>)>;

pub fn check_password(password: &str) -> Result<(), ErrorCode> {
    if (8..=128).contains(&password.chars().count()) { Ok(()) } else { Err(ErrorCode::InvalidPassword) }
}

impl Site {
    /// Does what needs a player's secret. Only a wrong secret uses up tries.
    async fn guess_secret(
        &self,
        player: &str,
        address: IpAddr,
        work: impl Future<Output = Result<(), ApiError>>,
    ) -> Result<(), ApiError> {
        let pair = format!("{player} {address}");
        let used = [
            self.limit(WRONG_SECRETS_FROM_ONE_ADDRESS, &pair).await?,
            self.limit_address(WRONG_SECRETS, address).await?,
            self.limit(WRONG_SECRETS_FROM_ANYWHERE, player).await?,
        ];
        // Even the right secret costs a hash.
        self.limit(HASHES, &pair).await?;
        work.await?;
        for used in used {
            self.refund(used).await;
        }
        Ok(())
    }

    pub(super) async fn verify_password(&self, player: &str, password: &str, address: IpAddr) -> Result<(), ApiError> {
        let verify = async {
            let hash = self.store.secrets(player).await?.password;
            if secrets::matches(password, hash.as_deref()).await {
                Ok(())
            } else {
                Err(ErrorCode::WrongCredentials.into())
            }
        };
        self.guess_secret(player, address, verify).await
    }

    async fn named(&self, name: &str) -> Result<PlayerRow, ApiError> {
        self.store.player_named(name).await?.ok_or(ErrorCode::WrongCredentials.into())
    }

    pub(super) async fn account(&self, player: &str) -> Result<Account, ApiError> {
        Ok(self.store.account(self.store.player(player).await?).await?)
    }

    pub(super) async fn announce_change(&self, player: &str) {
        self.announce(SiteNews::Changed { player: player.into() }).await;
    }

    async fn end_session(&self, caller: &Caller) -> Result<(), ApiError> {
        if let Some(session) = &caller.session {
            self.store.log_out(&session.player.id, &session.token_hash).await?;
            self.announce_change(&session.player.id).await;
        }
        Ok(())
    }
}

pub async fn guest(State(site): Shared, caller: Caller) -> Entered<Account> {
    if let Some(session) = caller.session {
        // A full disk must not keep a player from coming back to a game.
        site.store.renew_session(&session.token_hash).await.unwrap_or_else(|error| error.log());
        return Ok((set_cookie(&site, &caller.token), Json(site.store.account(session.player).await?)));
    }
    site.limit_address(GUESTS, caller.client.address).await?;
    let token = random::token();
    let id = site.store.create_guest(&digest(&token)).await?;
    Ok((set_cookie(&site, &token), Json(site.account(&id).await?)))
}

pub async fn register(State(site): Shared, caller: Caller, Body(given): Body<Credentials>) -> Entered<Registration> {
    let guest = caller.session.as_ref().map(|session| &session.player);
    match guest {
        Some(player) if player.banned => return Err(ErrorCode::Banned.into()),
        Some(player) if player.kind != PlayerKind::Guest => return Err(ErrorCode::AlreadyRegistered.into()),
        _ => {}
    }
    let name = Name::parse(&given.name)?;
    check_password(&given.password)?;
    if site.store.player_named(&name.text).await?.is_some() {
        return Err(ErrorCode::NameTaken.into());
    }
    site.limit_address(SIGN_UPS, caller.client.address).await?;

    // A guest keeps the token, as their socket may reconnect before this answer arrives.
    let token = if guest.is_some() { caller.token.clone() } else { random::token() };
    let (recovery_code, recovery_hash) = secrets::recovery_code();
    let (guest, password_hash) = (guest.map(|guest| guest.id.as_str()), secrets::hash(&given.password).await);
    let id = site.store.register(guest, &name, &password_hash, &recovery_hash, &digest(&token)).await?;
    site.announce_change(&id).await;
    Ok((set_cookie(&site, &token), Json(Registration { account: site.account(&id).await?, recovery_code })))
}

pub async fn log_in(State(site): Shared, caller: Caller, Body(given): Body<Credentials>) -> Entered<Account> {
    let player = site.named(&given.name).await?;
    site.verify_password(&player.id, &given.password, caller.client.address).await?;
    if player.banned {
        return Err(ErrorCode::Banned.into());
    }
    let token = random::token();
    site.store.log_in(&player.id, &digest(&token)).await?;
    site.end_session(&caller).await?;
    Ok((set_cookie(&site, &token), Json(site.store.account(player).await?)))
}

pub async fn recover(State(site): Shared, caller: Caller, Body(given): Body<Recovery>) -> Entered<Registration> {
    check_password(&given.new_password)?;
    let player = site.named(&given.name).await?;
    let (token, (recovery_code, next)) = (random::token(), secrets::recovery_code());
    let spend_code = async {
        let (used, password_hash) =
            (secrets::recovery_digest(&given.recovery_code), secrets::hash(&given.new_password).await);
        Ok(site.store.recover(&player.id, &used, &next, &password_hash, &digest(&token)).await?)
    };
    site.guess_secret(&player.id, caller.client.address, spend_code).await?;
    site.announce_change(&player.id).await;
    Ok((set_cookie(&site, &token), Json(Registration { account: site.store.account(player).await?, recovery_code })))
}

pub async fn log_out(State(site): Shared, caller: Caller) -> Answer<(SetCookie, StatusCode)> {
    site.end_session(&caller).await?;
    Ok((set_cookie(&site, ""), StatusCode::NO_CONTENT))
}
