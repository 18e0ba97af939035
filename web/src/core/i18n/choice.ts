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

/** Those that the code loaded so far needs, and that are not `present`. It never rejects: `isWhole` says whether all have come. */
async function fetchFiles(language: Language, present: Catalogue['files'] = {}): Promise<{ files: Catalogue['files']; isWhole: boolean }> {
  let isWhole = true;
  const fail = (): undefined => void (isWhole = false);
  const { default: common, onDemand = {} }: Folder = (await LANGUAGES[language].load?.().catch(fail)) ?? { default: {} };
  const missing = Object.entries(onDemand).filter(([file]) => filesInUse.peek().includes(file) && !(file in present));
  const fetched = await Promise.all(missing.map(([file, load]) => load().then((texts) => ({ [file]: texts }), fail)));
  return { files: Object.assign({}, common, ...fetched), isWhole };
}

/** Fetches the texts of code that came after the language. A file that fails is shown in English. */
export async function loadNewTexts(): Promise<void> {
  const { language, files: present } = catalogue.peek();
  const { files: fetched } = await fetchFiles(language, present);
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
  const { files, isWhole } = LANGUAGES[language].load ? await fetchFiles(language) : { files: {}, isWhole: true };
  // A later choice has overtaken this one.
  if (language !== wanted.peek()) return;
  if (isWhole) catalogue.value = { language, files };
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
