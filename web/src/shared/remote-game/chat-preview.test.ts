import { afterEach, expect, test, vi } from 'vitest';
import { ChatPreview } from './chat-preview';

afterEach(() => vi.useRealTimers());

test('a line every second is shown for four seconds in twenty', () => {
  vi.useFakeTimers();
  const preview = new ChatPreview();
  const shown = Array.from({ length: 40 }, (_, second) => {
    preview.offer(String(second));
    const text = preview.text.value;
    vi.advanceTimersByTime(1000);
    return text ?? [];
  });
  expect(shown.flat().join()).toBe('0,0,0,0,20,20,20,20');
});
