import type { Continuation, Fault, Review, Severity } from '../../core/engine';
import { Game } from '../../core/rules';
import { count, listOf, oneOf, optional, shape, text } from '../../core/storage/checks';
import type { SavedGame } from '../../shared/saved-games/saved-game';

export const SEVERITIES: readonly Severity[] = ['inaccuracy', 'mistake', 'blunder'];

/** `moves` ties it to the game as it stood when it was reviewed. */
type StoredReview = Review & { format: 1; moves: string };

const isContinuation = shape<Continuation>({ moves: listOf(text), pieces: Number.isInteger, kings: Number.isInteger });
const isStored = shape<StoredReview>({
  format: oneOf([1]),
  moves: text,
  chances: listOf(count),
  faults: listOf(shape<Fault>({ ply: count, severity: oneOf(SEVERITIES), better: isContinuation, played: isContinuation })),
  whiteAccuracy: optional(count),
  blackAccuracy: optional(count),
});

export const toStored = (review: Review, saved: SavedGame): StoredReview => ({ ...review, format: 1, moves: saved.moves.join(' ') });

/** The game up to a fault, and then one of its lines. Throws a `RulesError` if the line is not legal there. */
export function gameWith(saved: SavedGame, fault: Fault, line: 'better' | 'played'): Game {
  return Game.from(saved.variant, saved.startFen, [...saved.moves.slice(0, fault.ply), ...fault[line].moves]);
}

/** The game's review, unless it is missing, damaged or about other moves: it can always be made again. */
export function savedReview(saved: SavedGame): Review | undefined {
  const { review, moves } = saved;
  if (!isStored(review) || review.moves !== moves.join(' ') || review.chances.length !== moves.length + 1) return undefined;
  const isWhole = (fault: Fault): boolean =>
    fault.ply in moves && (['better', 'played'] as const).every((line) => gameWith(saved, fault, line).moves.length > fault.ply);
  try {
    return review.faults.every(isWhole) ? review : undefined;
  } catch {
    return undefined;
  }
}
