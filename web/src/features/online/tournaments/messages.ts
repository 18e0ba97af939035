import { defineMessages } from '../../../core/i18n';
import english from '../../../locales/en/online-tournaments.json';

export const t = defineMessages('online-tournaments', english);
