import { expect, test, vi } from 'vitest';
import { TurnTasks } from './turn-tasks';

test('a draw offered during a hint is answered, and a repeated question is asked once', async () => {
  const tasks = new TurnTasks(() => undefined);
  const [hint, draw] = [vi.fn(async () => undefined), vi.fn(async () => undefined)];
  tasks.ask('hint', hint);
  tasks.ask('draw', draw);
  tasks.ask('hint', hint);
  expect(tasks.asking.value).toEqual(['hint', 'draw']);
  await vi.waitFor(() => expect(tasks.asking.value).toEqual([]));
  expect([hint.mock.calls.length, draw.mock.calls.length]).toEqual([1, 1]);
});

test('a question that failed is asked again by a retry, unless the position has changed', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const tasks = new TurnTasks(() => undefined);
  const draw = vi.fn(() => Promise.reject(new Error('The engine did not load.')));
  const failure = () => vi.waitFor(() => expect(tasks.failed.value).toHaveLength(1));
  tasks.ask('draw', draw);
  await failure();
  tasks.retry();
  expect([tasks.asking.value, tasks.failed.value]).toEqual([['draw'], []]);
  await failure();
  tasks.abort();
  tasks.retry();
  expect(draw).toHaveBeenCalledTimes(2);
});
