import { isLiteralElement, parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const PARSER = '@formatjs/icu-messageformat-parser';

/** Throws if it is not an ICU message. Angle brackets are plain text. */
export const parseMessage = (message: string): MessageFormatElement[] => parse(message, { ignoreTag: true });

/** A message with no arguments stays a string, which is smaller. */
export function compileMessages(messages: Record<string, string>): Record<string, string | MessageFormatElement[]> {
  const compiled = Object.entries(messages).map(([key, message]) => {
    try {
      const parts = parseMessage(message);
      return [key, parts.every(isLiteralElement) ? parts.map(({ value }) => value).join('') : parts];
    } catch (cause) {
      throw new Error(`"${key}" is not an ICU message: ${String(cause)}`, { cause });
    }
  });
  return Object.fromEntries(compiled);
}

/** Parses the messages in `src/locales` while building, so that the app need not download the parser. */
export function messages(): Plugin {
  return {
    name: 'dama-messages',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`^${PARSER}$`) },
      handler(id, importer) {
        return importer?.includes('/intl-messageformat/') ? this.resolve(`${id}/no-parser.js`, importer) : undefined;
      },
    },
    transform: {
      filter: { id: /\/src\/locales\/.*\.json$/ },
      handler: (text) => ({ code: JSON.stringify(compileMessages(JSON.parse(text))), map: null }),
    },
  };
}
