//! Running a site from the browser: its settings, staff and members.

use super::{ChatMessage, Player, ReportReason};

pub const SITE_NAME_CHARACTERS: usize = 40;
pub const WELCOME_CHARACTERS: usize = 600;
pub const INVITATION_USES: u32 = 500;
pub const INVITATION_DAYS: u32 = 30;

wire! {
    /// Each may do all that those before it may.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Role {
        Member,
        Moderator,
        Owner,
    }

    #[derive(Default)]
    pub struct SiteSettings {
        pub name: Option<String>,
        /// Plain text, which may have several lines.
        pub welcome: Option<String>,
        /// Registering needs an invitation, and a guest can play only a game that a member invites them to.
        pub invitation_only: bool,
    }

    pub struct SiteView {
        pub settings: SiteSettings,
        /// The reader's. Null for a guest or a stranger.
        pub role: Option<Role>,
        /// The reader has been muted, which holds their chat to preset phrases.
        pub muted: bool,
    }

    pub struct OwnerClaim {
        /// From the link that the server printed.
        pub token: String,
    }

    pub struct Member {
        pub player: Player,
        /// `member` for a guest too.
        pub role: Role,
        pub muted: bool,
        pub banned: bool,
        pub created_at: i64,
    }

    pub struct NewInvitation {
        /// How many people can register with it.
        pub uses: u32,
    }

    pub struct SiteInvitation {
        pub code: String,
        pub uses_left: u32,
        pub expires_at: i64,
    }

    pub struct ReportedLine {
        /// The speaker's id.
        pub by: String,
        pub message: ChatMessage,
    }

    pub struct ReportView {
        pub id: String,
        pub at: i64,
        pub reason: ReportReason,
        pub reporter: Player,
        pub reported: Member,
        pub note: Option<String>,
        pub game: Option<String>,
        /// Whether anybody may open that game.
        pub game_is_public: bool,
        pub chat: Vec<ReportedLine>,
    }

    /// A client passes over a type that it does not know.
    #[derive(Copy)]
    pub enum StaffAction {
        BecameOwner,
        ChangedSettings,
        MadeModerator,
        RemovedModerator,
        Muted,
        Unmuted,
        Banned,
        Unbanned,
        ReplacedRecoveryCode,
        UnmarkedChild,
        ClosedReport,
        MadeInvitation,
        RevokedInvitation,
        CancelledTournament,
    }

    pub struct AuditEntry {
        /// Pass the last one as `before` for the next page.
        pub seq: u32,
        pub at: i64,
        /// Null for `dama admin`.
        pub by: Option<Player>,
        pub action: StaffAction,
        /// Whom it concerns: for a report the reported player, and for a tournament its host.
        pub player: Option<Player>,
    }

    /// Where there are several nodes, the first three figures are those of the one that answers.
    pub struct SiteHealth {
        pub version: String,
        pub started_at: i64,
        pub database_failures: u32,
        pub nodes: u32,
        pub bus_down: bool,
        /// Newcomers are being refused.
        pub full: bool,
        pub online: u32,
        pub live_games: u32,
        pub members: u32,
        pub open_reports: u32,
        pub database_bytes: i64,
        /// False on PostgreSQL, which the operator backs up.
        pub makes_backups: bool,
        pub latest_backup_at: Option<i64>,
        /// Null unless the server gets its own certificate, and has one.
        pub certificate_expires_at: Option<i64>,
        /// In English: why the last try for a certificate failed.
        pub certificate_failure: Option<String>,
    }
}
