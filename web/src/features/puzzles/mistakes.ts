// The blunders of the player's own reviewed games, as puzzles. They are found afresh in the saved games, and never stored.
import type { Fault } from '../../core/engine';
import type { Color, Move, Variant } from '../../core/rules';
import { field, rewrite } from '../../core/storage/join';
import { sideAgainstComputer } from '../../shared/game-view/names';
import { recordId, savedGames, type Entry } from '../../shared/saved-games/entry';
import { gamesChanged } from '../../shared/saved-games/game-store';
import { reviewedEntries } from '../../shared/saved-games/reviewed-games';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { gameWith, savedReview } from '../../shared/saved-games/stored-review';
import { addToPractice, readPractice, type Practice, type Side } from './practice';
import { idOf } from './puzzle';

export interface Mistake {
  /** Made from the position, so a blunder that was made twice is one puzzle. */
  id: string;
  saved: SavedGame;
  fault: Fault;
  played: Move;
}

export interface ReviewedGame {
  saved: SavedGame;
  /** Unknown in an imported game, and in one that two people played on this device. */
  ownSide?: Color;
  /** Both sides'. */
  blunders: Mistake[];
}

export function reviewedGamesIn(entry: Entry, variant: Variant): ReviewedGame[] {
  return savedGames(entry).flatMap((saved) => {
    const review = saved.variant === variant && savedReview(saved);
    if (!review) return [];
    const faults = review.faults.filter(({ severity }) => severity === 'blunder');
    const blunders = faults.map((fault) => {
      const played = gameWith(saved, fault, 'played').moves[fault.ply]!;
      return { id: idOf(played.before), saved, fault, played };
    });
    const ownSide = saved.source === 'imported' ? undefined : (sideAgainstComputer(saved) ?? entry.record.result?.color);
    return { saved, ownSide, blunders };
  });
}

async function findReviewedGames(variant: Variant): Promise<ReviewedGame[]> {
  const games: ReviewedGame[] = [];
  for await (const entry of reviewedEntries()) games.push(...reviewedGamesIn(entry, variant));
  return games.sort((a, b) => b.saved.updatedAt - a.saved.updatedAt);
}

let found: { key: string; games: Promise<ReviewedGame[]> } | undefined;

/** The latest first. They are looked for again only after a saved game has changed. */
export function loadReviewedGames(variant: Variant): Promise<ReviewedGame[]> {
  const key = `${variant} ${gamesChanged.peek()}`;
  if (found?.key !== key) {
    found = { key, games: findReviewedGames(variant) };
    found.games.catch(() => (found = undefined));
  }
  return found.games;
}

const sideKey = ({ id }: SavedGame): string => idOf(recordId(id));

/** The side that the game records, or else the one that the player has named. */
export const sideIn = ({ saved, ownSide }: ReviewedGame, { sides }: Practice): Side | undefined => ownSide ?? field(sides, sideKey(saved))?.value;

export function nameSide(saved: SavedGame, side: Side): void {
  const key = sideKey(saved);
  addToPractice(saved.variant, { sides: { [key]: rewrite(field(readPractice(saved.variant).sides, key), side, Date.now()) } });
}

export function ownMistakes(games: readonly ReviewedGame[], practice: Practice): Mistake[] {
  const own = games.flatMap((game) => game.blunders.filter(({ played }) => played.color === sideIn(game, practice)));
  const ids = new Set<string>();
  return own.filter(({ id }) => !ids.has(id) && ids.add(id));
}
