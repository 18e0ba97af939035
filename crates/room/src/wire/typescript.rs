//! Keeps the app's copy of the wire types equal to these.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/core/protocol/generated/wire.ts");
const COMMAND: &str = "DAMA_REGENERATE=1 cargo test -p dama-room --lib typescript";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn generate() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    macro_rules! visit {
        ($($root:ty),*) => { $(all.visit::<$root>();)* };
    }
    visit!(ClientMessage, Request, ServerMessage, ServerInfo, Credentials, Registration, Recovery, PasswordChange);
    visit!(Deletion, ChildSettings, GamePage, Profile, LeaderboardRow, Export);
    visit!(safety::Password, safety::ParentPin, safety::NewRecoveryCode, safety::PinRecovery, safety::DeletionWithPin);
    visit!(Report, safety::ReportWithNote, standing::PairingWait, standing::Qualification, guest::Nickname);
    visit!(links::ServerInfoWithLinks, extras::ExtraMessage, slow::RunningGame, notices::Notices, notices::NoticesRead);
    visit!(challenges::NewChallenge, challenges::OwnChallenges);
    visit!(friends::Friends, friends::Relation, friends::FriendConsent, friends::Privacy);
    visit!(bots::Bot, bots::BotStatus, bots::BotToken, sync::SyncPage, sync::SyncUpload, sync::SyncReceipt);
    visit!(push::PushStatus, push::NewSubscription, push::PushMessage);
    visit!(tournaments::NewTournament, tournaments::TournamentList, tournaments::TournamentView);
    visit!(site::SiteView, site::OwnerClaim, site::NewInvitation, site::SiteInvitation, site::ReportView);
    visit!(site::AuditEntry, site::SiteHealth, explorer::ExplorerPosition);
    let constants = [
        ("RETENTION_DAYS", safety::RETENTION_DAYS.to_string()),
        ("NOTE_CHARACTERS", safety::NOTE_CHARACTERS.to_string()),
        ("DAYS_A_MOVE", format!("{:?} as const", slow::DAYS_A_MOVE)),
        ("BOT_MARK", format!("{:?}", bots::BOT_MARK)),
        ("SYNC_QUOTA_BYTES", sync::QUOTA_BYTES.to_string()),
        ("SYNC_ITEM_BYTES", sync::ITEM_BYTES.to_string()),
        ("SYNC_KEY_BYTES", sync::KEY_BYTES.to_string()),
        ("SYNC_UPLOAD_ITEMS", sync::UPLOAD_ITEMS.to_string()),
        ("SYNC_UPLOAD_BYTES", sync::UPLOAD_BYTES.to_string()),
        ("TOURNAMENT_NAME_CHARACTERS", tournaments::NAME_CHARACTERS.to_string()),
        ("SWISS_ROUNDS", tournaments::SWISS_ROUNDS.to_string()),
        ("SWISS_PLAYERS", tournaments::SWISS_PLAYERS.to_string()),
        ("ROUND_ROBIN_PLAYERS", tournaments::ROUND_ROBIN_PLAYERS.to_string()),
        ("START_WITHIN_DAYS", tournaments::START_WITHIN_DAYS.to_string()),
        ("NO_SHOWS", tournaments::NO_SHOWS.to_string()),
        ("SITE_NAME_CHARACTERS", site::SITE_NAME_CHARACTERS.to_string()),
        ("WELCOME_CHARACTERS", site::WELCOME_CHARACTERS.to_string()),
        ("INVITATION_USES", site::INVITATION_USES.to_string()),
        ("INVITATION_DAYS", site::INVITATION_DAYS.to_string()),
        ("EXPLORER_PLIES", explorer::PLIES.to_string()),
    ];
    let constants = constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat();
    let declarations: Vec<String> = [constants].into_iter().chain(all.by_name.into_values()).collect();
    format!(
        "// Generated from crates/room/src/wire by `{COMMAND}`.\n\nexport const PROTOCOL_VERSION = {VERSION};\n\n{}",
        declarations.join("\n")
    )
}

#[test]
fn typescript_is_up_to_date() {
    if env::var_os("DAMA_REGENERATE").is_some() {
        fs::write(PATH, generate()).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == generate(), "the TypeScript is stale: run `{COMMAND}`");
}
