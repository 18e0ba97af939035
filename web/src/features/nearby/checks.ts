// The host is somebody else's machine, so what it says is checked before the game's screen sees it.
import type * as wire from '../../core/protocol/generated/wire';
import { VARIANTS } from '../../core/rules';
import { count, flag, isObject, listOf, moment, oneOf, shape, type Check } from '../../core/storage/checks';
import { isColor } from '../../shared/saved-games/saved-game';

const orNull = (check: Check): Check => (value) => value === null || check(value);
const matching = (pattern: RegExp): Check => (value) => typeof value === 'string' && pattern.test(value);
const upTo = (characters: number): Check => matching(new RegExp(`^.{0,${characters}}$`, 'u'));
const sides = (check: Check): Check => shape<wire.Sides<unknown>>({ white: check, black: check });
const fields = shape<Record<string, unknown>>;

/** A later version's kinds pass, and are then ignored. */
const byType = (kinds: Record<string, Check>): Check => (value) =>
  isObject(value) && word(value.type) && (!Object.hasOwn(kinds, String(value.type)) || kinds[String(value.type)]?.(value) === true);

const word = matching(/^\w{1,32}$/);
const move = matching(/^[a-h][1-8]([-x][a-h][1-8])+$/);
const none = oneOf([null]);
const clock = orNull(shape<wire.ClockReading>({ whiteMs: count, blackMs: count, running: orNull(isColor) }));
const outcome = shape<wire.Outcome>({ winner: orNull(isColor), reason: word });
const chatMessage: Check = (value) =>
  fields({ type: oneOf(['preset']), preset: word })(value) || fields({ type: oneOf(['text']), text: upTo(140) })(value);
const offer = shape<wire.Offer>({
  kind: oneOf(['draw', 'takeback', 'rematch']),
  by: isColor,
  takeback: orNull(shape<wire.Takeback>({ plies: count, text: move })),
});
const status = shape<wire.GameStatus>({
  links: sides((link) => fields({ state: oneOf(['online']) })(link) || fields({ state: oneOf(['away']), claimInMs: none })(link)),
  spectators: count,
  clock,
  paused: flag,
  abortInMs: orNull(count),
});
const info = shape<wire.GameInfo>({
  id: word,
  settings: shape<wire.GameSettings>({
    variant: oneOf(VARIANTS),
    clock: orNull(shape<wire.TimeControl>({ initialSeconds: count, incrementSeconds: count })),
    rated: oneOf([false]),
    fen: orNull(upTo(400)),
  }),
  players: sides(shape<wire.Player>({ id: word, kind: word, name: upTo(20), rating: none })),
  private: flag,
  spectators: flag,
  startedAt: moment,
});
const snapshot = shape<wire.Snapshot>({
  info,
  seq: count,
  you: isColor,
  startFen: upTo(400),
  moves: listOf(move),
  offers: listOf(offer),
  outcome: orNull(outcome),
  ratings: none,
  rematch: orNull(word),
  chat: listOf(shape<wire.ChatLine>({ seq: count, by: isColor, message: chatMessage })),
  chatLevel: oneOf(['off', 'presets', 'on']),
  muted: flag,
  status,
});
const event = byType({
  moved: fields({ by: isColor, text: move, clock }),
  tookBack: fields({ plies: count, clock }),
  offers: fields({ offers: listOf(offer), declined: orNull(offer) }),
  ended: fields({ outcome, clock, ratings: none }),
  said: fields({ by: isColor, message: chatMessage }),
  muted: fields({ by: isColor, muted: flag }),
  rematch: fields({ game: word }),
});
const MESSAGES: Record<string, Check> = {
  ok: fields({ id: count }),
  error: fields({ id: orNull(count), error: fields({ code: word, retryAfterMs: orNull(count) }) }),
  snapshot: fields({ snapshot }),
  event: fields({ game: word, seq: count, event }),
  status: fields({ game: word, status }),
};

/** `'unknown'` for a kind of message that a nearby game does not use. */
export function readMessage(value: unknown): wire.ServerMessage | 'unknown' | 'malformed' {
  if (!byType(MESSAGES)(value)) return 'malformed';
  const message = value as wire.ServerMessage;
  if (!Object.hasOwn(MESSAGES, message.type)) return 'unknown';
  // An error's own text would be a way around the parental switch for chat.
  return message.type === 'error' ? { ...message, error: { ...message.error, message: message.error.code } } : message;
}
