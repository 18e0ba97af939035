import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-players.json';

export const t = defineMessages('online-players', english);
