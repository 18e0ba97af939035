// Generated from crates/room/src/wire by `DAMA_REGENERATE=1 cargo test -p dama-room --lib typescript`.

export const PROTOCOL_VERSION = 1;

export const RETENTION_DAYS = 90;
export const NOTE_CHARACTERS = 500;
export const DAYS_A_MOVE = [1, 3, 7, 14] as const;
export const BOT_MARK = " (bot)";
export const SYNC_QUOTA_BYTES = 20971520;
export const SYNC_ITEM_BYTES = 262144;
export const SYNC_KEY_BYTES = 200;
export const SYNC_UPLOAD_ITEMS = 100;
export const SYNC_UPLOAD_BYTES = 1048576;
export const TOURNAMENT_NAME_CHARACTERS = 60;
export const SWISS_ROUNDS = 15;
export const SWISS_PLAYERS = 500;
export const ROUND_ROBIN_PLAYERS = 24;
export const START_WITHIN_DAYS = 60;
export const NO_SHOWS = 2;
export const SITE_NAME_CHARACTERS = 40;
export const WELCOME_CHARACTERS = 600;
export const INVITATION_USES = 500;
export const INVITATION_DAYS = 30;
export const EXPLORER_PLIES = 30;

export type Account = { id: string, kind: PlayerKind, name: string | null, 
/**
 * One for each variant; none for a guest.
 */
ratings: Array<Rating>, 
/**
 * Set on a child's account.
 */
child: Restrictions | null, };

export type Action = { "type": "move", 
/**
 * With every landing square: `e3-e4`, `f3xf5xd5`.
 */
text: string, 
/**
 * From seeing the position to moving; 0 for a premove. The rest of the time is lag, and is refunded.
 */
thinkMs?: number, } | { "type": "resign" } | { "type": "abort" } | { "type": "offer", kind: OfferKind, } | { "type": "accept", kind: OfferKind, } | { "type": "decline", kind: OfferKind, } | { "type": "claim", draw: boolean, } | { "type": "say", message: ChatMessage, } | { "type": "mute", muted: boolean, };

/**
 * The body of every HTTP error under `/api`, and of the socket's `error`.
 */
export type ApiError = { code: ErrorCode, 
/**
 * In English, for logs and programs. An app translates `code`.
 */
message: string, retryAfterMs: number | null, };

/**
 * Who may accept a challenge.
 */
export type Audience = { "type": "player", name: string, } | { "type": "link" } | { "type": "open" };

export type AuditEntry = { 
/**
 * Pass the last one as `before` for the next page.
 */
seq: number, at: number, 
/**
 * Null for `dama admin`.
 */
by: Player | null, action: StaffAction, 
/**
 * Whom it concerns: for a report the reported player, and for a tournament its host.
 */
player: Player | null, };

export type BoardResult = "whiteWins" | "draw" | "blackWins" | "whiteWinsByForfeit" | "blackWinsByForfeit" | "doubleForfeit";

export type Bot = { player: Player, online: boolean, 
/**
 * From its games with other bots.
 */
ratings: Array<Rating>, };

export type BotStatus = { 
/**
 * Whether the account may be declared a bot: it is no child's, and has no games, tournaments, friends or role.
 */
mayDeclare: boolean, 
/**
 * Null if there is no token.
 */
tokenMadeAt: number | null, };

/**
 * Shown once. It replaces the token before it.
 */
export type BotToken = { token: string, };

export type Challenge = { id: string, host: Player, pool: Pool, 
/**
 * The host's side; null leaves it to chance.
 */
color: Color | null, };

export type ChallengeTerms = { 
/**
 * A slow game has no `clock`.
 */
game: GameSettings, 
/**
 * 1, 3, 7 or 14 for a slow game; otherwise null.
 */
days: number | null, 
/**
 * The host's side; null leaves it to chance.
 */
color: Color | null, 
/**
 * Whether the players' friends may watch a private game, and whoever is given its code.
 */
spectators: boolean, };

/**
 * Who may challenge a player by name.
 */
export type Challengers = "everyone" | "friends" | "nobody";

export type ChatLevel = "off" | "presets" | "on";

export type ChatLine = { seq: number, by: Color, message: ChatMessage, };

export type ChatMessage = { "type": "preset", preset: Preset, } | { "type": "text", text: string, };

export type ChildSettings = { 
/**
 * 4 to 128 characters. Chosen when the account is first marked, and needed for every later change.
 */
parentPin: string, 
/**
 * Null lifts the mark. A child's chat is at most `presets`.
 */
restrictions: Restrictions | null, };

/**
 * What a client sends. With an `id`, it is answered by one `ok` or one `error` that has the same `id`.
 */
export type ClientMessage = { id?: number, } & ({ "type": "ping" } | { "type": "watchLobby", watch: boolean, } | { "type": "seek", pool: Pool, } | { "type": "challenge", pool: Pool, color: Color | null, } | { "type": "cancel" } | { "type": "acceptChallenge", challenge: string, } | { "type": "follow", game: string, code?: string, } | { "type": "unfollow", game: string, } | { "type": "act", game: string, seen: number, action: Action, });

/**
 * The clocks at the moment of sending.
 */
export type ClockReading = { whiteMs: number, blackMs: number, 
/**
 * Null before both have moved, while the game is paused, and after its end.
 */
running: Color | null, };

export type CloseReason = "restarting" | "accountChanged" | "loggedOut" | "banned" | "unsupportedVersion" | "restricted" | "tooManyConnections" | "flooding" | "tooLarge";

export type Color = "white" | "black";

export type Credentials = { 
/**
 * 3 to 20 letters, digits, `_` and `-`.
 */
name: string, 
/**
 * 8 to 128 characters.
 */
password: string, };

export type Deletion = { 
/**
 * Null for a guest.
 */
password: string | null, };

export type DeletionWithPin = { 
/**
 * Needed for a child's account.
 */
parentPin?: string, 
/**
 * Null for a guest.
 */
password: string | null, };

export type EndReason = "noPieces" | "blocked" | "resignation" | "agreement" | "repetition" | "noProgress" | "onePieceEach" | "timeout" | "abandoned" | "aborted";

export type EntryStatus = "playing" | "left" | "absent" | "removed";

export type ErrorCode = "badRequest" | "tooLarge" | "foreignOrigin" | "notFound" | "rateLimited" | "serverFull" | "storageUnavailable" | "notLoggedIn" | "registrationRequired" | "alreadyRegistered" | "invalidName" | "nameTaken" | "invalidPassword" | "wrongCredentials" | "invalidPin" | "wrongPin" | "banned" | "restricted" | "invalidClock" | "invalidPosition" | "ratedCustomPosition" | "roomNotFound" | "roomFull" | "tooManyRooms" | "tooManyGames" | "challengeGone" | "ownChallenge" | "opponentUnavailable" | "gameNotFound" | "notFollowing" | "notAPlayer" | "notYourTurn" | "illegalMove" | "stale" | "gameOver" | "notNow" | "ratedTakeback" | "noOffer" | "offerTooSoon" | "presetsOnly" | "invalidMessage" | "chatFull";

/**
 * Something that has happened in a game, and is stored. A game's events are numbered from 1.
 */
export type Event = { "type": "moved", by: Color, text: string, clock: ClockReading | null, } | { "type": "tookBack", plies: number, clock: ClockReading | null, } | { "type": "offers", offers: Array<Offer>, declined: Offer | null, } | { "type": "ended", outcome: Outcome, clock: ClockReading | null, ratings: Sides<RatingChange> | null, } | { "type": "said", by: Color, message: ChatMessage, } | { "type": "muted", by: Color, muted: boolean, } | { "type": "rematch", game: string, } | { "type": "hidden" };

export type ExplorerGame = { id: string, players: Sides<Player>, 
/**
 * Null in a draw.
 */
winner: Color | null, endedAt: number, 
/**
 * How many plies had been played when the position first arose.
 */
ply: number, };

/**
 * A move, and how the games with it ended.
 */
export type ExplorerMove = { text: string, whiteWins: number, draws: number, blackWins: number, };

/**
 * A game counts once for a position, with the move that it first played there.
 */
export type ExplorerPosition = { 
/**
 * The most played first.
 */
moves: Array<ExplorerMove>, 
/**
 * The last to end first.
 */
games: Array<ExplorerGame>, };

/**
 * All that the server holds about a player, but for the hashes of secrets.
 */
export type Export = { version: number, account: Account, createdAt: number, games: Array<GameRecord>, chat: Array<SentMessage>, blocked: Array<Player>, reports: Array<Report>, };

/**
 * A client passes over a type that it does not know.
 */
export type ExtraMessage = { "type": "inbox", inbox: Inbox, } | { "type": "deadline", game: string, seq: number, days: number, deadline: number | null, } | { "type": "tournament", game: string, tournament: string, };

export type Friend = { player: Player, online: boolean, 
/**
 * Online, and in a game other than a slow one.
 */
playing: boolean, 
/**
 * That game, if the asker may watch it or plays in it.
 */
watch: GameToWatch | null, score: Score, 
/**
 * False if they take no challenges.
 */
mayChallenge: boolean, };

export type FriendConsent = { 
/**
 * Needed for a child's account.
 */
parentPin?: string, };

/**
 * Each list is in the order of the names.
 */
export type Friends = { friends: Array<Friend>, 
/**
 * Empty for a child's account.
 */
received: Array<Player>, sent: Array<Player>, };

export type Friendship = "none" | "sent" | "received" | "friends" | "blocked";

/**
 * What is settled when a game begins.
 */
export type GameInfo = { id: string, settings: GameSettings, players: Sides<Player>, 
/**
 * Whether it came from a private room, or a challenge by name or by link.
 */
private: boolean, spectators: boolean, startedAt: number, };

/**
 * Finished games, the last to end first. Aborted games are left out.
 */
export type GamePage = { games: Array<GameRecord>, 
/**
 * Pass it as `before` for the next page; null on the last.
 */
next: string | null, };

export type GameRecord = { info: GameInfo, startFen: string, moves: Array<string>, 
/**
 * Null while it is being played.
 */
outcome: Outcome | null, ratings: Sides<RatingChange> | null, endedAt: number | null, };

export type GameSettings = { variant: Variant, 
/**
 * Only a private game or a slow one can do without.
 */
clock: TimeControl | null, rated: boolean, 
/**
 * A custom starting position, for casual private games.
 */
fen: string | null, };

/**
 * What changes without an event.
 */
export type GameStatus = { links: Sides<Link>, spectators: number, clock: ClockReading | null, 
/**
 * The clocks wait because of a fault. Moves may still be sent.
 */
paused: boolean, 
/**
 * The game is aborted if the side to move has not made its first move by then.
 */
abortInMs: number | null, };

/**
 * What a spectator needs to follow a game.
 */
export type GameToWatch = { game: string, code: string | null, };

export type Inbox = { 
/**
 * The `seq` of the last notice that was written. Pass it as `after` the next time.
 */
latest: number, 
/**
 * The player has seen those up to this one, on some device.
 */
read: number, };

export type LeaderboardRow = { name: string, rating: number, games: number, };

/**
 * A player's connection to the game.
 */
export type Link = { "state": "online" } | { "state": "away", claimInMs: number | null, };

export type Lobby = { 
/**
 * The oldest 100 that this player has not been blocked from, and their own.
 */
challenges: Array<Challenge>, 
/**
 * Other players who wait for a quick pairing.
 */
pools: Array<PoolCount>, 
/**
 * Connected players, this one included.
 */
online: number, 
/**
 * Games being played.
 */
playing: number, };

export type Member = { player: Player, 
/**
 * `member` for a guest too.
 */
role: Role, muted: boolean, banned: boolean, createdAt: number, };

export type NewChallenge = { terms: ChallengeTerms, to: Audience, };

export type NewInvitation = { 
/**
 * How many people can register with it.
 */
uses: number, };

/**
 * It works once, and replaces the code before it.
 */
export type NewRecoveryCode = { recoveryCode: string, };

/**
 * What a browser's `PushSubscription.toJSON()` gives, and when it may be used.
 */
export type NewSubscription = { endpoint: string, keys: PushKeys, 
/**
 * Outside them, pushes wait.
 */
hours: PushHours | null, };

export type NewTournament = { name: string | null, terms: TournamentTerms, 
/**
 * Without one, the host starts it.
 */
startsAt: number | null, };

/**
 * Shown in private rooms and games, as the guest's `name` with `~` before it.
 */
export type Nickname = { 
/**
 * By the rules of a member's name, but it need not be unique. Null for none.
 */
nickname: string | null, };

export type Notice = { 
/**
 * Rises with each notice to this player.
 */
seq: number, at: number, 
/**
 * The opponent, or the other side of the challenge or the friendship.
 */
from: Player | null, about: NoticeKind, };

/**
 * A client passes over a kind that it does not know.
 */
export type NoticeKind = { "type": "gameStarted", game: string, } | { "type": "yourMove", game: string, } | { "type": "deadlineNear", game: string, } | { "type": "gameEnded", game: string, outcome: Outcome, you: Color, } | { "type": "offered", game: string, kind: OfferKind, } | { "type": "challenged", challenge: string, } | { "type": "challengeDeclined", challenge: string, } | { "type": "challengeExpired", challenge: string, } | { "type": "friendRequest", player: string, } | { "type": "friendAccepted", player: string, } | { "type": "tournament", tournament: string, news: TournamentNews, } | { "type": "reported" };

export type Notices = { 
/**
 * The oldest first.
 */
notices: Array<Notice>, inbox: Inbox, };

export type NoticesRead = { 
/**
 * The `seq` of the last notice that the player has seen.
 */
read: number, };

export type Offer = { kind: OfferKind, by: Color, 
/**
 * Set in an offer of that kind.
 */
takeback: Takeback | null, };

export type OfferKind = "draw" | "takeback" | "rematch";

export type OnlineLevel = "off" | "private" | "on";

export type Outcome = { 
/**
 * Null in a draw and in an aborted game.
 */
winner: Color | null, reason: EndReason, };

/**
 * Each list has the oldest first.
 */
export type OwnChallenges = { sent: Array<WaitingChallenge>, received: Array<WaitingChallenge>, };

export type OwnerClaim = { 
/**
 * From the link that the server printed.
 */
token: string, };

/**
 * Whoever keeps aborting or leaving public games must wait before the next.
 */
export type PairingWait = { 
/**
 * How many they aborted or left within a day.
 */
walkouts: number, 
/**
 * What is left of the wait; 0 if there is none.
 */
waitMs: number, 
/**
 * The wait that one more would bring now.
 */
nextWaitMs: number, };

export type ParentPin = { parentPin: string, };

export type Password = { password: string, };

export type PasswordChange = { password: string, newPassword: string, };

export type PinRecovery = { 
/**
 * The PIN's own code, not the account's.
 */
recoveryCode: string, newPin: string, };

export type Player = { id: string, kind: PlayerKind, 
/**
 * Only a registered player has a name and a rating. A guest may have a nickname here, which begins with `~`.
 */
name: string | null, 
/**
 * In the variant at hand; in a game, as it began.
 */
rating: number | null, };

export type PlayerKind = "guest" | "registered" | "deleted";

/**
 * Players are paired with others of the same pool.
 */
export type Pool = { variant: Variant, clock: TimeControl, rated: boolean, };

export type PoolCount = { pool: Pool, waiting: number, };

/**
 * A phrase that each reader sees in their own language.
 */
export type Preset = "hello" | "goodLuck" | "haveFun" | "niceMove" | "oops" | "wellPlayed" | "goodGame" | "thanks" | "mustGo" | "bye";

export type Privacy = { 
/**
 * For a child's account, `everyone` means its friends.
 */
challengers: Challengers, };

export type PrivateRoom = { 
/**
 * Six capitals and digits. Case, spaces and hyphens do not matter when it is sent.
 */
code: string, host: Player, settings: RoomSettings, 
/**
 * The room's latest game; null while the host waits.
 */
game: string | null, };

export type Profile = { id: string, name: string, createdAt: number, variants: Array<VariantProfile>, };

/**
 * Minutes after midnight, in UTC. With `to` before `from` they run over midnight; with the two equal, all day.
 */
export type PushHours = { from: number, to: number, };

/**
 * In base64url.
 */
export type PushKeys = { p256dh: string, auth: string, };

/**
 * What an account's devices are sent. One that is left out is on.
 */
export type PushKinds = { 
/**
 * A challenge, and what became of one's own.
 */
challenges: boolean, 
/**
 * A turn or an offer in a slow game.
 */
moves: boolean, deadlines: boolean, results: boolean, friends: boolean, };

/**
 * What a push holds, once it is decrypted.
 */
export type PushMessage = { 
/**
 * A later push with the same tag replaces this one.
 */
tag: string, notice: Notice, };

export type PushStatus = { 
/**
 * The server's public VAPID key in base64url, for `applicationServerKey`.
 */
key: string, 
/**
 * Whether this session has a subscription.
 */
subscribed: boolean, kinds: PushKinds, };

/**
 * How far a player is on the way to a variant's leaderboard.
 */
export type Qualification = { 
/**
 * Their rated games of at least `pliesNeeded` plies.
 */
games: number, 
/**
 * The different opponents in those.
 */
opponents: number, gamesNeeded: number, opponentsNeeded: number, pliesNeeded: number, };

export type Rating = { variant: Variant, rating: number, 
/**
 * Rated games played.
 */
games: number, };

export type RatingChange = { before: number, after: number, };

export type RatingPoint = { at: number, rating: number, };

export type Recovery = { name: string, recoveryCode: string, newPassword: string, };

export type Registration = { account: Account, 
/**
 * Shown once. It replaces a forgotten password, once.
 */
recoveryCode: string, };

/**
 * How the asker stands with another player.
 */
export type Relation = { friendship: Friendship, score: Score, 
/**
 * False if a challenge from the asker would be refused.
 */
mayChallenge: boolean, };

export type Report = { 
/**
 * The id of the player who is reported.
 */
player: string, 
/**
 * A game of that player's. The moderator reads its chat.
 */
game: string | null, reason: ReportReason, };

export type ReportReason = "abuse" | "cheating" | "stalling" | "name" | "other";

export type ReportView = { id: string, at: number, reason: ReportReason, reporter: Player, reported: Member, note: string | null, game: string | null, 
/**
 * Whether anybody may open that game.
 */
gameIsPublic: boolean, chat: Array<ReportedLine>, };

export type ReportWithNote = { 
/**
 * What happened, in up to 500 characters.
 */
note?: string, 
/**
 * The id of the player who is reported.
 */
player: string, 
/**
 * A game of that player's. The moderator reads its chat.
 */
game: string | null, reason: ReportReason, };

export type ReportedLine = { 
/**
 * The speaker's id.
 */
by: string, message: ChatMessage, };

export type Request = { "type": "ping" } | { "type": "watchLobby", watch: boolean, } | { "type": "seek", pool: Pool, } | { "type": "challenge", pool: Pool, color: Color | null, } | { "type": "cancel" } | { "type": "acceptChallenge", challenge: string, } | { "type": "follow", game: string, code?: string, } | { "type": "unfollow", game: string, } | { "type": "act", game: string, seen: number, action: Action, };

/**
 * Parental controls, of a device or of an account.
 */
export type Restrictions = { online: OnlineLevel, chat: ChatLevel, };

/**
 * Each may do all that those before it may.
 */
export type Role = "member" | "moderator" | "owner";

export type RoomSettings = { game: GameSettings, 
/**
 * The host's side; null leaves it to chance.
 */
color: Color | null, spectators: boolean, };

export type RunningGame = { info: GameInfo, turn: Color, startFen: string, moves: Array<string>, 
/**
 * The days for a move. Null unless it is a slow game.
 */
days: number | null, 
/**
 * When the side to move runs out of time. Null unless it is a slow game.
 */
deadline: number | null, };

/**
 * Of the games between two players, from the side of the one who asks.
 */
export type Score = { wins: number, draws: number, losses: number, };

export type SentMessage = { game: string, message: ChatMessage, };

export type ServerInfo = { protocol: number, 
/**
 * Where other devices reach this server, for links and QR codes: the configured public address, or else
 * the home-network one. Null if it listens on loopback alone.
 */
shareUrl: string | null, };

export type ServerInfoWithLinks = { 
/**
 * True if it serves `/i/CODE` and `/g/ID`. The first release leaves it out.
 */
linkPreviews?: boolean, protocol: number, 
/**
 * Where other devices reach this server, for links and QR codes: the configured public address, or else
 * the home-network one. Null if it listens on loopback alone.
 */
shareUrl: string | null, };

export type ServerMessage = { "type": "welcome", protocol: number, account: Account, restrictions: Restrictions, games: Array<GameInfo>, rooms: Array<PrivateRoom>, } | { "type": "pong" } | { "type": "ok", id: number, } | { "type": "error", id: number | null, error: ApiError, } | { "type": "lobby", lobby: Lobby, } | { "type": "cancelled" } | { "type": "started", info: GameInfo, code: string | null, } | { "type": "snapshot", snapshot: Snapshot, } | { "type": "event", game: string, seq: number, event: Event, } | { "type": "status", game: string, status: GameStatus, } | { "type": "closing", reason: CloseReason, };

/**
 * One value for each side.
 */
export type Sides<T> = { white: T, black: T, };

/**
 * Where there are several nodes, the first three figures are those of the one that answers.
 */
export type SiteHealth = { version: string, startedAt: number, databaseFailures: number, nodes: number, busDown: boolean, 
/**
 * Newcomers are being refused.
 */
full: boolean, online: number, liveGames: number, members: number, openReports: number, databaseBytes: number, 
/**
 * False on PostgreSQL, which the operator backs up.
 */
makesBackups: boolean, latestBackupAt: number | null, 
/**
 * Null unless the server gets its own certificate, and has one.
 */
certificateExpiresAt: number | null, 
/**
 * In English: why the last try for a certificate failed.
 */
certificateFailure: string | null, };

export type SiteInvitation = { code: string, usesLeft: number, expiresAt: number, };

export type SiteSettings = { name: string | null, 
/**
 * Plain text, which may have several lines.
 */
welcome: string | null, 
/**
 * Registering needs an invitation, and a guest can play only a game that a member invites them to.
 */
invitationOnly: boolean, };

export type SiteView = { settings: SiteSettings, 
/**
 * The reader's. Null for a guest or a stranger.
 */
role: Role | null, 
/**
 * The reader has been muted, which holds their chat to preset phrases.
 */
muted: boolean, };

/**
 * A whole game as one viewer may see it, up to and including event `seq`.
 */
export type Snapshot = { info: GameInfo, seq: number, 
/**
 * Null for a spectator.
 */
you: Color | null, startFen: string, moves: Array<string>, offers: Array<Offer>, outcome: Outcome | null, ratings: Sides<RatingChange> | null, rematch: string | null, chat: Array<ChatLine>, 
/**
 * What this viewer may read and, if seated, send.
 */
chatLevel: ChatLevel, muted: boolean, status: GameStatus, };

/**
 * A client passes over a type that it does not know.
 */
export type StaffAction = "becameOwner" | "changedSettings" | "madeModerator" | "removedModerator" | "muted" | "unmuted" | "banned" | "unbanned" | "replacedRecoveryCode" | "unmarkedChild" | "closedReport" | "madeInvitation" | "revokedInvitation" | "cancelledTournament";

export type SyncItem = { key: string, 
/**
 * Rises with each write to the copy.
 */
seq: number, 
/**
 * JSON, as text.
 */
value: string, };

export type SyncOutcome = { "type": "stored", seq: number, } | { "type": "conflict" } | { "type": "full" } | { "type": "tooLarge" };

export type SyncPage = { 
/**
 * In the order of their `seq`.
 */
items: Array<SyncItem>, 
/**
 * If so, ask again, after the last item's `seq`.
 */
more: boolean, status: SyncStatus, };

export type SyncReceipt = { 
/**
 * One for each item, in their order.
 */
outcomes: Array<SyncOutcome>, status: SyncStatus, };

export type SyncStatus = { 
/**
 * Names this account's copy, and is null while it has none. A copy that is erased and made again has another.
 */
copy: string | null, 
/**
 * The highest `seq` in it.
 */
latest: number, usedBytes: number, quotaBytes: number, };

export type SyncUpload = { copy: string, items: Array<SyncWrite>, };

export type SyncWrite = { key: string, 
/**
 * The `seq` of the stored item that `value` has taken in, or 0 if there is none.
 */
base: number, value: string, };

export type Takeback = { 
/**
 * How many moves would remain.
 */
plies: number, 
/**
 * The asking player's last move. A reply to it goes too.
 */
text: string, };

export type TimeControl = { 
/**
 * 1 to 10,800.
 */
initialSeconds: number, 
/**
 * 0 to 180.
 */
incrementSeconds: number, };

export type TournamentBoard = { 
/**
 * The players' ids.
 */
white: string, black: string, 
/**
 * Null for a moment as the round opens, and for good if a withdrawn player forfeits.
 */
game: string | null, result: BoardResult | null, };

export type TournamentFormat = { "type": "swiss", rounds: number, } | { "type": "roundRobin" } | { "type": "doubleRoundRobin" };

export type TournamentList = { 
/**
 * Those that the player hosts or has entered, the newest first.
 */
own: Array<TournamentSummary>, 
/**
 * The other open ones that have not ended, or have in the last week.
 */
open: Array<TournamentSummary>, };

export type TournamentNews = { "type": "startsSoon" } | { "type": "roundOpened", round: number, game: string, } | { "type": "bye", round: number, } | { "type": "withdrawn" } | { "type": "finished", place: number, } | { "type": "cancelled" };

export type TournamentRound = { boards: Array<TournamentBoard>, 
/**
 * The id of whoever has no opponent.
 */
bye: string | null, 
/**
 * No pairing kept every rule, so this is the least bad one.
 */
breaksRules: boolean, };

export type TournamentRow = { player: Player, status: EntryStatus, 
/**
 * Shared by those whom no tie-break separates.
 */
place: number, points: number, buchholzCut1: number, buchholz: number, sonnebornBerger: number, wins: number, };

export type TournamentSheet = { 
/**
 * Best first.
 */
standings: Array<TournamentRow>, rounds: Array<TournamentRound>, 
/**
 * With the players that it has now.
 */
plannedRounds: number, 
/**
 * Lets a spectator follow its private games.
 */
watchCode: string | null, };

export type TournamentStage = "entering" | "running" | "finished" | "cancelled";

export type TournamentSummary = { 
/**
 * Also the code that people type.
 */
id: string, 
/**
 * Typed text, so null for a reader without `chat=on`.
 */
name: string | null, host: Player, terms: TournamentTerms, stage: TournamentStage, 
/**
 * How many rounds have opened.
 */
round: number, 
/**
 * When the next round opens, if that is known yet.
 */
nextRoundAt: number | null, endedAt: number | null, players: number, 
/**
 * The reader's own entry.
 */
you: EntryStatus | null, 
/**
 * Rises with every change.
 */
revision: number, };

export type TournamentTerms = { variant: Variant, 
/**
 * A live tournament has a clock, and a slow one has `days`.
 */
clock: TimeControl | null, days: number | null, rated: boolean, format: TournamentFormat, 
/**
 * 1 for 1-½-0, or 2 for 2-1-0.
 */
pointsForWin: number, 
/**
 * From the end of a round to the start of the next.
 */
pauseSeconds: number, 
/**
 * Listed, with public games. Otherwise it is for those who are given its id.
 */
open: boolean, };

export type TournamentView = { summary: TournamentSummary, 
/**
 * Null if the request named the present `revision`.
 */
sheet: TournamentSheet | null, 
/**
 * The server's time, for counting down.
 */
now: number, };

export type Variant = "turkish" | "dameo" | "dameo-diagonal";

/**
 * The record counts rated games and public casual ones; in one's own profile, every game.
 */
export type VariantProfile = { rating: Rating, wins: number, draws: number, losses: number, 
/**
 * The rating after each of the last 1,000 rated games, oldest first.
 */
history: Array<RatingPoint>, };

export type WaitingChallenge = { id: string, host: Player, to: Audience, terms: ChallengeTerms, expiresAt: number, };
