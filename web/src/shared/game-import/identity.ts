// When a game in a PDN file is one that the device already has.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { prose, type PdnGame } from '../../core/pdn';
import { levelAt, strengthOf } from '../../core/strength';
import { ORIGINAL_EVENT, tagOf } from '../game-pdn/convert';
import { startsWith, type SavedGame } from '../saved-games/saved-game';
import { movesWithRedo } from '../saved-games/stored-game';

/** A rename changes the first two, and release 1 did not keep the others. */
const UNSTABLE_TAGS = ['Event', ORIGINAL_EVENT, 'FirstMoveNumber', 'Result'];

/** The same for a game with all its tags, comments and variations, however it is laid out, numbered or renamed. */
export function fingerprint(game: PdnGame): string {
  const { variant, startFen, mainLine, result } = game;
  const event = tagOf(game, game.tags.some(([name]) => name === ORIGINAL_EVENT) ? ORIGINAL_EVENT : 'Event');
  const tags = game.tags.filter(([name]) => !UNSTABLE_TAGS.includes(name));
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([variant, startFen, event, tags, mainLine, result]))).subarray(0, 10));
}

/** The tags that the app or the server gives a game that was played. */
const EXPORTED_TAGS = ['Event', 'Date', 'White', 'Black', 'TimeControl', 'WhiteRating', 'BlackRating'];
/** What an export calls a player who has no name, in every language. */
export const STAND_IN_NAMES = [
  ['White', 'Black', 'You', 'Guest', 'Former player'],
  ['Beyaz', 'Siyah', 'Siz', 'Misafir', 'Eski oyuncu'],
  ['الأبيض', 'الأسود', 'أنت', 'ضيف', 'لاعب سابق'],
].flat();
/** An export has the local date, and time zones reach from UTC-12 to UTC+14. */
const DATE_SLACK_MS = 26 * 3600_000;

/** Noon, UTC, on the date of a game that may be the app's own export: it has no other tag, and no annotation. */
export function exportDate(game: PdnGame): number | undefined {
  const { comment, plies } = game.mainLine;
  const isPlain = !comment && plies.every((ply) => !prose(ply.comment) && !ply.nags?.length && !ply.variations?.length);
  const hasOurTags = game.tags.every(([name]) => EXPORTED_TAGS.includes(name));
  const date = Date.parse(`${tagOf(game, 'Date')?.replaceAll('.', '-')}T12:00Z`);
  return isPlain && hasOurTags && !Number.isNaN(date) ? date : undefined;
}

/**
 * Whether `game` is an export of `played`, now or earlier in its play. An export has no id, and names seats in the
 * language of the day, so this goes by the date, the moves, the result and the names that are no translations.
 */
export function isExportOf(game: PdnGame, date: number, played: SavedGame): boolean {
  if (Math.abs(played.createdAt - date) > DATE_SLACK_MS || game.variant !== played.variant || game.startFen !== played.startFen) return false;
  const moves = game.mainLine.plies.map(({ move }) => move);
  const result = played.result && (played.result.winner ?? 'draw');
  const namesFit = (['white', 'black'] as const).every((color) => {
    const { name, level, deleted } = played[color];
    const written = tagOf(game, color) ?? '';
    const strength = strengthOf(played[color], played.variant);
    // The computer's name ends in its strength or its level, which in release 1's exports is release 1's.
    if (strength) return [strength, levelAt(strength), level].some((number) => number && written.endsWith(` ${number}`));
    return deleted || (name && !STAND_IN_NAMES.includes(name) ? name === written : STAND_IN_NAMES.includes(written));
  });
  return namesFit && startsWith(movesWithRedo(played), moves) && (!game.result || (game.result === result && moves.length === played.moves.length));
}
