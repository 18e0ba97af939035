//! The JSON that passes between a page and its host or guest, and between a guest and the host.

use dama_room::wire::{ChatLevel, ClientMessage, Color, GameSettings, ServerMessage};
use serde::{Deserialize, Serialize};

/// Gives types their JSON form and, in tests, their TypeScript.
macro_rules! json {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

json! {
    /// From a page to its own `dama`.
    #[serde(tag = "type")]
    pub enum Command {
        Host {
            name: Name,
            #[cfg_attr(test, ts(type = "GameSettings"))]
            settings: GameSettings,
            /// The host's side; null leaves it to chance.
            #[cfg_attr(test, ts(type = "Color | null"))]
            color: Option<Color>,
        },
        /// Gives the seat to the guest who shows this code.
        Admit { code: String },
        TurnAway { code: String },
        Scan,
        /// `seat` is that of an earlier visit, if the page has kept one.
        Join { address: String, name: Name, seat: Option<SeatKey> },
        Play(Play),
        /// Stops hosting, scanning, joining or playing.
        Leave,
    }

    /// From `dama` to its page.
    #[serde(tag = "type")]
    pub enum Report {
        State { state: State },
        Game {
            #[cfg_attr(test, ts(type = "ServerMessage"))]
            message: ServerMessage,
        },
    }

    #[serde(tag = "phase")]
    pub enum State {
        /// `problem` tells why the last thing ended, unless the page asked for that.
        Idle { problem: Option<Problem> },
        Scanning { hosts: Vec<Found> },
        Hosting { name: Name, knocks: Vec<Knock> },
        Connecting,
        /// The host has yet to compare the code.
        Knocking { code: String },
        /// Follow `game` whenever it changes or `connected` turns true. Only a guest has a `seat`.
        Playing { game: String, connected: bool, seat: Option<SeatKey> },
    }

    pub struct Found {
        pub address: String,
        pub name: Name,
    }

    /// A guest who asks for the seat.
    pub struct Knock {
        pub name: Name,
        pub code: String,
    }

    #[derive(Copy, Eq)]
    pub enum Problem {
        NoAdapter,
        AdapterOff,
        NoPermission,
        /// BlueZ is not running.
        NoService,
        /// This system or adapter can join, but not host.
        CannotHost,
        Unsupported,
        Unreachable,
        OtherVersion,
        Declined,
        SeatTaken,
        /// The host knows no such seat.
        GameGone,
        FriendLeft,
        /// Another page of this machine has taken over.
        OtherPage,
        BadRequest,
    }

    /// A request of the online protocol, with what the player's parental controls allow.
    pub struct Play {
        #[cfg_attr(test, ts(type = "ChatLevel"))]
        pub chat: ChatLevel,
        #[cfg_attr(test, ts(type = "ClientMessage"))]
        pub message: ClientMessage,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ToHost {
    /// The first sealed message of every connection.
    Hello {
        name: Name,
    },
    Play(Play),
    Leave,
}

/// A guest does not parse the game's messages: its page checks them, and counts the events of a later version.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ToGuest<Message = ServerMessage> {
    /// On being admitted, on returning, and for a rematch.
    Seated {
        game: String,
    },
    Game {
        message: Message,
    },
    Leave,
}

/// What takes a guest back to its seat: 64 hexadecimal digits.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct SeatKey(#[serde(with = "hex")] pub(crate) [u8; 32]);

/// 1 to 20 characters, on one line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(from = "String")]
pub struct Name(String);

impl From<String> for Name {
    /// Leaves out what could steer a terminal or turn the text around it.
    fn from(text: String) -> Self {
        let line: String = dama_room::one_line(&text).chars().take(20).collect();
        Self(if line.is_empty() { "?" } else { line.trim_end() }.to_owned())
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use ts_rs::{Config, TS};

    use super::*;

    const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/core/protocol/generated/nearby.ts");
    const COMMAND: &str = "DAMA_REGENERATE=1 cargo test -p dama-nearby --lib typescript";

    #[test]
    fn typescript_is_up_to_date() {
        let mut text = format!(
            "// Generated from crates/nearby/src/messages.rs by `{COMMAND}`.\n\nimport type {{ ChatLevel, \
             ClientMessage, Color, GameSettings, ServerMessage }} from './wire';\n"
        );
        macro_rules! declare {
            ($($name:ty),*) => {$(
                text += &format!("\n{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&Config::new()));
            )*};
        }
        declare!(Command, Report, State, Found, Knock, Problem, Play, SeatKey, Name, crate::guest::Step);
        if env::var_os("DAMA_REGENERATE").is_some() {
            fs::write(PATH, &text).unwrap();
        }
        assert!(fs::read_to_string(PATH).unwrap() == text, "the TypeScript is stale: run `{COMMAND}`");
    }

    #[test]
    fn a_name_is_one_short_line() {
        let name = |text: &str| serde_json::from_value::<Name>(text.into()).unwrap().0;
        assert_eq!(name(" Ayşe\n\u{202e}Işık\0"), "Ayşe Işık");
        assert_eq!(name(&"ğ".repeat(500)), "ğ".repeat(20));
        assert_eq!(name("\t"), "?");
    }
}
