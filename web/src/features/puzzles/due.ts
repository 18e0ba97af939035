// The missed puzzles and mistakes that are to come back.
import type { Variant } from '../../core/rules';
import { compare } from '../../core/storage/join';
import { mistakePath, puzzlePath } from './paths';
import { readPractice, type Deck } from './practice';
import { readCards } from './record';
import { dueDay } from './schedule';

export interface Repeat {
  id: string;
  path: string;
  day: number;
}

function scheduled(variant: Variant, deck: Deck): Repeat[] {
  const pathOf = deck === 'puzzles' ? puzzlePath : mistakePath;
  return Object.entries(readCards(variant, deck)).flatMap(([id, card]) => {
    const day = dueDay(card);
    return day === undefined ? [] : { id, path: pathOf(variant, id), day };
  });
}

/** Needs no data, and so cannot tell whether they still exist. */
export const anyScheduled = (variant: Variant): boolean => scheduled(variant, 'puzzles').length + scheduled(variant, 'mistakes').length > 0;

const EXISTING: Record<Deck, (variant: Variant) => Promise<readonly { id: string }[]>> = {
  async puzzles(variant) {
    const { fetchIndex } = await import('./catalogue');
    return (await fetchIndex(variant).promise).listings;
  },
  async mistakes(variant) {
    const { loadReviewedGames, ownMistakes } = await import('./mistakes');
    // The puzzles still come back where the saved games cannot be read.
    return ownMistakes(await loadReviewedGames(variant).catch(() => []), readPractice(variant));
  },
};

async function loadDeck(variant: Variant, deck: Deck): Promise<Repeat[]> {
  const repeats = scheduled(variant, deck);
  const ids = new Set(repeats.length > 0 ? (await EXISTING[deck](variant)).map(({ id }) => id) : []);
  return repeats.filter(({ id }) => ids.has(id));
}

/** In the order of their paths. A puzzle that was withdrawn is left out, and so is the mistake of a deleted game. */
export async function loadRepeats(variant: Variant): Promise<Repeat[]> {
  return (await Promise.all([loadDeck(variant, 'puzzles'), loadDeck(variant, 'mistakes')])).flat().sort((a, b) => compare(a.path, b.path));
}

export const dueOn = (repeats: readonly Repeat[], today: number): Repeat[] => repeats.filter(({ day }) => day <= today);

/** Goes round, so that one that was skipped comes last. */
export function nextDue(due: readonly Repeat[], afterPath = ''): Repeat | undefined {
  return due.find(({ path }) => path > afterPath) ?? due.find(({ path }) => path !== afterPath);
}
