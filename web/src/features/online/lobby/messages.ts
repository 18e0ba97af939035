import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-lobby.json';

export const t = defineMessages('online-lobby', english);
