// The host is somebody else's machine, so what it says is checked before the game's screen sees it.
import * as v from 'valibot';
import type * as wire from '../../core/protocol/generated/wire';
import { VARIANTS } from '../../core/rules';
import { ColorSchema, NonNegative, Timestamp, type Fields } from '../../core/storage/schemas';

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
/** One line of text. */
const upTo = (characters: number): v.GenericSchema<string> => matching(new RegExp(`^.{0,${characters}}$`, 'u'));
const sides = (schema: v.GenericSchema): v.GenericSchema => v.object({ white: schema, black: schema });

const Word = matching(/^\w{1,32}$/);
const Move = matching(/^[a-h][1-8]([-x][a-h][1-8])+$/);
const Typed = v.object({ type: Word });

/** A later version's types pass, and are then ignored. */
function byType(known: Record<string, v.GenericSchema>): v.GenericSchema {
  return v.lazy((value) => (v.is(Typed, value) && Object.hasOwn(known, value.type) ? known[value.type]! : Typed));
}

const Clock = v.nullable(v.object({ whiteMs: NonNegative, blackMs: NonNegative, running: v.nullable(ColorSchema) } satisfies Fields<wire.ClockReading>));
const Outcome = v.object({ winner: v.nullable(ColorSchema), reason: Word } satisfies Fields<wire.Outcome>);
const ChatMessage = v.variant('type', [v.object({ type: v.literal('preset'), preset: Word }), v.object({ type: v.literal('text'), text: upTo(140) })]);

const Offer = v.object({
  kind: v.picklist(['draw', 'takeback', 'rematch']),
  by: ColorSchema,
  takeback: v.nullable(v.object({ plies: NonNegative, text: Move } satisfies Fields<wire.Takeback>)),
} satisfies Fields<wire.Offer>);

const Status = v.object({
  links: sides(v.variant('state', [v.object({ state: v.literal('online') }), v.object({ state: v.literal('away'), claimInMs: v.null() })])),
  spectators: NonNegative,
  clock: Clock,
  paused: v.boolean(),
  abortInMs: v.nullable(NonNegative),
} satisfies Fields<wire.GameStatus>);

const Settings = v.object({
  variant: v.picklist(VARIANTS),
  clock: v.nullable(v.object({ initialSeconds: NonNegative, incrementSeconds: NonNegative } satisfies Fields<wire.TimeControl>)),
  rated: v.literal(false),
  fen: v.nullable(upTo(400)),
} satisfies Fields<wire.GameSettings>);

const Info = v.object({
  id: Word,
  settings: Settings,
  players: sides(v.object({ id: Word, kind: Word, name: upTo(20), rating: v.null() } satisfies Fields<wire.Player>)),
  private: v.boolean(),
  spectators: v.boolean(),
  startedAt: Timestamp,
} satisfies Fields<wire.GameInfo>);

const Snapshot = v.object({
  info: Info,
  seq: NonNegative,
  you: ColorSchema,
  startFen: upTo(400),
  moves: v.array(Move),
  offers: v.array(Offer),
  outcome: v.nullable(Outcome),
  ratings: v.null(),
  rematch: v.nullable(Word),
  chat: v.array(v.object({ seq: NonNegative, by: ColorSchema, message: ChatMessage } satisfies Fields<wire.ChatLine>)),
  chatLevel: v.picklist(['off', 'presets', 'on']),
  muted: v.boolean(),
  status: Status,
} satisfies Fields<wire.Snapshot>);

const GameEvent = byType({
  moved: v.object({ by: ColorSchema, text: Move, clock: Clock }),
  tookBack: v.object({ plies: NonNegative, clock: Clock }),
  offers: v.object({ offers: v.array(Offer), declined: v.nullable(Offer) }),
  ended: v.object({ outcome: Outcome, clock: Clock, ratings: v.null() }),
  said: v.object({ by: ColorSchema, message: ChatMessage }),
  muted: v.object({ by: ColorSchema, muted: v.boolean() }),
  rematch: v.object({ game: Word }),
});

const MESSAGES = {
  ok: v.object({ id: NonNegative }),
  error: v.object({ id: v.nullable(NonNegative), error: v.object({ code: Word, retryAfterMs: v.nullable(NonNegative) }) }),
  snapshot: v.object({ snapshot: Snapshot }),
  event: v.object({ game: Word, seq: NonNegative, event: GameEvent }),
  status: v.object({ game: Word, status: Status }),
};
const HostMessage = byType(MESSAGES);

/** `'unknown'` for a kind of message that a nearby game does not use. */
export function readMessage(value: unknown): wire.ServerMessage | 'unknown' | 'malformed' {
  if (!v.is(HostMessage, value)) return 'malformed';
  const message = value as wire.ServerMessage;
  if (!Object.hasOwn(MESSAGES, message.type)) return 'unknown';
  // An error's own text would be a way around the parental switch for chat.
  return message.type === 'error' ? { ...message, error: { ...message.error, message: message.error.code } } : message;
}
