import { defineMessages, type KeysUnder } from '../core/i18n';
import english from '../locales/en/app.json';

export const t = defineMessages('app', english);

/** Names a tile of the home screen. */
export type MenuLabel = KeysUnder<'menu', typeof english>;
