import { expect, test, vi } from 'vitest';
import { fetchAll, loadDaily } from '../features/puzzles/catalogue';
import { dayOf } from '../features/puzzles/progress';
import { puzzles } from './homework-puzzles';

test('a teacher is offered every puzzle but today’s daily one', async () => {
  vi.setSystemTime(new Date(2027, 0, 5, 12));
  const offered = new Set((await puzzles.load('dameo')).map(({ fen }) => fen));
  expect((await fetchAll('dameo').promise).filter(({ fen }) => !offered.has(fen))).toEqual([await loadDaily('dameo', dayOf(new Date()))]);
});
