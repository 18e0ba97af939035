// Showing texts. Choosing and fetching a language is left out, in `choice.ts`, so that workers can import this file.
export { catalogue, defineMessages, language, type Catalogue, type KeysUnder, type MessageValues } from './catalogue';
export { foldForSearch } from './fold';
