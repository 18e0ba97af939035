// The puzzles, which the build has cut into an index and parts. Each is fetched once, when it is first needed.
import files from 'virtual:puzzles';
import type { Variant } from '../../core/rules';
import { readRow, suitsDaily, THEMES, type IndexFile, type Listing, type PartHead, type Puzzle } from './puzzle';

export interface Fetched<Value> {
  promise: Promise<Value>;
  /** Set once it has arrived, so that a screen can draw it in its first frame. */
  value?: Value;
}

const requests = new Map<string, Fetched<unknown>>();

function fetchOnce<Value>(key: string, load: () => Promise<Value>): Fetched<Value> {
  if (!requests.has(key)) {
    const fetched: Fetched<Value> = { promise: load().then((value) => (fetched.value = value)) };
    fetched.promise.catch(() => requests.delete(key));
    requests.set(key, fetched);
  }
  return requests.get(key) as Fetched<Value>;
}

export interface Index extends Pick<IndexFile, 'pictures'> {
  listings: Listing[];
}

export function fetchIndex(variant: Variant): Fetched<Index> {
  return fetchOnce(`${variant} index`, async () => {
    const { ids, ratings, themes, pictures } = (await files[variant].loadIndex()).default;
    const listings = ids.map((id, place) => ({ id, rating: ratings[place]!, themes: THEMES.filter((_, bit) => themes[place]! & (1 << bit)) }));
    return { listings, pictures };
  });
}

const countDailies = (parts: readonly PartHead[]): number => parts.reduce((sum, { dailies }) => sum + dailies, 0);

function fetchPart(variant: Variant, number: number): Fetched<Puzzle[]> {
  return fetchOnce(`${variant} ${number}`, async () => {
    const { parts } = files[variant];
    let place = countDailies(parts.slice(0, number));
    const rows = (await parts[number]!.load()).default.map(readRow);
    return rows.map((row) => ({ ...row, variant, dailyPlace: suitsDaily(row) ? place++ : undefined }));
  });
}

/** The part that has this puzzle, if any has. */
export function fetchPartWith(variant: Variant, id: string): Fetched<Puzzle[]> {
  return fetchPart(variant, Math.max(0, files[variant].parts.findLastIndex(({ firstId }) => firstId <= id)));
}

/** The same for everyone on one date, and not again until all that suit have had their day. */
const dailyPlace = (variant: Variant, day: number): number => day % countDailies(files[variant].parts);

export const isDailyOn = (puzzle: Puzzle, day: number): boolean => puzzle.dailyPlace === dailyPlace(puzzle.variant, day);

export function fetchDailyPart(variant: Variant, day: number): Fetched<Puzzle[]> {
  const { parts } = files[variant];
  return fetchPart(variant, parts.findIndex((_, number) => countDailies(parts.slice(0, number + 1)) > dailyPlace(variant, day)));
}

export async function loadDaily(variant: Variant, day: number): Promise<Puzzle> {
  return (await fetchDailyPart(variant, day).promise).find((puzzle) => isDailyOn(puzzle, day))!;
}

export function fetchAll(variant: Variant): Fetched<Puzzle[]> {
  return fetchOnce(`${variant} all`, async () => (await Promise.all(files[variant].parts.map((_, number) => fetchPart(variant, number).promise))).flat());
}
