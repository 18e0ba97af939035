import { computed, signal } from '@preact/signals';
import { readSettings, SETTINGS_VERSION, type Settings } from './schema';

export { readSettings, type Settings };

const STORAGE_KEY = 'dama.settings';

function storedRecord(): object {
  try {
    const record: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return typeof record === 'object' && record ? record : {};
  } catch {
    return {};
  }
}

const current = signal(readSettings(storedRecord()));

export const settings = computed<Settings>(() => current.value);

export function changeSettings(changes: Partial<Settings>): void {
  current.value = readSettings({ ...current.peek(), ...changes });
  try {
    // Only the changes are written, so that what a later release stored survives an older tab.
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: SETTINGS_VERSION, ...storedRecord(), ...changes }));
  } catch {
    // With storage full or blocked, the change lasts for this visit.
  }
}

/** Keeps the page's theme, and this tab's settings, in step with the stored ones. */
export function applySettings(): void {
  addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY || key === null) current.value = readSettings(storedRecord());
  });
  settings.subscribe(({ theme }) => {
    document.documentElement.dataset.theme = theme;
  });
}
