import { expect, test, vi } from 'vitest';
import { Game } from '../../core/rules';
import { playersLine } from '../../shared/game-view/names';
import { withPlayed } from '../../shared/remote-game/record';
import { emptyEntry, savedGames } from '../../shared/saved-games/entry';
import { fetchOwnGames } from './history';

const { ownGames, entries } = vi.hoisted(() => ({ ownGames: vi.fn(), entries: new Map() }));
vi.mock('./api', () => ({ api: { ownGames } }));
vi.mock('../../shared/saved-games/game-store', () => ({
  changeGames: async (changes) => changes.map(([id, change]) => entries.set(id, change(entries.get(id)))),
}));

test('listing one’s games takes a deleted opponent’s name out of the saved copy', async () => {
  const players = { white: { name: 'Ada', kind: 'registered' }, black: { name: 'Bora', kind: 'registered' } };
  const info = { id: '1', startedAt: 100, players };
  const over = { info, game: Game.from('turkish', undefined, ['a3-a4', 'h6-h5']), outcome: { winner: 'white', reason: 'resignation' }, you: 'white' };
  entries.set('online-1', withPlayed(emptyEntry('online-1'), 'online', over, 900));
  const shown = () => savedGames(entries.get('online-1')).map(playersLine);
  expect(shown()).toEqual(['Ada – Bora']);

  ownGames.mockResolvedValue({ games: [{ info: { ...info, players: { ...players, black: { name: null, kind: 'deleted' } } } }], next: null });
  await fetchOwnGames(null, 50);
  expect(shown()).toEqual(['Ada – Former player']);
});
