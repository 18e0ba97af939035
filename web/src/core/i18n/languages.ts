/** A language's files, under names such as `./home.json`. */
export interface Folder {
  default: Record<string, unknown>;
  /** Each is fetched with the code that uses it. */
  onDemand?: Record<string, () => Promise<unknown>>;
}

interface LanguageRow {
  /** In the language itself, so that its speakers can find it from any other. */
  name: string;
  /** Fetches the language's folder. English has none to fetch: as the fallback, it comes with the code that uses it. */
  load?: () => Promise<Folder>;
}

const TABLE = {
  en: { name: 'English' },
  tr: { name: 'Türkçe', load: () => import('../../locales/tr') },
  ar: { name: 'العربية', load: () => import('../../locales/ar') },
} satisfies Record<string, LanguageRow>;

/** A primary language subtag, which is also the name of its folder in `locales/`. */
export type Language = keyof typeof TABLE;

export const LANGUAGES: Record<Language, LanguageRow> = TABLE;
export const LANGUAGE_CODES = Object.keys(TABLE) as Language[];

export const isLanguage = (code: unknown): code is Language => LANGUAGE_CODES.includes(code as Language);
