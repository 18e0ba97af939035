import { computed, signal } from '@preact/signals';

export type Language = 'en' | 'tr';
/** `auto` follows the browser. */
export type LanguageChoice = Language | 'auto';

const STORAGE_KEY = 'dama.language';

/** The first of the browser's languages that the app speaks, or English. */
export function pickLanguage(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'en' || code === 'tr') ?? 'en';
}

function storedChoice(): LanguageChoice {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'en' || stored === 'tr' ? stored : 'auto';
  } catch {
    return 'auto';
  }
}

const choice = signal<LanguageChoice>(storedChoice());
const browserLanguages: readonly string[] = globalThis.navigator?.languages ?? [];

export const languageChoice = computed(() => choice.value);
export const language = computed<Language>(() =>
  choice.value === 'auto' ? pickLanguage(browserLanguages) : choice.value,
);

export function chooseLanguage(next: LanguageChoice): void {
  choice.value = next;
  try {
    localStorage.setItem(STORAGE_KEY, next);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}
