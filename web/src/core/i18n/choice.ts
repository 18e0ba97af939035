// Which language the player wants, and loading it.
import { computed, effect, signal } from '@preact/signals';
import { profileKey } from '../storage/profile';
import { catalogue, filesInUse, type Catalogue } from './catalogue';
import { isLanguage, LANGUAGES, type Folder, type Language } from './languages';

/** `auto` follows the browser. */
export type LanguageChoice = Language | 'auto';

const STORAGE_KEY = profileKey('dama.language');

/** The first of the browser's languages that the app speaks, or English. */
export function pickLanguage(preferred: readonly string[]): Language {
  return preferred.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}

function storedChoice(): LanguageChoice {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return isLanguage(stored) ? stored : 'auto';
  } catch {
    return 'auto';
  }
}

const choice = signal<LanguageChoice>(storedChoice());
const browserLanguages: readonly string[] = globalThis.navigator?.languages ?? [];
const wanted = computed(() => (choice.value === 'auto' ? pickLanguage(browserLanguages) : choice.value));

export const languageChoice = computed(() => choice.value);

/** The chosen language, if its texts could not be fetched. The language on screen then stays as it was. */
export const failedLanguage = signal<Language | undefined>(undefined);

/** Those that the code loaded so far needs. */
async function fetchFiles(language: Language): Promise<Catalogue['files']> {
  const { default: common, onDemand = {} }: Folder = (await LANGUAGES[language].load?.()) ?? { default: {} };
  const wantedFiles = Object.entries(onDemand).filter(([file]) => filesInUse.peek().includes(file));
  const fetched = await Promise.all(wantedFiles.map(async ([file, load]) => [file, await load()] as const));
  return { ...common, ...Object.fromEntries(fetched) } as Catalogue['files'];
}

/** Fetches the texts of code that came after the language. If that fails, they are shown in English. */
export async function loadNewTexts(): Promise<void> {
  const { language } = catalogue.peek();
  const fetched = await fetchFiles(language).catch(() => ({}));
  const { language: now, files } = catalogue.peek();
  if (now === language && Object.keys(fetched).some((file) => !(file in files))) catalogue.value = { language, files: { ...files, ...fetched } };
}

effect(() => {
  if (filesInUse.value.length > 0 && catalogue.value.language !== 'en') void loadNewTexts();
});

/** Switches to the chosen language once its texts are here. It never rejects. */
export async function loadChosenLanguage(): Promise<void> {
  const language = wanted.peek();
  failedLanguage.value = undefined;
  if (language === catalogue.peek().language) return;
  const files = LANGUAGES[language].load ? await fetchFiles(language).catch(() => undefined) : {};
  // A later choice has overtaken this one.
  if (language !== wanted.peek()) return;
  if (files) catalogue.value = { language, files };
  else failedLanguage.value = language;
}

export function chooseLanguage(next: LanguageChoice): Promise<void> {
  choice.value = next;
  try {
    localStorage.setItem(STORAGE_KEY, next);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
  return loadChosenLanguage();
}
