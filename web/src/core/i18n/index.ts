import { IntlMessageFormat } from 'intl-messageformat';
import { language } from './language';

export { foldForSearch } from './fold';
export * from './language';

export type MessageValues = Record<string, string | number | Date>;
export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/**
 * Makes a feature's `t` from its ICU messages. A key missing from either language is a type error.
 * A component that calls `t` redraws when the language changes.
 */
export function defineMessages<Key extends string>(catalogue: {
  en: Record<Key, string>;
  tr: Record<NoInfer<Key>, string>;
}): Translate<Key> {
  const formats = new Map<string, IntlMessageFormat>();
  return (key, values) => {
    const id = `${language.value}:${key}`;
    let format = formats.get(id);
    if (!format) {
      const message = catalogue[language.value][key];
      format = new IntlMessageFormat(message, language.value, undefined, { ignoreTag: true });
      formats.set(id, format);
    }
    return String(format.format(values));
  };
}

/** One side of messages that are written in pairs, such as a heading and its text. */
export function column<Key extends string>(pairs: Record<Key, [string, string]>, index: 0 | 1): Record<Key, string> {
  return Object.fromEntries(Object.entries<[string, string]>(pairs).map(([key, pair]) => [key, pair[index]])) as Record<Key, string>;
}
