// The texts of the language in use, and the `t` functions that read them.
import { computed, signal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import { isolateIn } from './bidi';
import type { Language } from './languages';
import { codePageOf, directionOf, localeOf } from './locale';

/** Plain text, or an ICU message as `tools/messages-plugin.ts` parsed it. */
type Message = ConstructorParameters<typeof IntlMessageFormat>[0];

/** One language's texts. It is plain data, so that a page can post it to a worker. */
export interface Catalogue {
  language: Language;
  /** Each file's messages, under a name such as `./home.json`. What is missing here is shown in English. */
  files: Record<string, Record<string, Message> | undefined>;
}

export type MessageValues = Record<string, string | number | Date>;
export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/** What follows `Prefix.` in the keys of a file's messages. */
export type KeysUnder<Prefix extends string, Messages> = { [Key in keyof Messages]: Key extends `${Prefix}.${infer Rest}` ? Rest : never }[keyof Messages];

export const catalogue = signal<Catalogue>({ language: 'en', files: {} });

/** The language on screen. It changes only together with its texts. */
export const language = computed(() => catalogue.value.language);

/** What to give `Intl` for numbers and dates. */
export const locale = computed(() => localeOf(language.value));

export const direction = computed(() => directionOf(language.value));

export const codePage = computed(() => codePageOf(language.value));

/** A name or a title as a part of a longer text on screen, whose order it then cannot change. `t` does this to its values. */
export const isolate = (text: string): string => isolateIn(direction.value, text);

/** The files whose `t` has been made, so far. */
export const filesInUse = signal<readonly string[]>([]);

const formats = new WeakMap<Exclude<Message, string>, IntlMessageFormat>();

/**
 * Makes the `t` of the file `locales/<language>/<name>.json`, given its English version, whose keys are the type.
 * A component that calls `t` redraws when the language changes.
 */
export function defineMessages<Key extends string>(name: string, english: Record<Key, Message>): Translate<Key> {
  const file = `./${name}.json`;
  filesInUse.value = [...filesInUse.peek(), file];
  return (key, values) => {
    const translated = catalogue.value.files[file]?.[key];
    const message: Message = translated ?? english[key];
    if (typeof message === 'string') return message;
    const format = formats.get(message) ?? new IntlMessageFormat(message, translated ? locale.value : 'en');
    formats.set(message, format);
    // A boxed string still selects a branch, but where it is shown it comes back as a part of its own.
    const boxed = Object.entries(values ?? {}).map(([argument, value]) => [argument, typeof value === 'string' ? Object(value) : value]);
    const parts = format.formatToParts<object>(Object.fromEntries(boxed));
    return parts.map(({ value }) => (typeof value === 'string' ? value : isolate(String(value)))).join('');
  };
}

/** Names or moves with commas between them. */
export const listOf = (items: readonly string[]): string => items.map(isolate).join(direction.value === 'rtl' ? '، ' : ', ');
