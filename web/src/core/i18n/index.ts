// Showing texts. Choosing and fetching a language is left out, in `choice.ts`, so that workers can import this file.
export { withoutDirectionMarks } from './bidi';
export { catalogue, codePage, defineMessages, direction, isolate, language, listOf, locale, type Catalogue, type KeysUnder, type MessageValues } from './catalogue';
export { plainCode, westernDigits } from './digits';
export { foldForSearch } from './fold';
