// Which of this device's own games are being played, for every tab. Small, so that any screen can import it.
import * as v from 'valibot';
import type { Variant } from '../../core/rules';
import { localKeys, readChecked, writeLocal } from '../../core/storage/local';
import { Timestamp } from '../../core/storage/schemas';
import type { Source } from './record';
import type { LiveState } from './state';

const PREFIX = 'dama.live.';
/** A game that no tab has heard of for this long has been lost or swept up. */
const FORGOTTEN_MS = 3 * 3600_000;

const OwnGameSchema = v.object({
  format: v.literal(1),
  variant: v.string(),
  /** The position after each move. */
  fens: v.array(v.string()),
  heardAt: Timestamp,
});
type OwnGame = v.InferOutput<typeof OwnGameSchema>;

function stillLive(key: string): OwnGame | undefined {
  const game = readChecked(key, OwnGameSchema);
  return game && Date.now() - game.heardAt < FORGOTTEN_MS ? game : undefined;
}

/**
 * Whether any of these positions is from a game that the player is still playing against a person, online or nearby.
 * If so, the engine must stay silent. Give every position of the line on the board, as the rules write them.
 */
export function isOwnLiveGame(variant: Variant, fens: readonly string[]): boolean {
  return localKeys(PREFIX)
    .map(stillLive)
    .some((game) => game?.variant === variant && fens.some((fen) => game.fens.includes(fen)));
}

export function noteOwnGame(source: Source, { info, you, outcome, game }: LiveState): void {
  if (!you) return;
  const own: OwnGame = { format: 1, variant: game.variant, fens: game.moves.map((move) => move.after), heardAt: Date.now() };
  writeLocal(`${PREFIX}${source}.${info.id}`, outcome ? undefined : own);
}

/** The ids of the games that were being played when last heard of. */
export function ownLiveGames(source: Source): string[] {
  const prefix = `${PREFIX}${source}.`;
  return localKeys(prefix).filter(stillLive).map((key) => key.slice(prefix.length));
}

/** Forgets every game but those that the host lists as still being played. */
export function forgetOwnGames(source: Source, except: readonly { id: string }[]): void {
  const prefix = `${PREFIX}${source}.`;
  for (const key of localKeys(prefix)) if (!except.some(({ id }) => prefix + id === key)) writeLocal(key, undefined);
}
