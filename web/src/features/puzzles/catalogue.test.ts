import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { VARIANTS } from '../../core/rules';
import { fetchAll, fetchIndex, fetchPartWith, isDailyOn, loadDaily } from './catalogue';
import { idOf, suitsDaily } from './puzzle';
import release1 from './release-1-ids.fixture.json';

describe.each(VARIANTS)('%s', (variant) => {
  const rows = readFileSync(new URL(`../../../../crates/engine/puzzles/${variant}.tsv`, import.meta.url), 'utf8').trim().split('\n').slice(1);

  test('every row has an id of its own that leads to it, and the app knows its themes', async () => {
    const { listings } = await fetchIndex(variant).promise;
    const listed = new Map(listings.map((listing) => [listing.id, listing]));
    expect(listed.size).toBe(rows.length);
    for (const row of rows) {
      const [fen, solution, rating, themes, ...others] = row.split('\t');
      const id = idOf(fen);
      const puzzle = (await fetchPartWith(variant, id).promise).find((candidate) => candidate.id === id)!;
      expect([puzzle.fen, puzzle.rating, puzzle.lines.map((line) => line.join(' '))]).toEqual([fen, Number(rating), [solution, ...others]]);
      expect(new Set(puzzle.themes)).toEqual(new Set(themes.split(' ').filter(Boolean)));
      expect(listed.get(id)).toEqual({ id, rating: puzzle.rating, themes: puzzle.themes });
    }
  });

  test('release 1’s puzzles keep their ids', async () => {
    const ids = release1[variant].ids.split(' ');
    expect(idOf(release1[variant].first)).toBe(ids[0]);
    const today = new Set((await fetchIndex(variant).promise).listings.map(({ id }) => id));
    expect(ids.filter((id) => !today.has(id))).toEqual([]);
  });

  test('no daily puzzle comes again until all that suit have had their day', async () => {
    const suitable = (await fetchAll(variant).promise).filter(suitsDaily);
    const dailies = await Promise.all(suitable.map((_, days) => loadDaily(variant, 20_800 + days)));
    expect(dailies.map(({ id }) => id).sort()).toEqual(suitable.map(({ id }) => id).sort());
    expect(suitable.filter((puzzle) => isDailyOn(puzzle, 20_800))).toEqual([dailies[0]]);
  });

  test.each(['', '!', '~'])('the id "%s" leads to a part without it', async (id) => {
    expect((await fetchPartWith(variant, id).promise).map((puzzle) => puzzle.id)).not.toContain(id);
  });
});
