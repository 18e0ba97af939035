// Generated from crates/nearby/src/messages.rs by `DAMA_REGENERATE=1 cargo test -p dama-nearby --lib typescript`.

import type { ChatLevel, ClientMessage, Color, GameSettings, ServerMessage } from './wire';

/**
 * From a page to its own `dama`.
 */
export type Command = { "type": "host", name: Name, settings: GameSettings, 
/**
 * The host's side; null leaves it to chance.
 */
color: Color | null, } | { "type": "admit", code: string, } | { "type": "turnAway", code: string, } | { "type": "scan" } | { "type": "join", address: string, name: Name, seat: SeatKey | null, } | { "type": "play" } & Play | { "type": "leave" };

/**
 * From `dama` to its page.
 */
export type Report = { "type": "state", state: State, } | { "type": "game", message: ServerMessage, };

export type State = { "phase": "idle", problem: Problem | null, } | { "phase": "scanning", hosts: Array<Found>, } | { "phase": "hosting", name: Name, knocks: Array<Knock>, } | { "phase": "connecting" } | { "phase": "knocking", code: string, } | { "phase": "playing", game: string, connected: boolean, seat: SeatKey | null, };

export type Found = { address: string, name: Name, };

/**
 * A guest who asks for the seat.
 */
export type Knock = { name: Name, code: string, };

export type Problem = "noAdapter" | "adapterOff" | "noPermission" | "noService" | "cannotHost" | "unsupported" | "unreachable" | "otherVersion" | "declined" | "seatTaken" | "gameGone" | "friendLeft" | "otherPage" | "badRequest";

/**
 * A request of the online protocol, with what the player's parental controls allow.
 */
export type Play = { chat: ChatLevel, message: ClientMessage, };

/**
 * What takes a guest back to its seat: 64 hexadecimal digits.
 */
export type SeatKey = string;

/**
 * 1 to 20 characters, on one line.
 */
export type Name = string;

/**
 * What a guest's driver must do next. A step that outlasts its limit has failed as `unreachable`.
 */
export type Step = { "type": "connect", limitMs: number, } | { "type": "write", packet: Array<number>, limitMs: number, } | { "type": "read", limitMs: number, } | { "type": "wait", ms: number, } | { "type": "disconnect", pauseMs: number, } | { "type": "stop", problem: Problem | null, };
