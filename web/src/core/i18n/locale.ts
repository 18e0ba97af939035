// What follows from a language's code. The service worker uses it too, so it imports no texts.

export type Direction = 'ltr' | 'rtl';

export const directionOf = (language: string): Direction => (language === 'ar' ? 'rtl' : 'ltr');

/** What to give `Intl` for numbers and dates. Browsers differ in the digits and the calendar of plain `ar`. */
export const localeOf = (language: string): string => (language === 'ar' ? 'ar-u-ca-gregory-nu-latn' : language);

/** For a file that is not in Unicode, since such a file does not name its own. */
export const codePageOf = (language: string): string => (language === 'ar' ? 'windows-1256' : 'windows-1254');
